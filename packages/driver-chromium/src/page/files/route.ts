// Decides how an element takes files.
import { centreOf, type Point } from '../../common/rects.ts';
import { aim } from '../act/aim.ts';
import { requireEntry } from '../act/identity.ts';
import { hitAt, shownBoxesOf } from '../act/points.ts';
import { Refusal } from '../act/refusal.ts';
import { idOf } from '../dom/ids.ts';
import { listensFor, mayHear } from '../dom/listeners.ts';
import type { DomNode } from '../dom/nodes.ts';
import { controlOf } from '../dom/relations.ts';
import { elementAt } from '../dom/shadow-roots.ts';
import { isClickable } from '../read/clickable.ts';
import { leadsNowhere } from '../read/links.ts';
import { isControl, roleOf } from '../read/roles.ts';
import { allowsDrop, dropFiles } from './drop.ts';
import { assertTakesFiles, isFileInput, isInputOver } from './inputs.ts';

export type Route = { by: 'input'; id: number } | { by: 'drop' } | { by: 'press'; orDrop: boolean };

/** How far above a caption the thing may be that takes its clicks. */
const CAPTION_LEVELS = 4;

const controlAround = (node: DomNode) =>
  node.lineage.find((at, level) => isControl(roleOf(at)) || (level <= CAPTION_LEVELS && isClickable(at)));

/** The file input that the node is, labels, or is drawn under. */
function inputOf(node: DomNode): DomNode | undefined {
  if (isFileInput(node.element)) return node;
  const label = node.lineage.find(({ tag }) => tag === 'label');
  const labelled = label && controlOf(label);
  if (isFileInput(labelled?.element)) return labelled;
  const [box] = shownBoxesOf(node);
  const over = box && hitAt(node, centreOf(box));
  return over && isInputOver(node, over) ? over : undefined;
}

/** False for a control whose press is known to do nothing, or to follow a link, submit, toggle or select. */
function mayOpenChooser(control: DomNode): boolean {
  const { element } = control;
  const role = roleOf(control);
  if (element instanceof HTMLAnchorElement && control.attribute('href') && !leadsNowhere(control)) return false;
  const isField = element instanceof HTMLButtonElement || element instanceof HTMLInputElement;
  const hasOwnEffect = role === 'textbox' || (isField && element.form && /^(submit|reset|image)$/.test(element.type));
  if (hasOwnEffect) return listensFor(control, 'click');
  const isHeard = control.has('href') || (['click', 'down', 'up'] as const).some((kind) => mayHear(control, kind));
  return isHeard && (!isControl(role) || /^(button|link|menuitem)$/.test(role));
}

/** The element is pressed only if it has no input or drop zone of its own, since nothing tells what a press will do. */
export function routeFiles(id: number, types: string[]): Route {
  const { node } = requireEntry(id);
  const byInput = ({ element, node }: DomNode): Route => {
    assertTakesFiles(element, types.length);
    return { by: 'input', id: idOf(node) };
  };
  const own = inputOf(node);
  if (own) return byInput(own);
  const point = pointOn(id);
  const allows = (at: Element | null | undefined) => !!at && allowsDrop(at, types, point);
  const control = controlAround(node);
  const pressable = control && mayOpenChooser(control) ? control : undefined;
  const inner = (pressable ?? node).subtree.filter(({ element }) => isFileInput(element));
  const only = inner.length === 1 ? inner[0] : undefined;
  if (pressable && only) return byInput(only);
  // The browser allows a drop on a field unasked, so its page need only listen for one.
  if (node.element?.matches(':read-write') && listensFor(node, 'drop')) return { by: 'drop' };
  const takesDrop = allows(elementAt(point.x, point.y));
  // A zone further out may be for other files than those of the element's own chooser or input.
  const owner = pressable ?? (only && node);
  if (takesDrop && (!owner || listensFor(owner, 'drop') || !allows(owner.parent?.element))) return { by: 'drop' };
  if (pressable) return { by: 'press', orDrop: takesDrop };
  if (only) return byInput(only);
  throw new Refusal('takes no files. Name a file input, the control that opens a chooser, or a drop zone');
}

const pointOn = (id: number): Point => aim(id, { purpose: 'files', mayScroll: false, rested: true });

export const dropOn = (id: number): boolean => dropFiles(pointOn(id));
