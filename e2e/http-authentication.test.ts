import { launchChromium } from '@computer-exec/driver-chromium';
import { describe, expect, onTestFinished, test } from 'vitest';
import { executablePath } from './browser.ts';
import { host } from './fixture.ts';
import { useLaunched } from './launched.ts';

const SIGN_IN = `const signIn = async (name, secret) => {
  await program.act({ kind: 'set_value', target: { label: 'User name' }, value: name });
  await program.act({ kind: 'set_value', target: { label: 'Password' }, secret });
};`;

describe.skipIf(!executablePath)('HTTP authentication', () => {
  const { site, second, outside, open } = useLaunched();
  const secrets = { RIGHT: { value: 'correct horse' }, WRONG: { value: 'battery staple' } };

  /** Each has a realm and a user of its own, since the browser remembers an answer. */
  function guarded(on, user) {
    const sent = [];
    const url = on.answer((response, { headers }) => {
      const given = atob(headers.authorization?.slice('Basic '.length) ?? '');
      if (given) sent.push(given);
      if (given === `${user}:correct horse`) return response.end(`<p>Hello ${user}`);
      response.writeHead(401, { 'www-authenticate': `Basic realm="${user}"` }).end('<p>Denied');
    });
    return { url, sent };
  }

  test('a browser that opens on a challenge waits there, and asks again after a wrong password', async () => {
    const { url, sent } = guarded(site, 'ada');
    const app = await launchChromium({ url });
    onTestFinished(() => app.close());
    const { exec, call } = await host({ app, secrets });
    expect((await call('computer_state')).text).toMatch(
      /textbox "User name".*\n.*"Password" secure\n.*"OK"\n.*"Cancel"/,
    );
    const wrong = await exec(`${SIGN_IN} await signIn('ada', 'WRONG'); await press('OK');`);
    expect(wrong.text).toContain('not accepted');
    const right = await exec(`${SIGN_IN} await signIn('ada', 'RIGHT');
      await program.act({ kind: 'press_key', target: { label: 'Password' }, key: 'Enter' });`);
    expect(right.text).toContain('text "Hello ada"');
    expect(sent).toEqual(['ada:battery staple', 'ada:correct horse']);
  });

  test("a script's request and a new tab can be signed in to, and Cancel stays on the page", async () => {
    const [data, tab, page] = ['bob', 'cy', 'di'].map((user) => guarded(site, user).url);
    const html = `<div id=p></div><a target=_blank href="${tab}">Tab</a>
      <button onclick="fetch('${data}').then((r) => r.text()).then((text) => { p.innerHTML = text })">Load</button>`;
    const { run } = await open(html, { secrets });
    const { result } = await run(`${SIGN_IN} const seen = [];
      await press('Load'); await signIn('bob', 'RIGHT'); await press('OK'); seen.push(await texts());
      await press('Tab'); await turn(await newest()); await signIn('cy', 'RIGHT'); await press('OK'); seen.push(await texts());
      await go('${page}'); await press('Cancel');
      return [...seen, await texts()];`);
    expect(result).toEqual(['Hello bob', 'Hello cy', 'Hello cy']);
  });

  test('the password is only ever a secret for that origin, under the grant that holds it', async () => {
    const { url, sent } = guarded(site, 'eve');
    const held = { ...secrets, OTHER: { value: 'for another site', origins: [second.origin] } };
    const { run, session, app } = await open(`<button onclick="prompt('Password')">Ask</button>`, { secrets: held });
    const { result } = await run(`${SIGN_IN}
      const set = (label, rest) => fault(program.act({ kind: 'set_value', target: { role: 'textbox', label }, timeoutMs: 0, ...rest }));
      await press('Ask');
      const seen = [await set('Password', { secret: 'RIGHT' })];
      await press('Cancel'); await go('${url}');
      seen.push(await set('Password', { value: 'guess' }), await set('User name', { secret: 'RIGHT' }));
      seen.push(await set('Password', { secret: 'OTHER' }));
      await signIn('eve', 'RIGHT');
      return seen.map((text) => text.split(':')[0]);`);
    expect(result).toEqual(['secure_element', 'secure_element', 'not_actionable', 'outside_grant']);
    session.stop();
    await session.request(app, { durationMs: 600_000 });
    await run(`await press('OK'); await press('Cancel');`);
    expect(sent.at(-1)).toBe(':');
  });

  test("another origin's challenge is not shown, and does not strand the tab", async () => {
    const { url, sent } = guarded(outside, 'fay');
    const { run, url: home } = await open(`<p>Home</p><a href="${url}">Away</a>`, { secrets });
    const { result } = await run(`await press('Away'); const away = await fault(look());
      await go('${home}'); return [away, await texts()];`);
    expect(result).toEqual([expect.stringMatching(/^outside_grant/), 'Home']);
    expect(sent).toEqual([]);
  });
});
