import { hash, randomBytes } from 'node:crypto';
import {
  type ComputerUseElement,
  ComputerUseError,
  type DriverSnapshot,
  MAX_OBSERVED_ELEMENTS,
} from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';

/** A longer value is remembered by its hash, so that editing a document does not keep every draft. */
const MAX_KEPT_VALUE = 256;
/**
 * Old versions are swept once the versions and outlines added since the last sweep exceed the window's element count by
 * this many. A sweep drops those that were already out of date at the previous sweep.
 */
const CHANGES_BETWEEN_SWEEPS = 100;

/** A hash of the window's refs in order, valid from snapshot number `since`. */
interface Outline {
  since: number;
  digest: string;
}

/** An element's state from snapshot number `since`. Storing only changes avoids a copy of the window per snapshot. */
interface Version {
  since: number;
  /** The last snapshot in which the element had this state. */
  until: number;
  element: ComputerUseElement;
  valueHash: string | undefined;
  previous: Version | undefined;
}

export interface Recalled {
  element: ComputerUseElement;
  generation: string;
  /** Whether an action that can make snapshots stale was sent since. If so, call `compare` before acting. */
  needsComparing: boolean;
}

const stale = (why: string) => new ComputerUseError('stale_snapshot', `${why} Observe again.`);

const sha256 = (text: string) => hash('sha256', text, 'base64');
const textOf = ({ value, partialValue }: ComputerUseElement) => value ?? partialValue;
const hashOfLong = (value = '') => (value.length > MAX_KEPT_VALUE ? sha256(JSON.stringify(value)) : undefined);

function versionOf(element: ComputerUseElement, since: number, previous: Version | undefined): Version {
  const valueHash = hashOfLong(textOf(element));
  const kept = { ...element, actions: [...element.actions] };
  if (valueHash) delete kept[element.value === undefined ? 'partialValue' : 'value'];
  return { since, until: since, element: kept, valueHash, previous };
}

function areEqual(a: readonly string[], b: readonly string[]): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return a.length === b.length;
}

/** Whether the element is unchanged, ignoring focus and position. */
function isSame({ element: a, valueHash }: Version, b: ComputerUseElement): boolean {
  return (
    a.role === b.role &&
    a.label === b.label &&
    a.rawLabel === b.rawLabel &&
    (valueHash ? valueHash === hashOfLong(textOf(b)) : textOf(a) === textOf(b)) &&
    a.context === b.context &&
    a.enabled === b.enabled &&
    a.secure === b.secure &&
    a.parent === b.parent &&
    a.checked === b.checked &&
    a.selected === b.selected &&
    a.expanded === b.expanded &&
    a.busy === b.busy &&
    a.readOnly === b.readOnly &&
    a.invalid === b.invalid &&
    areEqual(a.actions, b.actions)
  );
}

/**
 * Tracks which of one grant's snapshots are still current. A snapshot of any age stays usable for an element that has
 * not changed. Old versions of changed or removed elements are dropped, so that a busy window cannot fill the host's
 * memory.
 */
export class Snapshots {
  /** Keeps an id from an earlier grant from naming a snapshot of this one. */
  readonly #prefix = `s${randomBytes(3).toString('hex')}-`;
  /** The latest version of each element. */
  readonly #versions = new Map<string, Version>();
  #outlines: Outline[] = [];
  /** Most readings have the refs of the one before, and comparing them is quicker than hashing. */
  #lastHashed: { refs: string[]; digest: string } | undefined;
  /** Runs of consecutive partial snapshots. */
  #partialRuns: { since: number; until: number }[] = [];
  #generation = '';
  #windowSize = 0;
  /** Snapshots are numbered from 1. */
  #count = 0;
  /** The last snapshot of an earlier generation. */
  #lastEnded = 0;
  /** The last snapshot that an action may have made stale. */
  #lastPossiblyStale = 0;
  #changes = 0;
  #sweeps = { last: 0, forgottenBefore: 0, notedSince: 0 };

  /** Read this before observing and pass it to `add`, which uses it to detect an action sent during the read. */
  get changes(): number {
    return this.#changes;
  }

  /** Call when an action that can make snapshots stale is sent, and again when it has settled. */
  noteChange(): void {
    this.#changes++;
    this.#lastPossiblyStale = this.#count;
  }

  /** Returns the new snapshot's id. A `partial` one says nothing of the elements that it leaves out. */
  add({ generation, elements, partial }: DriverSnapshot, changes: number): string {
    this.#setGeneration(generation);
    const number = ++this.#count;
    if (changes !== this.#changes) this.#lastPossiblyStale = number;
    for (const element of elements) {
      const latest = this.#versions.get(element.ref);
      if (latest && isSame(latest, element)) latest.until = number;
      else {
        this.#versions.set(element.ref, versionOf(element, number, latest));
        this.#sweeps.notedSince++;
      }
    }
    if (partial) this.#notePartial(number, elements);
    else this.#noteOutline(number, elements);
    if (this.#sweeps.notedSince > this.#windowSize + CHANGES_BETWEEN_SWEEPS) this.#sweep();
    return `${this.#prefix}${number}`;
  }

  /** The element as that snapshot showed it. */
  recall(id: string, ref: string): Recalled {
    const number = this.#numberOf(id);
    const version = this.#versionIn(number, ref);
    if (!version) {
      if (number < this.#sweeps.forgottenBefore) throw stale('The window has changed much since that snapshot.');
      throw new ComputerUseError(
        'not_found',
        `That snapshot has no element with the ref ${quote(ref)}. Use a ref from its elements.`,
      );
    }
    const needsComparing = number <= this.#lastPossiblyStale;
    if (needsComparing && this.#isPartial(number))
      throw stale('That snapshot holds only a part of the window, and an action may have changed the window since.');
    return { element: version.element, generation: this.#generation, needsComparing };
  }

  /** Throws unless the window still has that snapshot's content. */
  compare(id: string, now: DriverSnapshot): void {
    this.#setGeneration(now.generation);
    const number = this.#numberOf(id);
    const isUnchanged = (element: ComputerUseElement) => {
      const version = this.#versionIn(number, element.ref);
      return version !== undefined && isSame(version, element);
    };
    const outline = this.#outlines.findLast(({ since }) => since <= number);
    if (outline?.digest !== this.#digestOf(now.elements) || !now.elements.every(isUnchanged))
      throw stale('An action has changed the window since that snapshot.');
  }

  #digestOf(elements: readonly ComputerUseElement[]): string {
    const refs = elements.map(({ ref }) => ref);
    const last = this.#lastHashed;
    if (last?.refs.length === refs.length && refs.every((ref, index) => ref === last.refs[index])) return last.digest;
    this.#lastHashed = { refs, digest: sha256(JSON.stringify(refs)) };
    return this.#lastHashed.digest;
  }

  #noteOutline(number: number, elements: readonly ComputerUseElement[]): void {
    this.#windowSize = elements.length;
    const digest = this.#digestOf(elements);
    if (this.#outlines.at(-1)?.digest === digest) return;
    this.#outlines.push({ since: number, digest });
    this.#sweeps.notedSince++;
  }

  #notePartial(number: number, elements: readonly ComputerUseElement[]): void {
    // The window's size is not known. Reading other parts of a large one must not pass for changes to a small one.
    this.#windowSize = Math.max(
      this.#windowSize,
      elements.length,
      this.#outlines.length > 0 ? 0 : MAX_OBSERVED_ELEMENTS,
    );
    const run = this.#partialRuns.at(-1);
    if (run?.until === number - 1) run.until = number;
    else this.#partialRuns.push({ since: number, until: number });
  }

  #isPartial(number: number): boolean {
    return number <= (this.#partialRuns.findLast(({ since }) => since <= number)?.until ?? 0);
  }

  #versionIn(number: number, ref: string): Version | undefined {
    let version = this.#versions.get(ref);
    while (version && version.since > number) version = version.previous;
    return version;
  }

  #numberOf(id: string): number {
    const number = Number.parseInt(id.slice(this.#prefix.length), 10);
    if (id !== `${this.#prefix}${number}` || !(number >= 1 && number <= this.#count))
      throw stale(`${quote(id)} is not a snapshot of this grant.`);
    if (number <= this.#lastEnded) throw stale('The window has navigated since that snapshot.');
    return number;
  }

  #sweep(): void {
    const { last } = this.#sweeps;
    for (const [ref, latest] of this.#versions) {
      let oldest = latest;
      while (oldest.previous && oldest.previous.until >= last) oldest = oldest.previous;
      oldest.previous = undefined;
      if (latest.until < last) this.#versions.delete(ref);
    }
    this.#outlines = this.#outlines.filter((_, at, all) => (all[at + 1]?.since ?? Number.POSITIVE_INFINITY) > last);
    this.#sweeps = { last: this.#count, forgottenBefore: last, notedSince: 0 };
  }

  #setGeneration(generation: string): void {
    if (generation === this.#generation) return;
    this.#generation = generation;
    this.#lastEnded = this.#count;
    this.#outlines = [];
    this.#partialRuns = [];
    this.#versions.clear();
  }
}
