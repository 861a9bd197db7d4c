// Together these keep a saved file under 40 MiB, and the host's memory near that.
const KiB = 1024;

/** All pictures and lists of elements, as the file holds them. */
export const MAX_BLOB_BYTES = 24 * KiB * KiB;
/** Of a longer run, the first half of this many are kept, and the last. */
export const MAX_STEPS = 2000;
/** A step's value, query, result or message. */
export const MAX_TEXT_BYTES = KiB;
export const MAX_NAME_BYTES = 200;
/** The input, the result, and the logs. */
export const MAX_DATA_BYTES = 64 * KiB;
export const MAX_SOURCE_BYTES = KiB * KiB;
export const MAX_STACK = 6;
export const MAX_MATCHES = 20;
export const MAX_POINTS = 100;
