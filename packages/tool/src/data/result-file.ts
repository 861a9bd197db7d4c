import type { RunData } from '@computer-exec/supervisor';
import { byteLength, messageOf, quote } from '@computer-exec/utils';
import { formatOf, separatorOf } from './formats.ts';
import { writeCsv } from './write-csv.ts';

/**
 * How a result gets to the file of that name. Throws at once for a name of no known format. By the time of saving the
 * actions are done, so a failure then leaves the result in the report, with the cause.
 */
export function resultSaver(name: string, create: (name: string, text: string) => Promise<void>): RunData['save'] {
  const format = formatOf(name);
  return async (result) => {
    try {
      const { text, ...rows } =
        format === 'json' ? { text: `${JSON.stringify(result)}\n` } : writeCsv(result, separatorOf(format));
      await create(name, text);
      return { result: null, resultFile: { name, bytes: byteLength(text), ...rows } };
    } catch (error) {
      const warning = `The result was not saved as ${quote(name)}, so it is in this report. ${messageOf(error)} The run is done: do not repeat its actions.`;
      return { result, warnings: [warning] };
    }
  };
}
