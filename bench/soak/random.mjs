import { createHash } from 'node:crypto';

/** Choices that depend on the name alone, so a run is the same whichever runner takes it, and whenever. */
export function randomFrom(name) {
  let draws = 0;
  const below = (bound) => createHash('sha256').update(`${name} ${draws++}`).digest().readUInt32BE() % bound;
  return { below, pick: (options) => options[below(options.length)] };
}
