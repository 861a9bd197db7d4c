import { type ActionHandler, chordOf } from '@computer-exec/driver-kit';
import type { Attempt } from '../input/attempt.ts';
import { prepareForKey } from '../input/keys.ts';

export const pressKey: ActionHandler<'press_key', Attempt> = {
  fields: { key: true },
  async run(attempt, { key }) {
    const chord = chordOf(key);
    await prepareForKey(attempt, chord);
    await attempt.input('deliver', { kind: 'key', chord }, attempt.item);
  },
};
