export {
  CONFIRMATION_TITLE,
  canShowDialog,
  createDialogConfirmer,
  type DialogConfirmerOptions,
  whyNoDialog,
} from './dialog.ts';
export { createTerminalConfirmer, type TerminalConfirmerOptions } from './terminal.ts';
