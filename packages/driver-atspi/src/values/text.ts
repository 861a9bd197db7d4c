import { expectValue, type StepRole, sameText, sameWords } from '@computer-exec/driver-kit';
import { type Application, method } from '../bus/application.ts';
import type { Attempt } from '../input/attempt.ts';
import { openMenus } from '../input/cover.ts';
import { hasFocus, moveFocus } from '../input/focus.ts';
import { prepareForKey, sendKey, typeKeys } from '../input/keys.ts';
import { takesFocus } from '../observe/abilities.ts';
import { isRich } from '../observe/documents/editors.ts';
import { plainText } from '../observe/values.ts';
import type { Entry } from '../observe/window-reader.ts';

/** Those that have been seen to accept the call that sets a text, and to do nothing. */
const ignoresSetter = new WeakSet<Application>();

/** The field as it is now. In a page it becomes another object when its role changes, as to offer suggestions. */
function fieldOf({ now, view, item: { node, label } }: Attempt): Entry | undefined {
  const isSuccessor = ({ item }: Entry) =>
    item.node.states.focused && item.node.parent?.path === node.parent?.path && item.label === label;
  return now ?? (node.page && [...view.entries.values()].find(isSuccessor));
}

/** What the element holds once the application has answered. Undefined if it has gone, or now hides its text. */
export async function readValue(attempt: Attempt): Promise<string | undefined> {
  await attempt.settle();
  const { element, item } = fieldOf(attempt) ?? {};
  if (!item || element?.secure) return undefined;
  const isLong = item.isPartial && !isRich(item.node);
  return isLong ? plainText(await attempt.application.textOf(item.node.path)) : item.value;
}

export async function focusIfPossible(attempt: Attempt): Promise<void> {
  if (takesFocus(attempt.item, attempt.application.toolkit)) await moveFocus(attempt, 'prepare');
}

export async function putText(attempt: Attempt, role: StepRole, text: string): Promise<void> {
  if (text.includes('\0')) throw attempt.steps.refusal('takes no text with a NUL character', 'invalid_action');
  await focusIfPossible(attempt);
  const call = method(attempt.item.node.path, 'EditableText', 'SetTextContents', 's', text.toWellFormed());
  await attempt.command(role, call);
}

/** Whether the field's text is replaced by keys from the start. */
export const isTypedInto = ({ application }: Attempt): boolean => application.isWeb || ignoresSetter.has(application);

/** Replaces the field's text as a person would. */
export async function retype(attempt: Attempt, text: string): Promise<void> {
  if (/[^\P{Cc}\r\n]/u.test(text) || (/[\r\n]/.test(text) && !attempt.item.node.states.multiLine))
    throw attempt.steps.refusal(
      'has to be typed into, where a tab or that line end would be a command',
      'invalid_action',
    );
  await prepareForKey(attempt, { key: 'a', modifiers: ['Control'] });
  if (attempt.item.node.page && !(await hasFocus(attempt)))
    throw attempt.steps.refusal('does not take the focus, so the keys would go elsewhere');
  await sendKey(attempt, 'prepare', 'a', 'Control');
  // In a page's text area, Enter alone often sends the message or goes on with a list.
  const shiftsEnter = attempt.item.node.page !== undefined && !isRich(attempt.item.node);
  await (text === '' ? sendKey(attempt, 'deliver', 'Delete') : typeKeys(attempt, text, shiftsEnter));
}

export async function setText(attempt: Attempt, value: string): Promise<void> {
  const { application, item, steps } = attempt;
  // An editor is free to turn line breaks into paragraphs, and spaces into ones that do not collapse.
  const same = isRich(item.node) ? sameWords : sameText;
  if (!isTypedInto(attempt)) {
    await putText(attempt, 'deliver', value);
    const held = await readValue(attempt);
    // GTK and Qt carry the call out, so there it is the application that has put the old text back.
    const didNothing =
      held === item.value && held !== undefined && !same(held, value) && application.toolkit === 'other';
    if (!didNothing || !item.node.surface.x) return expectValue(steps, value, held, same);
    steps.notTaken();
  }
  await retype(attempt, value);
  // Keys are taken a moment after they are sent. A suggestion is selected after what was typed.
  const isHeld = async () => (await attempt.look()) && same(fieldOf(attempt)?.item.value ?? value, value);
  if (!(await attempt.until(isHeld, 1000)) && attempt.now?.item.value?.startsWith(value) && item.node.states.suggests)
    await sendKey(attempt, 'deliver', 'Delete');
  await attempt.settle();
  // The browser's list of suggestions would block the rest of the page.
  if (item.node.page && attempt.now?.element.focused && openMenus(attempt.view).some(({ inPopup }) => inPopup))
    await sendKey(attempt, 'deliver', 'Escape');
  const held = await readValue(attempt);
  if (held !== undefined && same(held, value)) ignoresSetter.add(application);
  expectValue(steps, value, held, same);
}
