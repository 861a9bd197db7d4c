import type { ComputerScriptRun } from '@computer-exec/program-api';
import { stepsFor } from './helpers/steps.ts';

interface Input {
  /** By the label that a person sees. */
  fields: Record<string, string | number | boolean>;
  /** The label of the button that sends the form. */
  submit: string;
  /** Text that appears once it has gone through. */
  expect: string;
}

/** Fills a form by its labels. It does not send one that the page finds fault with, and returns the complaints. */
export const run: ComputerScriptRun = async ({ context: { program }, input }) => {
  const { fields, submit, expect } = input as Input;
  const { fill, press } = stepsFor(program);
  for (const [label, value] of Object.entries(fields)) await fill({ label }, value);

  const { elements } = await program.observe();
  const problems = elements.flatMap(({ label, invalid }) => (invalid ? [{ label, invalid }] : []));
  if (problems.length > 0) return { sent: false, problems };

  await press({ role: 'button', label: submit });
  const {
    elements: [confirmation],
  } = await program.waitFor({ text: expect });
  return { sent: true, confirmation: confirmation?.label };
};
