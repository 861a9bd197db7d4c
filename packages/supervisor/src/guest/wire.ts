/** Messages are lines of JSON on two pipes of their own, so nothing that a script prints can be taken for one. */
export const FROM_HOST_FD = 3;
export const TO_HOST_FD = 4;

/** Room for an action's longest `value` with every character escaped, plus a query. */
export const MAX_ARGUMENTS_LENGTH = 1664 * 1024;
/** Operations are sent before their turn ends, once they are together longer than this. */
export const MAX_OUTBOX_LENGTH = 8 * 1024 * 1024;
export const MAX_STACK_LENGTH = 8192;
