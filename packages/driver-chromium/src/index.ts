export { type AttachOptions, attachChromium, type ChromiumTab, listChromiumTabs } from './browser/attach.ts';
export { findChromium } from './browser/find.ts';
export { type LaunchOptions, launchChromium } from './browser/launch.ts';
export type { ChromiumDriver } from './driver.ts';
