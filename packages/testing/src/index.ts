export { driverSuite, SUITE_PASSWORD, type SuiteState, type SuiteWindow } from './driver-suite.ts';
export type { Fault } from './faults.ts';
export { type HeadlessDesktop, startHeadlessDesktop } from './headless-desktop.ts';
export { type AppliedAction, MemoryApp, type MemoryAppOptions } from './memory-app.ts';
export type { MemoryElement } from './memory-element.ts';
export { createSampleApp } from './sample-app.ts';
