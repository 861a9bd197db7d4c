import { expect, test } from 'vitest';
import { inShownForm, isIso, isSameDate } from '../src/values/dates.ts';

test.each([
  ['2026-03-04', '1 Jan 2000', '04 Mar 2026'],
  ['2026-03-04', 'January 1, 2000', 'March 04, 2026'],
  ['2026-03-04', '2000/01/01', '2026/03/04'],
  ['2026-03-04', '25.12.2000', '04.03.2026'],
  ['2026-03-04', '12/25/2000', '03/04/2026'],
  ['13:45', '00:00:00', '13:45:00'],
  ['00:07', '1:05 PM', '12:07 AM'],
  ['12:00:00', '9:30am', '12:00pm'],
  ['2026-03-04T13:45', '00:00 1 Jan 2000', '13:45 04 Mar 2026'],
])('%s is written for a field that shows %s as %s', (iso, shown, written) => {
  expect(isIso(iso)).toBe(true);
  expect(inShownForm(iso, shown)).toBe(written);
});

test.each([
  ['2026-03-04', '01.02.2000'],
  ['2026-03-04', '25/12/00'],
  ['2026-03-04', '1 janv. 2000'],
  ['2026-03-04', 'Sat 1 Jan 2000'],
  ['2026-03-04', '1 Jan 2000 00:00'],
  ['2026-03-04T13:45', '1 Jan 2000'],
  ['13:45', '1 Jan 2000 00:00'],
  ['13:45:10', '00:00'],
  ['25:00', '1:00 PM'],
])('%s is not guessed at for a field that shows %s', (iso, shown) => {
  expect(inShownForm(iso, shown)).toBeUndefined();
});

test('dates are compared without their leading zeros', () => {
  expect(isSameDate('04 Mar 2026', '4 March 2026')).toBe(true);
  expect(isSameDate('04/03/2026', '3/4/2026')).toBe(false);
});
