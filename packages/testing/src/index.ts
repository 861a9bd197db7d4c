export type { Fault } from './faults.ts';
export { type HeadlessDesktop, type HeadlessDesktopOptions, startHeadlessDesktop } from './headless-desktop.ts';
export { type AppliedAction, MemoryApp, type MemoryAppOptions } from './memory-app.ts';
export type { MemoryElement } from './memory-element.ts';
export type { MemoryPage, MemoryPages } from './memory-windows.ts';
export { createSampleApp } from './sample-app.ts';
export { actionSuite, driverSuite } from './suite/driver-suite.ts';
export {
  type FullSuiteWindow,
  type MoreSuiteState,
  SUITE_PASSWORD,
  type SuiteState,
  type SuiteWindow,
} from './suite/window.ts';
