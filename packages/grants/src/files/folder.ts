import { ComputerUseError, type DataFolder, type DriverGrant, type UploadedFile } from '@computer-exec/program-api';
import { Downloads } from './downloads.ts';
import { listFiles } from './listing.ts';
import { resolveFilesDir } from './location.ts';
import { partsOf } from './names.ts';
import { assertFree, createFile, placeIn } from './new-file.ts';
import { readFileIn, readUploads } from './uploads.ts';

/** The folder of one grant, if it has one. Every upload, download, input file and result file passes through here. */
export class GrantFolder {
  /** Its real path. */
  readonly path: string | undefined;
  readonly #downloads: Downloads | undefined;
  readonly #hide: (text: string) => string;

  /** Throws `invalid_input` for a folder that cannot be granted. `hide` takes secrets out of a name. */
  constructor(filesDir: string | undefined, profileDir: string | undefined, hide: (text: string) => string) {
    this.#hide = hide;
    if (filesDir === undefined) return;
    const profile =
      profileDir === undefined ? [] : [{ what: "the browser's profile", path: profileDir, private: true }];
    this.path = resolveFilesDir(filesDir, profile);
    this.#downloads = new Downloads(this.path);
  }

  async list(): Promise<string[] | undefined> {
    return this.path === undefined ? undefined : (await listFiles(this.path)).map(this.#hide);
  }

  /** The refusals that no waiting can cure. Returns the folder's path. */
  checkUpload(names: readonly string[]): string {
    if (this.path === undefined) {
      throw new ComputerUseError(
        'invalid_action',
        'The grant has no folder to upload from. The person can name one with --files DIR, and a host with filesDir.',
      );
    }
    for (const name of names) partsOf(name);
    return this.path;
  }

  async read(names: readonly string[]): Promise<UploadedFile[]> {
    return readUploads(this.checkUpload(names), names, this.#downloads?.foreignOrigins);
  }

  /** For a call's input and result. `assertGranted` throws once the grant has ended. */
  forData(assertGranted: () => void): DataFolder | undefined {
    const root = this.path;
    if (root === undefined) return undefined;
    const place = async (name: string) => {
      assertGranted();
      return placeIn(root, name);
    };
    return {
      path: root,
      hide: this.#hide,
      read: async (name, maxBytes, tooLarge) => {
        assertGranted();
        const { bytes } = await readFileIn(root, name, {
          maxBytes,
          tooLarge,
          foreign: this.#downloads?.foreignOrigins,
        });
        assertGranted();
        return bytes;
      },
      assertFree: async (name) => assertFree(await place(name), name),
      create: async (name, text) => createFile(await place(name), text, name, assertGranted),
    };
  }

  /** What an observation gains. `notices` are the driver's own. */
  report(notices: readonly string[] = []) {
    const downloads = this.#downloads?.list() ?? [];
    const failures = this.#downloads?.notices() ?? [];
    return {
      ...(downloads.length > 0 && { downloads }),
      ...(failures.length > 0 && { notices: [...failures, ...notices] }),
    };
  }

  /** For the driver. `signal` aborts when the grant ends. */
  lend(signal: AbortSignal): Pick<DriverGrant, 'beginDownload'> {
    const downloads = this.#downloads;
    return downloads ? { beginDownload: (name, origin) => downloads.begin(this.#hide(name), origin, signal) } : {};
  }
}
