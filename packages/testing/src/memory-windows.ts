import { shownAddress } from '@computer-exec/driver-kit';
import { ComputerUseError, type Surroundings } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import type { MemoryElement } from './memory-element.ts';

/** What an in-memory application shows at one address. */
export interface MemoryPage {
  title?: string;
  elements: MemoryElement[];
}

/** Makes the page for an address of the application's origin, each time that it is loaded. */
export type MemoryPages = (url: URL) => MemoryPage | undefined;

/** The application, whose fields are those of the current page. */
interface Screen {
  title: string;
  elements: MemoryElement[];
  navigate(elements?: MemoryElement[]): void;
}

interface Entry extends Required<MemoryPage> {
  url: string | undefined;
}

interface MemoryWindow {
  id: string;
  opener: MemoryWindow | undefined;
  before: Entry[];
  entry: Entry;
  after: Entry[];
}

/** The windows of an in-memory application, and the history of each. */
export class MemoryWindows {
  /** Empty for an application that has no address. */
  readonly origins: string[];
  readonly #screen: Screen;
  readonly #pages: MemoryPages | undefined;
  readonly #first: MemoryWindow;
  #all: MemoryWindow[] = [];
  #current: MemoryWindow;
  #lastId = 0;

  constructor(screen: Screen, url: string | undefined, pages: MemoryPages | undefined) {
    this.#screen = screen;
    this.#pages = pages;
    const address = url === undefined ? undefined : new URL(url);
    this.origins = address ? [address.origin] : [];
    this.#first = this.#add({ url: address?.href, title: screen.title, elements: screen.elements }, undefined);
    this.#current = this.#first;
  }

  get url(): string | undefined {
    return this.#current.entry.url;
  }

  get firstTitle(): string {
    return this.#titleOf(this.#first);
  }

  surroundings(): Surroundings {
    const shown = ({ entry: { url } }: MemoryWindow) => url && { url: shownAddress(url) };
    const windows = this.#all.map((one) => ({
      ...{ id: one.id, title: this.#titleOf(one), current: one === this.#current },
      ...shown(one),
    }));
    return { ...shown(this.#current), ...(windows.length > 1 && { windows }) };
  }

  open({ title = '', elements, url }: MemoryPage & { url?: string }): string {
    const address = url === undefined ? undefined : new URL(url, this.url);
    const isOutside = address && !this.origins.includes(address.origin);
    const entry = isOutside
      ? { url: address.origin, title: address.origin, elements: [] }
      : { url: address?.href, title, elements };
    return this.#add(entry, this.#current).id;
  }

  /** Throws `outside_grant` while the current window is on another origin. */
  assertInScope(): void {
    if (this.url === undefined || this.covers(this.url)) return;
    throw new ComputerUseError(
      'outside_grant',
      'The window is on a page outside the grant. Use switch_window or close_window.',
    );
  }

  covers(url: string): boolean {
    return this.origins.includes(new URL(url).origin);
  }

  assertOpen(id: string): void {
    this.#named(id);
  }

  isFirst(id: string): boolean {
    return this.#named(id) === this.#first;
  }

  switchTo(id = this.#first.id): void {
    const window = this.#named(id);
    if (window === this.#current) return;
    this.#show(() => {
      this.#current = window;
    });
  }

  close(id: string): void {
    const window = this.#named(id);
    const nearest = (one?: MemoryWindow): MemoryWindow | undefined =>
      !one || this.#all.includes(one) ? one : nearest(one.opener);
    if (window === this.#current) this.switchTo(nearest(window.opener)?.id);
    if (window !== this.#first) this.#all = this.#all.filter((other) => other !== window);
  }

  /** Returns whether the application has a page there. */
  visit(url: string): boolean {
    const page = this.#pages?.(new URL(url));
    const window = this.#current;
    this.#show(() => {
      window.before.push(window.entry);
      Object.assign(window, { entry: { title: '', elements: [], ...page, url }, after: [] });
    });
    return page !== undefined;
  }

  /** The page that a step in the history leads to, if there is one. */
  peek(to: 'back' | 'forward' | 'reload'): { url: string | undefined } | undefined {
    const { before, entry, after } = this.#current;
    return { back: before.at(-1), forward: after.at(-1), reload: entry }[to];
  }

  step(to: 'back' | 'forward' | 'reload'): void {
    const window = this.#current;
    const { before, entry, after } = window;
    const [from, onto] = to === 'back' ? [before, after] : [after, before];
    this.#show(() => {
      if (to === 'reload') return void Object.assign(entry, entry.url && this.#pages?.(new URL(entry.url)));
      onto.push(entry);
      window.entry = from.pop() ?? entry;
    });
  }

  #named(id: string): MemoryWindow {
    const window = this.#all.find((one) => one.id === id);
    if (window) return window;
    const ids = this.#all.map((one) => one.id).join(', ');
    throw new ComputerUseError('not_found', `No open window has the id ${quote(id)}. The ids are: ${ids}.`);
  }

  #titleOf(window: MemoryWindow): string {
    return window === this.#current ? this.#screen.title : window.entry.title;
  }

  #add(entry: Entry, opener: MemoryWindow | undefined): MemoryWindow {
    const window = { id: `w${++this.#lastId}`, opener, before: [], entry, after: [] };
    this.#all.push(window);
    return window;
  }

  /** Puts the current page away, and shows the one that is current after the change. */
  #show(change: () => void): void {
    const screen = this.#screen;
    Object.assign(this.#current.entry, { title: screen.title, elements: screen.elements });
    change();
    screen.title = this.#current.entry.title;
    screen.navigate(this.#current.entry.elements);
  }
}
