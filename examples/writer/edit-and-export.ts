import type { ScriptRun } from '@computer-exec/program-api';

/**
 * Replaces a phrase, makes a word bold, saves, and exports a PDF.
 *
 * @needs LibreOffice Writer, with a saved document that has the phrase and the word.
 * @input { "phrase": "next week", "replacement": "on Monday", "bold": "urgent", "pdf": "/tmp/letter.pdf" }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { phrase, replacement, bold, pdf } = input as Record<'phrase' | 'replacement' | 'bold' | 'pdf', string>;
  const target = { role: 'textbox', text: 'Document' };

  await program.act({ kind: 'select_text', target, text: phrase });
  await program.act({ kind: 'type', target, text: replacement });
  await program.act({ kind: 'select_text', target, text: bold });
  await program.act({ kind: 'press', target: { label: 'Bold' } });
  await program.act({ kind: 'press_key', target, key: 'Mod+s' });

  await program.act({ kind: 'press', target: { role: 'button', text: 'PDF' } });
  await program.act({ kind: 'set_value', target: { role: 'textbox', label: 'Name' }, value: pdf });
  await program.act({ kind: 'press', target: { role: 'button', label: 'Export', within: { role: 'dialog' } } });
  await program.waitFor({ role: 'dialog' }, { state: 'gone' });
};
