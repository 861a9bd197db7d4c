// A long list may keep two or three options for screen readers in a list box of no size, and draw its items, with no
// roles, beside that. The drawn ones are then listed as the options.
import { type DomNode, memo } from '../dom/nodes.ts';

const pairsIn = memo(({ dom }) =>
  dom.select('[role=listbox][style]').flatMap((hollow) => {
    const drawn = dom.of(hollow.element?.nextElementSibling);
    const isHollow = /^0(px)?$/.test((hollow.element as HTMLElement).style.height);
    return isHollow && drawn && !drawn.has('role') ? { hollow, drawn } : [];
  }),
);

/** The list that is drawn in place of this one. */
export const drawnListFor = (node: DomNode): DomNode | undefined =>
  pairsIn(node.dom.root).find(({ hollow }) => hollow === node)?.drawn;

/** The role that the node would have as such a list, or as one of its items. */
export function roleInDrawnList(node: DomNode): 'listbox' | 'option' | undefined {
  const list = pairsIn(node.dom.root).find(({ drawn }) => drawn.contains(node))?.drawn;
  return list && (list === node ? 'listbox' : 'option');
}
