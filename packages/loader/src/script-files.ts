import { createHash, randomUUID } from 'node:crypto';
import { link, mkdir, readdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { DEFAULT_LIMITS } from '@computer-exec/program-api';
import { byteLength, isReservedOnWindows, quote } from '@computer-exec/utils';
import { decodeSource } from './decode.ts';
import { refusal } from './refusal.ts';
import { EXTENSIONS } from './resolve.ts';
import { ScriptRoot } from './script-root.ts';

const MAX_LISTED = 1000;
const MAX_FOLDERS = 2000;

export interface ScriptFile {
  /** From the root, with forward slashes. */
  path: string;
  /** With "\n" line ends, and no byte order mark. */
  source: string;
  /** Changes with the file's bytes. */
  version: string;
}

/** Thrown when a save would overwrite a file, or a change to one, that the caller has not read. */
export class SaveConflict extends Error {
  override name = 'SaveConflict';
  readonly code: 'exists' | 'changed';

  constructor(code: SaveConflict['code'], file: string) {
    super(
      code === 'exists'
        ? `${quote(file)} already exists. Choose another name.`
        : `${quote(file)} has changed on disk since it was read.`,
    );
    this.code = code;
  }
}

/** Hidden files and folders and `node_modules` are excluded, because other tools run their contents with no sandbox. */
const isExcludedName = (name: string) => name.startsWith('.') || name.toLowerCase() === 'node_modules';
const isScript = (name: string) => EXTENSIONS.includes(path.extname(name));
const versionOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('base64url');

function fileOf(id: string, bytes: Uint8Array): ScriptFile {
  return { path: id, source: decodeSource(bytes, id).replace(/\r\n?/g, '\n'), version: versionOf(bytes) };
}

/** The source with the line ends and byte order mark of the file that it replaces. */
function encodeLike(earlier: Buffer | undefined, source: string): Buffer {
  const text = earlier?.toString() ?? '';
  const lines = source.replace(/\r?\n/g, text.includes('\r\n') ? '\r\n' : '\n');
  return Buffer.from(text.startsWith('\uFEFF') ? `\uFEFF${lines}` : lines);
}

/** Lists, reads and saves the scripts below a root, for a host with an editor. Links out of the root are refused. */
export class ScriptFiles {
  readonly #root: ScriptRoot;
  readonly #maxBytes: number;
  #lastSave: Promise<unknown> = Promise.resolve();

  private constructor(root: ScriptRoot, maxBytes: number) {
    this.#root = root;
    this.#maxBytes = maxBytes;
  }

  static async open(scriptRoot: string, maxFileBytes = DEFAULT_LIMITS.maxFileBytes): Promise<ScriptFiles> {
    return new ScriptFiles(await ScriptRoot.open(scriptRoot), maxFileBytes);
  }

  /** The root's real path. */
  get root(): string {
    return this.#root.path;
  }

  /** If there are too many, the shallowest are kept. Links, hidden folders and `node_modules` are left out. */
  async list(): Promise<{ paths: string[]; truncated: boolean }> {
    const paths: string[] = [];
    const folders = [this.root];
    for (const [index, folder] of folders.entries()) {
      if (paths.length > MAX_LISTED || index === MAX_FOLDERS)
        return { paths: paths.slice(0, MAX_LISTED).sort(), truncated: true };
      for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
        const file = path.join(folder, entry.name);
        if (isExcludedName(entry.name)) continue;
        if (entry.isDirectory()) folders.push(file);
        else if (entry.isFile() && isScript(entry.name)) paths.push(this.#root.idOf(file));
      }
    }
    return { paths: paths.slice(0, MAX_LISTED).sort(), truncated: paths.length > MAX_LISTED };
  }

  async read(name: string): Promise<ScriptFile> {
    const { file, id, exists } = await this.#locate(name);
    if (!exists) throw refusal('script_not_found', `${quote(name)} does not exist.`);
    return fileOf(id, await this.#bytesOf(file, id));
  }

  /** With no `version` the file must be new. With one, it must be as it was read. A failed save changes nothing. */
  save(name: string, source: string, version?: string): Promise<ScriptFile> {
    const saving = this.#lastSave.then(() => this.#save(name, source, version));
    this.#lastSave = saving.catch(() => {});
    return saving;
  }

  async #save(name: string, source: string, version: string | undefined): Promise<ScriptFile> {
    const { file, id, exists } = await this.#locate(name);
    if (exists && version === undefined) throw new SaveConflict('exists', id);
    const earlier = exists ? await this.#bytesOf(file, id) : undefined;
    if (earlier && versionOf(earlier) !== version) throw new SaveConflict('changed', id);
    const bytes = encodeLike(earlier, source);
    if (bytes.length > this.#maxBytes) throw this.#tooLarge(id);

    const folder = path.dirname(file);
    const draft = path.join(folder, `.${randomUUID()}.draft`);
    try {
      await mkdir(folder, { recursive: true });
      if ((await realpath(folder)) !== folder) throw refusal('path_escape', `${quote(name)} has moved. Save it again.`);
      await writeFile(draft, bytes, { flag: 'wx', mode: exists ? (await stat(file)).mode : undefined });
      // A new file is hard-linked into place: unlike a rename, that fails if the file has appeared meanwhile.
      await (exists ? rename : link)(draft, file);
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (!syscall) throw error;
      if (code === 'EEXIST' && syscall === 'link') throw new SaveConflict('exists', id);
      throw refusal('invalid_input', `${quote(id)} cannot be saved (${code}). Check its folder and permissions.`);
    } finally {
      await rm(draft, { force: true }).catch(() => {});
    }
    return fileOf(id, bytes);
  }

  async #locate(name: string): Promise<{ file: string; id: string; exists: boolean }> {
    if (/\p{Cc}/u.test(name) || byteLength(name) > 1024)
      throw refusal('invalid_input', `${quote(name)} is not a file name.`);
    const found = await this.#root.locate(path.resolve(this.root, name));
    if (found.is === 'outside') throw refusal('path_escape', `${quote(name)} is outside the script root.`);
    if (found.is === 'broken') throw refusal('script_not_found', `${quote(name)} leads through a broken link.`);
    const id = this.#root.idOf(found.path);
    if (!isScript(id)) throw refusal('invalid_input', `${quote(name)} must end in .ts, .js or .mjs.`);
    if (process.platform === 'win32' && id.split('/').some(isReservedOnWindows))
      throw refusal('invalid_input', `${quote(name)} is not a file name on Windows.`);
    if (id.split('/').some(isExcludedName)) {
      throw refusal('invalid_input', `${quote(name)} is hidden or in node_modules. Keep scripts elsewhere.`);
    }
    return { file: found.path, id, exists: found.is === 'inside' };
  }

  async #bytesOf(file: string, id: string): Promise<Buffer> {
    const bytes = await this.#root.read(file, this.#maxBytes + 1).catch(() => undefined);
    if (!bytes) throw refusal('script_not_found', `${quote(id)} is not a file that can be read.`);
    if (bytes.length > this.#maxBytes) throw this.#tooLarge(id);
    return bytes;
  }

  #tooLarge(id: string) {
    return refusal('source_limit', `${quote(id)} is over the limit of ${this.#maxBytes} bytes for one file. Split it.`);
  }
}
