import type { ComputerScriptRun } from '@computer-exec/program-api';
import { stepsFor } from './helpers/steps.ts';

interface Input {
  /** By the label that a person sees. */
  fields: Record<string, string | number | boolean>;
  /** The label of the button that sends the form. */
  submit: string;
  /** Text that appears once it has gone through. */
  expect: string;
}

/**
 * Fills a form by its labels. It does not send one that the page finds fault with, and returns the complaints.
 *
 * @needs A form. This input is for the sample app.
 * @input { "fields": { "Item": "Stapler", "Quantity": 2 }, "submit": "Add order", "expect": "approved" }
 */
export const run: ComputerScriptRun = async ({ context: { program }, input }) => {
  const { fields, submit, expect } = input as Input;
  const { fill, press } = stepsFor(program);
  for (const [label, value] of Object.entries(fields)) await fill({ label }, value);

  const { elements } = await program.observe();
  const problems = elements.flatMap(({ label, invalid }) => (invalid ? [{ label, invalid }] : []));
  if (problems.length > 0) return { sent: false, problems };

  // The page may say those words already, as in "You will get a thank-you mail", so only new ones count.
  const matches = async () => (await program.observe({ query: { text: expect } })).elements.map(({ label }) => label);
  const before = await matches();
  await press({ role: 'button', label: submit });
  for (const until = Date.now() + 5000; Date.now() < until; await program.sleep(100)) {
    const confirmation = (await matches()).find((label) => !before.includes(label));
    if (confirmation) return { sent: true, confirmation };
  }
  throw new Error(`The form was submitted, but nothing new says "${expect}". Check the page before sending it again.`);
};
