import { type ActionHandler, chordOf } from '@computer-exec/driver-kit';
import { ComputerUseError, type KeyChord } from '@computer-exec/program-api';
import type { Attempt } from '../input/attempt.ts';
import { checkKeyForPaste } from '../input/clipboard.ts';
import { moveFocus } from '../input/focus.ts';
import { takesFocus } from '../observe/abilities.ts';
import { descendants } from '../observe/node.ts';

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

export const pressKey: ActionHandler<'press_key', Attempt> = {
  fields: { key: true },
  async run(attempt, { key }) {
    const chord = chordOf(key);
    const menuOpen = attempt.item.expanded === true && attempt.view.scope.xPopups.length > 0;
    if (!menuOpen && takesFocus(attempt.item, attempt.application.toolkit)) {
      // Checked before focusing too: on GTK 4 that takes a click, after which a failure is uncertain.
      await checkKeyForPaste(attempt, chord, attempt.item);
      await moveFocus(attempt, 'prepare');
      const { element, item } = attempt.entry;
      const inside = descendants(item.node).some(({ states }) => states.focused);
      if (!element.focused && !inside)
        throw attempt.steps.refusal('did not take the focus, so the key would go elsewhere');
    } else {
      await attempt.activate();
    }
    await checkKeyForPaste(attempt, chord);
    await assertNoSecureFocus(attempt, chord);
    await attempt.input('deliver', { kind: 'key', chord }, attempt.item);
  },
};
