import type { ComputerUseScreenshot } from '@computer-exec/program-api';

export const sourceOf = ({ data }: ComputerUseScreenshot) => `data:image/png;base64,${data}`;

/** Reads the size from the PNG header, so that it is known before the image has been decoded. */
export function sizeOf({ data }: ComputerUseScreenshot): { width: number; height: number } {
  const header = new DataView(Uint8Array.from(atob(data.slice(0, 32)), (byte) => byte.charCodeAt(0)).buffer);
  return header.byteLength < 24
    ? { width: 0, height: 0 }
    : { width: header.getUint32(16), height: header.getUint32(20) };
}
