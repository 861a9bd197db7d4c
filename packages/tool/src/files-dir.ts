import { resolveFilesDir } from '@computer-exec/grants';
import { allowlistFromEnvironment } from '@computer-exec/trusted-node';

export interface FilesDirCheck {
  filesDir?: string;
  scriptRoot?: string;
  allowedScriptPaths?: readonly string[];
  profileDir?: string;
  recordDir?: string;
}

/** Throws `invalid_input` unless `filesDir`, if given, is a folder that neither is nor holds any of the others. */
export function checkFilesDir(options: FilesDirCheck): void {
  const { filesDir, scriptRoot, allowedScriptPaths = allowlistFromEnvironment(), profileDir, recordDir } = options;
  if (filesDir === undefined) return;
  resolveFilesDir(filesDir, [
    ...(scriptRoot === undefined ? [] : [{ what: 'the script root', path: scriptRoot }]),
    ...allowedScriptPaths.filter((path) => path.trim()).map((path) => ({ what: 'an allowlisted script', path })),
    ...(profileDir === undefined ? [] : [{ what: "the browser's profile", path: profileDir, private: true }]),
    ...(recordDir === undefined ? [] : [{ what: 'the folder for recordings', path: recordDir }]),
  ]);
}
