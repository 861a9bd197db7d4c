import { MAX_CHARACTERS } from '../../common/limits.ts';
import type { DomNode } from '../dom/nodes.ts';
import { textOf, tidy } from '../dom/text.ts';
import { entryOf } from '../read/listing.ts';
import { roleOf } from '../read/roles.ts';
import { checkedOf } from '../read/states.ts';
import { isSecure } from '../secrets/secure.ts';
import type { Row } from './rows.ts';
import { textWithValues, tooMuchText } from './text.ts';

/** A row's texts by column, with a hole where it has no cell. */
export type Cells = (string | undefined)[];

function stateIn(cell: DomNode): string | undefined {
  const [only, ...others] = cell.subtree.filter((part) => /^(checkbox|switch|radio)$/.test(roleOf(part)));
  return only && others.length === 0 ? String(checkedOf(only)) : undefined;
}

/** A cell with no text gives the state of its one check box, or else its label. */
const textIn = (cell: DomNode) => tidy(textWithValues(cell)) || (stateIn(cell) ?? entryOf(cell)?.label ?? '');

/** A filter among the headers has no words of its own. */
const headingIn = (cell: DomNode) =>
  isSecure(cell) ? '' : textOf(cell) || (roleOf(cell) === 'columnheader' && entryOf(cell)?.label) || '';

export const textsOf = ({ cells }: Row): Cells => Array.from(cells, (cell) => cell && textIn(cell));
export const headingsOf = ({ cells }: Row): Cells => Array.from(cells, (cell) => cell && headingIn(cell));

export function assertFits(characters: number): void {
  if (characters > MAX_CHARACTERS) throw tooMuchText('Read it in parts, with offset and limit');
}
