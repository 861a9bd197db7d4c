import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isOnOtherShare, publicPart, quote, withScheme } from '@computer-exec/utils';

/** The `http:` or `https:` origin of a URL, if it has one. */
export function webOrigin(url: string): string | undefined {
  const origin = URL.canParse(url) ? new URL(url).origin : '';
  return /^https?:/.test(origin) ? origin : undefined;
}

function localPath(url: string): string | undefined {
  try {
    return fileURLToPath(url);
  } catch {
    return undefined;
  }
}

function realPath(path: string): string {
  try {
    // Only the system's own call gives a name the letter case that it has on disk, a drive's letter included.
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

/** The pages that a driver may read and act on. It never changes. */
export class Scope {
  /** The origins and the `file:` folder, as a person is shown them. */
  readonly origins: readonly string[];
  readonly #folder: string | undefined;
  readonly #page: string | undefined;
  #parsed: { url?: string; origin?: string } = {};

  constructor(url: string, allowOrigins: readonly string[]) {
    const path = localPath(url);
    if (path !== undefined) this.#folder = join(path.endsWith(sep) ? realPath(path) : dirname(realPath(path)), sep);
    this.#page = path && realPath(path);
    const own = this.#folder === undefined ? webOrigin(url) : pathToFileURL(this.#folder).href;
    if (!own)
      throw new Error(
        `${quote(publicPart(url))} cannot be granted. Use a page with an http://, https:// or file:// URL.`,
      );
    const others = allowOrigins.map((text) => {
      const origin = text.includes('*') ? undefined : webOrigin(withScheme(text));
      if (!origin) throw new Error(`${quote(text)} is not an origin. Give one such as https://example.com.`);
      return origin;
    });
    this.origins = [...new Set([own, ...others])];
  }

  covers(url: string): boolean {
    // Every step of an action asks about the tab's address.
    if (url !== this.#parsed.url) this.#parsed = { url, origin: webOrigin(url) };
    const { origin } = this.#parsed;
    if (origin) return this.origins.includes(origin);
    const path = localPath(url);
    if (path === undefined || this.#folder === undefined || isOnOtherShare(path, this.#folder)) return false;
    return join(realPath(path), sep).startsWith(this.#folder);
  }

  /**
   * Whether it is a hidden file, or a folder whose listing would link to those. A page's folder can be a project or a
   * home, whose hidden files hold keys. A page may lead there, but a script may not ask for one.
   */
  isPrivate(url: string): boolean {
    const path = localPath(url);
    const real = path && !isOnOtherShare(path, this.#folder ?? '') && realPath(path);
    if (!real || !this.#folder || real === this.#page) return false;
    return real.includes(`${sep}.`, this.#folder.length - 1) || existsSync(join(real, sep));
  }
}
