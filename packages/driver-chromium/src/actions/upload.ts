import type { ActionHandler } from '@computer-exec/driver-kit';
import { chooseFiles } from '../files/choose.ts';
import { typeOf, withStagedFiles } from '../files/stage.ts';
import { aimAt } from '../input/aim.ts';
import type { Subject } from '../input/subject.ts';
import { PageStop, type Step } from '../tab/isolated-world.ts';

/** The last check and the handing over share one task of the page, so nothing can come between them. */
async function handOver(subject: Subject, step: Step): Promise<unknown> {
  const { attempt, world, id } = subject;
  const uncovered: Step = ['aim', id, { purpose: 'files', mayScroll: false, rested: true }];
  const sending = attempt.send('deliver', () => world.callAll(subject.lastCheck, uncovered, step));
  const [, , result] = await sending.catch((error: unknown) => {
    throw error instanceof PageStop ? attempt.steps.heldBack() : error;
  });
  return result;
}

export const upload: ActionHandler<'upload', Subject> = {
  fields: { files: true },
  async run(subject) {
    const { attempt, world, id } = subject;
    const { results } = await aimAt(subject, 'files', ['routeFiles', id, attempt.steps.files.map(typeOf)]);
    const [route] = results;
    subject.operation.tab.fileChoosers.notices.clear();
    if (route.by === 'press') {
      if (await chooseFiles(subject)) return;
      const { dialog } = subject.operation.tab;
      if (!route.orDrop || dialog)
        throw new Error('It was pressed, and opened no file chooser. No file was handed over.');
      attempt.steps.note('It was pressed and opened no file chooser, so the files were dropped on it.');
    }
    await withStagedFiles(subject, world, async () => {
      const taken = await handOver(subject, route.by === 'input' ? ['fillInput', route.id] : ['dropOn', id]);
      if (taken !== false) return;
      attempt.steps.notTaken();
      throw new Error('The files were dropped on it, and the page did not take them.');
    });
  },
};
