import {
  abbreviate,
  byteLength,
  type ComputerUseObservation,
  fitElements,
  type ObservationError,
} from '@computer-exec/program-api';
import { headingTexts, shorten, withFirstFitting } from './shorten.ts';

const size = (value: unknown) => byteLength(JSON.stringify(value));

function cutObservation(
  observation: ComputerUseObservation,
  maxBytes: number,
  order: 'importance' | 'reading',
): ComputerUseObservation {
  if (size(observation) <= maxBytes) return observation;
  const { elements, totalElements = elements.length } = observation;
  const bare: ComputerUseObservation = { ...observation, elements: [], truncated: true, totalElements };
  const heading = shorten(bare, headingTexts, size, maxBytes / 2);
  const budget = maxBytes - size(heading);
  const cost = (element: unknown) => size(element) + 1;
  const all = order === 'reading' ? withFirstFitting(elements, cost, budget) : elements;
  return { ...heading, elements: fitElements(all, { budget, cost, order }) };
}

/** An observation as JSON within the bound. It loses elements from its end, so that paging can go on from there. */
export function observationJson(observation: ComputerUseObservation, maxBytes: number): string {
  return JSON.stringify(cutObservation(observation, maxBytes, 'reading'));
}

interface Report {
  message?: string;
  observation?: ComputerUseObservation;
  observationError?: ObservationError;
}

/** What goes first when a report does not fit. The outcome itself never does. */
const EXPENDABLE = ['changes', 'observation', 'logs', 'actual', 'actions', 'earlier', 'action', 'location', 'result'];

/** A report as JSON within the bound. `omitted` names the fields that had to go. */
export function reportJson(report: Report, maxBytes: number): string {
  if (size(report) <= maxBytes) return JSON.stringify(report);
  const { message, observation, observationError } = report;
  const brief = (text: string) => shorten(text, abbreviate, size, maxBytes / 4);
  const fields: Record<string, unknown> = {
    ...report,
    ...(message && { message: brief(message) }),
    ...(observationError && { observationError: { ...observationError, message: brief(observationError.message) } }),
  };
  const omitted: string[] = [];
  for (const name of EXPENDABLE) {
    if (name === 'observation' && observation)
      fields.observation = cutObservation(observation, maxBytes - size({ ...fields, observation: 0 }), 'importance');
    if (size(fields) <= maxBytes) break;
    if (fields[name] === undefined) continue;
    delete fields[name];
    omitted.push(name);
    fields.omitted = omitted;
  }
  return JSON.stringify(fields);
}
