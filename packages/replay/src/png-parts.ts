// From one step to the next, most rows of a window stay as they were. So a PNG is cut into bands of rows that can be kept
// once. Each band is a whole chunk, compressed by itself, so that a reader need only join the parts to have a PNG again.
import { constants, crc32, deflateRawSync, inflateSync } from 'node:zlib';

const BAND_ROWS = 32;
const MAX_PIXEL_BYTES = 64 * 2 ** 20;
/** The signature, and then the header chunk up to the end of its height. */
const HEADER_BYTES = 24;
const INTERLACE_AT = 28;
const ZLIB_HEADER = Buffer.from([0x78, 0x9c]);
const LAST_BLOCK = Buffer.from([0x03, 0x00]);

export interface Part {
  /** Parts with equal content are equal. */
  content: Buffer;
  /** Called only for a part that is new. */
  encode(): Buffer;
}

export const whole = (content: Buffer): Part => ({ content, encode: () => content });

/** In pixels. Both are 0 for what is too short to be a PNG. */
export function sizeOf(png: Buffer): { width: number; height: number } {
  return png.length < HEADER_BYTES
    ? { width: 0, height: 0 }
    : { width: png.readUInt32BE(16), height: png.readUInt32BE(20) };
}

function chunk(type: string, ...data: Buffer[]): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), ...data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(bytes.length - 12);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

function cut(png: Buffer): Part[] {
  const pieces: Buffer[] = [];
  let start = 0;
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
    if (png.toString('latin1', at + 4, at + 8) !== 'IDAT') continue;
    start ||= at;
    pieces.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  const stream = Buffer.concat(pieces);
  const rows = inflateSync(stream, { maxOutputLength: MAX_PIXEL_BYTES, chunkSize: 2 ** 20 });
  const bandBytes = Math.ceil((rows.length / sizeOf(png).height) * BAND_ROWS);
  const bands = Array.from({ length: Math.ceil(rows.length / bandBytes) }, (_, at): Part => {
    const content = rows.subarray(at * bandBytes, (at + 1) * bandBytes);
    return { content, encode: () => chunk('IDAT', deflateRawSync(content, { finishFlush: constants.Z_SYNC_FLUSH })) };
  });
  // The rows are the same, and so is their checksum.
  const end = Buffer.concat([chunk('IDAT', LAST_BLOCK, stream.subarray(-4)), chunk('IEND')]);
  return [whole(Buffer.concat([png.subarray(0, start), chunk('IDAT', ZLIB_HEADER)])), ...bands, whole(end)];
}

/** Parts that join to a PNG with the same pixels. One that cannot be cut stays whole. */
export function partsOf(png: Buffer): Part[] {
  try {
    return png[INTERLACE_AT] === 0 ? cut(png) : [whole(png)];
  } catch {
    return [whole(png)];
  }
}
