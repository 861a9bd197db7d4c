const figure = (value) => (value >= 100 ? Math.round(value) : Number(value.toPrecision(3))).toLocaleString('en');
const verdict = (met) => (met ? 'met' : 'MISSED');

/** Prints each figure as it is measured. */
export const report = {
  /** Ours against a peer, where less is better. `target` is the least ratio of theirs to ours that meets it. */
  versus({ work, ours, peer, theirs, unit = 'ms', target }) {
    const ratio = theirs / ours;
    const goal = target === undefined ? '' : `; target ${target}×: ${verdict(ratio >= target)}`;
    console.log(`  ${work}: ${figure(ours)} ${unit}; ${peer} ${figure(theirs)} ${unit}; ${figure(ratio)}×${goal}`);
  },

  /** A figure of our own. `atMost` is its target. */
  alone({ work, value, unit = 'ms', atMost, detail }) {
    const goal = atMost === undefined ? '' : `; target at most ${atMost}: ${verdict(value <= atMost)}`;
    console.log(`  ${work}: ${figure(value)} ${unit}${detail ? ` (${detail})` : ''}${goal}`);
  },
};
