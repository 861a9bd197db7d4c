import type { StepRole } from '@computer-exec/driver-kit';
import { ComputerUseError, type KeyChord } from '@computer-exec/program-api';
import { takesFocus } from '../observe/abilities.ts';
import type { Attempt } from './attempt.ts';
import { checkKeyForPaste } from './clipboard.ts';
import { assertNoSecureFocus, focusForKeys, hasFocus } from './focus.ts';

/** The focus is looked at again after this many characters. */
const PIECE_LENGTH = 32;

/** Qt shows a widget that is set into a menu as an item with no name, whatever it is. */
function assertMenuIsKnown({ application, view }: Attempt, { key }: KeyChord): void {
  const unknown = [...view.entries.values()].some(
    ({ item }) => item.node.inPopup && item.role === 'menuitem' && !item.label,
  );
  if (application.toolkit !== 'qt' || !unknown || key.startsWith('Arrow')) return;
  const message = 'The open menu holds a widget that cannot be read, and it could get the key.';
  throw new ComputerUseError('not_actionable', message);
}

/** Gives the element the focus if it takes that, and refuses a key that would paste or reach a secure field. */
export async function prepareForKey(attempt: Attempt, chord: KeyChord): Promise<void> {
  const menuOpen = attempt.item.expanded === true && attempt.view.scope.xPopups.length > 0;
  if (!menuOpen && takesFocus(attempt.item, attempt.application.toolkit)) {
    // Checked before focusing too: on GTK 4 that takes a click, after which a failure is uncertain.
    await checkKeyForPaste(attempt, chord, attempt.item);
    await focusForKeys(attempt);
  } else {
    await attempt.activate();
  }
  await checkKeyForPaste(attempt, chord);
  if (chord.key === 'Escape' && attempt.view.scope.xPopups.length > 0) return;
  await assertNoSecureFocus(attempt);
  assertMenuIsKnown(attempt, chord);
}

export const sendKey = (attempt: Attempt, role: StepRole, key: string, ...modifiers: KeyChord['modifiers']) =>
  attempt.input(role, { kind: 'key', chord: { key, modifiers } }, attempt.item);

/** A line end or a tab is a piece of its own, since it may move the focus. */
const piecesOf = (text: string, length: number) =>
  text.match(new RegExp(`[\\n\\t]|[^\\n\\t]{1,${length}}`, 'gu')) ?? [];

async function keepsFocus(attempt: Attempt, afterControl: boolean): Promise<boolean> {
  const { application, item } = attempt;
  const { path, states, cell } = item.node;
  if (!afterControl && states.focused && !cell) return (await application.statesOf(path))?.focused === true;
  await attempt.settle(afterControl && !states.multiLine);
  await assertNoSecureFocus(attempt);
  // In a sheet the keys go to a cell's editor, and Enter and Tab lead to the next cell.
  const isOpen = attempt.view.scope.blocked.has(attempt.now?.item.node.surface ?? item.node.surface);
  return !isOpen && (cell !== undefined || !takesFocus(item, application.toolkit) || hasFocus(attempt));
}

/** Types at the caret. It stops if the focus leaves the element, so that no key goes to another. */
export async function typeKeys(attempt: Attempt, text: string, pieceLength = PIECE_LENGTH): Promise<void> {
  const pieces = piecesOf(text.replace(/\r\n?/g, '\n'), pieceLength);
  for (const [at, piece] of pieces.entries()) {
    if (at > 0 && !(await keepsFocus(attempt, /[\n\t]/.test(pieces[at - 1] ?? '')))) {
      const typed = attempt.secret ? 'some' : `${pieces.slice(0, at).join('').length} of ${text.length}`;
      throw new Error(`It lost the focus after ${typed} characters.`);
    }
    await attempt.input(at === pieces.length - 1 ? 'deliver' : 'prepare', { kind: 'text', text: piece }, attempt.item);
  }
}
