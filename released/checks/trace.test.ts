import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { start } from '../../e2e/cli.ts';
import { folderWith } from '../../e2e/fixture.ts';
import { compile } from './declarations.ts';
import { linesOf, RELEASED, readReleased } from './fixtures.ts';

const recorded = readReleased('trace/trace.jsonl');

/** The command takes its closed input for a terminal, where the person declines. */
const TERMINAL = { NODE_OPTIONS: '--import=data:text/javascript,process.stdin.isTTY=process.stderr.isTTY=true' };

/** A trace's events, with what differs from run to run replaced by what it means. */
function meaningOf(trace) {
  const seen = {};
  function generalize(key, value) {
    if (key === 'time') return value > Date.UTC(2020, 0) && value < Date.UTC(2200, 0) ? 'ms since 1970' : value;
    // A grant's duration is asked for. The others are measured.
    if (key === 'outputBytes' || (key === 'durationMs' && !this.target)) return typeof value;
    if (!['id', 'runId', 'grantId', 'ref'].includes(key) || typeof value !== 'string') return value;
    seen[key] = [...new Set(seen[key]).add(value)];
    return `${key} ${seen[key].indexOf(value)}`;
  }
  const known = new Set(linesOf(recorded).map((line) => JSON.parse(line).type));
  const events = linesOf(trace)
    .map((line) => JSON.parse(line, generalize))
    .filter(({ type }) => known.has(type));
  // Grants and runs are separate streams, so only the order within each counts.
  const isOfRun = ({ type }) => /^(run|operation)_/.test(type);
  return { runs: events.filter(isOfRun), grants: events.filter((event) => !isOfRun(event)) };
}

test('every line of the released trace is a TraceEvent, with no field left over', () => {
  const source = `import type { TraceEvent } from '@computer-exec/program-api';
    export const lines: (TraceEvent & { version: 1 })[] = [${linesOf(recorded).join(',\n')}];`;
  expect(compile({ 'lines.ts': source }).errors).toEqual([]);
});

test('the same commands write a trace with the same version, fields and meanings', async () => {
  const file = path.join(await folderWith(), 'trace.jsonl');
  for (const command of linesOf(readReleased('trace/commands.txt'))) {
    await start([...command.split(' '), '--trace', file], path.join(RELEASED, 'trace'), TERMINAL).done;
  }
  expect(meaningOf(await readFile(file, 'utf8'))).toMatchObject(meaningOf(recorded));
});
