// Tells what is in the way of an element from what only decorates it.
import { quote } from '@computer-exec/utils';
import { hasArea } from '../../common/rects.ts';
import { boxOf, positionOf, showsLarge } from '../dom/geometry.ts';
import type { DomNode } from '../dom/nodes.ts';
import { isVisible } from '../dom/style.ts';
import { textOf } from '../dom/text.ts';
import { viewOf } from '../read/editors.ts';
import { FIELDS, roleOf } from '../read/roles.ts';
import { Refusal } from './refusal.ts';
import { isConcealed } from './surfaces.ts';

/** How much taller than a field the box may be that holds it and its decoration. */
const DECORATION_HEIGHT = 64;

const isDialog = (node: DomNode) => /^(alert)?dialog$/.test(roleOf(node));

/** The cover and its ancestors, as far as they do not also hold the target. */
const layersOf = (cover: DomNode, target: DomNode) => cover.lineage.filter((at) => !at.contains(target));

export function covered(target: DomNode, cover: DomNode): Refusal {
  const dialogs = target.dom.select('dialog, [role$=dialog]').filter((at) => isVisible(at) && !at.contains(target));
  // An empty backdrop is named by its dialog.
  const words = [...layersOf(cover, target), ...dialogs.reverse()]
    .map((layer) => `${layer.attribute('aria-label') ?? ''} ${textOf(layer, 120)}`.trim())
    .find(Boolean);
  const id = cover.attribute('id');
  const name = quote(id ? `${cover.tag}#${id}` : cover.tag, 80);
  return new Refusal(`is covered by the element ${name}${words ? `, which shows ${quote(words, 120)}` : ''}`);
}

/** For a field that an editor or a custom control keeps out of sight: the box that a person sees in its place. */
export function componentOf(field: DomNode): DomNode | undefined {
  if (!FIELDS.has(roleOf(field)) && field.tag !== 'input') return undefined;
  if (viewOf(field)) return viewOf(field);
  const isHidden = isConcealed(field) || !showsLarge(field);
  return isHidden ? field.above((at) => at.element && showsLarge(at)) : undefined;
}

/** Whether the cover is a part of the same small control, as a floating label or an icon is. */
export function isDecoration(field: DomNode, cover: DomNode, component: DomNode | undefined): boolean {
  if (layersOf(cover, field).some((layer) => isDialog(layer) || positionOf(layer) === 'fixed')) return false;
  if (component?.contains(cover)) return true;
  const both = field.above((at) => at.contains(cover));
  if (!both?.element || /^(html|body)$/.test(both.tag)) return false;
  const [own, around] = [boxOf(component ?? field), boxOf(both)];
  if (!hasArea(own) || !hasArea(around) || around.height > own.height + DECORATION_HEIGHT) return false;
  // What lies over several controls is no decoration of one.
  const others = both.subtree.filter((at) => at !== field && !cover.contains(at) && FIELDS.has(roleOf(at)));
  return !others.some(isVisible) && (boxOf(cover)?.height ?? 0) <= own.height + DECORATION_HEIGHT;
}
