export { onAbort, unlessAborted } from './abort.ts';
export { finishesWithin } from './finishes-within.ts';
export { Listeners } from './listeners.ts';
export { matchTitle, WindowNotChosen } from './match-title.ts';
export { messageOf } from './message-of.ts';
export { giveWay, paced } from './pace.ts';
export { publicPart } from './public-part.ts';
export { finish, type Steps } from './steps.ts';
export { Stopwatch } from './stopwatch.ts';
export {
  abbreviate,
  byteLength,
  clip,
  foldText,
  hasGlyphs,
  normalizeText,
  oneLine,
  quote,
  withoutGlyphs,
  word,
} from './text.ts';
export { withScheme } from './typed-address.ts';
export { isOnOtherShare, isReservedOnWindows } from './windows-paths.ts';
