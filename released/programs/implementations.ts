// What a user implements. Parameters take their types from the library, so a wider action fails to compile here.
import {
  ACTION_KINDS,
  type ComputerScriptProgram,
  type ComputerScriptRun,
  type ComputerUseAction,
  type ComputerUseActionKind,
  type ComputerUseClient,
  type ComputerUseConfirmer,
  type ComputerUseDriver,
  type ComputerUseObservation,
  type DriverRequest,
  type ElementAction,
  type SnapshotAction,
} from '@computer-exec/program-api';
import { driverSuite, MemoryApp, type MemoryElement, type SuiteWindow } from '@computer-exec/testing';

/** Accepts only what an exhaustive `switch` over the released actions handles. */
declare function perform(
  action:
    | { kind: 'press'; count?: 1 | 2; button?: 'primary' | 'secondary' }
    | { kind: 'focus' }
    | { kind: 'set_value'; value: string }
    | { kind: 'scroll'; direction: 'up' | 'down' | 'left' | 'right'; amount: 'line' | 'page' }
    | { kind: 'press_key'; key: string }
    | { kind: 'hover' },
): { applied: true };

export const performAny = (action: ElementAction | SnapshotAction | ComputerUseAction) => perform(action);

const verbs: Record<ComputerUseActionKind, string> = {
  press: 'Press',
  focus: 'Focus',
  set_value: 'Fill',
  scroll: 'Scroll',
  press_key: 'Type',
  hover: 'Hover',
};
export const menu = ACTION_KINDS.map((kind) => verbs[kind]);

const names = { applicationName: 'Lamp', bundleId: 'lamp', windowTitle: 'Desk lamp' };
const elements = [{ ref: 'power', role: 'switch', enabled: true, secure: false, actions: [...ACTION_KINDS] }];
const observation: ComputerUseObservation = { ...names, runId: '1', snapshotId: '1', targetGeneration: '1', elements };

export const driver: ComputerUseDriver = {
  describe: async () => ({ id: 'lamp', ...names }),
  observe: async () => ({ generation: '1', ...names, elements }),
  screenshot: async () => ({ mimeType: 'image/png', data: '' }),
  async act(request) {
    request.beforeSend();
    perform(request.action);
  },
};

export const client: ComputerUseClient = {
  observe: async () => observation,
  act: async (action) => perform(action),
};

export const confirm: ComputerUseConfirmer = ({ target, durationMs }, signal) =>
  !signal.aborted && target.bundleId === 'lamp' && durationMs <= 60_000;

const program: ComputerScriptProgram = {
  observe: async () => observation,
  waitFor: async () => observation,
  sleep: async () => {},
  act: async (action) => perform(action),
};

export const runWithMock = (run: ComputerScriptRun) =>
  run({ context: { program }, input: undefined, logger: console, signal: new AbortController().signal });

class RecordingApp extends MemoryApp {
  override async act(request: DriverRequest, signal?: AbortSignal): Promise<void> {
    perform(request.action);
    await super.act(request, signal);
  }
}

const button: MemoryElement = { role: 'button', label: 'Save', actions: ['press'], onPress: (self) => self.label };

export const suite = driverSuite(
  (): SuiteWindow => ({
    driver: new RecordingApp({ elements: [button] }),
    closeWindow() {},
    state: () => ({ name: '', presses: 0, scrolled: false, submitted: false, subscribed: false }),
  }),
);
