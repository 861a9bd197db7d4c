/** The parts of the `x11` package that are used here. It ships no types. */
declare module 'x11' {
  import type { Duplex } from 'node:stream';

  /** Returning true marks an error as handled. */
  export type Callback<T> = (error: Error | null | undefined, value: T) => boolean;

  export interface Geometry {
    borderWidth: number;
    width: number;
    height: number;
  }

  export interface Attributes {
    klass: number;
    mapState: number;
    overrideRedirect: number;
  }

  export interface Property {
    type: number;
    format: number;
    data: Buffer;
  }

  export interface KeyboardState {
    baseMods: number;
    latchedMods: number;
    lockedMods: number;
    lockedGroup: number;
  }

  interface Area {
    x: number;
    y: number;
    width: number;
    height: number;
  }

  export type XEvent =
    | { name: 'ClientMessage'; wid: number; message_type: number; data: number[] }
    | ({ name: 'Expose'; wid: number; count: number } & Area)
    | ({ name: 'ConfigureNotify'; wid1: number } & Area)
    | { name: 'SelectionNotify'; selection: number; owner: number }
    | { name: 'UnmapNotify'; wid: number }
    | { name: 'DamageNotify'; damage: number; area: { x: number; y: number; w: number; h: number } };

  export interface Extensions {
    res: {
      QueryClientIds(
        specs: { client: number; mask: number }[],
        done: Callback<{ client: number; value: number[] }[]>,
      ): void;
    };
    xtest: {
      majorOpcode: number;
      KeyPress: number;
      KeyRelease: number;
      ButtonPress: number;
      ButtonRelease: number;
      MotionNotify: number;
      FakeInput(type: number, detail: number, delay: number, root: number, x: number, y: number): void;
    };
    fixes: {
      SelectionEventMask: { SetSelectionOwner: number };
      SelectSelectionInput(window: number, selection: number, mask: number): void;
    };
    xkb: {
      UseCoreKbd: number;
      GetState(device: number, done: Callback<KeyboardState>): void;
      LatchLockState(
        device: number,
        affectLocks: number,
        locks: number,
        lockGroup: boolean,
        group: number,
        affectLatches: number,
        latches: number,
        latchGroup: boolean,
        latchedGroup: number,
      ): void;
    };
    composite: {
      Redirect: { Automatic: number };
      RedirectWindow(window: number, update: number): void;
      NameWindowPixmap(window: number, pixmap: number): void;
    };
    damage: {
      ReportLevel: { RawRectangles: number };
      Create(damage: number, drawable: number, level: number): void;
    };
  }

  export interface Client {
    atoms: Record<string, number>;
    on(name: 'error', listener: (error: Error) => void): void;
    on(name: 'event', listener: (event: XEvent) => void): void;
    off(name: 'event', listener: (event: XEvent) => void): void;
    setMaxListeners(count: number): void;
    require<Name extends keyof Extensions>(name: Name, done: Callback<Extensions[Name]>): void;
    flush(done: () => void): void;
    AllocID(): number;
    InternAtom(onlyIfExists: boolean, name: string, done: Callback<number>): void;
    CreateWindow(id: number, parent: number, x: number, y: number, width: number, height: number): void;
    ChangeWindowAttributes(window: number, values: { eventMask: number }): void;
    GetWindowAttributes(window: number, done: Callback<Attributes>): void;
    GetGeometry(drawable: number, done: Callback<Geometry>): void;
    QueryTree(window: number, done: Callback<{ parent: number; children: number[] }>): void;
    GetProperty(
      remove: number,
      window: number,
      name: number,
      type: number,
      offset: number,
      words: number,
      done: Callback<Property>,
    ): void;
    TranslateCoordinates(
      from: number,
      to: number,
      x: number,
      y: number,
      done: Callback<{ child: number; destX: number; destY: number }>,
    ): void;
    GetSelectionOwner(selection: number, done: Callback<number>): void;
    GetInputFocus(done: Callback<{ focus: number }>): void;
    QueryPointer(window: number, done: Callback<{ keyMask: number }>): void;
    GrabKeyboard(
      window: number,
      ownerEvents: number,
      time: number,
      pointerMode: number,
      keyboardMode: number,
      done: Callback<number>,
    ): void;
    GrabPointer(
      window: number,
      ownerEvents: number,
      mask: number,
      pointerMode: number,
      keyboardMode: number,
      confineTo: number,
      cursor: number,
      time: number,
      done: Callback<number>,
    ): void;
    GrabKey(
      window: number,
      ownerEvents: number,
      modifiers: number,
      keycode: number,
      pointerMode: number,
      keyboardMode: number,
      done: Callback<void>,
    ): void;
    UngrabKey(window: number, keycode: number, modifiers: number): void;
    GrabButton(
      window: number,
      ownerEvents: number,
      mask: number,
      pointerMode: number,
      keyboardMode: number,
      confineTo: number,
      cursor: number,
      button: number,
      modifiers: number,
      done: Callback<void>,
    ): void;
    UngrabButton(window: number, button: number, modifiers: number): void;
    GetKeyboardMapping(first: number, count: number, done: Callback<number[][]>): void;
    ChangeKeyboardMapping(first: number, keysymsPerKeycode: number, keysyms: number[]): void;
    GetModifierMapping(done: Callback<number[][]>): void;
    SendEvent(destination: number, propagate: number, mask: number, event: XEvent): void;
    SendClientMessage(
      destination: number,
      about: number,
      type: number,
      format: 32,
      data: number[],
      mask?: number,
    ): void;
    CreateGC(id: number, drawable: number, values: { foreground: number }): void;
    PolyFillRectangle(drawable: number, context: number, coordinates: number[]): void;
    GetImage(
      format: number,
      drawable: number,
      x: number,
      y: number,
      width: number,
      height: number,
      planes: number,
      done: Callback<{ depth: number; data: Buffer }>,
    ): void;
  }

  export interface Setup {
    client: Client;
    screen: { root: number }[];
    resource_mask: number;
    min_keycode: number;
    max_keycode: number;
    image_byte_order: number;
    format: Record<number, { bits_per_pixel: number }>;
  }

  const x11: {
    eventMask: Record<'Exposure' | 'StructureNotify' | 'SubstructureNotify', number>;
    parseDisplay(display: string): { host: string; displayNum: string; screenNum: string | number };
    createClient(
      options: {
        display: string;
        stream: Duplex;
        auth: { name: string; data: string };
        disableBigRequests: boolean;
        bufferRequests: { flushOnReply: boolean };
      },
      done: Callback<Setup>,
    ): Client;
  };
  export default x11;
}
