/** The guest, bundled into one expression whose value is its `boot`. */
declare const GUEST_SOURCE: string;

/** The text of `guest/warm-up-script.ts`, types and all. */
declare const WARM_UP_SOURCE: string;

declare module '@jitl/quickjs-wasmfile-release-sync/wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
