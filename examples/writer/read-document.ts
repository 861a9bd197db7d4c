import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Returns the text of every page.
 *
 * @needs LibreOffice Writer, with a document open.
 */
export const run: ScriptRun = ({ context: { program } }) => program.readText({ role: 'textbox', text: 'Document' });
