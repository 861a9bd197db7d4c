import assert from 'node:assert/strict';
import {
  type Action,
  type ActionRequest,
  type ComputerUseDriver,
  type ComputerUseElement,
  type DriverRequest,
  type DriverSnapshot,
  parseDriverSnapshot,
} from '@computer-exec/program-api';
import type { SuiteState, SuiteWindow } from './window.ts';

export const signal: AbortSignal = new AbortController().signal;

export function control(snapshot: DriverSnapshot, label: string): ComputerUseElement {
  const [only, ...others] = snapshot.elements.filter((element) => element.label === label && element.role !== 'text');
  assert.ok(only && others.length === 0, `expected exactly one control labelled ${label}`);
  return only;
}

/** The window under test, worked by label. */
export class Subject<Window extends SuiteWindow = SuiteWindow> {
  readonly window: Window;
  readonly driver: ComputerUseDriver;

  constructor(window: Window) {
    this.window = window;
    this.driver = window.driver;
  }

  async observe(): Promise<DriverSnapshot> {
    return parseDriverSnapshot(await this.driver.observe(signal));
  }

  async find(label: string): Promise<ComputerUseElement> {
    return control(await this.observe(), label);
  }

  async act(
    label: string | undefined,
    action: Action,
    from?: DriverSnapshot,
    checks: Partial<ActionRequest> = {},
    to?: string,
  ): Promise<void> {
    const snapshot = from ?? (await this.observe());
    const named = label && {
      element: control(snapshot, label),
      generation: snapshot.generation,
      ...(to && { to: control(snapshot, to) }),
    };
    const request = { action, ...named, beforePrepare() {}, beforeSend() {}, ...checks };
    await this.driver.act(request as DriverRequest, signal);
  }

  async expectState(changes: Partial<SuiteState>): Promise<void> {
    const initial: SuiteState = { presses: 0, name: 'old', submitted: false, subscribed: false, scrolled: false };
    assert.deepEqual(await this.window.state(), { ...initial, ...changes });
  }
}

export const press = { kind: 'press' } as const;
export const setValue = (value: string) => ({ kind: 'set_value', value }) as const;
