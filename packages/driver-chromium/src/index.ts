export { findChromium } from '@computer-exec/browser';
export { type AttachOptions, attachChromium, type ChromiumTab, listChromiumTabs } from './browser/attach.ts';
export { type LaunchOptions, launchChromium } from './browser/launch.ts';
export type { ChromiumDriver } from './driver.ts';
