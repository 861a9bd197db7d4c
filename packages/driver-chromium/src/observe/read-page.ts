import { type ComputerUseElement, ComputerUseError, type ElementQuery } from '@computer-exec/program-api';
import { giveWay } from '@computer-exec/utils';
import { MAX_CHARACTERS, MAX_ELEMENTS } from '../common/limits.ts';
import { unpack } from '../common/packed-elements.ts';
import type { Reading, ReadOptions } from '../page/read/read.ts';
import { IsolatedWorld } from '../tab/isolated-world.ts';
import type { Operation } from '../tab/operation.ts';
import type { PageDocument } from '../tab/page-document.ts';
import type { Settling } from '../tab/settling.ts';
import { shownUrl } from './addresses.ts';
import { findClosedRoots, wasSearched } from './closed-roots.ts';
import { inFrame } from './frames.ts';
import { askAbout, refreshInternals } from './internals.ts';
import type { Refs } from './refs.ts';

/** A larger document is searched for closed shadow roots only when it is new, and for a screenshot. */
const SMALL_NODES = 10_000;
const sizes = new WeakMap<PageDocument, number>();

interface PageContent {
  title: string;
  elements: ComputerUseElement[];
  partial: boolean;
  painted: boolean;
  /** How many elements there are, with those left out of a reading of what is in view. */
  total: number;
  /** The names of the work that actions have started, and that is still going on. */
  work: string[];
}

export interface ReadRequest extends Omit<ReadOptions, 'viewport'> {
  maxWaitMs?: number;
}

function tooLarge(part: ElementQuery | 'in-view' | undefined): ComputerUseError {
  const limits = `${MAX_ELEMENTS.toLocaleString('en')} elements or ${MAX_CHARACTERS.toLocaleString('en')} characters of text`;
  const message = part
    ? 'Too much of this large page matches that query. Narrow it with label, text or within.'
    : `The page is too large to observe whole: it has over ${limits}. Observe with a query. Actions by query and waitFor still work.`;
  return new ComputerUseError('observation_limit', message);
}

/** Reads the tab and its frames. Nothing from a document outside the scope is returned. */
export async function readPage(
  operation: Operation,
  refs: Refs,
  settling: Settling,
  request: ReadRequest,
): Promise<PageContent> {
  const { tab } = operation;
  const { maxWaitMs = Number.POSITIVE_INFINITY, ...asked } = request;

  async function readOwn(world: IsolatedWorld, options: ReadOptions): Promise<[Reading, string[]]> {
    const { page } = world;
    const isNew = !wasSearched(world);
    const waitMs = isNew && page.frame.owner ? Math.min(settling.timeLeftFor(page.frame.id), maxWaitMs) : 0;
    if (waitMs > 0) await world.call('settle', waitMs);
    const isSmall = (sizes.get(page) ?? 0) <= SMALL_NODES;
    // A slow reply to this quick command shows that the page is frozen, and not that it is large.
    if (!isSmall) await world.call('address');
    if (isNew || (options.whole && isSmall)) await findClosedRoots(world);
    await refreshInternals(world);
    const [work, first, requests] = await world.callAll(
      ['unfinishedWork', !settling.isOpen],
      ['read', options],
      ['takeAsked'],
    );
    if (tab.inScope) for (const what of requests) tab.prompts.noteAsked(what);
    let reading = first;
    if (await askAbout(world, reading.unasked)) {
      await refreshInternals(world);
      reading = await world.call('read', options);
    }
    sizes.set(page, reading.nodeCount);
    return [reading, work];
  }

  async function readDocument(world: IsolatedWorld, options: ReadOptions, owner?: string): Promise<PageContent> {
    const [reading, work] = await readOwn(world, options);
    if (!owner) tab.assertInScope(reading.url);
    if (!reading.elements) throw tooLarge(options.part);
    const refOf = refs.cover(world.page, reading.lastId);
    const inner = new Map(
      await Promise.all(
        reading.frames.map(async (frame) => {
          const read = (child: IsolatedWorld) =>
            readDocument(child, { ...options, viewport: frame.viewport }, refOf(frame.id));
          return [frame.id, await inFrame(world, frame, read)] as const;
        }),
      ),
    );
    await giveWay();
    const { title, painted, partial = false, total = reading.elements.length } = reading;
    const content: PageContent = { title, painted, elements: [], partial, total, work };
    for (const packed of reading.elements) {
      const element = unpack(packed, refOf, owner);
      if (element.url) element.url = shownUrl(element.url, tab.echoes);
      content.elements.push(element);
      const child = inner.get(packed[0]);
      if (typeof child === 'string')
        element.label = `${element.label ?? ''} (content from ${child} is not shown)`.trim();
      else if (child) {
        content.elements = content.elements.concat(child.elements);
        content.partial ||= child.partial;
        content.painted ||= child.painted;
        content.total += child.total;
        content.work.push(...child.work);
      }
    }
    return content;
  }

  const content = await readDocument(await IsolatedWorld.of(operation, { id: tab.frameId }), asked);
  // The caller goes through every element with no break.
  await giveWay();
  operation.assertRunning();
  return content;
}
