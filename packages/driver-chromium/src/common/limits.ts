/** A document with more elements than this, or more text, is not read whole. */
export const MAX_ELEMENTS = 50_000;
export const MAX_CHARACTERS = 2_000_000;
/** A link with a longer address is listed without it. */
export const MAX_URL_LENGTH = 2_000;
