import { expect, test } from 'vitest';
import { isOnOtherShare, isReservedOnWindows } from './windows-paths.ts';

test('devices, streams and names that Windows would change are reserved', () => {
  const reserved = ['NUL', 'con.ts', 'Com1 .tar.gz', 'a.pdf:Zone.Identifier', 'C:a.json', 'a.json.', 'a ', 'a?.csv'];
  const ordinary = ['console.ts', 'null.json', 'a.con', 'report (2).pdf', 'é 1.csv'];
  expect([...reserved, ...ordinary].filter(isReservedOnWindows)).toEqual(reserved);
});

test.each([
  ['\\\\server\\share\\a.ts', 'C:\\scripts', true],
  ['\\\\server\\other\\a.ts', '\\\\server\\share\\scripts', true],
  ['\\\\?\\UNC\\server\\share\\a.ts', '\\\\server\\share\\scripts', true],
  ['\\\\.\\pipe\\a.ts', 'C:\\scripts', true],
  ['\\\\SERVER\\Share\\a.ts', '\\\\server\\share\\scripts', false],
  ['D:\\a.ts', '\\\\server\\share', false],
  ['/scripts/\\\\server\\share', '/scripts', false],
])('%s, seen from %s, is on another share: %s', (file, folder, expected) => {
  expect(isOnOtherShare(file, folder)).toBe(expected);
});
