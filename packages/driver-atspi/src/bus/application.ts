import { ComputerUseError } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import type { Point, Rectangle } from '../x11/types.ts';
import { isLocalAddress } from './accessibility-bus.ts';
import { type Call, Connection, errorName, Unanswered } from './connection.ts';
import { Coordinates, NULL_PATH, REGISTRY, type Reference, ROOT_PATH, type States, statesOf } from './constants.ts';

/** `other` is mostly treated like GTK 3, whose AT-SPI bridge most other programs use. */
export type Toolkit = 'gtk3' | 'gtk4' | 'qt' | 'other';

type Interface =
  | 'Accessible'
  | 'Action'
  | 'Application'
  | 'Cache'
  | 'Component'
  | 'Document'
  | 'EditableText'
  | 'Selection'
  | 'Table'
  | 'Text'
  | 'Value';

export const method = (
  path: string,
  name: Interface,
  member: string,
  signature?: string,
  ...body: unknown[]
): Call => ({
  path,
  interface: `org.a11y.atspi.${name}`,
  member,
  signature,
  body,
});

export const property = (path: string, name: Interface, member: string): Call => ({
  path,
  interface: 'org.freedesktop.DBus.Properties',
  member: 'Get',
  signature: 'ss',
  body: [`org.a11y.atspi.${name}`, member],
});

const allProperties = (path: string, name: Interface): Call => ({
  path,
  interface: 'org.freedesktop.DBus.Properties',
  member: 'GetAll',
  signature: 's',
  body: [`org.a11y.atspi.${name}`],
});

export const setNumber = (path: string, value: number): Call => ({
  ...property(path, 'Value', 'CurrentValue'),
  member: 'Set',
  signature: 'ssv',
  body: ['org.a11y.atspi.Value', 'CurrentValue', ['d', value]],
});

/** A connection for one command. `send` writes it synchronously, and resolves to the application's reply. */
export interface Channel {
  send(call: Call): Promise<unknown>;
  close(): void;
}

const GONE = /\.(ServiceUnknown|NameHasNoOwner|NoReply|Disconnected)$/;

function toolkitOf(name = '', version = ''): Toolkit {
  if (/^qt$/i.test(name)) return 'qt';
  if (!/^gtk$/i.test(name)) return 'other';
  return Number.parseInt(version, 10) >= 4 ? 'gtk4' : 'gtk3';
}

/** One program on the accessibility bus. */
export class Application {
  readonly busName: string;
  name = '';
  pid = 0;
  toolkit: Toolkit = 'other';
  /** GTK 4.10 changed how positions and names are computed. */
  isGtk410OrLater = false;
  /** A browser's engine draws all of its windows, as hypertext. */
  isWeb = false;
  isSwing = false;
  readonly #bus: Connection;
  #direct: { address: string; connection: Connection; answerMs: number | undefined } | undefined;

  constructor(bus: Connection, busName: string) {
    this.#bus = bus;
    this.busName = busName;
  }

  static async all(bus: Connection): Promise<Application[]> {
    const children = method(ROOT_PATH, 'Accessible', 'GetChildren');
    const found = (await bus.call<Reference[]>({ ...children, destination: REGISTRY })).map(async ([busName]) => {
      const application = new Application(bus, busName);
      application.pid = await bus.askBus<number>('GetConnectionUnixProcessID', 's', busName).catch(() => 0);
      return application;
    });
    return (await Promise.all(found)).filter(({ pid }) => pid > 0);
  }

  async identify(): Promise<void> {
    const [name, toolkit, version] = await Promise.all([
      this.nameOf(ROOT_PATH),
      this.ask<string>(property(ROOT_PATH, 'Application', 'ToolkitName')),
      this.ask<string>(property(ROOT_PATH, 'Application', 'Version')),
    ]);
    this.name = name;
    this.toolkit = toolkitOf(toolkit, version);
    this.isSwing = /j2se|java/i.test(toolkit ?? '');
    this.isWeb = /^(gecko|chromium)$/i.test(toolkit ?? '');
    this.isGtk410OrLater = this.toolkit === 'gtk4' && !/^4\.\d\./.test(version ?? '');
  }

  /** GTK 3 also offers a peer-to-peer socket. It is faster than the bus, and connecting makes GTK fill its cache. */
  async connectDirectly(answerMs: number | undefined): Promise<void> {
    if (this.toolkit === 'gtk4' || this.toolkit === 'qt') return;
    const address = await this.ask<string>(method(ROOT_PATH, 'Application', 'GetApplicationBusAddress'));
    if (!address || !isLocalAddress(address)) return;
    // A sandboxed application's socket may be unreachable.
    const connection = await this.#dial(address, answerMs).catch(() => undefined);
    if (connection) this.#direct = { address, connection, answerMs };
  }

  get isDirect(): boolean {
    return this.#direct !== undefined;
  }

  /** Undefined if the object has gone or lacks the method. Throws if the application has exited or does not reply. */
  async ask<T>(call: Call): Promise<T | undefined> {
    const connection = this.#direct?.connection ?? this.#bus;
    try {
      // A direct connection needs no destination, and both sides are quicker without one.
      return await connection.call<T>(call, this.#direct ? undefined : this.busName);
    } catch (cause) {
      if (cause instanceof Unanswered) throw cause;
      if (!connection.closed && !GONE.test(errorName(cause))) return undefined;
      throw new ComputerUseError('target_lost', `The application ${quote(this.name)} has closed.`, { cause });
    }
  }

  /** Whether several properties cost one call. `GetAll` crashes Qt 5 applications, so only ATK's bridge is sent it. */
  get takesGetAll(): boolean {
    return this.toolkit === 'gtk3' || this.isWeb;
  }

  /** The requested properties that the object has. Never read `Value` from a secure field. */
  async propertiesOf<T>(path: string, name: Interface, members: readonly (keyof T & string)[]): Promise<Partial<T>> {
    // ATK's bridge aborts the application if one of them has no value, as an empty number field has none.
    if (this.takesGetAll && name === 'Accessible') return (await this.ask<T>(allProperties(path, name))) ?? {};
    const asked = members.map(async (member) => [member, await this.ask(property(path, name, member))]);
    return Object.fromEntries(await Promise.all(asked));
  }

  /** Resolves once the application's main loop is free to reply. */
  async ping(): Promise<void> {
    await this.ask(method(ROOT_PATH, 'Accessible', 'GetRole'));
  }

  /**
   * If a call opens a dialog, GTK 3 stops reading that connection until the dialog closes. So each command gets a
   * connection of its own.
   */
  async openChannel(): Promise<Channel> {
    const own = this.#direct && (await this.#dial(this.#direct.address, this.#direct.answerMs));
    return {
      send: (call) => (own ?? this.#bus).call(call, this.busName),
      close: () => own?.close(),
    };
  }

  /** The paths of those objects that are this program's own. Another program's embedded content is left out. */
  pathsOf(references: readonly Reference[] = []): string[] {
    return references.filter(([name, path]) => name === this.busName && path !== NULL_PATH).map(([, path]) => path);
  }

  async pathFrom(call: Call): Promise<string | undefined> {
    const reference = await this.ask<Reference>(call);
    return reference && this.pathsOf([reference])[0];
  }

  async childrenOf(path: string): Promise<string[]> {
    return this.pathsOf(await this.ask<Reference[]>(method(path, 'Accessible', 'GetChildren')));
  }

  async related(path: string, relation: number): Promise<string[]> {
    const relations = await this.ask<[number, Reference[]][]>(method(path, 'Accessible', 'GetRelationSet'));
    return this.pathsOf(relations?.flatMap(([kind, targets]) => (kind === relation ? targets : [])));
  }

  async nameOf(path: string, which: 'Name' | 'Description' | 'AccessibleId' = 'Name'): Promise<string> {
    return (await this.ask<string>(property(path, 'Accessible', which))) ?? '';
  }

  /** It must never be asked of a field that may be secure. */
  async textOf(path: string): Promise<string> {
    // GTK 4 takes an end of -1 to mean nothing, not everything.
    const length = this.takesGetAll ? -1 : await this.lengthOf(path);
    return (length && (await this.ask<string>(method(path, 'Text', 'GetText', 'ii', 0, length)))) || '';
  }

  /** In characters, as all offsets are. */
  async lengthOf(path: string): Promise<number> {
    return (await this.ask<number>(property(path, 'Text', 'CharacterCount'))) ?? 0;
  }

  async attributesOf(path: string): Promise<Record<string, string | undefined>> {
    return (await this.ask(method(path, 'Accessible', 'GetAttributes'))) ?? {};
  }

  async statesOf(path: string): Promise<States | undefined> {
    const words = await this.ask<number[]>(method(path, 'Accessible', 'GetState'));
    return words && statesOf(words);
  }

  /** GTK 4 knows only positions within the window, and Qt 5 gets those wrong. */
  get coordinates(): number {
    return this.toolkit === 'gtk4' ? Coordinates.window : Coordinates.screen;
  }

  /** Of the object, or of a range of its text. Undefined if that has no position on the screen. */
  async extentsOf(path: string, range?: readonly [number, number]): Promise<Rectangle | undefined> {
    const extents = await this.ask<number[]>(
      range
        ? method(path, 'Text', 'GetRangeExtents', 'iiu', ...range, this.coordinates)
        : method(path, 'Component', 'GetExtents', 'u', this.coordinates),
    );
    const [x = 0, y = 0, width = 0, height = 0] = extents ?? [];
    return width > 0 && height > 0 && x > -(2 ** 30) ? { x, y, width, height } : undefined;
  }

  /** The child that the toolkit finds at a point, in its own coordinates. */
  childAt(path: string, { x, y }: Point): Promise<string | undefined> {
    return this.pathFrom(method(path, 'Component', 'GetAccessibleAtPoint', 'iiu', x, y, this.coordinates));
  }

  /**
   * Calls back with each such event from now on. An event is named as in `state-changed:showing`, and `on` is its first
   * number. Never subscribe to one that carries text.
   */
  async watch(event: string, listener: (path: string, on: boolean) => void): Promise<void> {
    const [kind = '', detail] = event.split(':');
    const name = kind.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
    this.#bus.onSignal(({ sender, member, path, body }) => {
      if (sender === this.busName && member === name && path) listener(path, body?.[1] === 1);
    });
    const rule = `type='signal',sender='${this.busName}',member='${name}'${detail ? `,arg0='${detail}'` : ''}`;
    await this.#bus.askBus('AddMatch', 's', rule);
    await this.#bus.call({
      destination: REGISTRY,
      path: '/org/a11y/atspi/registry',
      interface: REGISTRY,
      member: 'RegisterEvent',
      signature: 's',
      body: [`object:${event}`],
    });
  }

  close(): void {
    this.#direct?.connection.close();
  }

  async #dial(address: string, answerMs: number | undefined): Promise<Connection> {
    const connection = new Connection(address, { direct: true, answerMs });
    try {
      await connection.call(method(ROOT_PATH, 'Accessible', 'GetRole'));
      return connection;
    } catch (error) {
      connection.close();
      throw error;
    }
  }
}
