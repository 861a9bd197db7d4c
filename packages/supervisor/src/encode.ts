import type { ComputerUseObservation } from '@computer-exec/program-api';
import type { HostMessage } from './protocol.ts';

const NOT_BASE64 = /[^\w+/=]/;
const AFTER_IMAGE = '"}}}';

/** The message's line, in parts. A screenshot goes around `JSON.stringify`, which would hold the host up on it. */
export function encodeMessage(message: HostMessage): (string | Buffer)[] {
  const observation = message.type === 'resolve' ? (message.value as ComputerUseObservation | undefined) : undefined;
  if (message.type !== 'resolve' || !observation?.screenshot || NOT_BASE64.test(observation.screenshot.data))
    return [`${JSON.stringify(message)}\n`];
  const { screenshot, ...rest } = observation;
  const { data, ...image } = screenshot;
  const { type, id } = message;
  const hollow = JSON.stringify({ type, id, value: { ...rest, screenshot: { ...image, data: '' } } });
  return [hollow.slice(0, -AFTER_IMAGE.length), Buffer.from(data, 'latin1'), `${AFTER_IMAGE}\n`];
}
