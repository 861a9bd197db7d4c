import type { ActionKind, ComputerUseElement } from '@computer-exec/program-api';
import { foldText } from '@computer-exec/utils';
import { isControl, offers } from './abilities.ts';

type Elements = readonly ComputerUseElement[];

/** The innermost of some elements, as seen from an ancestor. */
interface Inside {
  /** Absent if there are several. */
  only?: ComputerUseElement;
  /** Whether it is a tree item, or lies in one below that ancestor. */
  inTreeItem?: boolean;
}

/** What each element, by its ref, holds of `wanted`. Children follow their parent, so one pass backwards is enough. */
function innermost(all: Elements, wanted: Elements): Map<string | undefined, Inside> {
  const isWanted = new Set(wanted);
  const inside = new Map<string | undefined, Inside>();
  for (const element of all.toReversed()) {
    const found: Inside | undefined =
      inside.get(element.ref) ?? (isWanted.has(element) ? { only: element } : undefined);
    if (!found) continue;
    const inTreeItem = found.inTreeItem || element.role === 'treeitem';
    inside.set(element.parent, inside.has(element.parent) ? {} : { only: found.only, inTreeItem });
  }
  return inside;
}

/** A scrolling region or a combo box keeps an action that the control inside it could never take. */
function keepsAction(outer: ComputerUseElement, inner: ComputerUseElement, kind: ActionKind): boolean {
  if (!offers(outer, kind) || offers(inner, kind)) return false;
  // A row that can be pressed is no way round the disabled button in it.
  return !(isControl(outer) && (!inner.enabled || inner.secure));
}

/**
 * The matches, with each wrapper replaced by what it wraps. A cell around a button, or a tab around a link, takes its
 * label from that control, and to a person the two are one thing. `keeps` names those that are never wrappers.
 */
export function unwrap(
  all: Elements,
  matches: Elements,
  kind: ActionKind,
  keeps?: (outer: ComputerUseElement) => boolean,
): Elements {
  if (matches.length < 2) return matches;
  const controlsIn = innermost(all, matches.filter(isControl));
  const matchesIn = innermost(all, matches);
  return matches.map((outer) => {
    const control = controlsIn.get(outer.ref);
    const { only: inner, inTreeItem } = control ?? matchesIn.get(outer.ref) ?? {};
    // A folder and an item in it are two things, whatever they are called.
    if (!inner?.label || !outer.label || (inTreeItem && outer.role === 'treeitem')) return outer;
    const wraps = control
      ? foldText(outer.label).includes(foldText(inner.label))
      : outer.label === inner.label && !isControl(outer);
    return wraps && !keeps?.(outer) && !keepsAction(outer, inner, kind) ? inner : outer;
  });
}
