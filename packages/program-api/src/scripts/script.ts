import type { ScriptAction } from '../actions/action.ts';
import type { BesideReleased, MayBeMissing } from '../actions/beside-released.ts';
import type { CommonFields } from '../actions/common.ts';
import type { ComputerUseAction } from '../actions/released.ts';
import type { ComputerUseObservation, ComputerUseObservationOptions } from '../observations/observation.ts';
import type { ElementQuery } from '../queries/query.ts';
import type { Table, TableOptions } from '../window/content.ts';

export interface WaitOptions {
  /** Default `present`. */
  state?: 'present' | 'gone';
  /** Default 5,000. */
  timeoutMs?: number;
}

/** The granted window. Calls take turns, however many promises a script starts. A failure has a `code`. */
export interface ComputerScriptProgram {
  observe(options?: ComputerUseObservationOptions): Promise<ComputerUseObservation>;
  /** Resolves once the application has acknowledged the action. */
  act(action: ComputerUseAction & CommonFields): Promise<{ applied: true }>;
  /** Resolves to the observation that ended the wait, filtered by the query. */
  waitFor(query: ElementQuery, options?: WaitOptions): Promise<ComputerUseObservation>;
  sleep(ms: number): Promise<void>;
}

/** The program as a script is given it, with every kind of action. A mock need only be a `ComputerScriptProgram`. */
export interface ScriptProgram extends ComputerScriptProgram {
  /** A `note` says what a script would not expect, such as a page that did not load. Its wording may change. */
  act(action: ScriptAction): Promise<{ applied: true; note?: string }>;
  /** All of an element's text, also what an editor has not drawn. It may scroll, focus and select. */
  readText(target: ElementQuery): Promise<string>;
  /** Every row of a table or a grid, also those that are not drawn. It may scroll. */
  readTable(target: ElementQuery, options?: TableOptions): Promise<Table>;
}

/** What a `ComputerScriptRun` can be called with. A mock may lack the readers, so only `ScriptRun` has their types. */
export interface ProgramOrMock extends ComputerScriptProgram {
  act(action: (ComputerUseAction & CommonFields) | BesideReleased<ScriptAction>): Promise<{ applied: true }>;
  readText?: MayBeMissing;
  readTable?: MayBeMissing;
}

export type LogLevel = 'debug' | 'info' | 'warn' | 'error';

/** Each call stores one line, as "[info] text". Values that are not strings are stored as JSON. */
export type ComputerScriptLogger = Record<LogLevel, (...values: unknown[]) => void>;

/** The part of AbortSignal that every script gets. A trusted script's is a real AbortSignal. */
export interface ComputerScriptSignal {
  readonly aborted: boolean;
  throwIfAborted(): void;
}

export interface ComputerScriptRunOptions {
  context: { program: ProgramOrMock };
  input: unknown;
  logger: ComputerScriptLogger;
  signal: ComputerScriptSignal;
}

/** The function that a script exports as `run`. What it returns must be JSON. */
export type ComputerScriptRun = (options: ComputerScriptRunOptions) => unknown;

export interface ScriptRunOptions extends ComputerScriptRunOptions {
  context: { program: ScriptProgram };
}

/** The same, with the whole program. */
export type ScriptRun = (options: ScriptRunOptions) => unknown;
