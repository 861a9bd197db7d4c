import path from 'node:path';
import { ComputerUseError } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';

const FORMATS = ['json', 'csv', 'tsv'] as const;

export type DataFormat = (typeof FORMATS)[number];

/** By the name's ending, in any letter case. Throws `invalid_input` for another, unless there is a default. */
export function formatOf(name: string, otherwise?: DataFormat): DataFormat {
  const format = FORMATS.find((each) => path.extname(name).toLowerCase() === `.${each}`) ?? otherwise;
  if (format) return format;
  throw new ComputerUseError('invalid_input', `${quote(name)} must end in .csv, .tsv or .json, which says its format.`);
}

/** Where the format fixes it. */
export const separatorOf = (format: DataFormat): string | undefined => (format === 'tsv' ? '\t' : undefined);
