import { type ActionHandler, assertMayPaste, chordOf, isPasteKey } from '@computer-exec/driver-kit';
import { quote } from '@computer-exec/utils';
import { isNavigationKey } from '../input/browser-keys.ts';
import { type KeyAdvice, keyAdvice } from '../input/editing-keys.ts';
import { expectInput, sendGuarded, unseen } from '../input/guarded.ts';
import { dispatchKey, reachByKeys } from '../input/keyboard.ts';
import type { Subject } from '../input/subject.ts';

const NAVIGATION_ADVICE: KeyAdvice = {
  left: 'went to the page and not to the browser. To reload, go back or open an address, use navigate.',
};

export const pressKey: ActionHandler<'press_key', Subject> = {
  fields: { key: true },
  async run(subject, { key }) {
    const { attempt, id } = subject;
    const { isMac } = subject.world.page;
    const chord = chordOf(key, isMac);
    if (isPasteKey(chord)) assertMayPaste('unknowable');
    const arrival = expectInput(subject);
    await reachByKeys(subject, ['takeFocus', id, true], ['guardTyping', id, 'key']);
    const send = () => dispatchKey(subject, chord);
    const { verdict } = await sendGuarded(subject, { role: 'deliver', arrival, send, awaits: 'drawing' });
    if (verdict === 'held') throw attempt.steps.heldBack();
    if (!verdict) throw unseen(subject);
    const advice = isNavigationKey(chord, isMac) ? NAVIGATION_ADVICE : keyAdvice(chord, isMac);
    if (!advice) return;
    const said = (await subject.world.call('keyOutcome')).taken ? advice.taken : advice.left;
    if (said) subject.operation.tab.notices.add(`The key ${quote(key)} ${said}`);
  },
};
