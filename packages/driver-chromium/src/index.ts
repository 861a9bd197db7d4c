export { findChromium } from '@computer-exec/browser';
export {
  type AttachOptions,
  attachChromium,
  type ChromiumBrowser,
  type ChromiumTab,
  connectChromium,
  listChromiumTabs,
  type TabOptions,
} from './browser/attach.ts';
export type { ConnectOptions } from './browser/connect.ts';
export { describeEndpoint } from './browser/endpoint.ts';
export { type LaunchOptions, launchChromium } from './browser/launch.ts';
export { findDebugging } from './browser/own-browser.ts';
export type { ChromiumDriver } from './driver.ts';
