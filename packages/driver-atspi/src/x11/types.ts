import type { KeyChord, KeyModifier } from '@computer-exec/program-api';

export interface Point {
  x: number;
  y: number;
}

export interface Rectangle extends Point {
  width: number;
  height: number;
}

/** A top-level window as the X server knows it. */
export interface XWindow {
  /** The application's own window, not the frame that the window manager put around it. */
  id: number;
  pid: number | undefined;
  title: string;
  /** On the screen, without the window manager's frame. */
  bounds: Rectangle;
  /** `bounds` without the shadow that a GTK window draws around itself. */
  body: Rectangle;
  /** The window whose dialog or popup this is. */
  transientFor: number | undefined;
  /** A menu, list or tooltip, which the window manager does not manage. */
  popup: boolean;
  tooltip: boolean;
  modal: boolean;
  /** False while it is minimised or on another workspace. */
  viewable: boolean;
  /** Whether it has the keyboard focus. */
  active: boolean;
}

export type Input =
  | { kind: 'key'; chord: KeyChord }
  | { kind: 'text'; text: string }
  | { kind: 'move'; at: Point }
  | { kind: 'click'; at: Point; button: 'primary' | 'secondary'; count: number; modifiers?: readonly KeyModifier[] }
  | { kind: 'wheel'; at: Point; direction: 'up' | 'down' | 'left' | 'right'; notches: number }
  | DragInput;

/** The steps of a drag. After `pick-up`, the button is down until `drop` or `Display.endDrag`. */
export type DragInput =
  /** Refused unless each of the `stops` to come is in one of its windows. */
  | { kind: 'pick-up'; at: Point; stops: readonly { at: Point; windows: readonly number[] }[] }
  | { kind: 'carry'; at: Point }
  | { kind: 'drop'; at: Point };

/** Where input is allowed to arrive. */
export interface Destination {
  /** The windows in which the focus, or the point, must be. */
  windows: readonly number[];
  /** Whether the granted window has a menu or list open, which explains a grab of the keyboard or pointer. */
  popupOpen: boolean;
}

/** The X server. Every method has a deadline, and none waits for an application. */
export interface Display {
  /** Every managed window and every mapped popup, of one process if given, from the bottom of the stack up. */
  windows(pid?: number): Promise<XWindow[]>;
  /** Asks the window manager to restore, raise and focus a window. Resolves to whether it then has the focus. */
  activate(window: number, signal: AbortSignal): Promise<boolean>;
  /** Waits until a click there would not make a double click. Resolves to whether it waited. `send` also does this. */
  avoidDoubleClick(at: Point): Promise<boolean>;
  /**
   * Checks that the input will reach the destination, calls `beforeSend`, and sends it with no `await` in between.
   * Throws `not_actionable` only before `beforeSend`. Resolves once the server has passed the input on.
   * `signal` stops a long text between two batches of characters, and a drag between two moves.
   */
  send(input: Input, to: Destination, beforeSend: () => void, signal?: AbortSignal): Promise<void>;
  /** Must follow a `pick-up`. If the button is still down, cancels the drag and lets go where it began, as `close` does. */
  endDrag(): Promise<void>;
  /**
   * A PNG of these windows' own pixels, whatever covers them: the first, with the others drawn over it where they are
   * on the screen. `masks` are painted over; `window` says whose they are, so that a dialog above one stays whole.
   */
  capture(windows: readonly XWindow[], masks: readonly (Rectangle & { window: number })[]): Promise<Buffer>;
  /** Changes whenever the window's own pixels or its place do. Undefined if it is not viewable. */
  digest(window: XWindow): Promise<string | undefined>;
  /** The process that holds a selection: undefined if nobody does, and 0 if it is not known. */
  selectionOwner(selection: 'CLIPBOARD' | 'PRIMARY'): Promise<number | undefined>;
  close(): void;
}
