import type { StepRole } from '@computer-exec/driver-kit';
import { ComputerUseError, type KeyChord } from '@computer-exec/program-api';
import { property } from '../bus/application.ts';
import { takesFocus } from '../observe/abilities.ts';
import { isRich } from '../observe/documents/editors.ts';
import { isSheet } from '../observe/sheets/sheets.ts';
import type { Attempt } from './attempt.ts';
import { checkKeyForPaste } from './clipboard.ts';
import { assertNoSecureFocus, focusForKeys, hasFocus } from './focus.ts';

/** The focus is looked at again after this many characters. */
const PIECE_LENGTH = 32;
/** A page's field for a part of a code or a number passes the focus on when it is full, which is within this many. */
const SHORT_FIELD = 6;
/** How long a page is given to show a key, which it may also ignore. */
const KEY_MS = 250;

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

/** A line end or a tab is a piece of its own, since it may move the focus. So is each of the first `singly` characters. */
function piecesOf(text: string, singly: number): string[] {
  const characters = [...text];
  const rest = characters.slice(singly).join('');
  return [
    ...characters.slice(0, singly),
    ...(rest.match(new RegExp(`[\\n\\t]|[^\\n\\t]{1,${PIECE_LENGTH}}`, 'gu')) ?? []),
  ];
}

/** Tells whether a key has arrived, without reading the text. */
const progressOf = async ({ application, item: { node } }: Attempt) =>
  String(
    await Promise.all([application.lengthOf(node.path), application.ask(property(node.path, 'Text', 'CaretOffset'))]),
  );

async function keepsFocus(attempt: Attempt, afterControl: boolean): Promise<boolean> {
  const { application, item } = attempt;
  const { path, states } = item.node;
  const inSheet = item.node.cell !== undefined || isSheet(item.node);
  // LibreOffice's editors do not say so themselves.
  const tellsItself = states.focused && !inSheet && (application.isWeb || !isRich(item.node));
  if (!afterControl && tellsItself) return (await application.statesOf(path))?.focused === true;
  await attempt.settle(afterControl && !states.multiLine);
  await assertNoSecureFocus(attempt);
  // In a sheet the keys go to a cell's editor, and Enter and Tab lead to the next cell.
  const isOpen = attempt.view.scope.blocked.has(attempt.now?.item.node.surface ?? item.node.surface);
  return !isOpen && (inSheet || !takesFocus(item, application.toolkit) || hasFocus(attempt));
}

/** Types at the caret. It stops if the focus leaves the element, so that no key goes to another. */
export async function typeKeys(attempt: Attempt, text: string, shiftsEnter = false): Promise<void> {
  const { page, states, interfaces } = attempt.item.node;
  const isPageField = page !== undefined && interfaces.has('EditableText') && !states.multiLine;
  // No part of a secret may follow the focus into a field that would show it.
  const singly = attempt.secret ? text.length : isPageField ? SHORT_FIELD : 0;
  const pieces = piecesOf(text.replace(/\r\n?/g, '\n'), singly);
  for (const [at, piece] of pieces.entries()) {
    if (at > 0 && !(await keepsFocus(attempt, /[\n\t]/.test(pieces[at - 1] ?? '')))) {
      const typed = attempt.secret ? 'some' : `${pieces.slice(0, at).join('').length} of ${text.length}`;
      throw new Error(`It lost the focus after ${typed} characters.`);
    }
    const isLast = at === pieces.length - 1;
    // A page tells of a key, and of where the focus went, only some frames later.
    const before = isPageField && at < singly && !isLast && (await progressOf(attempt));
    const role = isLast ? 'deliver' : 'prepare';
    if (shiftsEnter && piece === '\n') await sendKey(attempt, role, 'Enter', 'Shift');
    else await attempt.input(role, { kind: 'text', text: piece }, attempt.item);
    if (before) await attempt.until(async () => (await progressOf(attempt)) !== before, KEY_MS);
  }
}
