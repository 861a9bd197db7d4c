import type { TopLevel } from '../windows/top-levels.ts';
import type { Rectangle } from '../x11/types.ts';
import type { Node } from './node.ts';
import type { Placement } from './placement.ts';

/** What a node inherits from its ancestors. */
export interface Inherited {
  surface: TopLevel;
  parent: Node | undefined;
  placement: Placement;
  /** Nothing outside this is in view. */
  clip: Rectangle | undefined;
  inPopup: boolean;
  positionUnknown: boolean;
  /** Listed even when it is out of view, as the cells of a visible row are. */
  keepOffscreen: boolean;
  /** The web page that the node is in, and how many more of its objects may be read though they are out of view. */
  page?: { node: Node; allowance: { left: number } };
  depth: number;
}
