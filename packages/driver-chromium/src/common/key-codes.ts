import type { NAMED_KEYS } from '@computer-exec/program-api';

/** Windows virtual key codes, by which Chromium picks a key's default action on every system. */
export const KEY_CODES: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Insert: 45,
  Delete: 46,
  ContextMenu: 93,
} satisfies Record<Exclude<(typeof NAMED_KEYS)[number], `F${number}`>, number>;
