import { hash, randomBytes } from 'node:crypto';
import { type ComputerUseElement, ComputerUseError, type DriverSnapshot, quote } from '@computer-exec/program-api';

/** A longer value is remembered by its hash, so that editing a document does not keep every draft. */
const MAX_KEPT_VALUE = 256;

interface Snapshot {
  number: number;
  /** Of its refs, in order. */
  digest: string;
  /** How many changes had been sent when it was taken. */
  changes: number;
}

/** An element as it was from one snapshot on. Keeping only what changes lets a grant keep every snapshot. */
interface Version {
  since: number;
  element: ComputerUseElement;
  valueHash: string | undefined;
}

export interface Recalled {
  element: ComputerUseElement;
  generation: string;
  /** Whether a press, value or key has been sent since, so that the window must be compared before acting. */
  needsComparing: boolean;
}

const stale = (why: string) => new ComputerUseError('stale_snapshot', `${why} Observe again.`);

const sha256 = (text: string) => hash('sha256', text, 'base64');
const digestOf = (elements: readonly ComputerUseElement[]) => sha256(JSON.stringify(elements.map(({ ref }) => ref)));
const hashOfLong = (value = '') => (value.length > MAX_KEPT_VALUE ? sha256(JSON.stringify(value)) : undefined);

function versionOf(element: ComputerUseElement, since: number): Version {
  const valueHash = hashOfLong(element.value);
  const kept = { ...element, actions: [...element.actions] };
  if (valueHash) delete kept.value;
  return { since, element: kept, valueHash };
}

/** Whether the element still says the same, focus and position aside. */
function isSame({ element: a, valueHash }: Version, b: ComputerUseElement): boolean {
  return (
    a.role === b.role &&
    a.label === b.label &&
    (valueHash ? valueHash === hashOfLong(b.value) : a.value === b.value) &&
    a.context === b.context &&
    a.enabled === b.enabled &&
    a.secure === b.secure &&
    a.parent === b.parent &&
    a.checked === b.checked &&
    a.selected === b.selected &&
    a.expanded === b.expanded &&
    a.readOnly === b.readOnly &&
    a.invalid === b.invalid &&
    a.actions.length === b.actions.length &&
    a.actions.every((kind, index) => kind === b.actions[index])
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
      const versions = this.#versions.get(element.ref);
      const latest = versions?.at(-1);
      if (!versions) this.#versions.set(element.ref, [versionOf(element, number)]);
      else if (latest && !isSame(latest, element)) versions.push(versionOf(element, number));
    }
    const id = `${this.#prefix}${number}`;
    this.#snapshots.set(id, { number, digest: digestOf(elements), changes });
    return id;
  }

  /** The element as that snapshot showed it. */
  recall(id: string, ref: string): Recalled {
    const snapshot = this.#find(id);
    const version = this.#versionIn(snapshot, ref);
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
    const snapshot = this.#find(id);
    const isUnchanged = (element: ComputerUseElement) => {
      const version = this.#versionIn(snapshot, element.ref);
      return version !== undefined && isSame(version, element);
    };
    if (snapshot.digest !== digestOf(now.elements) || !now.elements.every(isUnchanged))
      throw stale('An action has changed the window since that snapshot.');
  }

  #versionIn({ number }: Snapshot, ref: string): Version | undefined {
    return this.#versions.get(ref)?.findLast(({ since }) => since <= number);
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
