import { gunzipSync } from 'node:zlib';
import type { ComputerUseElement } from '@computer-exec/program-api';
import { blobId, RECORDING_ID, RECORDING_VERSION, type RecordingData, type RecordingFrame } from '../shared/format.ts';

export interface SavedRecording {
  data: RecordingData;
  /** A PNG. */
  pictureOf(frame: RecordingFrame | undefined): Uint8Array | undefined;
  elementsOf(frame: RecordingFrame | undefined): ComputerUseElement[] | undefined;
}

/** Reads the text of a saved file. Throws if it is not a recording, or is of a later version. */
export function readRecording(html: string): SavedRecording {
  const blocks = new Map(
    Array.from(html.matchAll(/^<script type="text\/plain" id="([\w-]+)">([^<]*)</gm), ([, id, text]) => [id, text]),
  );
  const bytesOf = (id: string) => Buffer.from(blocks.get(id) ?? '', 'base64');
  const joined = (blobs: number[]) => Buffer.concat(blobs.map((blob) => bytesOf(blobId(blob))));
  const jsonOf = (bytes: Buffer) => JSON.parse(gunzipSync(bytes).toString());
  if (!blocks.has(RECORDING_ID)) throw new Error('This is not a recording.');
  const data: RecordingData = jsonOf(bytesOf(RECORDING_ID));
  if (data.version !== RECORDING_VERSION)
    throw new Error(`This recording has version ${data.version}, and only ${RECORDING_VERSION} can be read.`);
  return {
    data,
    pictureOf: (frame) => frame?.picture && joined(frame.picture.blobs),
    elementsOf: (frame) => frame?.elements && jsonOf(joined(frame.elements.blobs)),
  };
}
