import { setFlagsFromString } from 'node:v8';

/** Roughly the bytes of WebAssembly that a function runs before V8 optimises it, for instances made afterwards. */
const setBudget = (bytes: number) => setFlagsFromString(`--wasm-tiering-budget=${bytes}`);

/** Optimising the engine takes more processor time than starting this process, and a short script gains nothing. */
export function optimiseOnlyLongRuns(): void {
  // Both modules are part of this file, so there is nothing to find by validating functions that are never called.
  setFlagsFromString('--wasm-lazy-validation');
  setBudget(300_000_000);
}

export const optimiseEagerly = (): void => setBudget(1_800_000);
