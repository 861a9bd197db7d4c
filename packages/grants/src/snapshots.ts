import { createHash, randomBytes } from 'node:crypto';
import {
  type ComputerUseElement,
  ComputerUseError,
  contentOf,
  type DriverSnapshot,
  quote,
} from '@computer-exec/program-api';

interface Snapshot {
  number: number;
  /** Of the content, focus and positions aside. */
  digest: string;
  /** How many changes had been sent when it was taken. */
  changes: number;
}

/** An element as it was from one snapshot on. Keeping only what changes lets a grant keep every snapshot. */
interface Version {
  since: number;
  element: ComputerUseElement;
}

export interface Recalled {
  element: ComputerUseElement;
  generation: string;
  /** Whether a press, value or key has been sent since, so that the window must be compared before acting. */
  needsComparing: boolean;
}

const stale = (why: string) => new ComputerUseError('stale_snapshot', `${why} Observe again.`);

function digestOf(elements: readonly ComputerUseElement[]): string {
  return createHash('sha256').update(elements.map(contentOf).join('\n')).digest('base64');
}

function isSame(a: ComputerUseElement, b: ComputerUseElement): boolean {
  return (
    a.role === b.role &&
    a.label === b.label &&
    a.context === b.context &&
    a.enabled === b.enabled &&
    a.secure === b.secure
  );
}

/** Which of one grant's snapshots are still current. */
export class Snapshots {
  /** Keeps an id from an earlier grant from naming a snapshot of this one. */
  readonly #prefix = `s${randomBytes(3).toString('hex')}-`;
  readonly #snapshots = new Map<string, Snapshot>();
  readonly #versions = new Map<string, Version[]>();
  #generation = '';
  #count = 0;
  #changes = 0;

  /** Read this before observing and give it to `add`: a change may be sent while the window is being read. */
  get changes(): number {
    return this.#changes;
  }

  /** Call when a press, value or key is sent, and again when it has settled. */
  noteChange(): void {
    this.#changes++;
  }

  /** Returns the new snapshot's id. */
  add({ generation, elements }: DriverSnapshot, changes: number): string {
    this.#enter(generation);
    const number = ++this.#count;
    for (const element of elements) {
      const versions = this.#versions.get(element.ref) ?? [];
      const latest = versions.at(-1);
      if (latest && isSame(latest.element, element)) continue;
      versions.push({ since: number, element: { ...element } });
      this.#versions.set(element.ref, versions);
    }
    const id = `${this.#prefix}${number}`;
    this.#snapshots.set(id, { number, digest: digestOf(elements), changes });
    return id;
  }

  /** The element as that snapshot showed it. */
  recall(id: string, ref: string): Recalled {
    const snapshot = this.#find(id);
    const version = this.#versions.get(ref)?.findLast(({ since }) => since <= snapshot.number);
    if (!version)
      throw new ComputerUseError(
        'not_found',
        `That snapshot has no element with the ref ${quote(ref)}. Use a ref from its elements.`,
      );
    return {
      element: version.element,
      generation: this.#generation,
      needsComparing: snapshot.changes !== this.#changes,
    };
  }

  /** Throws unless the window still has that snapshot's content. */
  compare(id: string, now: DriverSnapshot): void {
    this.#enter(now.generation);
    if (this.#find(id).digest !== digestOf(now.elements))
      throw stale('An action has changed the window since that snapshot.');
  }

  #find(id: string): Snapshot {
    const snapshot = this.#snapshots.get(id);
    if (snapshot) return snapshot;
    throw stale(
      id.startsWith(this.#prefix)
        ? 'The window has navigated since that snapshot.'
        : `${quote(id)} is not a snapshot of this grant.`,
    );
  }

  #enter(generation: string): void {
    if (generation === this.#generation) return;
    this.#generation = generation;
    this.#snapshots.clear();
    this.#versions.clear();
  }
}
