import { createHash } from 'node:crypto';
import { mkdir, open, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { blobId, RECORDING_ID, type RecordingData } from '../shared/format.ts';
import type { Recording } from './recording.ts';

/** Such as `2026-05-01T09-30-00Z-order`. Names sort by time. */
function nameOf({ startedAt, scriptPath, call }: RecordingData): string {
  const script = path.parse(scriptPath ?? '').name.replace(/[^\w-]+/g, '-');
  return `${startedAt.slice(0, 19).replaceAll(':', '-')}Z-${script.slice(0, 60) || (call === 'act' ? 'action' : 'script')}`;
}

const hashOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** All that the run supplied is in base64, so none of it can be read as markup. */
async function* pageOf(data: RecordingData, blobs: Iterable<[number, string]>): AsyncGenerator<string> {
  // Loaded late, since a host that does not record has no use for it.
  const { SCRIPT, STYLE, NOTICES } = await import('../generated/viewer.ts');
  const policy = `default-src 'none'; script-src ${hashOf(SCRIPT)}; style-src ${hashOf(STYLE)}; img-src data:; base-uri 'none'; form-action 'none'`;
  const block = (id: string, text: string) => `<script type="text/plain" id="${id}">${text}</script>\n`;
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="computer-exec-recording" content="${data.version}">
<title>computer-exec · recording</title>
<style>${STYLE}</style>
<body>
<noscript>This recording needs JavaScript. It uses no network.</noscript>
<div id="root"></div>
`;
  yield block(RECORDING_ID, (await promisify(gzip)(JSON.stringify(data))).toString('base64'));
  yield `<script>${SCRIPT}</script>\n`;
  for (const [blob, base64] of blobs) yield block(blobId(blob), base64);
  yield block('notices', NOTICES);
}

/** Writes a new file that only its owner can read, and returns its path. */
export async function save(recording: Recording, folder: string): Promise<string> {
  const data = recording.data();
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (let count = 1; ; count++) {
    const file = path.join(folder, `${nameOf(data)}${count > 1 ? `_${count}` : ''}.html`);
    const handle = await open(file, 'wx', 0o600).catch((error) => {
      if (error.code !== 'EEXIST') throw error;
    });
    if (!handle) continue;
    try {
      await writeFile(handle, pageOf(data, recording.blobs()));
      return file;
    } catch (error) {
      await rm(file, { force: true });
      throw error;
    } finally {
      await handle.close();
    }
  }
}
