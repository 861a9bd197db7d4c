/** The guest, bundled into one expression whose value is its `boot`. */
declare const GUEST_SOURCE: string;

declare module '@jitl/quickjs-wasmfile-release-sync/wasm' {
  const base64: string;
  export default base64;
}
