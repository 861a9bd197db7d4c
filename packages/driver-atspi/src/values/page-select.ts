// A page's select keeps its options in the tree. They are chosen in a menu of the browser's own, which has no scroll bar.
import { type Choice, pickOption, sameWords } from '@computer-exec/driver-kit';
import { type Application, method } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import type { Attempt } from '../input/attempt.ts';
import { openMenus } from '../input/cover.ts';
import { sendKey } from '../input/keys.ts';
import { pressElement } from '../input/press.ts';
import { isSelect } from '../observe/documents/web.ts';

type Option = Choice & { path: string };

/** The options below an object, in view or not, without their groups. */
async function optionsIn(application: Application, parent: string, wanted: string): Promise<Option[]> {
  const read = async (path: string) => {
    if ((await application.ask<number>(method(path, 'Accessible', 'GetRole'))) !== Role.menuItem)
      return optionsIn(application, path, wanted);
    const label = await application.nameOf(path);
    // Only the state of a match matters, and a list can be long.
    return { path, label, enabled: sameWords(label, wanted) && (await application.statesOf(path))?.sensitive === true };
  };
  return (await Promise.all((await application.childrenOf(parent)).map(read))).flat();
}

export async function chooseInSelect(attempt: Attempt, value: string): Promise<undefined> {
  const { application, item, steps } = attempt;
  if (!(await isSelect(application, item.node)))
    throw steps.refusal('is no plain select. Press it, and then its option');
  const picked = pickOption(await optionsIn(application, item.node.path, value), value);
  if (!picked.option) throw steps.refusal(picked.reason, picked.code);
  if (!item.expanded) await pressElement(attempt, 'prepare');
  const menu = await attempt.until(async () => openMenus(await attempt.look()).find(({ inPopup }) => inPopup));
  if (!menu) throw new Error('Its list did not open.');
  const { option } = pickOption(await optionsIn(application, menu.path, value), value);
  if (option) await attempt.command('deliver', method(option.path, 'Action', 'DoAction', 'i', 0));
  else await sendKey(attempt, 'prepare', 'Escape');
  await attempt.until(async () => openMenus(await attempt.look()).length === 0);
}
