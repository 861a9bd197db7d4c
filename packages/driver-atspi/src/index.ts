export { DesktopUnavailable } from './bus/accessibility-bus.ts';
export { CONFIRMATION_TITLE, canShowDialog, createDialogConfirmer } from './deprecated.ts';
export { diagnoseDesktop } from './diagnose.ts';
export type { AtspiDriver } from './driver.ts';
export { parseCommand } from './launch/command.ts';
export { type AtspiWindowList, type AttachOptions, attachAtspi, listAtspiWindows } from './windows/attach.ts';
export type { AtspiWindow, DesktopOptions } from './windows/desktop.ts';
export { type LaunchOptions, launchAtspi } from './windows/launch.ts';
