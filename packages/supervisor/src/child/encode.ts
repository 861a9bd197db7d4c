import type { ComputerUseObservation } from '@computer-exec/program-api';
import type { Steps } from '@computer-exec/utils';

const ELEMENTS_IN_STEP = 2500;
const NOT_BASE64 = /[^\w+/=]/;

/** Whether an operation's value is an observation that would block the event loop if it were encoded in one step. */
export function isLargeObservation(value: unknown): value is ComputerUseObservation {
  const { elements = [], screenshot }: Partial<ComputerUseObservation> = value ?? {};
  return elements.length > ELEMENTS_IN_STEP || screenshot !== undefined;
}

/** An object's JSON without its closing brace, so that more fields can follow. The object must not be empty. */
const opened = (value: object) => JSON.stringify(value).slice(0, -1);

/** The line of the `resolve` message for this observation, in parts. */
export function* encodeInParts(id: number, { elements, screenshot, ...rest }: ComputerUseObservation): Steps<Buffer[]> {
  const parts: Buffer[] = [];
  const add = (text: string) => parts.push(Buffer.from(text));
  add(`${opened({ type: 'resolve', id })},"value":${opened(rest)},"elements":[`);
  for (let at = 0; at < elements.length; at += ELEMENTS_IN_STEP) {
    if (at > 0) add(',');
    add(JSON.stringify(elements.slice(at, at + ELEMENTS_IN_STEP)).slice(1, -1));
    yield;
  }
  add(']');
  if (screenshot) {
    const { data, ...image } = screenshot;
    add(`,"screenshot":${opened(image)},"data":"`);
    // Base64 needs no escapes, and finding that out is several times faster than `JSON.stringify`.
    add(NOT_BASE64.test(data) ? JSON.stringify(data).slice(1, -1) : data);
    add('"}');
  }
  add('}}\n');
  return parts;
}
