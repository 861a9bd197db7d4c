import { ComputerUseError, type KeyChord, parseKey } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';

/** Like `parseKey`, and throws `invalid_action` for what is no key. */
export function chordOf(key: string): KeyChord {
  const chord = parseKey(key);
  if (chord) return chord;
  throw new ComputerUseError('invalid_action', `${quote(key)} is not a key. Use a name such as "Enter".`);
}
