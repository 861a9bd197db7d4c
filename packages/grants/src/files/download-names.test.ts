import { expect, test } from 'vitest';
import { namesFor } from './download-names.ts';

test.each([
  ['Résumé 日本 (final).pdf', 'Résumé 日本 (final).pdf'],
  ['../x', 'x'],
  ['/etc/passwd', 'passwd'],
  ['..\\..\\x.txt', 'x.txt'],
  ['.bashrc', 'bashrc'],
  ['..', 'download'],
  ['', 'download'],
  ['-rf', 'rf'],
  ['NUL.txt', '_NUL.txt'],
  ['a:b\n\0$(c).txt. ', 'a_b___(c).txt'],
  ['photo\u202Egnp.exe', 'photo_gnp.exe'],
  [`${'é'.repeat(500)}.tar.gz`, `${'é'.repeat(80)}.tar.gz`],
  ['helper.ts', 'helper.ts.txt'],
  ['helper.MJS ', 'helper.MJS.txt'],
  [`${'a'.repeat(157)}.js${'x'.repeat(50)}`, `${'a'.repeat(157)}.js.txt`],
])('a download is saved under a plain name (%#)', (suggested, name) => {
  expect(namesFor(suggested).next().value).toBe(name);
});

test('later names are numbered before the extension', () => {
  const [, second, third] = namesFor('code.tar.gz');
  expect([second, third]).toEqual(['code (2).tar.gz', 'code (3).tar.gz']);
});
