import { nodeOf } from '../dom/ids.ts';
import { FRAME_TAGS } from '../dom/nodes.ts';
import { activeElement } from '../dom/shadow-roots.ts';
import { scrolls } from '../dom/style.ts';
import { isFocusable } from '../read/roles.ts';
import { isBarred } from '../secrets/secure.ts';
import { currentDom, requireEntry } from './identity.ts';
import { Refusal } from './refusal.ts';

/** Frameworks answer an event a few promise continuations later. */
const MICROTASKS = 10;

export function hasFocus(id: number): boolean {
  const node = nodeOf(id);
  return node instanceof Element && node.matches(':focus');
}

function moveFocus(id: number, orWidget: boolean): boolean {
  const lineage = requireEntry(id).node.lineage.filter(({ element }) => element);
  const own = lineage[0]?.element;
  if (!own) {
    if (!document.hasFocus()) window.focus();
    return true;
  }
  if (orWidget && own.matches(':focus-within')) return true;
  // The items of a menu or list box often leave the focus with their widget, and text leaves it with its link.
  for (const candidate of orWidget ? lineage : lineage.slice(0, 1)) {
    const { element } = candidate;
    if (element instanceof HTMLElement || element instanceof SVGElement) element.focus({ preventScroll: true });
    if (element?.matches(':focus')) return true;
    if (isFocusable(candidate)) break;
  }
  return own.matches(':focus-within');
}

/** Returns whether the focus is now on the element or inside it. With `orWidget`, it may also rest on its widget. */
export async function focus(id: number, orWidget: boolean): Promise<boolean> {
  const focused = moveFocus(id, orWidget);
  for (let turn = 0; turn < MICROTASKS; turn++) await undefined;
  return focused;
}

export const isFocusInFrame = (): boolean => FRAME_TAGS.has(activeElement()?.localName ?? '');

/** Whether a key would go to a secure field, or into a closed shadow root that we cannot see. */
export function isFocusSecure(): boolean {
  const active = currentDom().of(activeElement());
  if (!active?.element?.matches(':focus')) return false;
  const holdsItItself = isFocusable(active) || scrolls(active) || /^(html|body)$/.test(active.tag);
  return isBarred(active) || !holdsItItself;
}

/** Focuses ahead of typing. Keys go to whatever has the focus, so that is what must not be secure or in a frame. */
export async function takeFocus(id: number, orWidget: boolean): Promise<void> {
  if (!(await focus(id, orWidget)) || (window !== top && !document.hasFocus()))
    throw new Refusal('does not take the focus');
  if (isFocusInFrame()) throw new Refusal('cannot take keys while the focus is in a frame');
  if (isFocusSecure())
    throw new Refusal('would pass a key on to a secure field. Focus another element first', 'secure_element');
}

/** Whether keys would go to this document itself, and not to another frame. */
export const getsKeys = (): boolean => document.hasFocus() && !isFocusInFrame();

/** The list of a native select, or the picker of a date or a colour, takes the keys, and the page sees no event. */
export const isPickerOpen = (): boolean => activeElement()?.matches(':is(select, input):open') === true;
