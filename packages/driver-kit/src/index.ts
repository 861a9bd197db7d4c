// These two are defined in the contract, which exports them too and cannot import this package.
export { asksForSecret, assertStillActionable } from '@computer-exec/program-api';
export { findOccurrence, type NoOccurrence } from './content/occurrence.ts';
export { type Cells, tableOf } from './content/table.ts';
export { takesOneFile, unsavedDownload } from './files.ts';
export { type ActionHandler, type ActionHandlers, runHandler, supportOf } from './handlers.ts';
export { chordOf } from './keys.ts';
export { assertOffered } from './offered.ts';
export { resolveAddress, shownAddress } from './secrets/address.ts';
export { assertSecretIsFor, takesNoSecret } from './secrets/held.ts';
export { type Area, type Bitmap, paintMask } from './secrets/masks.ts';
export { assertMayPaste, type ClipboardSource, isPasteControl, isPasteKey } from './secrets/paste.ts';
export { ActionSteps, type PlatformRules, type StepRole } from './steps.ts';
export {
  type Comparison,
  expectValue,
  mismatch,
  parseNumber,
  sameNumber,
  sameText,
  sameWords,
} from './values/compare.ts';
export { type Choice, type NoChoice, onlyTyped, pickOption } from './values/options.ts';
export { isRadio, setToggle, type Toggle, type ToggleState, wantedState } from './values/toggle.ts';
