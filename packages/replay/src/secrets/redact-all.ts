export type Redact = (text: string) => string;

/** Fields whose texts are our own words or ids. The viewer goes by them. */
const OURS = new Set('id startedAt call operation kind outcome code ref parent matches actions checked'.split(' '));

/** A copy of plain data, with every other text redacted. */
export function redactAll<T>(data: T, redact: Redact): T {
  if (typeof data === 'string') return redact(data) as T;
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map((item) => redactAll(item, redact)) as T;
  const copy = { ...data };
  for (const name in copy) if (!OURS.has(name)) copy[name] = redactAll(copy[name], redact);
  return copy;
}
