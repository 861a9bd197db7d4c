import { isInside, type Point } from '../../common/rects.ts';
import { clipOf, placeOfFrame } from '../dom/geometry.ts';
import { nodeOf } from '../dom/ids.ts';
import type { DomNode } from '../dom/nodes.ts';
import { isFileInput, isInputOver } from '../files/inputs.ts';
import type { Entry } from '../read/listing.ts';
import { componentOf, covered, isDecoration } from './covers.ts';
import { currentDom, requireEntry } from './identity.ts';
import { mayBeMoving } from './motion.ts';
import { hitAt, pointsIn, shownBoxesOf } from './points.ts';
import { Refusal } from './refusal.ts';
import { isPinned, reveal } from './reveal.ts';
import { assertWithinLimits, boundedBy, showsAt, spotOn } from './spot.ts';
import { type Claim, claimOn, surfacesOf } from './surfaces.ts';

/**
 * `press` needs a point that is the element's alone, `hover` any on it, and `keys` only that a person could use it.
 * `files` is like `hover`, and also reaches a file input that is kept out of sight.
 */
export type Purpose = 'press' | 'hover' | 'keys' | 'files';

export interface AimOptions {
  purpose: Purpose;
  mayScroll: boolean;
  /** The element has just been seen to be still. */
  rested: boolean;
  /** The point to use, from the element's top left. It may be on any part of the element. */
  at?: Point;
}

function search(surfaces: DomNode[], judge: (hit: DomNode) => Claim): { point?: Point; cover?: DomNode } {
  let doubtful: Point | undefined;
  let cover: DomNode | undefined;
  const judged = new Set<DomNode>();
  for (const surface of surfaces) {
    for (const point of shownBoxesOf(surface).flatMap(pointsIn)) {
      const hit = hitAt(surface, point);
      if (!hit || judged.has(hit)) continue;
      judged.add(hit);
      const claim = judge(hit);
      if (claim === 'own') return { point };
      if (claim) doubtful ??= point;
      else cover ??= hit;
    }
  }
  return { point: doubtful, cover };
}

function aimAtSpot(entry: Entry, at: Point, { mayScroll, rested }: AimOptions): Point {
  const { node } = entry;
  const serves = (hit: DomNode) => node.contains(hit) || claimOn(entry, hit, false) !== undefined;
  const point = spotOn(node, at);
  const hit = showsAt(node, point) ? hitAt(node, point) : undefined;
  const scrolled = !(hit && serves(hit)) && mayScroll && reveal(boundedBy(node), serves, () => spotOn(node, at));
  if (scrolled || (!rested && mayBeMoving(node))) throw new Refusal({ restless: true });
  if (!hit) throw new Refusal('cannot be scrolled so that the point is in view');
  assertWithinLimits(hit);
  if (serves(hit)) return point;
  throw hit.contains(node) ? new Refusal('takes no input at that point') : covered(node, hit);
}

/** A point of this document's viewport at which input reaches the element. Scrolls to it if need be. */
export function aim(id: number, options: AimOptions): Point {
  const { purpose, mayScroll, rested, at } = options;
  const entry = requireEntry(id);
  if (at) return aimAtSpot(entry, at, options);
  const { node } = entry;
  const mayBeHidden = purpose === 'keys' || (purpose === 'files' && isFileInput(node.element));
  const component = mayBeHidden ? componentOf(node) : undefined;
  const surfaces = [component ?? [], surfacesOf(entry)].flat();
  const judge = (hit: DomNode): Claim =>
    (mayBeHidden && isDecoration(node, hit, component)) || (purpose === 'files' && isInputOver(node, hit))
      ? 'own'
      : claimOn(entry, hit, purpose === 'press');
  const [first] = surfaces;
  if (!first) throw new Refusal('is not visible');
  const { point, cover } = search(surfaces, judge);
  // Covered may only mean under a sticky header. A virtual list gives its rows to other items as it scrolls.
  const scrolled = !point && mayScroll && reveal(first, (hit) => judge(hit) !== undefined);
  if (scrolled || (!rested && (purpose !== 'keys' || !point) && mayBeMoving(node)))
    throw new Refusal({ restless: true });
  if (point) return point;
  if (!cover) throw new Refusal('cannot be scrolled into view');
  if (node.contains(cover)) throw new Refusal('has no part that is not another control. Press that control instead');
  throw covered(node, cover);
}

/** Scrolls the documents around a frame as well, which `aim` cannot see. */
export function scrollTo(id: number, at?: Point): void {
  const entry = requireEntry(id);
  const [first] = at ? [boundedBy(entry.node)] : surfacesOf(entry);
  if (first) reveal(first, () => true, at && (() => spotOn(entry.node, at)));
}

/** By how much a frame's content is enlarged in this document. */
export function scaleOf(ownerId: number): Point {
  const owner = currentDom().of(nodeOf(ownerId));
  const place = owner && placeOfFrame(owner);
  return { x: place?.scaleX ?? 1, y: place?.scaleY ?? 1 };
}

/** Converts a point in a frame to this document's coordinates, and checks that the frame is hit there. */
export function aimThrough(ownerId: number, inner: Point, mayScroll: boolean): Point {
  const owner = currentDom().of(nodeOf(ownerId));
  const spot = () => {
    const place = owner && placeOfFrame(owner);
    return place && { x: place.x + inner.x * place.scaleX, y: place.y + inner.y * place.scaleY };
  };
  const point = spot();
  if (!owner || !point) throw new Refusal('is not visible');
  const hit = hitAt(owner, point);
  const isHidden = !isInside(point, clipOf(owner)) || (hit && hit !== owner && isPinned(hit, owner));
  if (isHidden && mayScroll && reveal(owner, (at) => at === owner, spot)) throw new Refusal({ restless: true });
  if (!hit) throw new Refusal('cannot be scrolled into view');
  if (hit !== owner) throw covered(owner, hit);
  return point;
}
