import { foldText } from '@computer-exec/utils';
import type { ComputerUseElement } from '../observations/observation.ts';

function continuesLine(before: ComputerUseElement | undefined, next: ComputerUseElement): boolean {
  if (!before || before.parent !== next.parent) return false;
  const [a, b] = [before.bounds, next.bounds];
  return !a || !b || (b.y < a.y + a.height - 2 && a.y < b.y + b.height - 2);
}

/** Runs of text and links on one line. Markup such as `Total: <b>$15</b>` makes one sentence several elements. */
function sentencesOf(all: readonly ComputerUseElement[]): ComputerUseElement[][] {
  const runs: ComputerUseElement[][] = [];
  let previous: ComputerUseElement | undefined;
  for (const element of all) {
    const isWords = element.role === 'text' || element.role === 'link';
    if (isWords && continuesLine(previous, element)) runs.at(-1)?.push(element);
    else if (isWords) runs.push([element]);
    previous = isWords ? element : undefined;
  }
  return runs.filter((run) => run.length > 1);
}

/** The elements over which a phrase is spread. Spaces are ignored, since labels do not keep those at their ends. */
export function piecesOfPhrase(all: readonly ComputerUseElement[], phrase: string): ComputerUseElement[] {
  const squeeze = (text = '') => foldText(text).replaceAll(' ', '');
  const wanted = squeeze(phrase);
  return sentencesOf(all).flatMap((run) => {
    const texts = run.map(({ label }) => squeeze(label));
    const from = texts.join('').indexOf(wanted);
    let end = 0;
    const pieces = run.filter((_, index) => {
      const start = end;
      end += texts[index]?.length ?? 0;
      return from >= 0 && start < from + wanted.length && end > from;
    });
    return pieces.length > 1 ? pieces : [];
  });
}
