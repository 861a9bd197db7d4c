import type { Options } from 'tsup';

/** How every package is built: ESM for Node 20, with declarations. */
export function library(entry: Options['entry'] = ['src/index.ts'], overrides: Options = {}): Options {
  return { entry, format: 'esm', target: 'node20', dts: true, clean: true, removeNodeProtocol: false, ...overrides };
}
