// Files come into our isolated world as bytes, where the page cannot reach them until they are handed over.

let parts: Blob[] = [];
let staged: File[] = [];

export function clearStagedFiles(): void {
  parts = [];
  staged = [];
}

/** Adds to the next file. As a blob, the part leaves the page's heap. */
export function stagePart(base64: string): void {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  parts.push(new Blob([bytes]));
}

export function stageFile(name: string, options: FilePropertyBag): void {
  staged.push(new File(parts.splice(0), name, options));
}

export function transferOf(files: File[] = staged): DataTransfer {
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  return transfer;
}
