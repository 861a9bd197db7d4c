import type { TreeHelpers } from './tree.ts';

export interface Point {
  x: number;
  y: number;
}

/** `cover` names the element in the way by its tag and id: its text could hold a secret. */
export type Aim = { point: Point } | { obstacle: 'hidden' | 'offscreen' } | { obstacle: 'covered'; cover: string };

/** Finds where a pointer reaches a node and nothing else. */
export function pointerHelpers(tree: TreeHelpers) {
  const FRAMES = 'iframe, frame, object, embed';
  const ROLES = ['button', 'link', 'checkbox', 'radio', 'switch', 'menuitem', 'tab', 'option', 'treeitem'];
  const CONTROLS = `a[href], button, input, select, textarea, summary, ${ROLES.map((role) => `[role=${role}]`)}`;

  const covered = (hit: Element): Aim => ({ obstacle: 'covered', cover: hit.localName + (hit.id && `#${hit.id}`) });
  const textOf = (node: Node) => node.textContent?.trim() ?? '';

  /** Text that is slotted into a shadow root is hit as the root's host. */
  function isWithin(surface: Node, hit: Element): boolean {
    if (tree.contains(surface, hit)) return true;
    if (surface instanceof Text) return hit === surface.parentElement || hit === tree.elementOf(surface);
    return Array.from(hit.childNodes).some((child) => child instanceof Text && tree.contains(surface, child));
  }

  /** A press on a row must not land on the row's own Delete button. A tab that only wraps its link is that link. */
  function isOtherControl(node: Node, surface: Node, hit: Element): boolean {
    return tree
      .lineage(hit)
      .filter((element) => element !== node && element !== surface && tree.contains(surface, element))
      .some((inner) => inner.matches(CONTROLS) && (textOf(inner) === '' || textOf(inner) !== textOf(surface)));
  }

  const boxesOf = (node: Node) => tree.rectsOf(node).filter(({ width, height }) => width > 0 && height > 0);

  /** A styled check box is often hidden behind its label, and a box-less wrapper is drawn by its children. */
  function surfacesOf(node: Node): Node[] {
    const own = boxesOf(node).length > 0 ? [node] : tree.childrenOf(node);
    return [...captionOf(node), ...own, ...tree.labelsOf(node)].filter((surface) => boxesOf(surface).length > 0);
  }

  /** The text to aim at. The centre of an expanded item is over its children, and that of a tab can miss its link. */
  function captionOf(node: Node): Node[] {
    if (!(node instanceof Element) || !node.matches('[role=treeitem], [role=tab], [role=menuitem]')) return [];
    if (node.ariaExpanded !== 'true' && !node.querySelector('a[href], [role=group]')) return [];
    const caption = tree.textsIn(node, 3).find(({ data }) => /[\p{L}\p{N}]/u.test(data));
    return caption ? [caption] : [];
  }

  /** A point that reaches the node, or else the first element that was in the way. */
  function reach(node: Node, exclusive: boolean): Point | Element | undefined {
    let cover: Element | undefined;
    for (const surface of surfacesOf(node)) {
      for (const point of boxesOf(surface).flatMap(tree.pointsIn)) {
        const hit = tree.elementAt(surface, point.x, point.y);
        if (!hit) continue;
        const reached = isWithin(surface, hit) && !hit.matches(FRAMES);
        if (reached && !(exclusive && isOtherControl(node, surface, hit))) return point;
        cover ??= hit;
      }
    }
    return cover;
  }

  const wordsOf = (element: Element) =>
    [element.ariaLabel ?? '', ...tree.textsIn(element, 8).map(({ data }) => data)].filter(Boolean);

  return {
    /** With `exclusive`, a point over another control inside the node does not count. */
    aim(node: Node, exclusive: boolean): Aim {
      const found = reach(node, exclusive);
      if (found) return found instanceof Element ? covered(found) : { point: found };
      return { obstacle: surfacesOf(node).length > 0 ? 'offscreen' : 'hidden' };
    },

    /** The text of the covering element or, for an empty backdrop, of its dialog. It can hold a secret. */
    coverWords(node: Node): string[] {
      const cover = reach(node, true);
      if (!(cover instanceof Element)) return [];
      const layers = tree.lineage(cover).filter((element) => !tree.contains(element, node));
      const dialogs = Array.from(document.querySelectorAll('dialog[open], [role=dialog], [role=alertdialog]'));
      const over = dialogs.filter((dialog) => dialog.checkVisibility() && !tree.contains(dialog, node));
      return [...layers, ...over.reverse()].map(wordsOf).find((words) => words.length > 0) ?? [];
    },

    /** Converts a point in a frame to the parent document's coordinates, and checks that the frame is hit there. */
    aimThrough(owner: HTMLElement, inner: Point): Aim {
      const rect = owner.getBoundingClientRect();
      const { paddingLeft, paddingTop } = getComputedStyle(owner);
      const x =
        rect.x + ((owner.clientLeft + Number.parseFloat(paddingLeft) + inner.x) * rect.width) / owner.offsetWidth;
      const y =
        rect.y + ((owner.clientTop + Number.parseFloat(paddingTop) + inner.y) * rect.height) / owner.offsetHeight;
      if (!Number.isFinite(x + y)) return { obstacle: 'hidden' };
      const hit = tree.elementAt(owner, x, y);
      if (!hit) return { obstacle: 'offscreen' };
      return hit === owner ? { point: { x, y } } : covered(hit);
    },

    reveal(node: Node): void {
      const [surface = node] = surfacesOf(node);
      const element = tree.elementOf(surface);
      const [own] = boxesOf(surface);
      const around = element.getBoundingClientRect();
      // Text has no way to scroll itself, and can be at either end of a tall element.
      const share = surface instanceof Text && own ? (own.y + own.height / 2 - around.y) / around.height : 0.5;
      const block = share < 0.25 ? 'start' : share > 0.75 ? 'end' : 'center';
      element.scrollIntoView({ block, inline: 'center', behavior: 'instant' });
    },
  };
}
