import { expectValue, mismatch, sameText } from '@computer-exec/driver-kit';
import { quote } from '@computer-exec/utils';
import { method, property } from '../bus/application.ts';
import type { Attempt } from '../input/attempt.ts';
import { focusSheetFor, hasFocus, objectOf } from '../input/focus.ts';
import { sendKey } from '../input/keys.ts';
import type { Node } from '../observe/node.ts';
import { addressOf } from '../observe/sheets/address.ts';
import { ERROR_TEXT } from '../observe/sheets/sheet.ts';
import { isCellEditor } from '../observe/sheets/sheets.ts';
import type { View } from '../observe/window-reader.ts';

const DAY_MS = 86_400_000;
const FIRST_DAY = Date.UTC(1899, 11, 30);

const editorIn = ({ sheet }: View): Node | undefined => sheet?.parent?.children.find(isCellEditor);

/** What a sheet stores for a number, an amount, a percentage, a truth value, a time or an ISO date. Leading zeros make a text. */
function numberFor(value: string): number {
  if (/^(true|false)$/i.test(value)) return Number(/^t/i.test(value));
  if (/^\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d)?)?$/.test(value))
    return (Date.parse(value.length > 10 ? `${value.replace(' ', 'T')}Z` : value) - FIRST_DAY) / DAY_MS;
  const [, hours, minutes, seconds = 0] = /^(\d+):(\d\d)(?::(\d\d))?$/.exec(value) ?? [];
  if (hours) return (((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000) / DAY_MS;
  const plain = value.replace(/ ?\p{Sc} ?/u, '').replace(/(?<=\d),(?=\d{3}(?!\d))/g, '');
  const [, number, percent] = /^(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?)(%?)$/i.exec(plain) ?? [];
  return Number(number) / (percent ? 100 : 1);
}

/** Whether the cell has the value, though it shows another text. */
async function stores(attempt: Attempt, value: string, shown: string): Promise<boolean> {
  const { application } = attempt;
  const path = await objectOf(attempt);
  if (value.startsWith("'")) return sameText(shown, value.slice(1));
  // The attribute ends at a formula's first colon, and the rest was compared in the editor.
  if (value.startsWith('=')) return Boolean((await application.attributesOf(path)).Formula);
  const [wanted, number] = [numberFor(value), await application.ask<number>(property(path, 'Value', 'CurrentValue'))];
  return number !== undefined && shown !== '' && Math.abs(number - wanted) <= Math.abs(wanted) * 1e-14;
}

async function moveCursor(attempt: Attempt): Promise<void> {
  await attempt.command('approach', method(await objectOf(attempt), 'Component', 'GrabFocus'));
}

/** The cursor goes to a cell that a merged range covers, and what is entered there is never seen. */
async function assertNotCovered({ view, reader, item, steps }: Attempt): Promise<void> {
  const { cell } = item.node;
  const covers = (view.sheet?.panes ?? []).map((pane) => cell && reader.sheets.of(pane).coverOf(cell));
  const first = (await Promise.all(covers)).find(Boolean);
  if (first) throw steps.refusal(`is merged into ${addressOf(first)}. Set that cell`, 'invalid_action');
}

/** Typing would be corrected and completed, so a key only opens the cell's editor, whose text is then set and selected. */
async function enter(attempt: Attempt, value: string): Promise<void> {
  const { application, item } = attempt;
  await sendKey(attempt, 'prepare', '0');
  const opened = await attempt.until(async () => {
    const view = await attempt.look();
    return view.scope.modal ? 'dialog' : editorIn(view)?.children[0]?.name.startsWith('0') && editorIn(view);
  });
  const paragraph = typeof opened === 'object' && opened.name.endsWith(item.label) && opened.children[0];
  if (!paragraph) throw new Error("The cell's editor did not open. It may be protected.");
  const { path } = paragraph;
  if (value !== '')
    await attempt.command('prepare', method(path, 'EditableText', 'SetTextContents', 's', value.toWellFormed()));
  // The word at the caret is corrected on Enter, unless there is a selection.
  await attempt.command(
    'approach',
    method(path, 'Text', 'SetSelection', 'iii', 0, 0, await application.lengthOf(path)),
  );
  if (value === '') await sendKey(attempt, 'prepare', 'Delete');
  await sendKey(attempt, 'deliver', 'Enter');
  await application.ping();
}

/** Enters a value or a formula, and leaves the cursor on the cell. */
export async function setCell(attempt: Attempt, value: string): Promise<void> {
  const { application, steps } = attempt;
  if (/[^\P{Cc}\r\n\t]/u.test(value)) throw steps.refusal('takes no control character', 'invalid_action');
  if (editorIn(attempt.view)) throw steps.refusal('waits for a cell that is being edited. Send Enter or Escape first');
  if (!(await application.statesOf(await objectOf(attempt)))?.editable) throw steps.refusal('is protected');
  await attempt.activate();
  await focusSheetFor(attempt);
  await moveCursor(attempt);
  if (!(await attempt.until(async () => (await attempt.look()) && hasFocus(attempt))))
    throw steps.refusal('did not take the cursor');
  await assertNotCovered(attempt);
  await enter(attempt, value);
  const isClosed = await attempt.until(async () => {
    const view = await attempt.look();
    return !editorIn(view) || view.scope.modal !== undefined;
  });
  if (!isClosed) throw new Error("The cell's editor did not close.");
  await attempt.settle(false);
  const shown = attempt.now?.item.value;
  const { modal } = attempt.view.scope;
  if (shown === undefined) return;
  if (modal) throw mismatch(steps, value, shown, `the dialog ${quote(modal.title)} asks about it`);
  const isStored = sameText(shown, value) || (await stores(attempt, value, shown));
  await moveCursor(attempt);
  if (isStored && !sameText(shown, value))
    steps.note(shown === ERROR_TEXT ? 'The formula seems to give an error.' : `It reads ${quote(shown)}.`);
  expectValue(steps, value, shown, () => isStored);
}
