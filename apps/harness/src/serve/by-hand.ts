import { ComputerUseError, parseScriptAction, splitAction, type Table } from '@computer-exec/program-api';
import { abbreviate } from '@computer-exec/utils';
import type { StepReply } from '../../shared/protocol.ts';
import type { Harness } from './harness.ts';

interface Asked {
  snapshotId?: string;
  elementRef?: string;
  toRef?: string;
  action: Record<string, unknown>;
}

/** A reading by hand is a look at what a function would get, so a long one is cut. */
const SHOWN_ROWS = 20;
const SHOWN_BYTES = 4000;

function shown(content: string | Table): string {
  if (typeof content === 'string') return abbreviate(content, SHOWN_BYTES) || 'It has no text.';
  const { headers, rows, complete } = content;
  const lines = [...(headers.length > 0 ? [headers] : []), ...rows].map((cells) => cells.join(' | '));
  return (
    abbreviate([...lines, ...(complete ? [] : ['More rows follow.'])].join('\n'), SHOWN_BYTES) || 'It has no rows.'
  );
}

/** Does what the person asked for in the inspector, and records it by queries that will find its elements again. */
export async function stepByHand(
  { inspector, runs, recording }: Harness,
  { action: given, ...place }: Asked,
): Promise<StepReply> {
  const { snapshotId = '', elementRef = '', toRef } = place;
  const { kind } = given;
  if (kind === 'readText' || kind === 'readTable' || kind === 'waitFor') {
    const target = inspector.targetOf(snapshotId, elementRef, kind === 'readText');
    const wanted = kind === 'readText' ? ({ what: 'text' } as const) : ({ what: 'table', limit: SHOWN_ROWS } as const);
    const text = kind === 'waitFor' ? 'It is there.' : shown(await runs.read({ ...wanted, snapshotId, elementRef }));
    recording.add({ target, action: { kind } });
    return { text, summary: text, isError: false };
  }
  const whole = parseScriptAction({ ...given, ...place });
  const { action, place: named } = splitAction(whole);
  if (named.target) throw new ComputerUseError('invalid_action', 'Name the element with snapshotId and elementRef.');
  const [target, to] = [elementRef, toRef].map((ref) => (ref ? inspector.targetOf(snapshotId, ref) : undefined));
  const windowIndex = 'window' in action ? inspector.placeOf(action.window) : undefined;
  const { sent, rewrittenTo, inDoubt, ...reply } = await runs.act(whole);
  if (sent) recording.add({ target, to, action, windowIndex, rewrittenTo, inDoubt });
  return reply;
}
