/** The middle value, or the mean of the middle two. */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * Times each contender once a round, and returns each one's median in milliseconds. The order turns from round to
 * round, so that a change in the machine's speed falls on all alike. The first `warmUps` rounds are not counted.
 *
 * A contender is `{ before?, run, check, timeIn? }`. Only `run` is timed. `check` gets its result and throws if it is
 * wrong. Work that times itself has `timeIn`, which reads the milliseconds from its result.
 */
export async function interleave(contenders, { rounds, warmUps = 1 }) {
  const names = Object.keys(contenders);
  const times = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < warmUps + rounds; round++) {
    for (const [place] of names.entries()) {
      const name = names[(place + round) % names.length];
      const { before, run, check, timeIn } = contenders[name];
      await before?.(round);
      const started = performance.now();
      const result = await run(round);
      const elapsed = performance.now() - started;
      await check(result, round);
      if (round >= warmUps) times[name].push(timeIn?.(result) ?? elapsed);
    }
  }
  return Object.fromEntries(names.map((name) => [name, median(times[name])]));
}

/** The longest that a 1 ms timer is kept waiting during the work, in milliseconds. */
export async function longestStall(work) {
  let last = performance.now();
  let longest = 0;
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 1);
  await work().finally(() => clearInterval(timer));
  tick();
  return longest;
}
