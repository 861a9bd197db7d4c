/** Prints a finding. One that does not hold fails the soak. */
export function verdict(holds, finding) {
  console.log(`  ${holds ? 'ok    ' : 'BREACH'} ${finding}`);
  if (!holds) process.exitCode = 1;
}

/** How much each figure may rise after the warm-up, and still be called flat. */
const VITALS = {
  heap: { name: 'host heap after GC, MiB', rise: 2, digits: 1 },
  rss: { name: 'host RSS, MiB', rise: 32 },
  descriptors: { name: 'descriptors', rise: 0 },
  children: { name: 'children at rest', rise: 0 },
  pageNodes: { name: "the page's nodes", rise: 20 },
  pageListeners: { name: "the page's listeners", rise: 10 },
  pageHeap: { name: "the page's heap, MiB", rise: 1, digits: 1 },
};
/** Code is still being compiled, and the heap sized, in these. */
const WARM_UP_ROUNDS = 3;

/** `samples` has the vitals after each round. */
export function judgeFlatness(samples) {
  for (const key of Object.keys(samples[0])) {
    const { name, rise, digits = 0 } = VITALS[key];
    const series = samples.map((sample) => sample[key]);
    const risen = series.at(-1) - Math.max(...series.slice(0, WARM_UP_ROUNDS));
    const figures = series.map((value) => value.toFixed(digits)).join(' ');
    verdict(risen <= rise, `${name}: ${figures} (a rise of ${risen.toFixed(digits)}, at most ${rise})`);
  }
}

const SHOWN_PROBLEMS = 5;

/** Counts runs as they end. It keeps none of them, since the heap is being watched. */
export class Tally {
  #kinds = {};
  #totals = { runs: 0, wrong: 0, trusted: 0, inDoubt: 0, actions: 0, unseen: 0 };

  add({ kind, trusted, outcomeUncertain, actions, unseen, problem }) {
    const totals = this.#totals;
    this.#kinds[kind] = (this.#kinds[kind] ?? 0) + 1;
    totals.runs++;
    totals.trusted += Number(trusted);
    totals.inDoubt += Number(outcomeUncertain);
    totals.actions += actions;
    totals.unseen += Number(unseen);
    if (problem && ++totals.wrong <= SHOWN_PROBLEMS) console.log(problem.replace(/^/gm, '    '));
  }

  judge(seconds) {
    const { runs, wrong, trusted, inDoubt, actions, unseen } = this.#totals;
    const kinds = Object.entries(this.#kinds).sort(([, a], [, b]) => b - a);
    console.log(`  ${kinds.map(([kind, count]) => `${count} ${kind}`).join(', ')}`);
    console.log(`  ${trusted} trusted; ${actions} actions applied, ${inDoubt} left in doubt; ${Math.round(seconds)} s`);
    verdict(wrong === 0, `right reports: ${runs - wrong} of ${runs}`);
    verdict(unseen <= runs / 100, `final observations that came too late: ${unseen} (at most 1%)`);
  }
}
