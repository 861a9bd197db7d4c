import { type DriverSnapshot, Echoes, type Table } from '@computer-exec/program-api';

/** How far an error's causes are followed. */
const MAX_CAUSES = 10;

/** Takes held secrets out of everything that a driver hands over, whether or not the driver has done so itself. */
export class Hiding {
  readonly #echoes: Echoes;

  constructor(secrets: readonly string[]) {
    this.#echoes = new Echoes(secrets);
  }

  get isActive(): boolean {
    return this.#echoes.isActive;
  }

  readonly text = (text: string): string => this.#echoes.hide(text);

  snapshot(snapshot: DriverSnapshot): DriverSnapshot {
    if (!this.isActive) return snapshot;
    const { text } = this;
    const { windowTitle, url, windows, downloads, notices, elements } = snapshot;
    return {
      ...snapshot,
      windowTitle: text(windowTitle),
      ...(url && { url: text(url) }),
      ...(windows && {
        windows: windows.map((one) => ({ ...one, title: text(one.title), ...(one.url && { url: text(one.url) }) })),
      }),
      ...(downloads && { downloads: downloads.map((one) => ({ ...one, name: text(one.name) })) }),
      ...(notices && { notices: notices.map(text) }),
      elements: elements.map((element) => this.#echoes.hideIn(element)),
    };
  }

  /** Whether a picture of the window would show a secret, unless its driver masks them. */
  isShownIn({ windowTitle, elements }: DriverSnapshot): boolean {
    return this.#echoes.areIn(windowTitle) || elements.some((element) => this.#echoes.hideIn(element) !== element);
  }

  content(content: string | Table): string | Table {
    if (!this.isActive) return content;
    if (typeof content === 'string') return this.text(content);
    return { ...content, headers: content.headers.map(this.text), rows: content.rows.map((row) => row.map(this.text)) };
  }

  /** Changes the error itself, since callers go by its identity and its other fields. */
  error(error: unknown): unknown {
    if (typeof error === 'string') return this.text(error);
    for (let [at, left] = [Object(error), MAX_CAUSES]; this.isActive && left > 0; at = Object(at.cause), left--) {
      for (const name of ['message', 'stack', 'actual', 'cause']) {
        if (typeof at[name] === 'string' && this.#echoes.areIn(at[name])) Reflect.set(at, name, this.text(at[name]));
      }
    }
    return error;
  }
}
