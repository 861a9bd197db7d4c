import { takesOneFile } from '@computer-exec/driver-kit';
import { click } from '../input/pointer.ts';
import type { Subject } from '../input/subject.ts';
import type { Chooser } from '../tab/file-choosers.ts';
import { IsolatedWorld, type Step } from '../tab/isolated-world.ts';
import { Interruption } from '../tab/operation.ts';
import { waitUntil } from '../tab/settling.ts';
import { withStagedFiles } from './stage.ts';

/** The browser lets a page open a chooser for this long after a press. */
const ACTIVATION_MS = 5_000;

/** An input's chooser, or a script's own request. */
type Asking = Chooser | { multiple: boolean };

async function untilAsked({ attempt, operation }: Subject, asked: Promise<Asking>): Promise<Asking | undefined> {
  const { tab } = operation;
  const { documents } = tab.main;
  const over = new AbortController();
  const signal = AbortSignal.any([attempt.signal, over.signal]);
  const waiting = waitUntil(tab, signal, ACTIVATION_MS, () => tab.main.documents !== documents);
  const asking = await Promise.race([asked, waiting]).finally(() => over.abort());
  return asking ?? undefined;
}

/** The document whose input asks, which must be one that the grant covers. */
function worldOf({ operation, world }: Subject, asking: Asking): IsolatedWorld {
  if (!('frameId' in asking)) return world;
  const page = operation.tab.readablePages.find(({ frame }) => frame.id === asking.frameId);
  if (page && asking.backendNodeId) return new IsolatedWorld(operation, page);
  throw new Error(
    page
      ? 'It opened a chooser of a kind that cannot be answered. No file was handed over.'
      : 'It opened a chooser in a frame that is hidden or outside the grant. No file was handed over.',
  );
}

async function answer(subject: Subject, asking: Asking): Promise<void> {
  const { attempt } = subject;
  const world = worldOf(subject, asking);
  const count = attempt.steps.files.length;
  let step: Step = ['answerPicker'];
  if ('frameId' in asking) {
    await world.give('noteChooser', asking.backendNodeId ?? 0);
    step = ['fillInput', await world.call('askingInput')];
  }
  try {
    if (count > 1 && !asking.multiple) throw new Error(`Its chooser ${takesOneFile(count)}. No file was handed over.`);
    await withStagedFiles(subject, world, async () => {
      await attempt.send('deliver', () => subject.run([step], world));
    });
  } catch (error) {
    void world.callDetached(['cancelChooser']);
    throw error;
  } finally {
    void world.callDetached(['endChoosing']);
  }
}

/** Presses the element, and gives the files to the chooser that it opens. Resolves to whether it opened one. */
export async function chooseFiles(subject: Subject): Promise<boolean> {
  const { world, operation } = subject;
  const { opened, stop } = operation.tab.fileChoosers.expect([operation.tab.session, operation.session]);
  const picked = world
    .callDetached(['expectPicker'])
    .then((multiple) => (typeof multiple === 'boolean' ? { multiple } : opened));
  try {
    await click(subject, 'prepare').catch((cause: unknown) => {
      throw cause instanceof Interruption ? new Error(`${cause.message} No file was handed over.`, { cause }) : cause;
    });
    const asking = await untilAsked(subject, Promise.race([opened, picked]));
    if (asking) await answer(subject, asking);
    return asking !== undefined;
  } finally {
    stop();
    void world.callDetached(['endChoosing']);
  }
}
