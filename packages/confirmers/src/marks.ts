/** A window with this title is refused as a target, so that a script cannot answer for the person. */
export const CONFIRMATION_TITLE = 'computer-exec: allow control of a window?';

/** On the command line of the browser that asks. Every window of that process is refused as a target too. */
export const CONFIRMATION_FLAG = '--class=computer-exec-confirmation';
