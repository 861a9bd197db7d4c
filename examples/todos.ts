import type { ComputerScriptRun } from '@computer-exec/program-api';
import { rowWith, stepsFor } from './helpers/steps.ts';

/**
 * In any TodoMVC app: adds 20 todos, completes every second one, edits one and deletes one.
 *
 * @needs A TodoMVC app with an empty list.
 */
export const run: ComputerScriptRun = async ({ context: { program } }) => {
  const { press, submit } = stepsFor(program);
  const titles = Array.from({ length: 20 }, (_, index) => `Todo ${index + 1}`);

  for (const title of titles) await submit({ role: 'textbox', label: 'What needs to be done?' }, title);
  // The check boxes have no label, so they are found by their row.
  for (const title of titles.filter((_, index) => index % 2 === 1))
    await press({ role: 'checkbox', within: rowWith(title) });

  await program.act({ kind: 'press', count: 2, target: { label: 'Todo 3' } });
  await submit({ role: 'textbox', within: { role: 'listitem' } }, 'Todo 3, edited');

  // The delete button is there only while the pointer is over its row.
  await program.act({ kind: 'hover', target: { label: 'Todo 5' } });
  await press({ role: 'button', within: rowWith('Todo 5') });
  await program.waitFor({ label: 'Todo 5' }, { state: 'gone' });

  const { elements } = await program.observe({ query: { role: 'checkbox', within: { role: 'listitem' } } });
  return {
    left: elements.filter(({ checked }) => !checked).length,
    completed: elements.filter(({ checked }) => checked).length,
  };
};
