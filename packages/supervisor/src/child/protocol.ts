import { z } from 'zod';
import { MAX_STACK_LENGTH } from '../guest/wire.ts';

const id = z.int().nonnegative();

const fault = z.object({
  name: z.string().max(256),
  message: z.string().max(4096),
  stack: z.string().max(MAX_STACK_LENGTH),
  /** Set when the script threw, or did not catch, an operation's error. */
  failureId: id.optional(),
});

const operation = z.object({
  id,
  name: z.enum(['observe', 'act', 'waitFor', 'sleep', 'readText', 'readTable']),
  args: z.array(z.unknown()).max(2),
  /** Where the script made the call. */
  stack: fault.shape.stack.optional(),
  /** Why the arguments could not be sent. */
  unsendable: z.string().max(512).optional(),
  /** The ids of the failed actions whose rejection the script has handled or awaited since its previous operation. */
  heard: z.array(id).optional(),
});

/** Every message that a child may send. The child runs untrusted code, so the host validates each one. */
const anyMessage = z.discriminatedUnion('type', [
  z.object({
    /** A turn: everything that the script did between one wait and the next. */
    type: z.literal('turn'),
    operations: z.array(operation),
    /** The function's result, as JSON text. */
    returned: z.string().optional(),
    threw: fault.optional(),
    /** The function has returned and its last action has settled. */
    finished: z.object({ heard: z.array(id), droppedWaits: id }).optional(),
  }),
  z.object({ type: z.literal('log'), level: z.enum(['debug', 'info', 'warn', 'error']), text: z.string() }),
  z.object({ type: z.literal('fatal'), code: z.enum(['memory_limit', 'stack_limit', 'output_limit', 'stalled']) }),
  /** Asks for a `polled`, so that a child that never waits can still learn of an `abort` sent before it. */
  z.object({ type: z.literal('poll') }),
  /** The answer to an `abort`: where the script had started the operation that it was waiting for, if any. */
  z.object({ type: z.literal('stopped'), stack: fault.shape.stack }),
  z.object({ type: z.literal('answer'), value: z.unknown() }),
]);

export const childMessage = z.compile(anyMessage);

export type ChildMessage = z.infer<typeof childMessage>;
export type Turn = Extract<ChildMessage, { type: 'turn' }>;
export type OperationRequest = z.infer<typeof operation>;
/** Something that a script threw, as its child describes it. */
export type ScriptFault = z.infer<typeof fault>;
export type FatalCode = Extract<ChildMessage, { type: 'fatal' }>['code'];

export interface WireError {
  code: string;
  message: string;
  actual?: string;
  /** Identifies the host's copy of an operation's error. */
  failureId?: number;
}

/** Starts the script. `script` is whatever the runner's own worker needs to load it. */
export interface StartMessage<Script = unknown> {
  type: 'start';
  script: Script;
  /** JSON text. */
  input?: string;
  maxOutputBytes: number;
  maxOutstandingOperations: number;
}

/** Messages from the host to the child while its script runs. */
export type RunMessage =
  | { type: 'resolve'; id: number; value?: unknown }
  | { type: 'reject'; id: number; error: WireError }
  /** The run is over. Every pending operation rejects, except an action in doubt, which never settles. */
  | { type: 'abort'; error: WireError; inDoubt?: number };

export type HostMessage<Script = unknown, Question = unknown> =
  StartMessage<Script> | RunMessage | { type: 'polled' } | { type: 'warm_up' } | { type: 'ask'; question: Question };
