import { oneLine } from '@computer-exec/utils';
import type { DesktopState, WindowChoice } from '../../shared/protocol.ts';

export type SourceKind = 'command-line' | 'again' | 'sample' | 'url' | 'running';

export interface Source {
  kind: SourceKind;
  title: string;
  detail: string;
  unavailable?: boolean;
}

/** The form's fields for all sources, so that switching source keeps what was typed. */
export interface SourceFields {
  url: string;
  origins: string;
  headed: boolean;
  running?: Extract<WindowChoice, { kind: 'native' | 'tab' }>;
}

/** Where a window can come from. The first that is available is the default. */
export function sourcesOf({ host, lastWindow }: DesktopState): Source[] {
  const sources: Source[] = [];
  if (lastWindow !== undefined) {
    sources.push({ kind: 'again', title: 'The last window again', detail: oneLine(lastWindow) });
  }
  if (host.commandLine) {
    sources.push({ kind: 'command-line', title: 'The command line’s target', detail: host.commandLine.description });
  }
  const { hasBrowser } = host;
  return [
    ...sources,
    {
      kind: 'sample',
      title: 'The sample app',
      detail: hasBrowser
        ? 'A small order form to try things on.'
        : 'In memory, with no picture: Chromium was not found.',
    },
    {
      kind: 'url',
      title: 'A URL',
      detail: hasBrowser ? 'Opens in a new Chromium with an empty profile.' : 'Install Chromium, or set CHROME_PATH.',
      unavailable: !hasBrowser,
    },
    { kind: 'running', title: 'A running window', detail: 'A native application, or a tab of a Chromium.' },
  ];
}

/** Undefined until a running window has been picked. */
export function choiceOf(kind: SourceKind, { url, origins, headed, running }: SourceFields): WindowChoice | undefined {
  if (kind === 'running') return running;
  if (kind === 'sample') return { kind, headed };
  if (kind !== 'url') return { kind };
  const allowOrigins = origins.split(/[\s,]+/).filter(Boolean);
  return { kind, url: url.trim(), headed, ...(allowOrigins.length > 0 && { allowOrigins }) };
}
