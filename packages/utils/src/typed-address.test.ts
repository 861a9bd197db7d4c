import { expect, test } from 'vitest';
import { withScheme } from './typed-address.ts';

test.each([
  'localhost',
  'localhost:3000',
  'LOCALHOST:3000/a?b=c:d@e#f',
  '127.0.0.1:8080/path',
  '192.168.1.20',
  '[::1]:3000',
  'shop.localhost',
  'nas.local/files',
  'web:3000',
  'example.com:8080',
  'ada:p@ss@localhost:9222',
])('%s is http', (text) => expect(withScheme(` ${text} `)).toBe(`http://${text}`));

test.each([
  'example.com',
  'www.example.co.uk/a/b',
  'example.com?next=http://localhost',
  'localhost:443',
  'münchen.example',
  'ada:secret@example.com',
])('%s is https', (text) => expect(withScheme(text)).toBe(`https://${text}`));

test.each([
  '',
  'http://example.com',
  'wss://example.com:9222',
  'file:///a.html',
  'about:blank',
  'javascript:alert(1)',
  'data:text/html,a@b.c',
  'mailto:ada@example.com',
  'example',
  '9222',
  '1.5',
  './index.html',
  '/srv/index.html',
  'C:\\pages\\index.html',
  '*.example.com',
  'two words.com',
])('%j is left as it is', (text) => expect(withScheme(text)).toBe(text));

test('what is confidential is not sent in the clear on a guess', () => {
  for (const host of ['example.com', '203.0.113.5', '172.32.0.1', '[2001:db8::1]'])
    expect(withScheme(`${host}:9222`, true)).toBe(`https://${host}:9222`);
  for (const host of [
    '127.0.0.1',
    '10.1.2.3',
    '172.17.0.2',
    '192.168.1.20',
    '100.100.1.1',
    '[::1]',
    '[fd00::1]',
    'web',
  ])
    expect(withScheme(`${host}:9222`, true)).toBe(`http://${host}:9222`);
});
