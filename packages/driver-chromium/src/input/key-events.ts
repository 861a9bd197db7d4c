import type { KeyChord, KeyModifier } from '@computer-exec/program-api';
import type { Protocol } from 'devtools-protocol';
import { KEY_CODES } from '../common/key-codes.ts';

const MODIFIER_BITS: Record<KeyModifier, number> = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };

const MODIFIER_CODES: Record<KeyModifier, number> = { Shift: 16, Control: 17, Alt: 18, Meta: 91 };

export const bitsOf = (modifiers: KeyModifier[]): number => modifiers.reduce((sum, key) => sum + MODIFIER_BITS[key], 0);

/** The other keys of a US keyboard: their plain and shifted characters, name and code. */
const SYMBOL_KEYS: [string, string, number][] = [
  [' ', 'Space', 32],
  ...[...')!@#$%^&*('].map((shifted, digit): [string, string, number] => [
    digit + shifted,
    `Digit${digit}`,
    48 + digit,
  ]),
  [';:', 'Semicolon', 186],
  ['=+', 'Equal', 187],
  [',<', 'Comma', 188],
  ['-_', 'Minus', 189],
  ['.>', 'Period', 190],
  ['/?', 'Slash', 191],
  ['`~', 'Backquote', 192],
  ['[{', 'BracketLeft', 219],
  ['\\|', 'Backslash', 220],
  [']}', 'BracketRight', 221],
  ['\'"', 'Quote', 222],
];

function physicalKey(key: string): [code: string, keyCode: number] {
  if (/^F\d+$/.test(key)) return [key, 111 + Number(key.slice(1))];
  if (/^[a-z]$/i.test(key)) return [`Key${key.toUpperCase()}`, key.toUpperCase().charCodeAt(0)];
  const named = KEY_CODES[key];
  if (named) return [key, named];
  const [, code = '', keyCode = 0] = SYMBOL_KEYS.find(([characters]) => characters.includes(key)) ?? [];
  return [code, keyCode];
}

type KeyEvent = Protocol.Input.DispatchKeyEventRequest;

/** The key going down and coming up. `command` is the editing that it does, unless the page takes it. */
export function keyEvents({ key: given, modifiers }: KeyChord, command?: string): [KeyEvent, KeyEvent] {
  const key = modifiers.includes('Shift') && /^[a-z]$/.test(given) ? given.toUpperCase() : given;
  const [code, windowsVirtualKeyCode] = physicalKey(key);
  const shortcut = modifiers.some((modifier) => modifier !== 'Shift');
  const character = key === 'Enter' ? '\r' : [...key].length === 1 ? key : undefined;
  const text = shortcut ? undefined : character;
  const shared = { key, code, windowsVirtualKeyCode, modifiers: bitsOf(modifiers) };
  return [
    { ...shared, type: text ? 'keyDown' : 'rawKeyDown', text, commands: command ? [command] : [] },
    { ...shared, type: 'keyUp' },
  ];
}

/** The left-hand modifier keys going down in order, and coming up in the reverse order. */
export function modifierEvents(keys: KeyModifier[]): [KeyEvent[], KeyEvent[]] {
  const event = (type: KeyEvent['type'], key: KeyModifier, held: number): KeyEvent => ({
    ...{ type, key, code: `${key}Left`, location: 1 },
    windowsVirtualKeyCode: MODIFIER_CODES[key],
    modifiers: bitsOf(keys.slice(0, held)),
  });
  return [
    keys.map((key, index) => event('rawKeyDown', key, index + 1)),
    keys.map((key, index) => event('keyUp', key, index)).reverse(),
  ];
}
