import type { FormatOptions, Formatter, ToolResult } from '@computer-exec/formatter';
import type { ScriptFiles } from '@computer-exec/loader';
import { ComputerUseError, failureOf, isComputerUseError } from '@computer-exec/program-api';
import type { ComputerTool } from '@computer-exec/tool';
import { messageOf, oneLine, quote } from '@computer-exec/utils';

export type Tool = Omit<ComputerTool, 'name'> & { name: string };

/** For a client with no file tools. It overwrites only files that it wrote itself, never the person's. */
export function createWriteTool(files: ScriptFiles, formatter: Formatter, format: FormatOptions['format']): Tool {
  function saved(scriptPath: string): ToolResult {
    const details = { saved: true, scriptPath };
    const text = format === 'json' ? oneLine(JSON.stringify(details)) : `Saved ${quote(scriptPath)}.`;
    return { content: [{ type: 'text', text }], details };
  }

  function failed(error: unknown): ToolResult {
    const code = isComputerUseError(error) ? error.code : 'invalid_input';
    const text = `Nothing was saved. ${messageOf(error)}`;
    const result = formatter.failure(failureOf(new ComputerUseError(code, text)));
    return format === 'json' ? result : { ...result, content: [{ type: 'text', text }] };
  }

  const versions = new Map<string, string>();
  return {
    name: 'computer_write_script',
    description:
      'Save a script or helper under the script root, to run with computer_exec. It can replace a file that it saved earlier, and no other.',
    inputSchema: {
      type: 'object',
      properties: {
        scriptPath: { type: 'string', description: 'A .ts, .js or .mjs file, relative to the script root' },
        source: { type: 'string', description: "The file's whole text" },
      },
      required: ['scriptPath', 'source'],
    },
    async execute(args) {
      const { scriptPath, source } = Object(args) as Record<string, unknown>;
      try {
        if (typeof scriptPath !== 'string' || typeof source !== 'string')
          throw new Error('Give scriptPath and source, as strings.');
        const earlier = await files.read(scriptPath).catch(() => undefined);
        const { path, version } = await files.save(scriptPath, source, earlier && versions.get(earlier.path));
        versions.set(path, version);
        return saved(path);
      } catch (error) {
        return failed(error);
      }
    },
  };
}
