import { assertOffered } from '@computer-exec/driver-kit';
import {
  type ActionKind,
  assertStillActionable,
  type ComputerUseElement,
  ComputerUseError,
  describeElement,
  rowOf,
} from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import { isEditable } from '../observe/abilities.ts';
import type { Entry, View } from '../observe/window-reader.ts';
import { coverOf, isBehindMenu } from './cover.ts';

/** Toolkits carry out whatever they are asked, on a disabled button or behind a dialog. This is what stops that. */
export function lastCheck(
  view: View,
  element: ComputerUseElement,
  { kind, at }: { kind: ActionKind; at?: unknown },
  mayBeSecure = false,
): Entry {
  const entry = view.entries.get(element.ref);
  const { blocked, modal, foreignModal } = view.scope;
  const refusal = (why: string) => new ComputerUseError('not_actionable', `The ${describeElement(element)} ${why}`);
  if (entry && modal && blocked.has(entry.item.node.surface)) {
    throw refusal(`is behind a dialog${modal.title ? `, ${quote(modal.title)}` : ''}. Answer that first.`);
  }
  assertStillActionable(element, entry?.element, false, mayBeSecure);
  const found = entry as Entry;
  if (foreignModal) throw refusal('waits for a dialog that is outside this grant. Ask the person to answer it.');
  // The suggestions of a field leave the keys to it.
  const isTypedInto = found.element.focused && isEditable(found.item) && !rowOf(kind).target?.byPointer;
  if (isBehindMenu(found.item, view) && !(isTypedInto && found.item.node.states.suggests))
    throw refusal('is behind an open menu. Choose from that, or send Escape to the window.');
  // A message that floats over an editor or a list leaves the rest of it usable.
  const isLarge = found.item.node.states.multiLine || found.element.actions.includes('scroll');
  const { offeredAs, byPointer } = rowOf(kind).target ?? {};
  const cover = at || (isLarge && offeredAs !== 'press') ? undefined : coverOf(found.item, view);
  if (cover) throw refusal(`is covered by the ${describeElement(cover)}.`);
  // The pointer reaches anything in view, and scrolling finds the nearest scroller.
  if (!byPointer && offeredAs !== 'scroll' && !found.element.secure) assertOffered(found.element, kind);
  return found;
}
