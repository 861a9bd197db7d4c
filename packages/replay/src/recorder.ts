import path from 'node:path';
import { messageOf, oneLine, quote } from '@computer-exec/utils';
import { Recording } from './recording.ts';
import { save } from './save.ts';
import { OfferedValues } from './secrets/offered-values.ts';

/** Where a run was saved, or a sentence on why it was not. */
export type SaveReport = { file: string; problem?: undefined } | { file?: undefined; problem: string };

export interface RecorderOptions {
  /** Each run is saved here as one HTML file. The folder is made if it is missing. */
  recordDir?: string;
  /** Called for each run before its report. By default a problem is written to standard error. */
  onRecorded?(report: SaveReport): unknown;
}

/** Makes the recordings of one runner. A value that one run offered to a secure field stays out of later ones too. */
export class Recorder {
  readonly #offered = new OfferedValues();
  readonly #folder: string | undefined;
  readonly #onRecorded: NonNullable<RecorderOptions['onRecorded']>;

  constructor({ recordDir, onRecorded = ({ problem }) => problem && console.error(problem) }: RecorderOptions) {
    this.#folder = recordDir === undefined ? undefined : path.resolve(recordDir);
    this.#onRecorded = onRecorded;
  }

  /** Whether it has a folder. */
  get saves(): boolean {
    return this.#folder !== undefined;
  }

  /** For one call's `recorder`. */
  begin(): Recording {
    return new Recording(this.#offered, (recording) => this.#save(recording));
  }

  async #save(recording: Recording): Promise<void> {
    const folder = this.#folder;
    if (folder === undefined) return;
    const report = await save(recording, folder).then(
      (file): SaveReport => ({ file }),
      (error) => ({
        problem: `The recording was not saved in ${quote(folder, 1000)} (${oneLine(Object(error).code ?? messageOf(error))}).`,
      }),
    );
    (async () => this.#onRecorded(report))().catch((error) => console.error('onRecorded failed:', error));
  }
}
