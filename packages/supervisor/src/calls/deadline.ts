/** What is known when a call's deadline passes. */
export interface Expiry {
  call: 'execute' | 'observe' | 'act';
  timeoutMs: number;
  /** 0 if the grant has ended, and infinite if the client does not say. */
  grantLeftMs: number;
}

/** A sentence on how the reader of a timeout can get a longer deadline. */
export type MoreTime = (expiry: Expiry) => string;

/** For the code that calls a runner. */
export const moreTimeByOption: MoreTime = ({ call, timeoutMs, grantLeftMs }) =>
  `For more time, raise ${call === 'execute' ? '' : "the runner's "}timeoutMs${grantLeftMs > timeoutMs ? '' : ', under a longer grant'}.`;

/** A script starts no action this close to its deadline, so that the last one is acknowledged and none is in doubt. */
export const quietMs = (timeoutMs: number): number => Math.min(1000, timeoutMs / 10);

interface State {
  /** What the call was waiting for. Absent if it only had an action that it was too late to start. */
  awaited: string | undefined;
  /** What the window was waiting for, if it says. */
  waitingFor: string | undefined;
}

export function timeoutMessage(expiry: Expiry, { awaited, waitingFor }: State, moreTime: MoreTime): string {
  const when = awaited ? `while waiting for ${awaited}` : 'between actions';
  const doLess = expiry.call === 'execute' && 'Do less in one call, and leave out what is done.';
  return [
    `The deadline of ${expiry.timeoutMs} ms passed ${when}.`,
    awaited && waitingFor ? `The window was waiting for ${waitingFor}.` : doLess,
    moreTime(expiry),
  ]
    .filter(Boolean)
    .join(' ');
}
