export {
  type BrowserConfirmer,
  type BrowserConfirmerOptions,
  createBrowserConfirmer,
  whyNoBrowserWindow,
} from './browser/confirmer.ts';
export type { StoppableSession } from './browser/stop-window.ts';
export type { BrowserWindowOptions } from './browser/window.ts';
export {
  canShowDialog,
  createDialogConfirmer,
  type DialogConfirmerOptions,
  whyNoDialog,
} from './dialog.ts';
export { missingDisplay } from './display.ts';
export { CONFIRMATION_FLAG, CONFIRMATION_TITLE } from './marks.ts';
export { createTerminalConfirmer, type TerminalConfirmerOptions } from './terminal.ts';
