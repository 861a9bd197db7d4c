import type { Action } from '@computer-exec/program-api';
import type { Node } from '../../observe/node.ts';

/** In the toolkit's pixels. A page leaves a little of the last one in view, so that no row is passed over. */
export const LINE = 24;
export const PAGE_SHARE = 0.85;

/** One scroll, of a node that is known to scroll that way. */
export interface ScrollRequest extends Omit<Action<'scroll'>, 'kind'> {
  scroller: Node;
  vertical: boolean;
  /** 1 for down or right, and -1 for up or left. */
  sign: number;
}

/** Whether a scroll towards the end may have left some way to go. */
export type Progress = 'arrived' | 'moved';
