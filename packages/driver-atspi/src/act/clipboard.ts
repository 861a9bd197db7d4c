import { ComputerUseError, type KeyChord } from '@computer-exec/program-api';
import { method } from '../bus/application.ts';
import type { Item } from '../observe/items.ts';
import type { Attempt } from './attempt.ts';

const PASTE =
  /^(paste|einfügen|coller|pegar|incolla|colar|plakken|wklej|vložit|klistra in|indsæt|lim inn|liitä|yapıştır|beillesztés|вставить|вставити|επικόλληση|貼り付け|粘贴|貼上|붙여 ?넣기|لصق)(?!\p{L})/iu;
const PASTE_BINDING = /(<Primary>|<Control>|Ctrl\+)(<Shift>|Shift\+)?v(;|$)/i;
/** These move through a menu, or leave it, and choose nothing. */
const MOVES = /^(Escape|Home|End|Tab|Arrow\w+)$/;

/** Only its wording or its shortcut tells that a control pastes. */
async function pastes({ application }: Attempt, { role, label, parent, actor }: Item): Promise<boolean> {
  // In German, a menu bar's Insert has the same name.
  if ((role !== 'menuitem' && role !== 'button') || parent?.role === 'menubar') return false;
  if (PASTE.test(label)) return true;
  const binding = actor.actions.length > 0 && method(actor.path, 'Action', 'GetKeyBinding', 'i', 0);
  return binding && PASTE_BINDING.test((await application.ask<string>(binding)) ?? '');
}

/** What another program copied is outside the grant, and is often a password. So is what a secure field held. */
async function assertSafe(
  { display, application, reader }: Attempt,
  selection: 'CLIPBOARD' | 'PRIMARY',
): Promise<void> {
  const owner = display ? await display.selectionOwner(selection) : 0;
  if (owner === undefined || (owner === application.pid && reader.securePaths.size === 0)) return;
  const source =
    owner === application.pid ? 'may hold what a secure field held' : 'holds what another program put there';
  throw new ComputerUseError(
    'not_actionable',
    `The clipboard ${source}, so nothing is sent that could paste it. Use set_value.`,
  );
}

export async function checkPressForPaste(attempt: Attempt): Promise<void> {
  if (await pastes(attempt, attempt.item)) await assertSafe(attempt, 'CLIPBOARD');
}

export async function checkKeyForPaste(attempt: Attempt, { modifiers, key }: KeyChord): Promise<void> {
  const inserts = modifiers.includes('Shift') && key === 'Insert';
  // Some toolkits and terminals paste the selection for this one.
  if (inserts) await assertSafe(attempt, 'PRIMARY');
  if (inserts || (modifiers.includes('Control') && key.toLowerCase() === 'v')) return assertSafe(attempt, 'CLIPBOARD');
  if (MOVES.test(key)) return;
  // Any letter can be the mnemonic of an item in an open menu, and with Alt, of a button.
  const reachable = [...attempt.view.entries.values()].filter(
    ({ element, item }) => element.enabled && (item.node.inPopup || element.focused || modifiers.includes('Alt')),
  );
  const answers = await Promise.all(reachable.map(({ item }) => pastes(attempt, item)));
  if (answers.includes(true)) await assertSafe(attempt, 'CLIPBOARD');
}
