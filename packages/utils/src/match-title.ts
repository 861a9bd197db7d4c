import { foldText, normalizeText } from './text.ts';

/** The windows with this whole title or, failing any such, with it as a part of theirs, in any letter case. */
export function matchTitle<T>(windows: readonly T[], title: string, titleOf: (window: T) => string): T[] {
  const whole = windows.filter((window) => normalizeText(titleOf(window)) === normalizeText(title));
  return whole.length > 0 ? whole : windows.filter((window) => foldText(titleOf(window)).includes(foldText(title)));
}

/** Not exactly one window was named. The message lists windows that nobody has granted, so it is not for a model. */
export class WindowNotChosen extends Error {}
