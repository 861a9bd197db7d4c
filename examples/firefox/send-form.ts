import type { ScriptRun } from '@computer-exec/program-api';

interface Input {
  /** By label. A password is the name of a secret that the host holds. */
  fields: Record<string, string | number | boolean | { secret: string }>;
  submit: string;
  /** Text that appears once it has gone through. */
  expect: string;
}

/**
 * Fills a form, whose fields need not be in view, and sends it.
 *
 * @needs Firefox as a native window, on a page with the form.
 * @input { "fields": { "Name": "Ada" }, "submit": "Send", "expect": "Thank you" }
 */
export const run: ScriptRun = async ({ context: { program }, input }) => {
  const { fields, submit, expect } = input as Input;

  for (const [label, value] of Object.entries(fields))
    await program.act({
      kind: 'set_value',
      target: { label },
      ...(typeof value === 'object' ? value : { value: String(value) }),
    });
  await program.act({ kind: 'press', target: { role: 'button', label: submit } });
  return (await program.waitFor({ text: expect })).windowTitle;
};
