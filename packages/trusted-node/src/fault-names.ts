/** The names of the errors that the worker itself raises. */
export const PROCESS_EXIT = 'ProcessExit';
export const UNREADABLE_SOURCE = 'UnreadableSource';
