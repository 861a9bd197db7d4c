import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { readRecording } from '@computer-exec/replay';
import { folderWith } from './fixture.ts';

export async function openRecording(file) {
  const html = await readFile(file, 'utf8');
  const saved = readRecording(html);
  const { data } = saved;
  const frames = Object.values(data.frames);
  const frame = (number, side) => data.frames[data.steps[number - 1][side]];
  /** All that the file holds but its viewer, decoded. */
  const everything = [file, JSON.stringify([data, frames.map(saved.elementsOf)])].join('\n');
  return { ...saved, ...data, file, html, frames, frame, everything };
}

/** A host's options for recording in a folder that does not yet exist. */
export async function recorder() {
  const recordDir = path.join(await folderWith(), 'recordings');
  const reports = [];
  return {
    options: { recordDir, onRecorded: (report) => reports.push(report) },
    reports,
    files: () => readdir(recordDir),
    latest: () => openRecording(reports.at(-1).file),
  };
}
