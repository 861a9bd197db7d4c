import { quote, withoutGlyphs } from '@computer-exec/utils';
import { sameWords } from './compare.ts';

const MAX_LISTED = 20;

export interface Choice {
  label?: string;
  rawLabel?: string;
  /** What a form would submit for it, where that differs from its label. */
  value?: string;
  enabled: boolean;
}

/** Why no option can be chosen. `reason` ends a sentence that begins with the list's name. */
export interface NoChoice {
  option?: undefined;
  reason: string;
  code: 'not_actionable' | 'ambiguous';
}

function listOf(options: readonly Choice[]): string {
  const listed = options.slice(0, MAX_LISTED).map(({ label = '' }) => quote(label, 60));
  const more = options.length > MAX_LISTED ? ` and ${options.length - MAX_LISTED} more` : '';
  return `${listed.join(', ') || 'none'}${more}`;
}

/** The one enabled option with this label or, if none has the label, with this value. It never guesses. */
export function pickOption<Option extends Choice>(
  options: readonly Option[],
  wanted: string,
): { option: Option } | NoChoice {
  const matches =
    [
      options.filter(({ label = '', rawLabel = label }) => sameWords(label, wanted) || sameWords(rawLabel, wanted)),
      options.filter(({ value }) => value === wanted),
      options.filter(({ label = '' }) => wanted !== '' && sameWords(withoutGlyphs(label), wanted)),
    ].find((found) => found.length > 0) ?? [];
  const [option, ...rivals] = matches.filter(({ enabled }) => enabled);
  // Options that submit the same value are one choice, listed twice.
  if (rivals.some(({ value }) => value === undefined || value !== option?.value))
    return { reason: `has several options ${quote(wanted)}. Press one of them`, code: 'ambiguous' };
  if (option) return { option };
  if (matches.length > 0) return { reason: `has its option ${quote(wanted)} disabled`, code: 'not_actionable' };
  return { reason: `has no option ${quote(wanted)}. It has ${listOf(options)}`, code: 'not_actionable' };
}

/** The note for a `set_value` on a combo box that takes text. */
export const onlyTyped = (offered: readonly Choice[]): string =>
  `The text was entered, and no option was chosen. ${offered.length > 0 ? `To choose, press one of: ${listOf(offered)}` : 'None is offered'}.`;
