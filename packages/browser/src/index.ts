export {
  Connection,
  ifGone,
  type Method,
  type Params,
  ProtocolError,
  type Result,
  type Session,
} from './connection.ts';
export { findChromium } from './find.ts';
export { type BrowserOptions, type BrowserProcess, firstTab, startBrowser } from './process.ts';
export type { Transport } from './transport.ts';
