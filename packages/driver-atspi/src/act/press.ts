import { setTimeout as sleep } from 'node:timers/promises';
import { method } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import { takesPointer, takesQuietPress } from '../observe/abilities.ts';
import { readActions } from '../observe/facts.ts';
import { clickOf } from '../observe/roles.ts';
import type { Attempt } from './attempt.ts';
import { assertOwnClipboard } from './keys.ts';

/** These show the button going down, and act only afterwards. A second press meanwhile would be lost. */
const LANDING_MS = { gtk4: 260, qt: 110, gtk3: 0, other: 0 };

/** Nothing but its wording tells what a control pastes, and that is translated. */
const PASTE =
  /^(paste|einfügen|coller|pegar|incolla|colar|plakken|wklej|vložit|klistra in|indsæt|lim inn|liitä|yapıştır|beillesztés|вставить|вставити|επικόλληση|貼り付け|粘贴|貼上|붙여 ?넣기|لصق)(?!\p{L})/iu;

/** An accessibility action needs no pointer and works on a covered window, but it is not always a click's equal. */
function prefersPointer({ item, application }: Attempt): boolean {
  if (!takesPointer(item)) return false;
  const click = clickOf(item.actor, application.toolkit);
  // Qt leaves a menu open, and toggles a button without telling the application of a click.
  if (application.toolkit === 'qt') return !click || click === 'toggle' || item.node.inPopup;
  // GTK 3 does not toggle a cell's check box unless the application has arranged for that.
  if (item.node.role === Role.tableCell) return true;
  // With no socket of its own, GTK 3 would fall silent if the press opened a dialog.
  return !click || (application.toolkit === 'gtk3' && !application.isDirect);
}

async function performAction(attempt: Attempt, name: string): Promise<void> {
  const { application } = attempt;
  const { path } = attempt.item.actor;
  const index = (await readActions(application, path)).indexOf(name);
  if (index === -1) throw attempt.refusal('can no longer be pressed. Observe again.');
  const answer = await attempt.command(method(path, 'Action', 'DoAction', 'i', index));
  if (answer === false) throw new Error('The application says that it did not carry out the press.');
  if (name === 'click' || name === 'press') await sleep(LANDING_MS[application.toolkit]);
}

async function select(attempt: Attempt): Promise<void> {
  const { node, role } = attempt.item;
  const cell = node.role === Role.tableCell ? node : role === 'row' && node.path.endsWith('#row') && node.children[0];
  let call = cell ? method(cell.path, 'Component', 'GrabFocus') : undefined;
  if (!call && node.parent) {
    const index = await attempt.application.ask<number>(method(node.path, 'Accessible', 'GetIndexInParent'));
    if (index !== undefined) call = method(node.parent.path, 'Selection', 'SelectChild', 'i', index);
  }
  if (!call) throw attempt.refusal('can no longer be pressed. Observe again.');
  if ((await attempt.command(call)) === false) throw new Error('The application says that it did not select it.');
}

export async function press(
  attempt: Attempt,
  count: 1 | 2 = 1,
  button: 'primary' | 'secondary' = 'primary',
): Promise<void> {
  const { toolkit } = attempt.application;
  // In German, a menu bar's Insert has the same name.
  if (attempt.item.parent?.role !== 'menubar' && PASTE.test(attempt.item.label)) await assertOwnClipboard(attempt);
  const plain = count === 1 && button === 'primary';
  if (!plain || prefersPointer(attempt) || !takesQuietPress(attempt.item, toolkit)) {
    attempt.pointAt(attempt.item);
    await attempt.activate();
    return attempt.input({ kind: 'click', at: attempt.pointAt(attempt.item), button, count }, attempt.item);
  }
  // A menu closes at once if its window does not have the focus.
  if (attempt.item.expanded !== undefined || attempt.item.actor.actions.includes('showmenu')) await attempt.activate();
  const click = clickOf(attempt.item.actor, toolkit);
  return click ? performAction(attempt, click) : select(attempt);
}

export async function hover(attempt: Attempt): Promise<void> {
  attempt.pointAt(attempt.item);
  await attempt.activate();
  await attempt.input({ kind: 'move', at: attempt.pointAt(attempt.item) }, attempt.item);
}
