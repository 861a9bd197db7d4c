import type { ComputerUseElement, Point } from '@computer-exec/program-api';

type Box = NonNullable<ComputerUseElement['bounds']>;

/** These are drawn over the rest of their window. A native window has no other sign of what is on top. */
const FLOATS = /^(dialog|alertdialog|menu|tooltip)$/;

const holds = (box: Box, { x, y }: Point) =>
  x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

/** The elements under a point: those that show there first, and of them the smallest. */
export function elementsAt(all: readonly ComputerUseElement[], point: Point): ComputerUseElement[] {
  const byRef = new Map<string | undefined, ComputerUseElement>(all.map((element) => [element.ref, element]));
  const ancestors = (element: ComputerUseElement): ComputerUseElement[] => {
    const parent = byRef.get(element.parent);
    return parent ? [parent, ...ancestors(parent)] : [];
  };
  const under = all.filter(({ bounds, offscreen }) => bounds && !offscreen && holds(bounds, point));
  const isCovered = (element: ComputerUseElement) =>
    [element, ...ancestors(element).filter(({ role }) => role === 'iframe')].some(({ overlays }) =>
      overlays?.some((box) => holds(box, point)),
    );
  const top = under.findLast((element) => FLOATS.test(element.role) && !isCovered(element));
  const isAbove = (element: ComputerUseElement) =>
    !top || element === top || ancestors(element).includes(top) || top.overlays?.some((box) => holds(box, point));
  const ranked = under.map((element, index) => ({
    element,
    hidden: Number(isCovered(element) || !isAbove(element)),
    area: (element.bounds?.width ?? 0) * (element.bounds?.height ?? 0),
    // A tie goes to the outermost one that has actions, else to the innermost.
    tie: element.actions.length > 0 ? index - 2 * under.length : -index,
  }));
  return ranked.sort((a, b) => a.hidden - b.hidden || a.area - b.area || a.tie - b.tie).map(({ element }) => element);
}
