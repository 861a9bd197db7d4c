import type { Steps } from '@computer-exec/utils';

const PIECE_LENGTH = 256 * 1024;
const OPENING = /^\{"id":\d+,"result":\{"nodes":\[(?=\{"nodeId":)/;
/** Safe to split at: inside a string these quotes would be escaped, and accessibility nodes do not nest. */
const BETWEEN_NODES = '},{"nodeId":';

/** Whether the message is an accessibility tree so long that one `JSON.parse` would block the event loop. */
export const isLongTree = (text: string) => text.length > PIECE_LENGTH && OPENING.test(text);

/** Returns the same as `JSON.parse`, but parses in chunks and yields between them. */
export function* parseLongTree(text: string): Steps<unknown> {
  const [start, end] = [text.indexOf('[') + 1, text.lastIndexOf(']')];
  const message = JSON.parse(text.slice(0, start) + text.slice(end));
  for (let from = start; from < end; ) {
    yield;
    const found = text.indexOf(BETWEEN_NODES, from + PIECE_LENGTH);
    const to = found === -1 ? end : found + 1;
    message.result.nodes.push(...JSON.parse(`[${text.slice(from, to)}]`));
    from = to + 1;
  }
  return message;
}
