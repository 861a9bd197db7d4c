import {
  declaredFind,
  declaredRead,
  declaredSettling,
  declaredWaitingFor,
  declareFind,
  declareRead,
  declareSettling,
  declareWaitingFor,
} from '@computer-exec/program-api';

/**
 * The `observe` of a wrapper around a driver or client. It passes on the hints, `find`, `read` and what the window is waiting
 * for. Every reading, whole or partial, goes through `inspect`.
 */
export function wrapObserve<Signal, Options, Reading>(
  inner: { observe(signal: Signal, options?: Options): Promise<Reading> },
  inspect: (reading: Reading) => Reading = (reading) => reading,
): (signal: Signal, options?: Options) => Promise<Reading> {
  const observe = async (signal: Signal, options?: Options) => inspect(await inner.observe(signal, options));
  const find = declaredFind<Reading>(inner);
  if (find)
    declareFind(async (query, signal): Promise<Awaited<Reading>> => await inspect(await find(query, signal)), observe);
  declareRead(declaredRead(inner), observe);
  declareSettling(declaredSettling(inner), observe);
  return declareWaitingFor(() => declaredWaitingFor(inner), observe);
}
