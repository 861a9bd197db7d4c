import type { UploadedFile } from '@computer-exec/program-api';
import mime from 'mime';
import type { Subject } from '../input/subject.ts';
import type { IsolatedWorld } from '../tab/isolated-world.ts';

const PART_BYTES = 768 * 1024;

export const typeOf = ({ name }: UploadedFile): string => (name.includes('.') && mime.getType(name)) || '';

/**
 * Copies the action's files into our world of a document, and runs `deliver`. No path is ever named, so the browser may
 * be on another machine, and the page keeps its files when the grant has ended.
 */
export async function withStagedFiles({ attempt }: Subject, world: IsolatedWorld, deliver: () => Promise<void>) {
  try {
    for (const file of attempt.steps.files) {
      const { name, bytes, lastModified } = file;
      const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
      for (let start = 0; start < whole.length; start += PART_BYTES) {
        attempt.steps.approach();
        await world.call('stagePart', whole.toString('base64', start, start + PART_BYTES));
      }
      await world.call('stageFile', name, { type: typeOf(file), lastModified });
    }
    await deliver();
  } finally {
    void world.callDetached(['clearStagedFiles']);
  }
}
