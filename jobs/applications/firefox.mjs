import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { PREFERENCES } from '../../packages/driver-atspi/test/firefox-preferences.mjs';
import { desktopFor, eventually, writeFiles } from '../desktop.mjs';

const input = (label, name, rest = '') => `<label>${label} <input name="${name}" ${rest}></label>`;
const choice = (label, name, type) => `<label><input type="${type}" name="${name}" value="${label}"> ${label}</label>`;
const section = (title, ...fields) => `<fieldset><legend>${title}</legend>${fields.join('\n')}</fieldset>`;
const page = (title, body) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title>
<style>label { display: block; margin: 2em 0 } fieldset { min-height: 60vh }</style><h1>${title}</h1>${body}`;

const FORM = `<form method="post">${[
  section(
    'About you',
    input('Full name', 'name'),
    input('E-mail', 'email', 'type="email"'),
    input('Company', 'company', 'value="None"'),
  ),
  section(
    'Address',
    input('Street', 'street'),
    input('City', 'city'),
    '<label>Country <select name="country"><option>Norway<option>Portugal<option>Switzerland</select></label>',
  ),
  section(
    'Ticket',
    ...['One day', 'Whole week'].map((label) => choice(label, 'ticket', 'radio')),
    input('Guests', 'guests', 'type="number" min="0" max="9" value="0"'),
    '<label for="remarks">Remarks</label><textarea id="remarks" name="remarks" rows="4"></textarea>',
  ),
  section(
    'Account',
    input('Password', 'password', 'type="password"'),
    choice('Send me news', 'news', 'checkbox'),
    choice('I accept the terms', 'terms', 'checkbox'),
  ),
].join('\n')}<button>Register</button></form>`;

export async function start({ home }) {
  const sent = [];
  const server = createServer(async (request, response) => {
    const isSent = request.method === 'POST';
    if (isSent) sent.push(Object.fromEntries(new URLSearchParams(await text(request))));
    response.setHeader('content-type', 'text/html');
    response.end(isSent ? page('Registered', '<p>Thank you for registering.</p>') : page('Registration', FORM));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  await writeFiles(home, { 'user.js': lines.join('') });
  const desktop = await desktopFor(
    ['firefox-esr', '--profile', home, `http://127.0.0.1:${server.address().port}/`],
    {},
  );
  const stop = () => desktop.stop().finally(() => server.close());
  return { ...desktop, stop, sent, secrets: { FORM_PASSWORD: randomBytes(12).toString('hex') } };
}

export const jobs = {
  async 'fill and send a long form, with a held password'({ exec, sent, secrets }) {
    const fields = {
      'Full name': 'Zoë Müller',
      'E-mail': 'zoe@example.com',
      Company: 'Müller & Daughters',
      Street: '12 Lake Road',
      City: 'Zürich',
      Country: 'Switzerland',
      'Whole week': true,
      Guests: 2,
      Remarks: 'No stairs, please.\nWe arrive late.',
      Password: { secret: 'FORM_PASSWORD' },
      'I accept the terms': true,
    };
    await exec('firefox/send-form.ts', { fields, submit: 'Register', expect: 'Thank you for registering.' });
    const expected = {
      name: 'Zoë Müller',
      email: 'zoe@example.com',
      company: 'Müller & Daughters',
      street: '12 Lake Road',
      city: 'Zürich',
      country: 'Switzerland',
      ticket: 'Whole week',
      guests: '2',
      remarks: 'No stairs, please.\r\nWe arrive late.',
      password: secrets.FORM_PASSWORD,
      terms: 'I accept the terms',
    };
    await eventually(() => assert.deepEqual(sent, [expected]));
  },
};
