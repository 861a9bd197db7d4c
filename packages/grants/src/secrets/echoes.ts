/** Hiding a shorter secret would let a script find it, by typing guesses and seeing which of them is hidden. */
const MIN_HIDDEN_LENGTH = 8;

export function echoesOf(values: string[]): string[] {
  return values.filter((value) => [...value].length >= MIN_HIDDEN_LENGTH);
}
