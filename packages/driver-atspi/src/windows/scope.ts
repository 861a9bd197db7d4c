import type { Toolkit } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import { enclose, intersect } from '../x11/geometry.ts';
import type { Rectangle, XWindow } from '../x11/types.ts';
import type { TopLevel } from './top-levels.ts';

/** What a grant on one window covers at this moment. */
export interface Scope {
  main: TopLevel;
  dialogs: TopLevel[];
  popups: TopLevel[];
  /** Every popup of the window on the X server, tooltips too. */
  xPopups: XWindow[];
  /** Those of `xPopups` that could belong to another window of the application. */
  ambiguousPopups: XWindow[];
  /** The paths of the application's other windows and their dialogs. */
  foreign: ReadonlySet<string>;
  /** The modal dialog that must be answered first, and the windows that it blocks. */
  modal: TopLevel | undefined;
  blocked: ReadonlySet<TopLevel>;
  /** Whether another window of the application has a modal dialog. Toolkits send this window's input to it too. */
  foreignModal: boolean;
  /** The toolkit and the X server disagree, as they do while a dialog opens or closes. */
  inFlux: boolean;
}

const DIALOG_ROLES = new Set<number>([Role.dialog, Role.alert, Role.fileChooser, Role.colorChooser, Role.fontChooser]);

const isDialog = ({ role }: TopLevel) => DIALOG_ROLES.has(role);

/** Qt reports no modal state, so with no X server to ask, its dialogs count as modal. */
function isModal(window: TopLevel, toolkit: Toolkit): boolean {
  return window.states.modal || (window.x ? window.x.modal : toolkit === 'qt' && isDialog(window));
}

/** Which window each dialog belongs to, as far as that can be known. */
function ownersOf(windows: readonly TopLevel[], toolkit: Toolkit, granted?: TopLevel): Map<TopLevel, TopLevel> {
  const owners = new Map<TopLevel, TopLevel>();
  for (const window of windows) {
    const owner = windows.find(({ x }) => x && x.id === window.x?.transientFor);
    if (owner && owner !== window && window !== granted) owners.set(window, owner);
  }
  // A dialog that names no owner belongs to the application's one main window. With two, it belongs to neither.
  const unowned = windows.filter((window) => !owners.has(window));
  const mains = unowned.filter((window) => window === granted || !(isDialog(window) || isModal(window, toolkit)));
  const [only] = mains;
  if (!only || mains.length > 1) return owners;
  for (const window of unowned) {
    // An owner that is hidden is still the owner. Qt sets `WM_TRANSIENT_FOR` even on a dialog that has no owner.
    const ownedByHidden = window.x?.transientFor !== undefined && toolkit !== 'qt';
    if (window !== only && !ownedByHidden && (!isDialog(only) || isModal(window, toolkit))) owners.set(window, only);
  }
  return owners;
}

/** The window, its owner, that one's owner and so on. */
function ownerChain<T>(start: T, ownerOf: (one: T) => T | undefined): T[] {
  const found = new Set([start]);
  for (const one of found) {
    const owner = ownerOf(one);
    if (owner !== undefined) found.add(owner);
  }
  return [...found];
}

/** The windows that can be granted: those that are not a dialog or popup of another. */
export function mainWindows(topLevels: readonly TopLevel[], toolkit: Toolkit): TopLevel[] {
  const windows = topLevels.filter(({ popup }) => !popup);
  const owners = ownersOf(windows, toolkit);
  return windows.filter((window) => !owners.has(window));
}

export function scopeOf(
  main: TopLevel,
  topLevels: TopLevel[],
  xWindows: XWindow[],
  toolkit: Toolkit,
  wasForeign: ReadonlySet<string>,
): Scope {
  const windows = topLevels.filter(({ popup }) => !popup);
  const owners = ownersOf(windows, toolkit, main);
  // Another window's dialog does not join the grant when that window is hidden.
  for (const [window, { x }] of owners) {
    if (wasForeign.has(window.path) && !(x && x.id === window.x?.transientFor)) owners.delete(window);
  }
  const chainOf = (window: TopLevel) => ownerChain(window, (one) => owners.get(one));
  const stackOrder = ({ x }: TopLevel) => (x ? xWindows.indexOf(x) : -1);
  const others = windows.filter((window) => window !== main);
  const dialogs = others
    .filter((window) => chainOf(window).includes(main))
    .sort((a, b) => chainOf(a).length - chainOf(b).length || stackOrder(a) - stackOrder(b));
  const own = [main, ...dialogs];
  const alone = own.length === windows.length;

  const xPopups = xWindows.filter((window) => {
    if (!window.popup) return false;
    const chain = ownerChain(window, (one) =>
      one.popup ? xWindows.find(({ id }) => id === one.transientFor) : undefined,
    );
    const managed = chain.find(({ popup }) => !popup);
    if (managed) return own.some(({ x }) => x === managed);
    // GTK 4 names no owner, so `withoutForeignPopups` decides once the window's own popovers are known.
    return alone || (!window.tooltip && toolkit === 'gtk4');
  });
  const modal = dialogs.findLast((dialog) => isModal(dialog, toolkit));
  const managed = xWindows.filter(({ popup }) => !popup);
  return {
    main,
    dialogs,
    popups: topLevels.filter(({ popup, x }) => popup && (x ? xPopups.includes(x) : alone)),
    xPopups,
    ambiguousPopups: alone ? [] : xPopups.filter(({ transientFor }) => transientFor === undefined),
    foreign: new Set(others.filter((window) => !own.includes(window)).map(({ path }) => path)),
    modal,
    blocked: new Set(modal ? own.filter((window) => !chainOf(window).includes(modal)) : []),
    foreignModal: others.some((window) => !own.includes(window) && isModal(window, toolkit)),
    inFlux: main.x !== undefined && (managed.length !== windows.length || windows.some(({ x }) => !x?.viewable)),
  };
}

/** Keeps an ambiguous popup only if it overlaps one of the window's own popovers. */
export function withoutForeignPopups(scope: Scope, popovers: readonly Rectangle[]): Scope {
  const area = ({ width, height }: Rectangle) => width * height;
  const fit = (bounds: Rectangle, popup: XWindow) =>
    area(intersect(bounds, popup.bounds)) / area(enclose([bounds, popup.bounds]));
  const own = popovers.flatMap((bounds) => {
    const [best] = scope.ambiguousPopups.toSorted((a, b) => fit(bounds, b) - fit(bounds, a));
    return best && fit(bounds, best) > 0.25 ? best : [];
  });
  return {
    ...scope,
    xPopups: scope.xPopups.filter((popup) => own.includes(popup) || !scope.ambiguousPopups.includes(popup)),
  };
}

/** The X windows that a screenshot shows, from the bottom up. */
export function drawnWindows({ main, dialogs, xPopups }: Scope): XWindow[] {
  return [main.x, ...dialogs.map(({ x }) => x?.viewable && x), ...xPopups].filter((window) => !!window);
}
