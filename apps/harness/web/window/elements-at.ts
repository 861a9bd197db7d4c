import type { ComputerUseElement, Point } from '@computer-exec/program-api';
import type { Tree } from '../../shared/tree.ts';

type Box = NonNullable<ComputerUseElement['bounds']>;

/** These are drawn over the rest of their window. A native window has no other sign of what is on top. */
const FLOATS = /^(dialog|alertdialog|menu|tooltip)$/;

const holds = (box: Box, { x, y }: Point) =>
  x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

/** The elements under a point: those that show there first, and of them the smallest. */
export function elementsAt(tree: Tree, point: Point): ComputerUseElement[] {
  const under = tree.all.filter(({ bounds, offscreen }) => bounds && !offscreen && holds(bounds, point));
  const isCovered = (element: ComputerUseElement) =>
    [element, ...tree.ancestors(element).filter(({ role }) => role === 'iframe')].some(({ overlays }) =>
      overlays?.some((box) => holds(box, point)),
    );
  const top = under.findLast((element) => FLOATS.test(element.role) && !isCovered(element));
  const isAbove = (element: ComputerUseElement) =>
    !top || element === top || tree.ancestors(element).includes(top) || top.overlays?.some((box) => holds(box, point));
  const ranked = under.map((element, index) => ({
    element,
    hidden: Number(isCovered(element) || !isAbove(element)),
    area: (element.bounds?.width ?? 0) * (element.bounds?.height ?? 0),
    // A tie goes to the outermost one that has actions, else to the innermost.
    tie: element.actions.length > 0 ? index - 2 * under.length : -index,
  }));
  return ranked.sort((a, b) => a.hidden - b.hidden || a.area - b.area || a.tie - b.tie).map(({ element }) => element);
}
