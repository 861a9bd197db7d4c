// What is drawn over an element, for a picture in which a person points at elements.
import type { Rect } from '../../common/rects.ts';
import { componentOf, isDecoration } from '../act/covers.ts';
import { hitAt } from '../act/points.ts';
import { claimOn } from '../act/surfaces.ts';
import { boxOf, positionOf } from '../dom/geometry.ts';
import type { DomNode } from '../dom/nodes.ts';
import type { Entry } from './listing.ts';
import { FIELDS } from './roles.ts';

/** As shares of the width and the height: the centre, and near each corner. */
const SAMPLES = [
  [0.5, 0.5],
  [0.1, 0.2],
  [0.9, 0.2],
  [0.1, 0.8],
  [0.9, 0.8],
] as const;

/** The boxes of the floating layers that would take a click at some part of `shown`, the element's visible box. */
export function coversOf(entry: Entry, shown: Rect): Rect[] {
  const { node, role } = entry;
  const layers = new Set<DomNode>();
  for (const [across, down] of SAMPLES) {
    const hit = hitAt(node, { x: shown.x + across * shown.width, y: shown.y + down * shown.height });
    if (!hit || hit.contains(node) || claimOn(entry, hit, false)) continue;
    if (FIELDS.has(role) && isDecoration(node, hit, componentOf(node))) continue;
    const layer = hit.lineage.find(
      (at) => !at.contains(node) && /^(fixed|absolute|sticky)$/.test(positionOf(at) ?? ''),
    );
    if (layer) layers.add(layer);
  }
  return [...layers].flatMap((layer) => boxOf(layer) ?? []);
}
