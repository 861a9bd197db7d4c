import { expect, test } from 'vitest';
import { start } from '../../e2e/cli.ts';
import { desktopOf, serve } from '../../e2e/harness.ts';
import { linesOf, RELEASED, readReleased } from './fixtures.ts';

/** The commands and flags that a help page lists. A flag that needs a value is followed by `<`. */
const entriesIn = (help) =>
  [...help.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+(?: <)?)|^ {2}(\w[\w-]*) \[/gm)].flatMap((match) =>
    match.slice(1).filter(Boolean),
  );
const requiredArguments = (help) => help.split('\n')[0].split('<').length - 1;

const pages = [...readReleased('api/command.md').matchAll(/^Usage: (computer-exec[\w -]*) \[[^`]+/gm)];

test.each(pages.map(([help, command]) => [command, help]))('%s keeps its commands and flags', async (command, help) => {
  const { stdout } = await start([...command.split(' ').slice(1), '--help'], RELEASED).done;
  expect(stdout).toContain(`Usage: ${command} `);
  expect(entriesIn(help).filter((entry) => !entriesIn(stdout).includes(entry))).toEqual([]);
  expect(requiredArguments(stdout)).toBeLessThanOrEqual(requiredArguments(help));
});

test('the harness still answers at every released route', async () => {
  const harness = await serve();
  const { latest } = await desktopOf(harness);
  const headers = { authorization: `Bearer ${latest.welcome.proof}` };
  async function statusOf(route) {
    const [method, address] = route.split(' ');
    // No route accepts this body, so nothing is carried out.
    const response = await fetch(harness.origin + address, { method, headers, body: method === 'GET' ? null : '0' });
    await response.body?.cancel();
    return response.status;
  }

  expect(await statusOf('POST /api/desktop/noSuchCommand')).toBe(404);
  for (const route of linesOf(readReleased('routes.txt'))) {
    expect.soft(await statusOf(route), route).not.toBe(404);
  }
});
