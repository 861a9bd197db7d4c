import type { Subject } from './last-check.ts';

/** Sends input, and fails if the page's own events show that it arrived at another element. */
export async function sendGuarded(
  { attempt, world, node }: Subject,
  kind: 'pointer' | 'text',
  input: () => Promise<unknown>,
): Promise<void> {
  await world.call('raiseGuard', node, kind);
  let strayed: Promise<boolean>;
  try {
    await attempt.send(input);
  } finally {
    strayed = world.call('lowerGuard');
    strayed.catch(() => {});
  }
  if (await strayed) throw new Error('Another element took its place at the last moment, and the input was held back.');
}
