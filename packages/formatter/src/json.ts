import { abbreviate, byteLength, type ComputerUseObservation, fitElements } from '@computer-exec/program-api';

const size = (value: unknown) => byteLength(JSON.stringify(value));

function cutObservation(
  observation: ComputerUseObservation,
  maxBytes: number,
  order: 'importance' | 'reading',
): ComputerUseObservation {
  const cut = {
    ...observation,
    elements: [],
    truncated: true as const,
    totalElements: observation.totalElements ?? observation.elements.length,
  };
  const cost = (element: unknown) => size(element) + 1;
  return { ...cut, elements: fitElements(observation.elements, { budget: maxBytes - size(cut), cost, order }) };
}

/** An observation as JSON within the bound. It loses elements from its end, so that paging can go on from there. */
export function observationJson(observation: ComputerUseObservation, maxBytes: number): string {
  return JSON.stringify(size(observation) <= maxBytes ? observation : cutObservation(observation, maxBytes, 'reading'));
}

/** What goes first when a report does not fit. The outcome itself never does. */
const EXPENDABLE = ['changes', 'observation', 'logs', 'actions', 'earlier', 'actual', 'result'];

/** A report as JSON within the bound. `omitted` names the fields that had to go. */
export function reportJson(
  report: { observation?: ComputerUseObservation; message?: string },
  maxBytes: number,
): string {
  if (size(report) <= maxBytes) return JSON.stringify(report);
  const { observation } = report;
  const fields: Record<string, unknown> = { ...report };
  if (observation)
    fields.observation = cutObservation(observation, maxBytes - size({ ...report, observation: 0 }), 'importance');
  const omitted: string[] = [];
  for (const name of EXPENDABLE) {
    if (size(fields) <= maxBytes) break;
    if (fields[name] === undefined) continue;
    delete fields[name];
    omitted.push(name);
    fields.omitted = omitted;
  }
  if (report.message && size(fields) > maxBytes) fields.message = abbreviate(report.message, 80);
  return JSON.stringify(fields);
}
