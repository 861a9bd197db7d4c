import type { ComputerUseObservation, Download, ObservedWindow } from '@computer-exec/program-api';
import { abbreviate, quote, word } from '@computer-exec/utils';

type Surroundings = Pick<ComputerUseObservation, 'url' | 'windows' | 'downloads' | 'grant'>;

const MAX_LISTED = 20;
const MAX_ADDRESS_BYTES = 400;

const listOf = <T>(list: T[] | undefined): T[] => (Array.isArray(list) ? list.map((item) => item ?? Object()) : []);

/** The same with every text cut, and every list short. A host's own client may use these names for other things. */
export function cutSurroundings({ url, windows, downloads, grant }: Surroundings, maxBytes: number): Surroundings {
  const most = Math.min(MAX_LISTED, Math.ceil(maxBytes / 16));
  const cut = (text: unknown) => abbreviate(String(text), maxBytes);
  const names = (list: string[] | undefined) => list && listOf(list).slice(0, most).map(cut);
  const cutWindow = ({ id, title, url, current }: ObservedWindow) => ({
    ...{ id: abbreviate(String(id), 24), title: cut(title), current: current === true },
    ...(url && { url: cut(url) }),
  });
  const cutDownload = ({ name, bytes, state }: Download) => ({ name: cut(name), bytes: Number(bytes), state });
  return {
    ...(url && { url: cut(url) }),
    ...(windows && { windows: listOf(windows).slice(0, most).map(cutWindow) }),
    ...(downloads && { downloads: listOf(downloads).slice(-most).map(cutDownload) }),
    ...(grant && {
      grant: { remainingMs: Number(grant.remainingMs), secrets: names(grant.secrets), files: names(grant.files) },
    }),
  };
}

function line<T>(title: string, all: T[] | undefined, render: (item: T) => string, from: 'start' | 'end' = 'start') {
  const items = listOf(all);
  const shown = from === 'start' ? items.slice(0, MAX_LISTED) : items.slice(-MAX_LISTED);
  const more = items.length > shown.length ? [`and ${items.length - shown.length} more`] : [];
  return items.length > 0 ? [`${title}: ${[...shown.map(render), ...more].join(', ')}`] : [];
}

function timeLeft(ms: unknown): string[] {
  if (typeof ms !== 'number' || !(ms >= 0)) return [];
  return [`Grant: ${ms < 120_000 ? `${Math.floor(ms / 1000)} s` : `${Math.floor(ms / 60_000)} min`} left`];
}

const quoted = (text: unknown, maxBytes?: number) => quote(String(text), maxBytes);

/** A line for each of the address, the other windows, the downloads, and what the grant holds. */
export function renderSurroundings({ url, windows, downloads, grant }: Surroundings): string[] {
  const window = ({ id, title, url, current }: ObservedWindow) =>
    `${word(String(id))} ${current ? '(this one)' : `${quoted(title)}${url && url !== title ? ` at ${quoted(url)}` : ''}`}`;
  const download = ({ name, bytes, state }: Download) =>
    `${quoted(name, 255)} (${word(String(state))}, ${Number(bytes)} bytes)`;
  return [
    ...(typeof url === 'string' ? [`Address: ${quote(url, MAX_ADDRESS_BYTES)}`] : []),
    ...timeLeft(grant?.remainingMs),
    ...line('Windows', windows, window),
    ...line('Downloads', downloads, download, 'end'),
    ...line('Secrets for set_value', grant?.secrets, (name) => quoted(name)),
    ...(grant?.files?.length === 0 ? ['Files: none'] : line('Files', grant?.files, (name) => quoted(name, 255))),
  ];
}
