import { expect, test } from 'vitest';
import { Echoes } from './echoes.ts';

const SECRET = 'p@ss w/"ö&<%😀+1';

test.each([
  ['plain', SECRET],
  ['in a path', encodeURI(SECRET)],
  ['in a parameter', encodeURIComponent(SECRET)],
  ['in lower-case escapes', encodeURIComponent(SECRET).toLowerCase()],
  ['in a form', String(new URLSearchParams({ a: SECRET })).slice(2)],
  ['in an address inside another', encodeURIComponent(String(new URLSearchParams({ a: SECRET })).slice(2))],
  ['in JSON', JSON.stringify(SECRET).slice(1, -1).replace('ö', '\\u00f6').replace('/', '\\/')],
  ['in HTML', SECRET.replace('&', '&amp;').replace('<', '&lt;').replace('"', '&#34;')],
  ['wrapped at its space', SECRET.replace(' ', '\n  ')],
])('a secret is hidden %s', (_name, echo) => {
  expect(new Echoes([SECRET]).hide(`a ${echo} b ${echo}`)).toBe('a [hidden] b [hidden]');
});

test('no piece of a secret is hidden, and no secret under 8 characters', () => {
  const text = `${SECRET.slice(0, -1)} ${SECRET.slice(1)} 1234567`;
  expect(new Echoes([SECRET, '1234567']).hide(text)).toBe(text);
});

test('secrets that overlap, or hold one another, leave nothing over', () => {
  expect(new Echoes(['abababab']).hide('x ababababab y')).toBe('x [hidden] y');
  expect(new Echoes(['12345678', '12345678-long']).hide('12345678-long')).toBe('[hidden]');
  expect(new Echoes(['😀2345678']).hide('😀2345678😀2345678')).toBe('[hidden][hidden]');
});

test('the longest secret, with no letter in it, is hidden', () => {
  const secret = '§€&'.repeat(341);
  expect(new Echoes([secret]).hide(`(${encodeURIComponent(secret)})`)).toBe('([hidden])');
});
