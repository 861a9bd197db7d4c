import { describe, expect, test } from 'vitest';
import { executablePath, useBrowser } from './browser.ts';
import { host } from './fixture.ts';
import { stopClock } from './timing.ts';

/** A clock whose `expire` ends a grant of the fixture's length. */
function expiringClock() {
  let now = 0;
  return { now: () => ({ wall: now, monotonic: now }), after: () => () => {}, expire: () => (now += 600_000) };
}

test('an action left in doubt by the end of its grant brings no advice to observe, nor does the next call', async () => {
  const { app, session, exec } = await host();
  app.inject({ at: 'afterAction', run: () => session.stop(), delayMs: Infinity });
  const first = await exec(`await press('A');`);
  expect(first.details).toMatchObject({ code: 'outcome_uncertain', outcomeUncertain: true, grantEnded: true });
  expect(first.text).toContain('ask the person to check');
  expect(first.text).not.toMatch(/observe/i);
  const next = await exec(`await press('B');`);
  expect(next.details.code).toBe('observe_first');
  expect(next.text).toContain('The grant has ended. Once there is a new one, observe');
});

test('a script that has closed its window can still sleep and return', async () => {
  const { app, session, run } = await host();
  app.find('A').onPress = () => app.closeWindow();
  const { result } = await run(`await press('A');
    const code = await program.observe().catch((error) => error.code);
    await program.sleep(1);
    return code;`);
  expect([result, session.view().ended]).toEqual(['target_lost', 'window_closed']);
});

describe.skipIf(!executablePath)('on a page', () => {
  const { site, grant } = useBrowser();

  test('a loop of presses that meets the expiry counts the press on its way, and sends no other', async () => {
    const reply = site.hold();
    const clock = expiringClock();
    const { page, session, fail } = await grant(
      `<script>presses = 0; function busy() { const request = new XMLHttpRequest(); request.open('GET', '${reply.url}', false); request.send() }</script>
      <button onclick="if (++presses === 3) busy()">Go</button>`,
      { clock },
    );
    const failing = fail(`for (;;) await press('Go');`);
    await reply.requested;
    // The second that the press is given must not depend on the machine's speed.
    stopClock();
    clock.expire();
    expect(session.view().ended).toBe('expired');
    reply.answer('');
    expect(await failing).toMatchObject({ code: 'grant_expired', completedActions: 3, outcomeUncertain: false });
    expect(await page.evaluate('presses')).toBe(3);
  });

  test('closing the tab ends the grant', async () => {
    const { page, session, call } = await grant('<button>Go</button>');
    await page.close();
    await expect.poll(() => session.view().ended).toBe('window_closed');
    expect((await call('computer_state')).details.code).toBe('target_lost');
  });

  test('a press that was held back is tried again', async () => {
    const { page, run } = await grant(`<script>log = []</script>
      <button onmousemove="trap.hidden = false; this.onmousemove = null" onclick="log.push('safe')">Safe</button>
      <button id="trap" hidden style="position: fixed; inset: 0; width: 100%" onclick="log.push('trap')">Trap</button>
      <script>addEventListener('click', () => { trap.hidden = true }, true)</script>`);
    const { actions } = await run(`await press('Safe');`);
    expect([actions.map(({ outcome }) => outcome), await page.evaluate('log')]).toEqual([['applied'], ['safe']]);
  });
});
