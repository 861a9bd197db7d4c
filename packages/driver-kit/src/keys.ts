import { ComputerUseError, type KeyChord, parseKey, resolveMod } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';

/** Like `parseKey`, and throws `invalid_action` for what is no key. `onMac` says what "Mod" stands for. */
export function chordOf(key: string, onMac = false): KeyChord {
  const chord = parseKey(resolveMod(key, onMac));
  if (chord) return chord;
  throw new ComputerUseError('invalid_action', `${quote(key)} is not a key. Use a name such as "Enter".`);
}
