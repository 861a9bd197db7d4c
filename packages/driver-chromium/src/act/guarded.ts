import type { Subject } from './last-check.ts';

/** Sends input, and fails if the page's own events show that it arrived at another element. */
export async function sendGuarded(
  { attempt, world, node }: Subject,
  kind: 'pointer' | 'text',
  input: () => Promise<unknown>,
): Promise<void> {
  try {
    await world.call('raiseGuard', node, kind);
    await attempt.send(input);
  } catch (error) {
    world.cleanUp('lowerGuard');
    throw error;
  }
  if (await world.call('lowerGuard')) {
    throw new Error('Another element took its place at the last moment, and the input was held back.');
  }
}
