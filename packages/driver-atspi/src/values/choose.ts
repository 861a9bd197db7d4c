import { type Choice, pickOption, sameWords } from '@computer-exec/driver-kit';
import { method } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import { pointAt } from '../input/aim.ts';
import type { Attempt } from '../input/attempt.ts';
import { pressElement } from '../input/press.ts';
import { scrollItem } from '../input/scroll.ts';
import type { Entry } from '../observe/window-reader.ts';
import { chooseInSelect } from './page-select.ts';

/** GTK 3 and Qt keep a combo box's options in the tree while it is closed. */
async function closedOptions({ application, item }: Attempt, wanted: string): Promise<Choice[] | undefined> {
  if (application.toolkit === 'gtk4' || application.isSwing || item.node.role !== Role.comboBox || item.node.standsFor)
    return undefined;
  const [list] = await application.childrenOf(item.node.path);
  const read = async (path: string) => {
    const label = await application.nameOf(path);
    // Only the state of a match matters, and a list can be long.
    return { label, enabled: sameWords(label, wanted) && (await application.statesOf(path))?.sensitive === true };
  };
  return Promise.all((list ? await application.childrenOf(list) : []).map(read));
}

const openOptions = ({ view }: Attempt): Entry[] =>
  [...view.entries.values()].filter(
    ({ item }) => item.node.inPopup && /^(option|listitem|menuitem|cell|text)$/.test(item.role),
  );

/** Looks through the open list, down and then up, for a page that has the label. Returns its options with that label, and adds every label to `passed`. */
async function findOpen(attempt: Attempt, wanted: string, passed: Set<string>): Promise<Entry[]> {
  for (const direction of ['down', 'up'] as const) {
    for (let seen = ''; ; ) {
      const options = openOptions(attempt);
      for (const { element } of options) if (element.label) passed.add(element.label);
      const found = options.filter(({ element }) => sameWords(element.label ?? '', wanted));
      const list = [...attempt.view.entries.values()].find(
        ({ item, element }) => item.node.inPopup && element.actions.includes('scroll'),
      );
      if (found.length > 0 || !list) return found;
      const showing = JSON.stringify(options.map(({ element }) => [element.label, element.bounds]));
      if (showing === seen) break;
      seen = showing;
      await scrollItem(attempt, 'prepare', list.item, { direction, amount: 'page' });
      await attempt.settle();
    }
  }
  return [];
}

/** Picks a combo box's option by its label. If the open list has it but it cannot be chosen, resolves to why. */
export async function choose(attempt: Attempt, value: string): Promise<string | undefined> {
  if (attempt.item.node.page) return chooseInSelect(attempt, value);
  const options = await closedOptions(attempt, value);
  if (options) {
    const picked = pickOption(options, value);
    if (!picked.option) throw attempt.steps.refusal(picked.reason, picked.code);
    const { node } = attempt.item;
    if (node.interfaces.has('Selection')) {
      await attempt.command(
        'deliver',
        method(node.path, 'Selection', 'SelectChild', 'i', options.indexOf(picked.option)),
      );
      return undefined;
    }
  }
  if (!attempt.item.expanded) {
    await pressElement(attempt, 'prepare');
    await attempt.until(async () => (await attempt.look()) && openOptions(attempt).length > 0);
    await attempt.settle(false);
  }
  const passed = new Set<string>();
  const matches = (await findOpen(attempt, value, passed)).map(({ element: { label, enabled }, item }) => ({
    label,
    enabled,
    item,
  }));
  const picked = pickOption(matches, value);
  if (picked.option) {
    const { item } = picked.option;
    await attempt.input('deliver', { kind: 'click', at: pointAt(attempt, item), button: 'primary', count: 1 }, item);
    return undefined;
  }
  if (attempt.now?.element.expanded || openOptions(attempt).length > 0) {
    await attempt.input('prepare', { kind: 'key', chord: { modifiers: [], key: 'Escape' } }, attempt.item);
  }
  if (matches.length > 0) return `it ${picked.reason}`;
  const others = pickOption(
    [...passed].map((label) => ({ label, enabled: false })),
    value,
  );
  return attempt.item.node.standsFor && !others.option ? `it ${others.reason}` : undefined;
}
