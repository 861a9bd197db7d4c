// On macOS most editing keys belong to the system, which never sees the keys that we send. So a key goes with the name
// of its command, which the browser runs unless the page takes the key. `isMac` is what the browser tells its pages.
import type { KeyChord } from '@computer-exec/program-api';

type Shortcut = [command: string, onMac: string | undefined, elsewhere: string | undefined];

/** With Shift, each of these extends the selection. */
const MOVES: Shortcut[] = [
  ['moveWordLeft', 'Alt+ArrowLeft', 'Control+ArrowLeft'],
  ['moveWordRight', 'Alt+ArrowRight', 'Control+ArrowRight'],
  ['moveParagraphBackward', 'Alt+ArrowUp', 'Control+ArrowUp'],
  ['moveParagraphForward', 'Alt+ArrowDown', 'Control+ArrowDown'],
  ['moveToLeftEndOfLine', 'Meta+ArrowLeft', undefined],
  ['moveToRightEndOfLine', 'Meta+ArrowRight', undefined],
  ['moveToBeginningOfDocument', 'Meta+ArrowUp', 'Control+Home'],
  ['moveToEndOfDocument', 'Meta+ArrowDown', 'Control+End'],
  // A Mac has no such keys, but with these "Mod+Home" and "Mod+End" mean the same everywhere.
  ['moveToBeginningOfDocument', 'Meta+Home', undefined],
  ['moveToEndOfDocument', 'Meta+End', undefined],
];

const withShift = (name: string | undefined) => name?.replace('+', '+Shift+');

/** No command here reads the clipboard. */
const SHORTCUTS: Shortcut[] = [
  ['selectAll', 'Meta+a', 'Control+a'],
  ['copy', 'Meta+c', 'Control+c'],
  ['cut', 'Meta+x', 'Control+x'],
  ['undo', 'Meta+z', 'Control+z'],
  ['redo', 'Meta+Shift+z', 'Control+Shift+z'],
  ['redo', 'Meta+y', 'Control+y'],
  ['toggleBold', 'Meta+b', 'Control+b'],
  ['toggleItalic', 'Meta+i', 'Control+i'],
  ['toggleUnderline', 'Meta+u', 'Control+u'],
  ['deleteWordBackward', 'Alt+Backspace', 'Control+Backspace'],
  ['deleteWordForward', 'Alt+Delete', 'Control+Delete'],
  ['deleteToBeginningOfLine', 'Meta+Backspace', undefined],
  ['deleteToEndOfLine', 'Meta+Delete', undefined],
  ...MOVES,
  ...MOVES.map(([move, mac, other]): Shortcut => [`${move}AndModifySelection`, withShift(mac), withShift(other)]),
];

export interface EditingKey {
  command: string;
  /** The key is another system's. Scripts are written on one and run on another, so it keeps its meaning. */
  isForeign: boolean;
}

export function editingKey({ key, modifiers }: KeyChord, isMac: boolean): EditingKey | undefined {
  const name = [...modifiers.toSorted(), key.length === 1 ? key.toLowerCase() : key].join('+');
  // Elsewhere these have meanings of their own, such as going back.
  if (!isMac && modifiers.includes('Alt')) return undefined;
  const [command, onMac] = SHORTCUTS.find(([, ...names]) => names.includes(name)) ?? [];
  return command ? { command, isForeign: (name === onMac) !== isMac } : undefined;
}

/** What to say of a key, if the page has taken it, and if the page has left it to the browser. */
export interface KeyAdvice {
  taken?: string;
  left?: string;
}

/** For a key that may not have done what its script meant. */
export function keyAdvice(chord: KeyChord, isMac: boolean): KeyAdvice | undefined {
  const { key, modifiers } = chord;
  const editing = editingKey(chord, isMac);
  if (editing) {
    if (!editing.isForeign) return undefined;
    const foreign = `is not a shortcut of this browser's system, which is ${isMac ? '' : 'not '}macOS.`;
    const advice = `Write Mod for ${isMac ? 'Control' : 'Meta'}, or use select_text or set_value.`;
    return {
      taken: `${foreign} The page gave it a meaning of its own. ${advice}`,
      left: `${foreign} It was taken to mean ${editing.command}. ${advice}`,
    };
  }
  if (!isMac || modifiers.includes('Meta')) return undefined;
  if (key === 'ContextMenu' || (key === 'F10' && modifiers.includes('Shift')))
    return { left: "opens no menu on macOS. Use press with button: 'secondary'." };
  // A Mac edits with Control and a letter, as Emacs does, and types accents with Alt.
  if ([...key].length === 1 && (modifiers.includes('Control') || modifiers.includes('Alt')))
    return { left: 'went only to the page, and edits no text on macOS. For a shortcut of the page, try Mod.' };
  return undefined;
}
