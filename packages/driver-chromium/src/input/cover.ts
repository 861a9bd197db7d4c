import { ComputerUseError } from '@computer-exec/program-api';
import { normalizeText, quote } from '@computer-exec/utils';
import { readPage } from '../observe/read-page.ts';
import type { Subject } from './last-check.ts';

export class Covered extends ComputerUseError {
  /** `cover` is the tag and id of what is in the way. */
  constructor(name: string, cover: string) {
    super('not_actionable', `The ${name} is covered by the element ${quote(cover, 80)}.`);
  }
}

/** The page cannot tell which of its words were once masked, so only those that an observation shows are kept. */
async function wordsOfCover({ world, node, operation, registry }: Subject): Promise<string> {
  const words = (await world.call('coverWords', node)).map(normalizeText);
  if (words.length === 0) return '';
  const { elements } = await readPage(operation, registry);
  const shown = elements.map(({ label = '' }) => normalizeText(label)).join('\n');
  return [...new Set(words)].filter((word) => shown.includes(word)).join(' ');
}

/** Runs an action. If it is refused because something covers the element, adds what that something says. */
export async function withCoverText<T>(subject: Subject, action: () => Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Covered)) throw error;
    const words = await wordsOfCover(subject).catch(() => '');
    if (!words) throw error;
    throw new ComputerUseError('not_actionable', `${error.message.slice(0, -1)}, which shows ${quote(words, 120)}.`);
  }
}
