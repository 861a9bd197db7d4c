import { assertMayPaste, isPasteControl, isPasteKey } from '@computer-exec/driver-kit';
import type { KeyChord } from '@computer-exec/program-api';
import { method } from '../bus/application.ts';
import type { Item } from '../observe/items.ts';
import type { Attempt } from './attempt.ts';

/** These move through a menu, or leave it, and choose nothing. */
const MOVES = /^(Escape|Home|End|Tab|Arrow\w+)$/;

async function pastes({ application }: Attempt, { role, label, parent, actor }: Item): Promise<boolean> {
  // In German, a menu bar's Insert has the same name.
  if ((role !== 'menuitem' && role !== 'button') || parent?.role === 'menubar') return false;
  if (isPasteControl({ label })) return true;
  const binding = actor.actions.length > 0 && method(actor.path, 'Action', 'GetKeyBinding', 'i', 0);
  return binding && isPasteControl({ shortcut: await application.ask<string>(binding) });
}

async function assertSafe(
  { display, application, reader }: Attempt,
  selection: 'CLIPBOARD' | 'PRIMARY',
): Promise<void> {
  const owner = display ? await display.selectionOwner(selection) : 0;
  if (owner === undefined) return assertMayPaste('nowhere');
  if (owner !== application.pid) return assertMayPaste('another-program');
  assertMayPaste(reader.securePaths.size > 0 ? 'maybe-a-secure-field' : 'this-window');
}

export async function checkPressForPaste(attempt: Attempt, item: Item = attempt.item): Promise<void> {
  if (await pastes(attempt, item)) await assertSafe(attempt, 'CLIPBOARD');
}

/** `focus` is the item that will have the focus, if that has yet to move. */
export async function checkKeyForPaste(attempt: Attempt, chord: KeyChord, focus?: Item): Promise<void> {
  const { modifiers, key } = chord;
  if (isPasteKey(chord)) {
    // Some toolkits and terminals paste the selection for Shift+Insert.
    if (key === 'Insert') await assertSafe(attempt, 'PRIMARY');
    return assertSafe(attempt, 'CLIPBOARD');
  }
  if (MOVES.test(key)) return;
  // Any letter can be the mnemonic of an item in an open menu, and with Alt, of a button.
  const reachable = [...attempt.view.entries.values()].filter(
    ({ element, item }) =>
      element.enabled && (item.node.inPopup || (focus ? item === focus : element.focused) || modifiers.includes('Alt')),
  );
  const answers = await Promise.all(reachable.map(({ item }) => pastes(attempt, item)));
  if (answers.includes(true)) await assertSafe(attempt, 'CLIPBOARD');
}
