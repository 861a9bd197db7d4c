import { setTimeout as sleep } from 'node:timers/promises';
import type { Attributes, Geometry } from 'x11';
import { type Connection, unlessRejected } from './connection.ts';
import { intersect, isEmpty } from './geometry.ts';
import { readNumbers, readText } from './properties.ts';
import type { Rectangle, XWindow } from './types.ts';

const INPUT_ONLY = 2;
const VIEWABLE = 2;
const POINTER_ROOT = 1;
const ALL_CLIENTS_PIDS = { client: 0, mask: 2 };
/** Marks a request as the person's own choice, which a window manager does not treat as stealing the focus. */
const FROM_PAGER = 2;
const ACTIVATION_MS = 1000;

export function treeOf(x: Connection, window: number) {
  return unlessRejected(x.ask<{ parent: number; children: number[] }>((done) => x.client.QueryTree(window, done)));
}

function attributesOf(x: Connection, window: number) {
  return unlessRejected(x.ask<Attributes>((done) => x.client.GetWindowAttributes(window, done)));
}

export async function isViewable(x: Connection, window: number): Promise<boolean> {
  return (await attributesOf(x, window))?.mapState === VIEWABLE;
}

export async function boundsOf(x: Connection, window: number): Promise<Rectangle | undefined> {
  const [size, origin] = await Promise.all([
    unlessRejected(x.ask<Geometry>((done) => x.client.GetGeometry(window, done))),
    unlessRejected(
      x.ask<{ destX: number; destY: number }>((done) => x.client.TranslateCoordinates(window, x.root, 0, 0, done)),
    ),
  ]);
  return size && origin && { x: origin.destX, y: origin.destY, width: size.width, height: size.height };
}

/** The window with the keyboard focus, then its ancestors below the root. */
export async function focusChain(x: Connection): Promise<number[]> {
  const chain: number[] = [];
  let { focus: window } = await x.ask<{ focus: number }>((done) => x.client.GetInputFocus(done));
  while (window > POINTER_ROOT && window !== x.root) {
    chain.push(window);
    window = (await treeOf(x, window))?.parent ?? 0;
  }
  return chain;
}

/** Looks up a window's process. X-Resource is tried first, since `_NET_WM_PID` may be from another pid namespace. */
export async function processLookup(x: Connection): Promise<(window: number) => Promise<number | undefined>> {
  const resources = await x.extension('res').catch(() => undefined);
  const clients =
    resources &&
    (await unlessRejected(
      x.ask<{ client: number; value: number[] }[]>((done) => resources.QueryClientIds([ALL_CLIENTS_PIDS], done)),
    ));
  const pids = new Map(clients?.map(({ client, value }) => [client, value[0]]));
  return async (window) =>
    pids.get(window & ~x.setup.resource_mask) || (await readNumbers(x, window, '_NET_WM_PID'))[0];
}

export async function listWindows(x: Connection, pid?: number): Promise<XWindow[]> {
  const [managed, tree, screen, focus, processOf] = await Promise.all([
    readNumbers(x, x.root, '_NET_CLIENT_LIST_STACKING'),
    treeOf(x, x.root),
    boundsOf(x, x.root),
    focusChain(x),
    processLookup(x),
  ]);
  const windows = await Promise.all(
    [...new Set([...managed, ...(tree?.children ?? [])])].map(async (id): Promise<XWindow | undefined> => {
      const owner = await processOf(id);
      if (pid !== undefined && owner !== pid) return undefined;
      const attributes = await attributesOf(x, id);
      if (!attributes || attributes.klass === INPUT_ONLY) return undefined;
      const popup = !managed.includes(id);
      const mapped = attributes.mapState === VIEWABLE;
      if (popup && !(mapped && attributes.overrideRedirect)) return undefined;
      const details = await describe(x, id, popup);
      if (!details || (popup && isHelper(details.bounds, screen))) return undefined;
      const { hidden, ...rest } = details;
      return { id, pid: owner, ...rest, popup, viewable: mapped && !hidden, active: focus.includes(id) };
    }),
  );
  return windows.filter((window) => window !== undefined);
}

function isHelper(bounds: Rectangle, screen: Rectangle | undefined): boolean {
  return !screen || isEmpty(intersect(bounds, screen)) || (bounds.width === 1 && bounds.height === 1);
}

async function isTooltip(x: Connection, id: number): Promise<boolean> {
  const [types, opaque] = await Promise.all([
    readNumbers(x, id, '_NET_WM_WINDOW_TYPE'),
    readNumbers(x, id, '_NET_WM_OPAQUE_REGION'),
  ]);
  // GTK 4 declares every popup to be a menu. Its tooltips differ only in being translucent all over.
  if (types.includes(x.atoms._NET_WM_WINDOW_TYPE_MENU)) return opaque.length === 0;
  return types.includes(x.atoms._NET_WM_WINDOW_TYPE_TOOLTIP);
}

async function describe(x: Connection, id: number, popup: boolean) {
  const [bounds, name, oldName, [left = 0, right = 0, top = 0, bottom = 0], [parent], state, tooltip] =
    await Promise.all([
      boundsOf(x, id),
      readText(x, id, '_NET_WM_NAME'),
      readText(x, id, 'WM_NAME'),
      readNumbers(x, id, '_GTK_FRAME_EXTENTS'),
      readNumbers(x, id, 'WM_TRANSIENT_FOR'),
      readNumbers(x, id, '_NET_WM_STATE'),
      popup && isTooltip(x, id),
    ]);
  if (!bounds) return undefined;
  const body = {
    x: bounds.x + left,
    y: bounds.y + top,
    width: bounds.width - left - right,
    height: bounds.height - top - bottom,
  };
  return {
    title: name ?? oldName ?? '',
    bounds,
    body: isEmpty(body) ? bounds : body,
    transientFor: parent && parent !== x.root ? parent : undefined,
    tooltip,
    modal: state.includes(x.atoms._NET_WM_STATE_MODAL),
    hidden: state.includes(x.atoms._NET_WM_STATE_HIDDEN),
  };
}

export async function activate(x: Connection, window: number, signal: AbortSignal): Promise<boolean> {
  signal.throwIfAborted();
  if (!(await attributesOf(x, window))) return false;
  signal.throwIfAborted();
  x.client.SendClientMessage(x.root, window, x.atoms._NET_ACTIVE_WINDOW, 32, [FROM_PAGER, 0, 0]);
  const deadline = performance.now() + ACTIVATION_MS;
  while (!(await focusChain(x)).includes(window)) {
    if (performance.now() > deadline) return false;
    await sleep(5);
    signal.throwIfAborted();
  }
  return true;
}

export async function selectionOwner(x: Connection, selection: 'CLIPBOARD' | 'PRIMARY'): Promise<number | undefined> {
  const owner = await x.ask<number>((done) => x.client.GetSelectionOwner(x.atoms[selection], done));
  if (owner === 0) return undefined;
  const processOf = await processLookup(x);
  return (await processOf(owner)) ?? 0;
}
