import { shownAddress } from '@computer-exec/driver-kit';
import type { ComputerUseActionKind, ComputerUseElement, Point, UploadedFile } from '@computer-exec/program-api';

/**
 * One element of an in-memory application. It is a plain, mutable object: change a field and the next observation
 * shows it. The object is the element's identity, so replacing it gives a new ref. With a `partialValue`, that is
 * observed in place of `value`, which `readText` gives.
 */
export interface MemoryElement
  extends Partial<Omit<ComputerUseElement, 'ref' | 'role' | 'parent' | 'focused' | 'actions'>> {
  role: string;
  /** By default, what the role and the handlers suggest. */
  actions?: ComputerUseActionKind[];
  /** Whether a `secure` element is a password field, and so takes a held secret. By default a textbox is. */
  password?: boolean;
  children?: MemoryElement[];
  /** The name of whatever lies on top of this element. Actions on it are refused. */
  coveredBy?: string;
  /** The values that a select accepts. */
  options?: string[];
  /** Where `type` puts its text in `value`. By default at the end. `select_text` sets it. */
  selection?: { start: number; end: number };
  /** Lines scrolled. Give it to make the element scrollable; a page is ten lines. */
  scroll?: { x: number; y: number };
  /** How far it can be scrolled. Without it, `amount: 'end'` goes to line 100. */
  scrollEnd?: { x: number; y: number };
  onPress?(element: MemoryElement): void;
  /** Runs after `set_value` or `type` has stored the value. Change `element.value` to reject or rewrite it. */
  onValue?(element: MemoryElement): void;
  onKey?(key: string, element: MemoryElement): void;
  /** Makes the element take `upload`: of one file, or with `multiple` of several. */
  onFiles?(files: UploadedFile[], element: MemoryElement): void;
  multiple?: boolean;
  onHover?(element: MemoryElement): void;
  /** Runs when the element has been dragged, before the `onDrop` of `to`. */
  onDrag?(way: { to?: MemoryElement; at?: Point; via?: Point[]; toAt?: Point }, element: MemoryElement): void;
  onDrop?(dragged: MemoryElement, element: MemoryElement): void;
}

const PRESSABLE = ['button', 'link', 'menuitem', 'tab', 'option', 'generic'];
const EDITABLE = ['textbox', 'searchbox', 'combobox', 'spinbutton', 'slider'];
const CHECKABLE = ['checkbox', 'switch', 'radio'];

export const isCheckable = (element: MemoryElement): boolean => CHECKABLE.includes(element.role);

function actionsOf(element: MemoryElement): ComputerUseActionKind[] {
  if (element.secure) return [];
  if (element.enabled === false) return element.scroll ? ['scroll'] : [];
  if (element.actions) return [...element.actions];
  const editable = EDITABLE.includes(element.role) || isCheckable(element);
  const control = editable || PRESSABLE.includes(element.role) || (element.onPress ?? element.onFiles) !== undefined;
  const actions: ComputerUseActionKind[] = control ? ['press', 'focus', 'press_key', 'hover'] : [];
  if (editable && !element.readOnly) actions.push('set_value');
  if (element.scroll) actions.push('scroll');
  return actions;
}

/** The element as a driver reports it. */
export function present(
  element: MemoryElement,
  place: Pick<ComputerUseElement, 'ref' | 'parent' | 'focused'>,
): ComputerUseElement {
  const shown: ComputerUseElement = {
    ref: place.ref,
    role: element.role,
    enabled: element.enabled ?? true,
    secure: element.secure ?? false,
    actions: actionsOf(element),
  };
  const checked = isCheckable(element) ? (element.checked ?? false) : element.checked;
  // One by one, because a loop over the names is many times slower on a large window.
  if (place.parent !== undefined) shown.parent = place.parent;
  if (place.focused !== undefined) shown.focused = place.focused;
  if (element.label !== undefined) shown.label = element.label;
  if (element.partialValue !== undefined && !element.secure) shown.partialValue = element.partialValue;
  else if (element.value !== undefined && !element.secure) shown.value = element.value;
  if (element.url !== undefined) shown.url = shownAddress(element.url);
  if (checked !== undefined) shown.checked = checked;
  if (element.context !== undefined) shown.context = element.context;
  if (element.selected !== undefined) shown.selected = element.selected;
  if (element.expanded !== undefined) shown.expanded = element.expanded;
  if (element.busy) shown.busy = true;
  if (element.offscreen !== undefined) shown.offscreen = element.offscreen;
  if (element.readOnly !== undefined) shown.readOnly = element.readOnly;
  if (element.invalid !== undefined) shown.invalid = element.invalid;
  if (element.bounds !== undefined) shown.bounds = element.bounds;
  return shown;
}
