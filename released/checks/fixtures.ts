import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const RELEASED = fileURLToPath(new URL('..', import.meta.url));
export const readReleased = (file: string) => readFileSync(path.join(RELEASED, file), 'utf8');
export const linesOf = (text: string) => text.trim().split('\n');
