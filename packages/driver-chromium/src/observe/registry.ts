import type { ComputerUseElement } from '@computer-exec/program-api';
import type { Tab } from '../tab/tab.ts';
import type { NodeAddress } from '../tab/world.ts';

/** An element as last read, with the evidence by which the last check sees that it is still the same. */
export interface Entry extends NodeAddress {
  element: ComputerUseElement;
  signature: string;
  /** Its `id` and `class`, where its context was taken from them. */
  hooks?: string;
  /** The node from whose text its context or label was taken. */
  source?: { backendNodeId: number; encloses: boolean; fingerprint: string };
}

/** What the driver remembers of the tab's present document. */
interface Memory {
  documents: number;
  refs: Map<string, string>;
  secureIds: Set<number>;
  entries: Map<string, Entry>;
}

/** Gives out refs. The browser's node ids start again in each new process, so they mean nothing across documents. */
export class Registry {
  readonly #tab: Tab;
  #memory: Memory | undefined;
  #lastRef = 0;

  constructor(tab: Tab) {
    this.#tab = tab;
  }

  get #current(): Memory {
    const { documents } = this.#tab;
    if (this.#memory?.documents !== documents) {
      this.#memory = { documents, refs: new Map(), secureIds: new Set(), entries: new Map() };
    }
    return this.#memory;
  }

  /** The nodes that have ever been seen to be secure. */
  get secureIds(): Set<number> {
    return this.#current.secureIds;
  }

  newRef(): string {
    return `e${++this.#lastRef}`;
  }

  refOf({ frame, backendNodeId }: NodeAddress): string {
    const { refs } = this.#current;
    const key = `${frame.id} ${backendNodeId}`;
    const ref = refs.get(key) ?? this.newRef();
    refs.set(key, ref);
    return ref;
  }

  remember(entries: Entry[]): void {
    this.#current.entries = new Map(entries.map((entry) => [entry.element.ref, entry]));
  }

  /** Whether the frame was in scope when the page was last read. */
  hasFrame(frameId: string): boolean {
    return [...this.#current.entries.values()].some(({ frame }) => frame.id === frameId);
  }

  entry(ref: string): Entry | undefined {
    return this.#current.entries.get(ref);
  }
}
