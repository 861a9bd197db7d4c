// Files come into our isolated world as bytes, where the page cannot reach them until they are handed over.

let parts: Blob[] = [];
let staged: File[] = [];

export function clearStagedFiles(): void {
  parts = [];
  staged = [];
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  // Several times as fast, from version 140 on.
  const native = Reflect.get(Uint8Array, 'fromBase64');
  if (native) return native(base64);
  const text = atob(base64);
  return new Uint8Array(text.length).map((_zero, index) => text.charCodeAt(index));
}

/** Adds to the next file. As a blob, the part leaves the page's heap. */
export function stagePart(base64: string): void {
  parts.push(new Blob([decode(base64)]));
}

export function stageFile(name: string, options: FilePropertyBag): void {
  staged.push(new File(parts.splice(0), name, options));
}

export function transferOf(files: File[] = staged): DataTransfer {
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  return transfer;
}
