/** A secret that the host holds for a grant. A script knows its name alone. */
export interface HeldSecret {
  value: string;
  /** Where it may be typed. Absent for a window that has no origins. */
  origins?: readonly string[];
}

/** One file of an `upload`, as it was read from the grant's folder. */
export interface UploadedFile {
  /** Without its folders. */
  name: string;
  bytes: Uint8Array;
  /** In milliseconds since 1970. */
  lastModified: number;
}

export type DownloadContent = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A download on its way into the grant's folder. The grant names it, limits it, and lists it in observations. */
export interface IncomingDownload {
  readonly name: string;
  /** Aborts when it has failed: it is too large, the grant has ended, or `fail` was called. Stop fetching it. */
  readonly signal: AbortSignal;
  progress(bytes: number, expected?: number): void;
  /** Resolves once it is done or has failed. */
  save(content: DownloadContent): Promise<void>;
  /** `why` follows "was not saved:". */
  fail(why: string): void;
}

/** What a driver is told of the grant under which it is used. See `declareGrantUse`. */
export interface DriverGrant {
  /** Aborts when the grant ends, and all of this with it. */
  signal: AbortSignal;
  /** The values of the held secrets. A driver that takes `secret` keeps their `Echoes` out of text, pictures and matches. */
  hidden: readonly string[];
  /**
   * Absent if the grant has no folder. Call it only for a download that the granted window starts. `foreignOrigin` is
   * where the file comes from, if the grant does not cover that.
   */
  beginDownload?(suggestedName: string, foreignOrigin?: string): IncomingDownload;
}

/** The folder of one grant, for a call's input and result. Every method is refused once that grant has ended. */
export interface DataFolder {
  /** Its real path. */
  readonly path: string;
  /** Under the rules for an upload. `tooLarge` makes the error for a file of more than `maxBytes`. */
  read(name: string, maxBytes: number, tooLarge: () => Error): Promise<Uint8Array>;
  /** Throws unless a new file can have this name. */
  assertFree(name: string): Promise<void>;
  /** Never replaces anything. */
  create(name: string, text: string): Promise<void>;
  /** Takes the grant's secrets out of a text. */
  hide(text: string): string;
}
