import { expectValue, mismatch } from '@computer-exec/driver-kit';
import { type Application, method } from '../bus/application.ts';
import type { Attempt } from '../input/attempt.ts';
import { sendKey } from '../input/keys.ts';
import { pressElement } from '../input/press.ts';
import { centreOf, overlapOf, toScreen } from '../observe/placement.ts';

const EDITOR_MS = 1000;

const lastFocus = new WeakMap<Application, Promise<{ path?: string }>>();

/** A cell's editor is not in the tree. Only an event tells of it, as it takes the focus. */
function followFocus(application: Application): Promise<{ path?: string }> {
  const focus: { path?: string } = {};
  const note = (path: string, on: boolean) => on && Object.assign(focus, { path });
  const following = lastFocus.get(application) ?? application.watch('state-changed:focused', note).then(() => focus);
  lastFocus.set(application, following);
  return following;
}

/** Edits a cell of a Qt table in place. The table does not say beforehand whether it can be edited. */
export async function setTableCell(attempt: Attempt, value: string): Promise<void> {
  const { application, steps } = attempt;
  const focus = await followFocus(application);
  await pressElement(attempt, 'prepare');
  await attempt.recheck();
  const { node, label } = attempt.item;
  await sendKey(attempt, 'prepare', 'F2');
  const editor = await attempt.until(async () => {
    const { path = node.path } = focus;
    const [states, extents] = await Promise.all([application.statesOf(path), application.extentsOf(path)]);
    const middle = extents && { ...centreOf(toScreen(extents, node.placement)), width: 1, height: 1 };
    return states?.editable && states.focused && middle && overlapOf(middle, node.bounds) ? path : undefined;
  }, EDITOR_MS);
  if (!editor) throw mismatch(steps, value, label, 'F2 opened no text editor in it');
  await attempt.command('prepare', method(editor, 'EditableText', 'SetTextContents', 's', value.toWellFormed()));
  await sendKey(attempt, 'deliver', 'Enter');
  await attempt.settle();
  expectValue(steps, value, attempt.now?.item.node.name);
}
