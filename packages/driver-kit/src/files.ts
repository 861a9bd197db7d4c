import { quote } from '@computer-exec/utils';

/** Ends a sentence that begins with the element's name. */
export const takesOneFile = (count: number): string => `takes one file, and ${count} were named`;

/** The notice for a download that begins under a grant with no folder. */
export const unsavedDownload = (name: string): string =>
  `The page started a download (${quote(name, 80)}). It was not saved, since the grant has no folder. The person can name one with --files DIR, and a host with filesDir.`;
