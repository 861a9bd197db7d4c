import { type ActionHandler, assertMayPaste, chordOf, isPasteKey } from '@computer-exec/driver-kit';
import { sendGuarded } from '../input/guarded.ts';
import { dispatchKey, takeFocus } from '../input/keyboard.ts';
import type { Subject } from '../input/last-check.ts';

export const pressKey: ActionHandler<'press_key', Subject> = {
  fields: { key: true },
  async run(subject, { key }) {
    const chord = chordOf(key);
    if (isPasteKey(chord)) assertMayPaste('unknowable');
    await takeFocus(subject, true);
    await sendGuarded(subject, 'deliver', 'key', () => dispatchKey(subject, chord));
    subject.attempt.redraw = 'answer';
  },
};
