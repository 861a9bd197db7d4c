import {
  type ComputerUseElement,
  type ComputerUseObservation,
  fitElements,
  type ObservationError,
} from '@computer-exec/program-api';

const MEASURED_AT_ONCE = 200;

export const jsonBytes = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** An observation's size as JSON, without its screenshot and `forText`, which no structured result holds. */
export function observationBytes(observation: ComputerUseObservation): number {
  const { screenshot: _image, forText: _more, elements, ...rest } = observation;
  let bytes = jsonBytes({ ...rest, elements: [] }) - Math.min(elements.length, 1);
  // In parts, since one string of megabytes would stay in memory until a full collection.
  for (let at = 0; at < elements.length; at += MEASURED_AT_ONCE)
    bytes += jsonBytes(elements.slice(at, at + MEASURED_AT_ONCE)) - 1;
  return bytes;
}

export function imageProblem(
  { screenshot }: ComputerUseObservation,
  maxImageBytes: number,
): ObservationError | undefined {
  const size = screenshot ? Buffer.byteLength(screenshot.data, 'base64') : 0;
  if (size <= maxImageBytes) return undefined;
  const message = `The screenshot is ${size} bytes, over the limit of ${maxImageBytes}. Do without it, or make the window smaller.`;
  return { code: 'image_limit', message };
}

/** The observation within `maxBytes`, marked if it was cut. Undefined if it does not fit even with no elements. */
export function fitObservation(
  observation: ComputerUseObservation,
  maxBytes: number,
): ComputerUseObservation | undefined {
  const empty = { ...observation, elements: [] };
  const costs = new Map<ComputerUseElement, number>();
  const cost = (element: ComputerUseElement) => {
    const bytes = costs.get(element) ?? jsonBytes(element) + 1;
    costs.set(element, bytes);
    return bytes;
  };
  // Measuring stops at the budget, so a huge window costs no more than a full one. The last element has no comma.
  const whole = fitElements(observation.elements, {
    budget: maxBytes - observationBytes(empty) + 1,
    cost,
    order: 'reading',
  });
  if (whole.length === observation.elements.length && observationBytes(empty) <= maxBytes) return observation;

  const cut = {
    ...empty,
    truncated: true as const,
    totalElements: observation.totalElements ?? observation.elements.length,
  };
  const budget = maxBytes - observationBytes(cut);
  return budget < 0
    ? undefined
    : { ...cut, elements: fitElements(observation.elements, { budget, cost, order: 'importance' }) };
}
