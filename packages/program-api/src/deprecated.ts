// Helpers that programs may still import from this package.
import * as utils from '@computer-exec/utils';

/** @deprecated Import it from `@computer-exec/utils`. */
export const abbreviate = utils.abbreviate;
/** @deprecated Import it from `@computer-exec/utils`. */
export const byteLength = utils.byteLength;
/** @deprecated Import it from `@computer-exec/utils`. */
export const clip = utils.clip;
/** @deprecated Import it from `@computer-exec/utils`. */
export const giveWay = utils.giveWay;
/** @deprecated Import it from `@computer-exec/utils`. */
export const matchTitle = utils.matchTitle;
/** @deprecated Import it from `@computer-exec/utils`. */
export const messageOf = utils.messageOf;
/** @deprecated Import it from `@computer-exec/utils`. */
export const normalizeText = utils.normalizeText;
/** @deprecated Import it from `@computer-exec/utils`. */
export const onAbort = utils.onAbort;
/** @deprecated Import it from `@computer-exec/utils`. */
export const oneLine = utils.oneLine;
/** @deprecated Import it from `@computer-exec/utils`. */
export const paced = utils.paced;
/** @deprecated Import it from `@computer-exec/utils`. */
export const quote = utils.quote;
/** @deprecated Import it from `@computer-exec/utils`. */
export const unlessAborted = utils.unlessAborted;
/** @deprecated Import it from `@computer-exec/utils`. */
export const word = utils.word;
/** @deprecated Import it from `@computer-exec/utils`. */
export const Listeners = utils.Listeners;
/** @deprecated Import it from `@computer-exec/utils`. */
export type Listeners<Event> = utils.Listeners<Event>;
/** @deprecated Import it from `@computer-exec/utils`. */
export type Steps<T> = utils.Steps<T>;
