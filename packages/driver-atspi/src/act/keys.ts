import { ComputerUseError, type KeyChord, parseKey, quote } from '@computer-exec/program-api';
import { takesFocus } from '../observe/abilities.ts';
import { descendants } from '../observe/node.ts';
import type { Attempt } from './attempt.ts';
import { focus } from './focus.ts';

function pastes({ modifiers, key }: KeyChord): boolean {
  return (
    (modifiers.includes('Control') && key.toLowerCase() === 'v') || (modifiers.includes('Shift') && key === 'Insert')
  );
}

/** What was copied in another program is outside the grant, and is often a password. */
export async function assertOwnClipboard(
  { display, application }: Attempt,
  selection: 'CLIPBOARD' | 'PRIMARY' = 'CLIPBOARD',
): Promise<void> {
  const owner = display ? await display.selectionOwner(selection) : 0;
  if (owner === undefined || owner === application.pid) return;
  throw new ComputerUseError(
    'not_actionable',
    'The clipboard holds what another program put there, so it is not pasted. Use set_value.',
  );
}

async function assertNoSecureFocus({ reader, application, item }: Attempt): Promise<void> {
  if (item.node.inPopup) return;
  const states = await Promise.all([...reader.securePaths].map((path) => application.statesOf(path)));
  if (!states.some((one) => one?.focused)) return;
  throw new ComputerUseError(
    'secure_element',
    'A secure field has the focus, so it would get the key. Focus another element.',
  );
}

export async function pressKey(attempt: Attempt, key: string): Promise<void> {
  const chord = parseKey(key);
  if (!chord) throw new ComputerUseError('invalid_action', `${quote(key)} is not a key.`);
  if (pastes(chord)) await assertOwnClipboard(attempt);
  // Some toolkits and terminals paste the selection for this one.
  if (pastes(chord) && chord.key === 'Insert') await assertOwnClipboard(attempt, 'PRIMARY');

  const menuOpen = attempt.item.expanded === true && attempt.view.scope.xPopups.length > 0;
  if (!menuOpen && takesFocus(attempt.item, attempt.application.toolkit)) {
    await focus(attempt, 'prepare');
    const { element, item } = attempt.entry;
    const inside = descendants(item.node).some(({ states }) => states.focused);
    if (!element.focused && !inside) throw attempt.refusal('did not take the focus, so the key would go elsewhere.');
  } else {
    await attempt.activate();
  }
  await assertNoSecureFocus(attempt);
  await attempt.input({ kind: 'key', chord }, attempt.item);
}
