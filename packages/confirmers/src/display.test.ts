import { expect, test } from 'vitest';
import { missingDisplay } from './display.ts';

test.each([
  ['linux', {}, false],
  ['linux', { DISPLAY: '' }, false],
  ['linux', { DISPLAY: '', WAYLAND_DISPLAY: 'wayland-0' }, true],
  ['darwin', {}, true],
  ['darwin', { DISPLAY: '' }, false],
  ['win32', {}, true],
  ['win32', { DISPLAY: '' }, false],
] as const)('on %s with %j, a window can be shown: %s', (platform, env, can) =>
  expect(missingDisplay(env, platform) === undefined).toBe(can),
);
