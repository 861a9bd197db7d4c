import {
  type Action,
  type ComputerUseElement,
  type ComputerUseObservation,
  describeElement,
  matchElements,
  nearestElements,
  parseQuery,
  rowOf,
} from '@computer-exec/program-api';
import { chooseTarget } from '@computer-exec/supervisor/matching';
import { finish, messageOf } from '@computer-exec/utils';
import JSON5 from 'json5';
import type { RecordingStep } from '../shared/format.ts';

export interface Trial {
  matches: ComputerUseElement[];
  tone: string;
  verdict: string;
}

/** Plain words are a query by `text`. */
const queryOf = (text: string) =>
  parseQuery(text.trimStart().startsWith('{') ? JSON5.parse(text) : { text: text.trim() });

/** What the query finds among these elements, and what the step's action would make of it. Both as in a run. */
export function tryQuery(text: string, elements: ComputerUseElement[], { kind, secret, value }: RecordingStep): Trial {
  let query: ReturnType<typeof parseQuery>;
  try {
    query = queryOf(text);
  } catch (error) {
    return { matches: [], tone: 'danger', verdict: messageOf(error).replace('JSON5: ', 'That is not a query: ') };
  }
  const matches = matchElements(elements, query);
  const counted = matches.length === 1 ? '1 match.' : `${matches.length || 'No'} matches.`;
  if (kind && rowOf(kind).elements > 0) {
    const action = { kind, secret, key: value } as Action;
    const chosen = finish(chooseTarget({ elements } as ComputerUseObservation, query, action));
    return chosen instanceof Error
      ? { matches, tone: 'danger', verdict: `${counted} ${kind} gives ${chosen.code}: ${chosen.message}` }
      : { matches, tone: 'success', verdict: `${counted} ${kind} goes to ${describeElement(chosen)}.` };
  }
  if (matches.length > 0) return { matches, tone: 'success', verdict: counted };
  const nearest = nearestElements(elements, query, 3).map(describeElement).join(', ');
  return { matches, tone: 'danger', verdict: nearest ? `${counted} The nearest are: ${nearest}.` : counted };
}
