import { setTimeout as sleep } from 'node:timers/promises';
import type { StepRole } from '@computer-exec/driver-kit';
import type { Action } from '@computer-exec/program-api';
import { method } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import { takesAtspiPress, takesPointer } from '../observe/abilities.ts';
import { readActions } from '../observe/facts.ts';
import type { Node } from '../observe/node.ts';
import { clickOf } from '../observe/roles.ts';
import { aim, checkPointForPaste } from './aim.ts';
import type { Attempt } from './attempt.ts';
import { checkPressForPaste } from './clipboard.ts';
import { openMenus } from './cover.ts';

/** These show the button going down, and act only afterwards. A second press meanwhile would be lost. */
const PRESS_ANIMATION_MS = { gtk4: 260, qt: 110, gtk3: 0, other: 0 };

const isGroupBox = ({ role, children, bounds }: Node) =>
  role === Role.checkBox && (children.length > 0 || (bounds?.height ?? 0) > 64);

/** An accessibility action needs no pointer and works on a covered window, but does not always do what a click does. */
function prefersPointer({ item, application }: Attempt): boolean {
  if (!takesPointer(item)) return false;
  const click = clickOf(item.actor, application.toolkit);
  // Only the title of a Qt group box toggles it.
  if (click && isGroupBox(item.node)) return false;
  // Qt leaves a menu open, and toggles a button without telling the application of a click.
  if (application.toolkit === 'qt') return !click || click === 'toggle' || item.node.inPopup;
  // GTK 3 does not toggle a cell's check box unless the application has arranged for that.
  if (item.node.role === Role.tableCell) return true;
  // With no socket of its own, GTK 3 would stop replying if the press opened a dialog.
  return !click || (application.toolkit === 'gtk3' && !application.isDirect);
}

async function performAction(attempt: Attempt, step: StepRole, name: string): Promise<void> {
  const { application } = attempt;
  const { path } = attempt.item.actor;
  const index = (await readActions(application, path)).indexOf(name);
  if (index === -1) throw attempt.steps.refusal('can no longer be pressed. Observe again');
  const answer = await attempt.command(step, method(path, 'Action', 'DoAction', 'i', index));
  if (answer === false) throw new Error('The application says that it did not carry out the press.');
  if (name === 'click' || name === 'press') await sleep(PRESS_ANIMATION_MS[application.toolkit]);
}

async function select(attempt: Attempt, step: StepRole): Promise<void> {
  const { node, role } = attempt.item;
  const cell = node.role === Role.tableCell ? node : role === 'row' && node.path.endsWith('#row') && node.children[0];
  let call = cell ? method(cell.path, 'Component', 'GrabFocus') : undefined;
  if (!call && node.parent) {
    const index = await attempt.application.ask<number>(method(node.path, 'Accessible', 'GetIndexInParent'));
    if (index !== undefined) call = method(node.parent.path, 'Selection', 'SelectChild', 'i', index);
  }
  if (!call) throw attempt.steps.refusal('can no longer be pressed. Observe again');
  if ((await attempt.command(step, call)) === false) throw new Error('The application says that it did not select it.');
}

/** Swing runs a menu's item and leaves the menu open. Escape closes one level. */
async function closeMenus(attempt: Attempt): Promise<void> {
  await attempt.settle();
  for (let open = openMenus(attempt.view).length; open > 0 && !attempt.view.scope.modal; open--) {
    await attempt.input('prepare', { kind: 'key', chord: { key: 'Escape', modifiers: [] } }, attempt.item);
    await attempt.settle();
    open = Math.min(open, openMenus(attempt.view).length + 1);
  }
}

/** Presses the element, with the pointer or with an accessibility call, whichever the toolkit needs. */
export async function pressElement(
  attempt: Attempt,
  step: StepRole,
  { count = 1, button = 'primary', at, modifiers = [] }: Partial<Action<'press'>> = {},
): Promise<void> {
  const { toolkit } = attempt.application;
  await checkPressForPaste(attempt);
  const plain = count === 1 && button === 'primary' && !at && modifiers.length === 0;
  if (!plain || prefersPointer(attempt) || !takesAtspiPress(attempt.item, toolkit)) {
    const point = await aim(attempt, at);
    await checkPointForPaste(attempt, point);
    const keys = [...new Set(modifiers.map((name) => (name === 'Mod' ? 'Control' : name)))];
    return attempt.input(step, { kind: 'click', at: point, button, count, modifiers: keys }, attempt.item);
  }
  // A menu closes at once if its window does not have the focus.
  if (attempt.item.expanded !== undefined || attempt.item.actor.actions.includes('showmenu')) await attempt.activate();
  const click = clickOf(attempt.item.actor, toolkit);
  await (click ? performAction(attempt, step, click) : select(attempt, step));
  if (attempt.application.isSwing && attempt.item.node.inPopup && attempt.item.expanded === undefined)
    await closeMenus(attempt);
}
