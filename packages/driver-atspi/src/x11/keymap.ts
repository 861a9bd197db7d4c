import type { KeyChord, NAMED_KEYS } from '@computer-exec/program-api';
import type { Connection } from './connection.ts';

const NAMED: Record<(typeof NAMED_KEYS)[number], number> = {
  Enter: 0xff0d,
  Tab: 0xff09,
  Escape: 0xff1b,
  Backspace: 0xff08,
  Delete: 0xffff,
  Insert: 0xff63,
  Home: 0xff50,
  End: 0xff57,
  PageUp: 0xff55,
  PageDown: 0xff56,
  ArrowUp: 0xff52,
  ArrowDown: 0xff54,
  ArrowLeft: 0xff51,
  ArrowRight: 0xff53,
  ContextMenu: 0xff67,
  F1: 0xffbe,
  F2: 0xffbf,
  F3: 0xffc0,
  F4: 0xffc1,
  F5: 0xffc2,
  F6: 0xffc3,
  F7: 0xffc4,
  F8: 0xffc5,
  F9: 0xffc6,
  F10: 0xffc7,
  F11: 0xffc8,
  F12: 0xffc9,
};
const NAMED_KEYSYMS = new Map<string, number>(Object.entries(NAMED));
const MODIFIER_KEYSYMS = {
  Shift: [0xffe1, 0xffe2],
  Control: [0xffe3, 0xffe4],
  Alt: [0xffe9, 0xffea],
  Meta: [0xffeb, 0xffec],
  NumLock: [0xff7f],
};
const UNICODE_KEYSYMS = 0x1000000;

export interface ModifierKey {
  keycode: number;
  mask: number;
}

/** The first layout of the keyboard. */
export interface Keymap {
  keys: Map<number, { keycode: number; shifted: boolean }>;
  /** Keycodes with no keysym or modifier assigned. */
  spare: number[];
  modifier(name: keyof typeof MODIFIER_KEYSYMS): ModifierKey | undefined;
}

export interface Stroke {
  keysym: number;
  /** Undefined if the layout has no such key. */
  keycode: number | undefined;
  modifiers: ModifierKey[];
}

export async function readKeymap(x: Connection): Promise<Keymap> {
  const { min_keycode: first, max_keycode: last } = x.setup;
  const [rows, modifiers] = await Promise.all([
    x.ask<number[][]>((done) => x.client.GetKeyboardMapping(first, last - first + 1, done)),
    x.ask<number[][]>((done) => x.client.GetModifierMapping(done)),
  ]);
  const keys: Keymap['keys'] = new Map();
  const spare: number[] = [];
  const modifierOf = (keycode: number) => modifiers.findIndex((keycodes) => keycodes.includes(keycode));
  for (const [index, row] of rows.entries()) {
    const keycode = first + index;
    if (index > 0 && row.every((keysym) => keysym === 0) && modifierOf(keycode) < 0) spare.push(keycode);
    for (const [level, keysym] of row.slice(0, 2).entries()) {
      if (keysym !== 0 && !keys.has(keysym)) keys.set(keysym, { keycode, shifted: level === 1 });
    }
  }
  return {
    keys,
    spare,
    modifier(name) {
      for (const [index, keycodes] of modifiers.entries()) {
        const keycode = keycodes.find((code) => MODIFIER_KEYSYMS[name].includes(rows[code - first]?.[0] ?? 0));
        if (keycode) return { keycode, mask: 1 << index };
      }
      return undefined;
    },
  };
}

function keysymOf(key: string): number | undefined {
  if (!/^[^\p{Cc}\p{Cs}]$/u.test(key)) return NAMED_KEYSYMS.get(key);
  const point = key.codePointAt(0) ?? 0;
  return point <= 0xff ? point : UNICODE_KEYSYMS + point;
}

/** In a shortcut a letter's case is ignored: Shift is sent only if it is listed as a modifier. */
function intendedKey({ key, modifiers }: KeyChord): string {
  if (modifiers.length === 0 || NAMED_KEYSYMS.has(key)) return key;
  const cased = modifiers.includes('Shift') ? key.toUpperCase() : key.toLowerCase();
  return [...cased].length === 1 ? cased : key;
}

/** Undefined if this keyboard cannot produce the chord, even with a spare keycode. */
export function strokeFor(keymap: Keymap, chord: KeyChord): Stroke | undefined {
  const keysym = keysymOf(intendedKey(chord));
  if (keysym === undefined) return undefined;
  const key = keymap.keys.get(keysym);
  if (!key && keymap.spare.length === 0) return undefined;
  const names = new Set(chord.modifiers);
  if (key?.shifted) names.add('Shift');
  const modifiers = [...names].map((name) => keymap.modifier(name));
  return modifiers.every((each) => each !== undefined) ? { keysym, keycode: key?.keycode, modifiers } : undefined;
}

export function chordsOf(text: string): KeyChord[] {
  return [...text.replace(/\r\n?/g, '\n')].map((character) => ({
    modifiers: [],
    key: character === '\n' ? 'Enter' : character === '\t' ? 'Tab' : character,
  }));
}
