import { verdict } from './verdicts.mjs';
import { becomes } from './vitals.mjs';

/** The five minutes after which a spare retires, and some slack for a loaded machine. */
const RETIRED_WITHIN_MS = 5.5 * 60_000;

/** Waits for the spares of runners that have been idle since `idleSince`, then has each runner work again. */
export async function awaitRetirement({ agents, idleSince, seed, nextRun }) {
  const spares = () => agents.flatMap(({ children }) => children.living).length;
  await becomes(() => spares() === 0, idleSince + RETIRED_WITHIN_MS - performance.now());
  const idleMs = Math.max(...agents.map(({ children }) => children.lastExit)) - idleSince;
  const when = spares() === 0 ? `; the last retired after ${Math.round(idleMs / 1000)} s` : '';
  verdict(spares() === 0 && idleMs <= RETIRED_WITHIN_MS, `spares left: ${spares()} of ${agents.length}${when}`);

  const outcomes = await Promise.all(agents.map((agent, index) => agent.run(seed, nextRun + index)));
  const problems = outcomes.flatMap(({ problem }) => problem ?? []);
  const right = `right reports afterwards: ${agents.length - problems.length} of ${agents.length}`;
  verdict(problems.length === 0, [right, ...problems].join('\n'));
}
