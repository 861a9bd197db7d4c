import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { makeTemporaryFolder, type TemporaryFolder } from '@computer-exec/processes';
import { type ComputerScriptLimits, ComputerUseError } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import type { Example } from '../../shared/protocol.ts';
import { EXAMPLES_FOLDER, SAMPLE_FOLDER } from '../folders.ts';

interface Entry extends Omit<Example, 'path' | 'source'> {
  folder?: string;
  limits?: Partial<ComputerScriptLimits>;
  input?: unknown;
  /** Helper modules to generate, being too many or too large to ship: their number, and the KiB in each. */
  helpers?: [count: number, size: number];
}

const KiB = 1024;

const ENTRIES: Entry[] = [
  {
    id: 'order-supplies',
    title: 'Order supplies',
    summary: 'Fills a form and approves rows, in one call.',
    needsSample: true,
    folder: SAMPLE_FOLDER,
  },
  {
    id: 'refusals',
    title: 'Refusals',
    summary: 'A secure field, a mistyped label and an ambiguous query.',
    needsSample: true,
  },
  {
    id: 'uncertain',
    title: 'An uncertain action',
    summary: 'The deadline passes while a press is on its way. Nothing then runs until you observe.',
    ends: 'timeout',
    needsSample: true,
    limits: { timeoutMs: 2000 },
  },
  { id: 'mistake', title: 'A mistake', summary: 'An error names its line.', ends: 'script_error' },
  {
    id: 'node-import',
    title: 'No Node',
    summary: 'Packages and node: modules are refused before anything runs.',
    ends: 'import_refused',
  },
  {
    id: 'deadline',
    title: 'Deadline',
    summary: 'An endless loop, given 2 s here in place of 30.',
    ends: 'timeout',
    limits: { timeoutMs: 2000 },
  },
  {
    id: 'input',
    title: 'Input size',
    summary: 'The limit is 256 KiB.',
    ends: 'input_limit',
    input: 'x'.repeat(300 * KiB),
  },
  { id: 'output', title: 'Output size', summary: 'The limit is 256 KiB.', ends: 'output_limit' },
  {
    id: 'image',
    title: 'Image size',
    summary: 'Few windows reach the limit of 6 MiB, so it is 32 bytes here.',
    ends: 'image_limit',
    limits: { maxImageBytes: 32 },
  },
  { id: 'heap', title: 'Heap', summary: 'The limit is 32 MiB.', ends: 'memory_limit' },
  { id: 'stack', title: 'Stack', summary: 'The limit is 512 KiB.', ends: 'stack_limit' },
  { id: 'operations', title: 'Outstanding operations', summary: 'The limit is 64 at once.', ends: 'operation_limit' },
  {
    id: 'modules',
    title: 'Modules',
    summary: 'The limit is 32, the entry included.',
    ends: 'source_limit',
    helpers: [32, 0],
  },
  {
    id: 'file-size',
    title: 'File size',
    summary: 'The limit is 256 KiB for one file.',
    ends: 'source_limit',
    helpers: [1, 300],
  },
  {
    id: 'source-size',
    title: 'Total source',
    summary: 'The limit is 512 KiB for all files together.',
    ends: 'source_limit',
    helpers: [3, 200],
  },
];

const helperNames = ({ id, helpers: [count] = [0, 0] }: Entry) =>
  Array.from({ length: count }, (_, index) => `${id}-${index + 1}.ts`);

async function sourceOf(entry: Entry): Promise<string> {
  const { id, folder = EXAMPLES_FOLDER, helpers } = entry;
  if (!helpers) return readFile(path.join(folder, `${id}.ts`), 'utf8');
  const imports = helperNames(entry).map((name) => `import './${name}';\n`);
  return `// Each helper is ${helpers[1] > 0 ? `${helpers[1]} KiB long` : 'empty'}.\n${imports.join('')}\nexport const run = () => 'loaded';\n`;
}

/** The built-in examples. They have their own script roots, so they add no files to the person's. */
export class Examples {
  #scratch: Promise<TemporaryFolder> | undefined;

  list(): Promise<Example[]> {
    const describe = async (entry: Entry) => {
      const { id, title, summary, ends, needsSample } = entry;
      return { id, title, summary, ends, needsSample, path: `${id}.ts`, source: await sourceOf(entry) };
    };
    return Promise.all(ENTRIES.map(describe));
  }

  find(id: string): Entry {
    const entry = ENTRIES.find((one) => one.id === id);
    if (entry) return entry;
    throw new ComputerUseError('script_not_found', `There is no example ${quote(id)}.`);
  }

  async prepare(id: string) {
    const entry = this.find(id);
    const scriptRoot = entry.helpers
      ? await this.#generate(entry, entry.helpers[1])
      : (entry.folder ?? EXAMPLES_FOLDER);
    return { path: `${id}.ts`, input: entry.input, runner: { scriptRoot, ...entry.limits } };
  }

  async close(): Promise<void> {
    await (await this.#scratch)?.remove();
  }

  async #generate(entry: Entry, size: number): Promise<string> {
    this.#scratch ??= makeTemporaryFolder();
    const { path: folder } = await this.#scratch;
    await writeFile(path.join(folder, `${entry.id}.ts`), await sourceOf(entry));
    await Promise.all(helperNames(entry).map((name) => writeFile(path.join(folder, name), ' '.repeat(size * KiB))));
    return folder;
  }
}
