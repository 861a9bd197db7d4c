import type { ComputerUseElement } from '@computer-exec/program-api';
import type { Frame, NodeAddress } from '../tab/isolated-world.ts';
import type { Tab } from '../tab/tab.ts';
import type { AxNode } from './accessibility.ts';
import type { DomDocument } from './dom.ts';
import { SecretFields } from './secret-fields.ts';

/**
 * A document and its accessibility tree, read with no mutation between them. Otherwise the page could undo what only the
 * tree saw, and no later DOM would show that.
 */
export interface Reading {
  dom: DomDocument;
  tree: AxNode[];
  /** The page's count of mutations, unless the tree was patched for a target and so cannot serve an observation. */
  mutations: number | undefined;
}

/** A node that has left the document may come back, so its ref is kept until there are this many such. */
const MAX_ABSENT_REFS = 10_000;

/** An element as last read, with what the last check compares to detect a change. */
export interface Entry extends NodeAddress {
  element: ComputerUseElement;
  signature: string;
  /** Its `id` and `class` attributes, if its context was taken from them. */
  idAndClass?: string;
  /** The node from whose text its context or label was taken. */
  source?: { backendNodeId: number; encloses: boolean; fingerprint: string };
}

/** What the driver remembers of one frame's document. */
interface FrameMemory {
  frame: Frame;
  refs: Map<number, string>;
  secrets: SecretFields;
  reading?: Reading;
}

/** What the driver remembers of the tab's present document. */
interface Memory {
  documents: number;
  frames: Map<string, FrameMemory>;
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
      this.#memory = { documents, frames: new Map(), entries: new Map() };
    }
    return this.#memory;
  }

  #of(frame: Frame): FrameMemory {
    const { frames } = this.#current;
    const key = `${frame.id} ${frame.documentVersion}`;
    const memory = frames.get(key) ?? { frame, refs: new Map(), secrets: new SecretFields() };
    frames.set(key, memory);
    return memory;
  }

  secretsOf(frame: Frame): SecretFields {
    return this.#of(frame).secrets;
  }

  lastReading(frame: Frame): Reading | undefined {
    return this.#of(frame).reading;
  }

  /** Pass `reading` if the next reading may reuse it. */
  noteReading(frame: Frame, { byId }: DomDocument, reading?: Reading): void {
    const memory = this.#of(frame);
    memory.reading = reading;
    if (memory.refs.size < byId.size + MAX_ABSENT_REFS) return;
    for (const id of memory.refs.keys()) if (!byId.has(id)) memory.refs.delete(id);
  }

  newRef(): string {
    return `e${++this.#lastRef}`;
  }

  refOf({ frame, backendNodeId }: NodeAddress): string {
    const { refs } = this.#of(frame);
    const ref = refs.get(backendNodeId) ?? this.newRef();
    refs.set(backendNodeId, ref);
    return ref;
  }

  remember(entries: Entry[]): void {
    this.#current.entries = new Map(entries.map((entry) => [entry.element.ref, entry]));
    const { frames } = this.#current;
    for (const [key, { frame }] of frames) if (!this.#tab.frames.isCurrent(frame)) frames.delete(key);
  }

  /** The frames that were found to be in scope, and still show the same document. */
  frames(): Frame[] {
    return [...this.#current.frames.values()]
      .map(({ frame }) => frame)
      .filter((frame) => this.#tab.frames.isCurrent(frame));
  }

  entry(ref: string): Entry | undefined {
    return this.#current.entries.get(ref);
  }
}
