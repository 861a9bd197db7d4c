// Whether one input holds a secret, by its wording, its name, the instructions above it and its value.
import { isAccessKey, isCardNumber } from '../../common/secret-values.ts';
import type { DomNode } from '../dom/nodes.ts';
import { hidesOwnText } from './slots.ts';
import { wasTyped } from './typed.ts';
import { hasWords, instructionsFor, meaningOf, meaningOfField, wordingOf } from './wording.ts';

const CODE_LENGTHS = { least: 4, most: 8 };
/** A longer text is a sentence, which may mention a phone number on its way to asking for a code. */
const MAX_LABEL_LENGTH = 24;

export const takesDigits = (field: DomNode) =>
  /^(numeric|decimal|tel)$/.test(field.attribute('inputmode') ?? '') ||
  /^(tel|number)$/.test(field.attribute('type') ?? '') ||
  /^\^?(\\d|\[0-9\])/.test(field.attribute('pattern') ?? '');

export const isLabelLike = (text: string) => text.length <= MAX_LABEL_LENGTH && !/[.。]$/.test(text);

/** Whether one of the texts around a field asks for a secret, unless the nearest is a label for something else. */
export function asksForSecretIn(captions: string[]): boolean {
  const [nearest = ''] = captions;
  if (isLabelLike(nearest) && meaningOf(nearest) === 'ordinary') return false;
  return captions.some((text) => meaningOf(text) === 'secret');
}

function mayHoldCode(field: DomNode): boolean {
  if (meaningOfField(field) === 'code') return true;
  const length = Number(field.attribute('maxlength'));
  const fits = length >= CODE_LENGTHS.least && length <= CODE_LENGTHS.most;
  if (!fits && !takesDigits(field)) return false;
  return !wordingOf(field).some(hasWords) && (fits || hidesOwnText(field));
}

/** Its `id` and `name`, as words. */
const markupNamesOf = (field: DomNode) =>
  ['id', 'name'].flatMap((name) => field.attribute(name)?.replace(/([a-z])([A-Z])|[[\]:]/g, '$1 $2') ?? []);

const isSearchBox = (field: DomNode) => field.attribute('type') === 'search' || field.attribute('role') === 'searchbox';

export function showsSecret(field: DomNode): boolean {
  const meaning = meaningOfField(field);
  const value = String(Reflect.get(field.node, 'value')).trim();
  if (meaning === 'secret' || (isAccessKey(value) && !wasTyped(value))) return true;
  if (meaning === 'ordinary' || isSearchBox(field)) return false;
  // A bare "pin" or "token" is too common a name to overrule a label.
  const isLabelled = meaning === 'unknown' && wordingOf(field).some(hasWords);
  const names = markupNamesOf(field);
  if (names.some((name) => (!isLabelled || /[a-z][\W_][a-z]/i.test(name)) && meaningOf(name) === 'secret')) return true;
  if (isCardNumber(value) && !wasTyped(value) && !names.some((name) => meaningOf(name) === 'ordinary')) return true;
  return mayHoldCode(field) && asksForSecretIn(instructionsFor(field));
}
