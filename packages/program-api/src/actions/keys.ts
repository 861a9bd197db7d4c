export const MODIFIERS = ['Control', 'Alt', 'Shift', 'Meta'] as const;

/** The DOM names of the keys that are not characters. */
export const NAMED_KEYS = [
  'Enter',
  'Tab',
  'Escape',
  'Backspace',
  'Delete',
  'Insert',
  'Home',
  'End',
  'PageUp',
  'PageDown',
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'ContextMenu',
  'F1',
  'F2',
  'F3',
  'F4',
  'F5',
  'F6',
  'F7',
  'F8',
  'F9',
  'F10',
  'F11',
  'F12',
] as const;

export type KeyModifier = (typeof MODIFIERS)[number];

export interface KeyChord {
  modifiers: KeyModifier[];
  /** One of `NAMED_KEYS`, or one character. */
  key: string;
}

/**
 * Reads "Enter", "Control+a" or "Shift++". "Space" stands for " ", and "Mod" for Control. Undefined for anything else.
 */
export function parseKey(text: string): KeyChord | undefined {
  const modifiers = new Set<KeyModifier>();
  let rest = text;
  for (;;) {
    const modifier = [...MODIFIERS, 'Mod' as const].find((name) => rest.startsWith(`${name}+`));
    if (!modifier) break;
    modifiers.add(modifier === 'Mod' ? 'Control' : modifier);
    rest = rest.slice(modifier.length + 1);
  }
  const key = rest === 'Space' ? ' ' : rest;
  const known = NAMED_KEYS.some((name) => name === key) || /^\P{C}$/u.test(key);
  return known ? { modifiers: [...modifiers], key } : undefined;
}

export const KEY_ADVICE = `use one character or one of ${NAMED_KEYS.join(', ')}, after any of Control+, Alt+, Shift+, Meta+, Mod+`;

/** The key with the modifier of shortcuts in place of "Mod": Meta on macOS, and Control elsewhere. */
export const resolveMod = (key: string, onMac: boolean): string => key.replaceAll('Mod+', onMac ? 'Meta+' : 'Control+');

/** Whether the key may put a character into a field, and so may be a piece of something secret. */
export function typesCharacter(text: string): boolean {
  const { key = '', modifiers = [] } = parseKey(text) ?? {};
  // Alt, alone or with Control, types characters on many keyboards.
  const shortcut = !modifiers.includes('Alt') && (modifiers.includes('Control') || modifiers.includes('Meta'));
  return [...key].length === 1 && !shortcut;
}
