import { judgeFlatness, Tally, verdict } from './verdicts.mjs';
import { becomes, countChildren, hostVitals } from './vitals.mjs';

const ROUNDS = 10;
/** The running child, the spare, the last run's child on its way out, and the reaper. */
const CHILDREN_PER_RUNNER = 4;
const REST_MS = 30_000;
/** Longer than any run's deadline. */
const HANG_MS = 5 * 60_000;

/** Resolves once every runner is down to its one spare, and has been for a moment. */
function rest(agents) {
  const isAtRest = ({ children }) => children.living.length === 1 && performance.now() - children.lastExit > 300;
  return becomes(() => agents.every(isAtRest), REST_MS);
}

/**
 * Shares the runs among the agents, and takes the vitals after each tenth of them, when all are at rest. The children
 * of `bystanders` are not counted: they may retire meanwhile, which would hide a leak of that size.
 */
export async function soakInRounds({ agents, runs, seed, bystanders = [], moreVitals = undefined }) {
  const besides = () => bystanders.flatMap(({ children }) => children.living);
  const tally = new Tally();
  const samples = [];
  const started = performance.now();
  const others = countChildren(besides()) - agents.length;
  let peak = 0;
  let mostSpares = 0;
  const watch = setInterval(() => {
    peak = Math.max(peak, countChildren(besides()) - others);
  }, 50);
  const hang = setTimeout(() => {
    verdict(false, `no run has ended for ${HANG_MS / 1000} s`);
    process.exit();
  }, HANG_MS);

  for (let round = 0; round < ROUNDS; round++) {
    const [first, end] = [round, round + 1].map((tenths) => Math.round((runs * tenths) / ROUNDS));
    await Promise.all(
      agents.map(async (agent, index) => {
        // Each agent has its own runs, so that a seed gives the same lists again, and moves on by one each turn, so that
        // every kind of run comes to every agent.
        for (let number = first; number < end; number++) {
          const turn = Math.floor(number / agents.length);
          if ((number + turn) % agents.length !== index) continue;
          tally.add(await agent.run(seed, number));
          hang.refresh();
        }
        await agent.reset();
      }),
    );
    await rest(agents);
    mostSpares = Math.max(mostSpares, ...agents.map(({ children }) => children.living.length));
    samples.push({ ...(await hostVitals(besides)), ...(await moreVitals?.()) });
  }
  clearInterval(watch);
  clearTimeout(hang);

  tally.judge((performance.now() - started) / 1000);
  judgeFlatness(samples);
  const bound = agents.length * CHILDREN_PER_RUNNER;
  verdict(peak <= bound, `the runners' children at the peak: ${peak} (at most ${bound})`);
  verdict(mostSpares <= 1, `spares of one runner at rest: ${mostSpares} (at most 1)`);
}
