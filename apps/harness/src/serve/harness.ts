import type { HoldingOptions } from '@computer-exec/grants';
import type { ScriptFiles } from '@computer-exec/loader';
import { Listeners } from '@computer-exec/utils';
import type { DesktopState } from '../../shared/protocol.ts';
import type { LimitOptions } from '../limit-options.ts';
import type { RecordOptions } from '../record-option.ts';
import type { TargetOptions } from '../target.ts';
import { Agent } from './agent.ts';
import { Clients } from './clients.ts';
import { Drafts } from './drafts.ts';
import { Granting } from './granting.ts';
import { Inspector } from './inspector.ts';
import { Recording } from './recording.ts';
import { Renderer } from './renderer.ts';
import { Runs } from './runs.ts';

export interface HarnessOptions {
  files: ScriptFiles;
  host: DesktopState['host'];
  commandLine: TargetOptions | undefined;
  holdings: HoldingOptions;
  limits: LimitOptions;
  record: RecordOptions;
}

export type Harness = ReturnType<typeof createHarness>;

/** The parts of the harness, wired together. All of it but the drafts lives in memory. */
export function createHarness({ files, host, commandLine, holdings, limits, record }: HarnessOptions) {
  const changes = new Listeners<'state' | 'run'>();
  const onChange = () => changes.emit('state');
  const agent = new Agent(onChange);
  const granting = new Granting({ agent, host, commandLine, holdings, recordDir: record.recordDir, onChange });
  const { session } = granting;
  const runs = new Runs({
    client: session.client,
    scriptRoot: files.root,
    limits,
    record,
    agent,
    onChange,
    onProgress: () => changes.emit('run'),
  });
  // A function that makes no more operations would otherwise keep running after its grant has ended.
  granting.server.onTrace(({ type }) => type === 'grant_ended' && runs.cancelSoon());
  const clients = new Clients(session, onChange);
  const recording = new Recording(onChange);
  return {
    ...{ changes, files, agent, granting, runs, clients, recording },
    drafts: new Drafts(files.root),
    inspector: new Inspector(session.client),
    renderer: new Renderer(session, () => granting.withdraw('this page was reloaded or closed')),
    state: (): DesktopState => ({
      ...granting.state,
      ...{ agent: agent.state, clients: clients.state, recording: recording.state, inDoubt: runs.inDoubt, host },
      defaults: {
        timeoutMs: limits.timeoutMs,
        filesDir: holdings.filesDir,
        secrets: Object.keys(holdings.secrets ?? {}),
      },
    }),
    close: () => Promise.all([granting.close(), runs.close()]),
  };
}
