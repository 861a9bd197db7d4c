import { MAX_URL_LENGTH } from '../../common/limits.ts';
import type { DomNode } from '../dom/nodes.ts';
import type { Entry } from './listing.ts';

/** Other schemes hold a script or the content itself. */
const NAMES_A_PLACE = /^(?:https?|file|mailto|tel):/;

/** Whether a link's address is only a placeholder, and a script does its work. */
export const leadsNowhere = (link: DomNode): boolean =>
  /^\s*(#!?\s*$|javascript:)/i.test(link.attribute('href') ?? link.attribute('xlink:href') ?? '');

/** Where a link leads. The host takes the secrets out. */
export function urlOf({ node }: Entry): string | undefined {
  if ((node.tag !== 'a' && node.tag !== 'area') || leadsNowhere(node)) return undefined;
  const { href } = node.node as HTMLAnchorElement | SVGAElement;
  const inDrawing = typeof href === 'object' && href.baseVal && URL.parse(href.baseVal, node.node.baseURI)?.href;
  const url = typeof href === 'string' ? href : inDrawing;
  return url && url.length <= MAX_URL_LENGTH && NAMES_A_PLACE.test(url) ? url : undefined;
}
