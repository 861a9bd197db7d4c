// The clipboard is not a part of the granted window, and often holds a password. So nothing is sent that could paste,
// unless the driver knows that the window's own application filled the clipboard, and from no secure field.
import { ComputerUseError, type KeyChord } from '@computer-exec/program-api';

const PASTE_LABEL =
  /^(paste|einfügen|coller|pegar|incolla|colar|plakken|wklej|vložit|klistra in|indsæt|lim inn|liitä|yapıştır|beillesztés|вставить|вставити|επικόλληση|貼り付け|粘贴|貼上|붙여 ?넣기|لصق)(?!\p{L})/iu;
const PASTE_SHORTCUT = /(<Primary>|<Control>|Ctrl\+)(<Shift>|Shift\+)?v(;|$)/i;

/** Whether a menu item or button pastes. Only its label or its shortcut, as a toolkit writes it, tells. */
export function isPasteControl({ label = '', shortcut = '' }): boolean {
  return PASTE_LABEL.test(label) || PASTE_SHORTCUT.test(shortcut);
}

export function isPasteKey({ key, modifiers }: KeyChord): boolean {
  if (key === 'Insert') return modifiers.includes('Shift');
  return key.toLowerCase() === 'v' && (modifiers.includes('Control') || modifiers.includes('Meta'));
}

/** Where the clipboard's content came from. `unknowable` is for a platform that never says. */
export type ClipboardSource = 'nowhere' | 'this-window' | 'maybe-a-secure-field' | 'another-program' | 'unknowable';

/** Call this before any input of an action that could paste. */
export function assertMayPaste(source: ClipboardSource): void {
  if (source === 'nowhere' || source === 'this-window') return;
  // No wait and no other action can cure this one.
  if (source === 'unknowable')
    throw new ComputerUseError('invalid_action', 'Keys cannot read the clipboard. Use set_value.');
  const holds =
    source === 'another-program' ? 'holds what another program put there' : 'may hold what a secure field held';
  throw new ComputerUseError(
    'not_actionable',
    `The clipboard ${holds}, so nothing is sent that could paste it. Use set_value.`,
  );
}
