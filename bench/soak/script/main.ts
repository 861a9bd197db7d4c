import { ENDINGS, STEPS } from './steps.mjs';

type Plan = { id: string; steps: [keyof typeof STEPS, unknown][]; ending: keyof typeof ENDINGS };

export async function run({ context: { program }, input, logger }) {
  const { id, steps, ending } = input as Plan;
  const answers = [];
  for (const [name, argument] of steps) answers.push((await STEPS[name](program, argument)) ?? null);
  logger.info(id);
  await ENDINGS[ending](program);
  return answers;
}
