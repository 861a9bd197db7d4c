const ISO = /^(?:(\d{4})-(\d\d)-(\d\d)(?:T(?=\d)|$))?(?:(\d\d):(\d\d)(?::(\d\d))?)?$/;
const SHOWN_TIME = /\d\d?:\d\d?(:\d\d?)?(?:(\s?)([ap]m))?/i;
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const PARTS = /\d+|\p{L}+/gu;

type Part = 'year' | 'month' | 'day';

export const isIso = (value: string): boolean => value !== '' && ISO.test(value);

const isMonthName = (word: string) => MONTHS.some((name) => name === word || name.slice(0, 3) === word);

/** Undefined where the date could be read in two ways, as 03/04/2026 and 13/04/26 can. */
function orderOf(parts: readonly string[]): Part[] | undefined {
  const year = parts.findIndex((part) => /^\d{4}$/.test(part));
  const others = parts.filter((_, index) => index !== year);
  if (year < 0 || others.length !== 2 || !others.every((part) => /^\d\d?$/.test(part) || isMonthName(part))) {
    return undefined;
  }
  const [first = '', second = ''] = others;
  const dayFirst = isMonthName(second) || Number(first) > 12;
  if (!dayFirst && !isMonthName(first) && !(Number(second) > 12) && year !== 0) return undefined;
  return (dayFirst ? (['day', 'month'] as Part[]) : (['month', 'day'] as Part[])).toSpliced(year, 0, 'year');
}

function dateLike(shown: string, date: Record<Part, string>): string | undefined {
  const order = orderOf(shown.match(PARTS) ?? []);
  if (!order) return undefined;
  const name = MONTHS[Number(date.month) - 1] ?? date.month;
  const parts = order.map((part) => date[part]);
  return shown.replace(PARTS, (old) => {
    const part = parts.shift() ?? '';
    if (!isMonthName(old)) return part;
    return old.length > 3 ? name : name.slice(0, 3);
  });
}

function timeLike([, seconds, gap, half]: RegExpExecArray, hour: string, minute: string, second = '00') {
  if (!seconds && second !== '00') return undefined;
  const rest = seconds ? `:${minute}:${second}` : `:${minute}`;
  if (!half) return hour + rest;
  if (Number(hour) > 23) return undefined;
  const mark = Number(hour) < 12 ? 'am' : 'pm';
  const onDial = String(Number(hour) % 12 || 12).padStart(2, '0');
  return onDial + rest + gap + (half === half.toLowerCase() ? mark : mark.toUpperCase());
}

/**
 * Writes an ISO date, time or both in the form of the one that a field shows, since Qt gives no way to ask for its
 * format. Undefined if that leaves the format in doubt, or if the field has other parts than the value.
 */
export function inShownForm(iso: string, shown: string): string | undefined {
  const [, year, month = '', day = '', hour, minute = '', second] = ISO.exec(iso) ?? [];
  const clock = SHOWN_TIME.exec(shown);
  const time = clock && hour ? timeLike(clock, hour, minute, second) : undefined;
  if ((clock || hour) && !time) return undefined;
  // The time is set aside under a mark that is neither digit nor letter.
  const rest = shown.replace(SHOWN_TIME, '\0');
  if (!year) return rest === '\0' ? time : undefined;
  return dateLike(rest, { year, month, day })?.replace('\0', time ?? '');
}

/** A field may drop leading zeros and spell a month out. */
export function isSameDate(a: string, b: string): boolean {
  const normalize = (text: string) =>
    text.replace(PARTS, (part) => (/\d/.test(part) ? String(Number(part)) : part.slice(0, 3).toLowerCase()));
  return normalize(a) === normalize(b);
}
