import type { Description } from '../../common/packed-elements.ts';

type Code = 'stale_snapshot' | 'secure_element' | 'invalid_action' | 'observation_limit' | 'observation_failed';

/** Why the page's side of an action goes no further. */
export type Stop =
  /** `reason` ends a sentence that begins with the element's name. */
  | { reason: string; code?: Code }
  /** It is not what was observed. `now` is absent if it has gone. */
  | { changed: true; now?: Description }
  /** It was scrolled to, or may be moving: let the page rest, and look again. */
  | { restless: true };

export class Refusal extends Error {
  readonly stop: Stop;

  constructor(stop: Stop | string, code?: Code) {
    super();
    this.stop = typeof stop === 'string' ? { reason: stop, code } : stop;
  }
}
