import { ComputerUseError, normalizeText, quote } from '@computer-exec/program-api';
import { method } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import type { Entry } from '../observe/window-reader.ts';
import type { Attempt } from './attempt.ts';
import { press } from './press.ts';
import { scroll } from './scroll.ts';

const LISTED = 12;

interface Option {
  path: string;
  label: string;
}

/** GTK 3 and Qt keep a combo box's options in the tree while it is closed. */
async function closedOptions({ application, item }: Attempt): Promise<Option[] | undefined> {
  if (application.toolkit === 'gtk4' || item.node.role !== Role.comboBox) return undefined;
  const [list] = await application.childrenOf(item.node.path);
  const options = list ? await application.childrenOf(list) : [];
  return Promise.all(options.map(async (path) => ({ path, label: normalizeText(await application.nameOf(path)) })));
}

const openOptions = ({ view }: Attempt): Entry[] =>
  [...view.entries.values()].filter(
    ({ item }) => item.node.inPopup && /^(option|listitem|menuitem|cell)$/.test(item.role),
  );

/** Looks through the open list, down and then up, a page at a time. */
async function findOpen(attempt: Attempt, wanted: string): Promise<Entry | undefined> {
  for (const direction of ['down', 'up'] as const) {
    for (let seen = ''; ; ) {
      const options = openOptions(attempt);
      const found = options.find(({ element }) => normalizeText(element.label ?? '') === wanted);
      const list = [...attempt.view.entries.values()].find(
        ({ item, element }) => item.node.inPopup && element.actions.includes('scroll'),
      );
      if (found || !list) return found;
      const showing = JSON.stringify(options.map(({ element }) => [element.label, element.bounds]));
      if (showing === seen) break;
      seen = showing;
      await scroll(attempt, list.item, { direction, amount: 'page' });
      await attempt.settle();
    }
  }
  return undefined;
}

/** Picks a combo box's option by its label. */
export async function choose(attempt: Attempt, value: string): Promise<void> {
  const wanted = normalizeText(value);
  const options = await closedOptions(attempt);
  const labels = options?.map(({ label }) => label);
  if (labels && !labels.includes(wanted)) {
    const some = labels.slice(0, LISTED).map((label) => quote(label));
    throw attempt.refusal(
      `has no option ${quote(value)}. It has: ${some.join(', ')}${labels.length > LISTED ? ', …' : ''}.`,
    );
  }
  if (labels && labels.indexOf(wanted) !== labels.lastIndexOf(wanted)) {
    throw new ComputerUseError(
      'ambiguous',
      `Several options are labelled ${quote(value)}. Press the box, and then one of them.`,
    );
  }
  const path = options?.find(({ label }) => label === wanted)?.path;
  if (path && !(await attempt.application.statesOf(path))?.sensitive) {
    throw attempt.refusal(`has its option ${quote(value)} disabled.`);
  }
  const { node } = attempt.item;
  if (labels && node.interfaces.has('Selection')) {
    await attempt.command(method(node.path, 'Selection', 'SelectChild', 'i', labels.indexOf(wanted)));
    return;
  }
  if (!attempt.item.expanded) {
    await press(attempt);
    await attempt.settle();
  }
  const option = await findOpen(attempt, wanted);
  if (option) {
    await attempt.input({ kind: 'click', at: attempt.pointAt(option.item), button: 'primary', count: 1 }, option.item);
  } else if (attempt.now?.element.expanded) {
    await attempt.input({ kind: 'key', chord: { modifiers: [], key: 'Escape' } }, attempt.item);
  }
}
