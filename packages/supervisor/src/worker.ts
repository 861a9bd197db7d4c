// What both runners' child processes need from Node.
import { writeFileSync } from 'node:fs';
import { TO_HOST_FD } from './guest/wire.ts';

/** Blocks until the line is written, so that it survives whatever the script does next. */
export function writeToHost(line: string): void {
  writeFileSync(TO_HOST_FD, `${line}\n`);
}
