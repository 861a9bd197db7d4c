import { type Application, method } from '../bus/application.ts';
import { ROOT_PATH, Role, type States } from '../bus/constants.ts';
import type { Display, Rectangle, XWindow } from '../x11/types.ts';

/** One of an application's top-level windows: a main window, a dialog or a popup. */
export interface TopLevel {
  path: string;
  role: number;
  title: string;
  states: States;
  /** In the toolkit's own coordinates. */
  extents: Rectangle | undefined;
  popup: boolean;
  /** Absent under Wayland, and while two windows cannot be told apart. */
  x?: XWindow;
}

const POPUP_ROLES = new Set<number>([Role.window, Role.popupMenu, Role.menu, Role.toolTip]);
/** Frames, shadows and borders are counted by some toolkits and not by others. */
const DECORATION = 80;
const SCALES = [1, 1.25, 1.5, 1.75, 2, 2.5, 3];

/** Screen pixels for each of the toolkit's. */
export function scaleBetween(extents: Rectangle, { body }: XWindow): number {
  const error = (scale: number) => Math.abs(extents.width * scale - body.width);
  return SCALES.reduce((best, scale) => (error(scale) < error(best) ? scale : best));
}

/** How unlike the two are, in pixels. Infinite if they cannot be the same window. */
function distance({ role, extents, title, popup, states }: TopLevel, window: XWindow, placed: boolean): number {
  // Qt adds the application's name to the X server's title.
  const alike = window.title === title || window.title.startsWith(`${title} `);
  // GTK 3 names a message dialog after its kind, as in "Question", whatever its title.
  const named = !popup && title !== '' && window.title.trim() !== '' && (alike || role !== Role.alert);
  if (popup !== window.popup || (named && !alike)) return Infinity;
  if (!extents) return named ? DECORATION : Infinity;
  const scale = scaleBetween(extents, window);
  const sides = placed ? (['x', 'y', 'width', 'height'] as const) : (['width', 'height'] as const);
  const offsets = sides.map((side) => Math.abs(extents[side] * scale - window.body[side]));
  if (!named && Math.max(...offsets) > DECORATION * scale) return Infinity;
  const mismatches = Number(window.title !== title) + Number(states.active !== window.active);
  return offsets.reduce((sum, offset) => sum + offset) + (popup ? 0 : mismatches * 10);
}

/** Reads an application's top-level windows, and finds each on the X server. AT-SPI itself gives no link between them. */
export class TopLevels {
  readonly #application: Application;
  readonly #display: Display | undefined;
  readonly #paired = new Map<string, number>();
  readonly #shown = new Set<string>();

  constructor(application: Application, display: Display | undefined) {
    this.#application = application;
    this.#display = display;
  }

  /** Qt leaves context menus and buttons' menus out of its tree. Only an event tells of them. */
  async watchMenus(): Promise<void> {
    if (this.#application.toolkit !== 'qt') return;
    await this.#application.watch('state-changed:showing', (path, showing) =>
      showing ? this.#shown.add(path) : this.#shown.delete(path),
    );
  }

  /** `xWindows` also has the popups that the toolkit lists inside their window. */
  async read(): Promise<{ topLevels: TopLevel[]; xWindows: XWindow[] }> {
    const [listed, xWindows = []] = await Promise.all([
      this.#application.childrenOf(ROOT_PATH),
      this.#display?.windows(this.#application.pid),
    ]);
    const paths = new Set([...listed, ...(await this.#unlistedMenus())]);
    const topLevels = (await Promise.all([...paths].map((path) => this.#readOne(path)))).filter((one) => !!one);
    this.#pair(topLevels, xWindows);
    return { topLevels, xWindows };
  }

  async #unlistedMenus(): Promise<string[]> {
    const checks = [...this.#shown].map(async (path) => {
      const role = await this.#application.ask(method(path, 'Accessible', 'GetRole'));
      if (role !== Role.popupMenu) this.#shown.delete(path);
    });
    await Promise.all(checks);
    return [...this.#shown];
  }

  async #readOne(path: string): Promise<TopLevel | undefined> {
    const application = this.#application;
    const [role, title, states, extents] = await Promise.all([
      application.ask<number>(method(path, 'Accessible', 'GetRole')),
      application.nameOf(path),
      application.statesOf(path),
      application.extentsOf(path),
    ]);
    if (role === undefined || !states?.visible || states.defunct) return undefined;
    return { path, role, title, states, extents, popup: POPUP_ROLES.has(role) };
  }

  #pair(topLevels: TopLevel[], xWindows: XWindow[]): void {
    for (const topLevel of topLevels) topLevel.x = xWindows.find(({ id }) => id === this.#paired.get(topLevel.path));
    const placed = this.#application.toolkit !== 'gtk4';
    // Repeat, since each match can break a tie between the remaining candidates.
    for (let progress = true; progress; ) {
      progress = false;
      const open = topLevels.filter(({ x }) => !x);
      const free = xWindows.filter((window) => !topLevels.some(({ x }) => x === window));
      for (const topLevel of open) {
        const window = uniqueNearest(free, (candidate) => distance(topLevel, candidate, placed));
        if (!window || uniqueNearest(open, (rival) => distance(rival, window, placed)) !== topLevel) continue;
        topLevel.x = window;
        progress = true;
      }
    }
    this.#paired.clear();
    for (const { path, x, popup } of topLevels) if (x && !popup) this.#paired.set(path, x.id);
  }
}

/** Undefined on a tie: a guess could grant the wrong window. */
function uniqueNearest<T>(candidates: readonly T[], distanceTo: (candidate: T) => number): T | undefined {
  const distances = candidates.map(distanceTo);
  const least = Math.min(...distances);
  const index = distances.indexOf(least);
  return least < Infinity && index === distances.lastIndexOf(least) ? candidates[index] : undefined;
}
