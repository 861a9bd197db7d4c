import type { StepRole } from '@computer-exec/driver-kit';
import { ComputerUseError } from '@computer-exec/program-api';
import { method } from '../bus/application.ts';
import { isTextDocument } from '../observe/documents/editors.ts';
import { surelyWithin } from '../observe/drift.ts';
import { closest, descendants } from '../observe/node.ts';
import { isSheet } from '../observe/sheets/sheets.ts';
import type { View } from '../observe/window-reader.ts';
import { aim } from './aim.ts';
import type { Attempt } from './attempt.ts';
import { openMenus } from './cover.ts';

/** The path of the element's own object. */
export async function objectOf({ item: { node }, view, reader }: Attempt): Promise<string> {
  return (node.cell && view.sheet && (await reader.sheets.of(view.sheet).objectOf(node.cell))) || node.path;
}

/** Whether keys go to the element, or to a part of it. */
export async function hasFocus(attempt: Attempt): Promise<boolean> {
  const { application, view, now } = attempt;
  if (!now) return false;
  const { element, item } = now;
  if (item.node.cell)
    return view.sheet?.states.focused === true && !!(await application.statesOf(await objectOf(attempt)))?.focused;
  return element.focused === true || descendants(item.node).some(({ states }) => states.focused);
}

/** LibreOffice's call for the focus moves the caret, and does not take the focus from a field. Its shortcut does. */
export async function focusDocument(attempt: Attempt, role: StepRole): Promise<void> {
  const { view, item, steps } = attempt;
  const document = closest(item.node, isTextDocument) ?? view.sheet;
  if (document?.states.focused) return role === 'deliver' ? steps.done() : steps.approach();
  await assertNoSecureFocus(attempt);
  await attempt.input(role, { kind: 'key', chord: { key: 'F6', modifiers: ['Control'] } }, item);
  if (role === 'prepare') await attempt.recheck(true);
}

/** Keys and commands act on a sheet's selection, and moving the cursor keeps that. So one that is elsewhere is ended. */
export async function focusSheetFor(attempt: Attempt): Promise<void> {
  await focusDocument(attempt, 'prepare');
  const { path, states } = attempt.item.node;
  if (!states.selected) await attempt.command('approach', method(path, 'Selection', 'ClearSelection'));
}

const openedIn = (view: View) => view.scope.dialogs.length + openMenus(view).length;

/** Gives the element the focus, as the action itself or on the way to another. */
export async function moveFocus(attempt: Attempt, role: StepRole): Promise<void> {
  const { steps, application } = attempt;
  await attempt.activate();
  const { item } = attempt.entry;
  if (isTextDocument(item.node) || isSheet(item.node)) return focusDocument(attempt, role);
  if (item.node.cell) await focusSheetFor(attempt);
  if (attempt.entry.element.focused) return role === 'deliver' ? steps.done() : steps.approach();
  const opened = openedIn(attempt.view);
  if (application.toolkit === 'gtk4') {
    // GTK 4 has no call for the focus, so this clicks, which counts as input.
    const middle = await aim(attempt);
    // A spin button has its arrows on the right.
    const at = item.role === 'spinbutton' ? { ...middle, x: (surelyWithin(attempt.item.node)?.x ?? 0) + 4 } : middle;
    await attempt.input(role, { kind: 'click', at, button: 'primary', count: 1 }, item);
  } else {
    const grab = method(await objectOf(attempt), 'Component', 'GrabFocus');
    const refused = (await attempt.command(role === 'deliver' ? role : 'approach', grab)) === false;
    if (refused && role === 'deliver') throw new Error('The application says that it did not move the focus.');
  }
  if (role === 'deliver') return;
  // A browser passes the request on to the page's process.
  if (application.isWeb) await attempt.until(async () => (await application.statesOf(item.node.path))?.focused, 500);
  await attempt.recheck().finally(async () => {
    // The application has answered with a list or a dialog, so it is no longer true that nothing happened.
    if (openedIn(attempt.view) > opened) await steps.input('prepare', async (begin) => begin());
  });
}

/** The same, as a step before keys. Refuses if the element did not take the focus. */
export async function focusForKeys(attempt: Attempt): Promise<void> {
  await moveFocus(attempt, 'prepare');
  if (!(await hasFocus(attempt))) throw attempt.steps.refusal('did not take the focus, so the key would go elsewhere');
}

/** Refuses keys while a secure field has the focus, unless the action may be for that very field. */
export async function assertNoSecureFocus({ reader, application, item, mayBeSecure }: Attempt): Promise<void> {
  const paths = [...reader.securePaths].filter((path) => !mayBeSecure || path !== item.node.path);
  const states = await Promise.all(paths.map((path) => application.statesOf(path)));
  if (!states.some((one) => one?.focused)) return;
  const message = 'A secure field has the focus, so it would get the key. Focus another element.';
  throw new ComputerUseError('secure_element', message);
}
