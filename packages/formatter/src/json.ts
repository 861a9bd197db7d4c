import { type ComputerUseObservation, fitElements, type ObservationError } from '@computer-exec/program-api';
import { abbreviate, byteLength, oneLine } from '@computer-exec/utils';
import { cutHeadingTexts, shorten, withFirstFitting } from './shorten.ts';
import { cutSurroundings } from './view/surroundings.ts';

/** `JSON.stringify` alone lets line separators, terminal controls and hidden characters through. */
const encode = (value: unknown) => oneLine(JSON.stringify(value));
const size = (value: unknown) => byteLength(encode(value));

/**
 * The value as JSON, or undefined if it is over the bound. Escaping is slow, so the length is checked before it too.
 */
function encodeWithin(value: unknown, maxBytes: number): string | undefined {
  const json = JSON.stringify(value);
  if (json.length > maxBytes) return undefined;
  const text = oneLine(json);
  return byteLength(text) <= maxBytes ? text : undefined;
}

function cutIds(observation: ComputerUseObservation, maxBytes: number): ComputerUseObservation {
  const { runId, snapshotId, targetGeneration } = observation;
  const cut = (text: string) => abbreviate(text, maxBytes);
  return { ...observation, runId: cut(runId), snapshotId: cut(snapshotId), targetGeneration: cut(targetGeneration) };
}

/** An observation with no elements, and none of the fields that a host's own client may have added. */
function cutHeading(observation: ComputerUseObservation, maxBytes: number): ComputerUseObservation {
  const { runId, snapshotId, targetGeneration, applicationName, bundleId, windowTitle, notices } = observation;
  const bare: ComputerUseObservation = {
    ...{ runId, snapshotId, targetGeneration, applicationName, bundleId, windowTitle, notices },
    ...cutSurroundings(observation, maxBytes),
    ...(observation.busy === true && { busy: true }),
    elements: [],
    truncated: true,
    totalElements: observation.totalElements ?? observation.elements.length,
  };
  // A shortened id is useless, so ids are cut last, and only if the heading exceeds the whole bound.
  return shorten(shorten(bare, cutHeadingTexts, size, maxBytes / 2), cutIds, size, maxBytes);
}

function cutObservation(
  observation: ComputerUseObservation,
  maxBytes: number,
  order: 'importance' | 'reading',
): ComputerUseObservation {
  const { elements } = observation;
  const heading = cutHeading(observation, maxBytes);
  const budget = maxBytes - size(heading);
  const cost = (element: unknown) => size(element) + 1;
  const all = order === 'reading' ? withFirstFitting(elements, cost, budget) : elements;
  return { ...heading, elements: fitElements(all, { budget, cost, order }) };
}

/** An observation as JSON within the bound. It loses elements from its end, so that paging can go on from there. */
export function observationJson(observation: ComputerUseObservation, maxBytes: number): string {
  return encodeWithin(observation, maxBytes) ?? encode(cutObservation(observation, maxBytes, 'reading'));
}

interface Report {
  message?: string;
  observation?: ComputerUseObservation;
  observationError?: ObservationError;
}

/** The order in which fields are dropped from a report that does not fit. The outcome is never dropped. */
const DROP_ORDER = [
  'changes',
  'observation',
  'logs',
  'actual',
  'actions',
  'earlier',
  'action',
  'location',
  'warnings',
  'result',
];

/** A report as JSON within the bound. `omitted` names the fields that were dropped. */
export function reportJson(report: Report, maxBytes: number): string {
  const whole = encodeWithin(report, maxBytes);
  if (whole) return whole;
  const { message, observation, observationError } = report;
  const brief = (text: string) => shorten(text, abbreviate, size, maxBytes / 4);
  const fields: Record<string, unknown> = {
    ...report,
    ...(message && { message: brief(message) }),
    ...(observationError && { observationError: { ...observationError, message: brief(observationError.message) } }),
  };
  const omitted: string[] = [];
  for (const name of DROP_ORDER) {
    let text = encodeWithin(fields, maxBytes);
    if (!text && name === 'observation' && observation) {
      const rest = encodeWithin({ ...fields, observation: 0 }, maxBytes);
      const cut = rest && cutObservation(observation, maxBytes - byteLength(rest), 'importance');
      text = cut && encodeWithin({ ...fields, observation: cut }, maxBytes);
    }
    if (text) return text;
    if (fields[name] === undefined) continue;
    delete fields[name];
    omitted.push(name);
    fields.omitted = omitted;
  }
  return encode(fields);
}

/** The object that `write` gives, with the notice as its first field. That takes at most half of the bound. */
export function noticeJson(notice: string, write: (maxBytes: number) => string, maxBytes: number): string {
  const lead = shorten(notice, abbreviate, size, maxBytes / 2);
  const { notice: own, ...rest } = JSON.parse(write(maxBytes - size({ notice: lead })));
  return encode({ notice: own ? `${lead} ${own}` : lead, ...rest });
}
