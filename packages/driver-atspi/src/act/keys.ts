import { ComputerUseError, type KeyChord, parseKey, quote } from '@computer-exec/program-api';
import { takesFocus } from '../observe/abilities.ts';
import { descendants } from '../observe/node.ts';
import type { Attempt } from './attempt.ts';
import { checkKeyForPaste } from './clipboard.ts';
import { focus } from './focus.ts';

async function assertNoSecureFocus({ reader, application, view }: Attempt, { key }: KeyChord): Promise<void> {
  if (key === 'Escape' && view.scope.xPopups.length > 0) return;
  const states = await Promise.all([...reader.securePaths].map((path) => application.statesOf(path)));
  if (states.some((one) => one?.focused)) {
    throw new ComputerUseError(
      'secure_element',
      'A secure field has the focus, so it would get the key. Focus another element.',
    );
  }
  // Qt shows a widget that is set into a menu as an item with no name, whatever it is.
  const unknown = [...view.entries.values()].some(
    ({ item }) => item.node.inPopup && item.role === 'menuitem' && !item.label,
  );
  if (application.toolkit === 'qt' && unknown && !key.startsWith('Arrow')) {
    throw new ComputerUseError(
      'not_actionable',
      'The open menu holds a widget that cannot be read, and it could get the key.',
    );
  }
}

export async function pressKey(attempt: Attempt, key: string): Promise<void> {
  const chord = parseKey(key);
  if (!chord) throw new ComputerUseError('invalid_action', `${quote(key)} is not a key.`);

  const menuOpen = attempt.item.expanded === true && attempt.view.scope.xPopups.length > 0;
  if (!menuOpen && takesFocus(attempt.item, attempt.application.toolkit)) {
    await focus(attempt, 'prepare');
    const { element, item } = attempt.entry;
    const inside = descendants(item.node).some(({ states }) => states.focused);
    if (!element.focused && !inside) throw attempt.refusal('did not take the focus, so the key would go elsewhere.');
  } else {
    await attempt.activate();
  }
  await checkKeyForPaste(attempt, chord);
  await assertNoSecureFocus(attempt, chord);
  await attempt.input({ kind: 'key', chord }, attempt.item);
}
