import { type Application, method, property } from '../bus/application.ts';
import { type Reference, Role, type States, statesOf } from '../bus/constants.ts';

/** An object's role and interfaces. Except for `CHANGING_ROLES`, they are fixed for its lifetime. */
interface TypeInfo {
  role: number;
  roleName?: string;
  interfaces: ReadonlySet<string>;
}

interface Cached {
  role: number;
  interfaces: string[];
  name: string;
  description: string;
  states: States;
  childCount: number;
  children: string[];
}

interface Details {
  Name: string;
  Description: string;
  ChildCount: number;
}

type CacheItem = [Reference, Reference, Reference, number, number, string[], string, number, string, number[]];

/** A field changes its role when it starts or stops hiding its text, and a GTK 3 menu item when it gets a submenu. */
const CHANGING_ROLES = new Set<number>([Role.text, Role.entry, Role.passwordText, Role.menuItem, Role.menu]);
const MAX_ACTIONS = 6;
/** The cache has every closed menu and other window too. Past this many for each object shown, asking singly is quicker. */
const MAX_WASTE = 3;
const MIN_WASTE = 300;

const interfacesOf = (names: readonly string[] = []) =>
  new Set(names.map((name) => name.slice(name.lastIndexOf('.') + 1)));

/** A cache that keeps only the entries used in this reading of the window and the previous one. */
class RecentCache<T> {
  #current = new Map<string, T>();
  #earlier = new Map<string, T>();

  rotate(): void {
    this.#earlier = this.#current;
    this.#current = new Map();
  }

  async getOrRead(key: string, read: () => Promise<T | undefined>): Promise<T | undefined> {
    const value = this.#current.get(key) ?? this.#earlier.get(key) ?? (await read());
    if (value !== undefined) this.#current.set(key, value);
    return value;
  }
}

/** The names of an object's actions. `GetActions` would be one call, but it gives them translated. */
export async function readActions(application: Application, path: string): Promise<string[]> {
  // GTK 4 follows a widget's own action with every action of its window, such as "window.close".
  const count =
    application.toolkit === 'gtk4' ? 1 : await application.ask<number>(property(path, 'Action', 'NActions'));
  const asked = Array.from({ length: Math.min(count ?? 0, MAX_ACTIONS) }, (_, index) =>
    application.ask<string>(method(path, 'Action', 'GetName', 'i', index)),
  );
  return (await Promise.all(asked)).map((name = '') => name.toLowerCase().replaceAll(' ', ''));
}

/** Reads objects' properties with as few D-Bus calls as the toolkit allows. */
export class Facts {
  readonly #application: Application;
  readonly #typeInfos = new RecentCache<TypeInfo>();
  readonly #actions = new RecentCache<string[]>();
  #cache = new Map<string, Cached>();
  #isCacheWasteful = false;
  #details = new Map<string, Promise<Partial<Details>>>();

  constructor(application: Application) {
    this.#application = application;
  }

  /** Call after a whole reading, with the number of objects that it had. */
  noteUse(count: number): void {
    this.#isCacheWasteful ||= this.#application.toolkit === 'gtk3' && this.#cache.size > MAX_WASTE * count + MIN_WASTE;
  }

  /** Call before each reading of the window. GTK gives most of its tree, as it is now, in one call. */
  async refresh(isWhole: boolean): Promise<void> {
    this.#details = new Map();
    this.#cache = new Map();
    if (!isWhole) return;
    this.#typeInfos.rotate();
    this.#actions.rotate();
    const { toolkit, isDirect } = this.#application;
    if (this.#isCacheWasteful || (toolkit !== 'gtk4' && !(toolkit === 'gtk3' && isDirect))) return;
    const all = await this.#application.ask<CacheItem[]>(method('/org/a11y/atspi/cache', 'Cache', 'GetItems'));
    // Older bridges send items of another shape.
    const items = all?.filter((item) => item.length === 10) ?? [];
    const cache = new Map<string, Cached>();
    for (const [[, path], , , , childCount, interfaces, name, role, description, states] of items) {
      cache.set(path, { role, interfaces, name, description, states: statesOf(states), childCount, children: [] });
    }
    // In GTK 4 the cache's parent links disagree with the lists of children, so they are not used.
    for (const [[, path], , [, parent], index] of toolkit === 'gtk4' ? [] : items) {
      const { children, childCount = 0 } = cache.get(parent) ?? {};
      // If two children have the same index, leave it empty, so that `children` asks the parent instead.
      if (children && index >= 0 && index < childCount) children[index] = index in children ? '' : path;
    }
    this.#cache = cache;
  }

  async states(path: string): Promise<States | undefined> {
    return this.#cache.get(path)?.states ?? this.#application.statesOf(path);
  }

  async name(path: string): Promise<string> {
    return this.#cache.get(path)?.name ?? (await this.#detailsOf(path))?.Name ?? this.#application.nameOf(path);
  }

  async description(path: string): Promise<string> {
    return (
      this.#cache.get(path)?.description ??
      (await this.#detailsOf(path))?.Description ??
      this.#application.nameOf(path, 'Description')
    );
  }

  async children(path: string): Promise<string[]> {
    const cached = this.#cache.get(path);
    if (!cached && (await this.#detailsOf(path))?.ChildCount === 0) return [];
    const whole = cached && cached.children.filter(Boolean).length === cached.childCount;
    // A GTK 3 stack lists only its current page, and does not tell the cache when that changes.
    const pageChanged = cached?.childCount === 1 && !this.#cache.get(cached.children[0] ?? '')?.states.showing;
    return whole && !pageChanged ? cached.children : this.#application.childrenOf(path);
  }

  async typeInfo(path: string): Promise<TypeInfo | undefined> {
    const cached = this.#cache.get(path);
    if (cached && !this.#needsRoleName(cached.role))
      return { role: cached.role, interfaces: interfacesOf(cached.interfaces) };
    const typeInfo = await this.#typeInfos.getOrRead(path, () => this.#readTypeInfo(path));
    if (!typeInfo || !CHANGING_ROLES.has(typeInfo.role)) return typeInfo;
    return this.#readTypeInfo(path);
  }

  /**
   * Cached by role, and only while enabled: the actions differ for a disabled widget, and in Qt for a button that has
   * become checkable.
   */
  async actions(path: string, role: number, { sensitive }: States): Promise<string[]> {
    if (!sensitive) return [];
    return (await this.#actions.getOrRead(`${path} ${role}`, () => readActions(this.#application, path))) ?? [];
  }

  /** One call in place of three, for what GTK 3 keeps out of its cache, such as the cells of a table. */
  #detailsOf(path: string): Promise<Partial<Details>> | undefined {
    if (!this.#application.takesGetAll) return undefined;
    const details =
      this.#details.get(path) ??
      this.#application.propertiesOf<Details>(path, 'Accessible', ['Name', 'Description', 'ChildCount']);
    this.#details.set(path, details);
    return details;
  }

  #needsRoleName(role: number): boolean {
    return this.#application.toolkit === 'gtk4' && role === Role.filler;
  }

  async #readTypeInfo(path: string): Promise<TypeInfo | undefined> {
    const application = this.#application;
    const [role, interfaces] = await Promise.all([
      application.ask<number>(method(path, 'Accessible', 'GetRole')),
      application.ask<string[]>(method(path, 'Accessible', 'GetInterfaces')),
    ]);
    if (role === undefined) return undefined;
    const needsRoleName = this.#needsRoleName(role);
    const roleName = needsRoleName
      ? await application.ask<string>(method(path, 'Accessible', 'GetRoleName'))
      : undefined;
    return { role, roleName, interfaces: interfacesOf(interfaces) };
  }
}
