// Uses of built-ins whose answers must be the same in every runner. A case that throws answers with its kind of error.
const MARCH = Date.UTC(2026, 2, 4, 23, 30, 5, 67);
const HOUR = 3_600_000;
const WORDS = [
  'Zoe',
  'adam',
  'Émile',
  'zebra',
  'Äpfel',
  'apple',
  'ıs',
  'İs',
  'item 10',
  'item 9',
  'a\0b',
  '\ud800',
  '\ufeffx',
  '',
];
const FIELDS = ['FullYear', 'Year', 'Month', 'Date', 'Hours', 'Minutes', 'Seconds', 'Milliseconds'];
const TIMES = [MARCH, 0, -1, -4e12, -1.5e12, -6.3e13, 4e12, 8.64e15, -8.64e15, Number.NaN];
/** Days on which one of the tested zones changes its clocks, as month and day in 2026. */
const CHANGES = [
  [2, 8],
  [10, 1],
  [2, 29],
  [9, 25],
  [3, 5],
  [9, 4],
];
const DATE_TEXTS =
  `March 4, 2026 5:00 PM|3/4/2026|3/4/26|13/4/2026|4 Mar 2026|Mar 4|2026-03-04|2026-3-4|2026-03-04T17:00
2026-03-04 17:00|2026/03/04 12:00 AM|04.03.2026|2026-02-30|2026-03-08T02:30|Wed, 04 Mar 2026 17:00:00 EST|March 4th, 2026
March 4, 2026 at 5:00 PM|3/4/2026, 5:00:00\u202fPM|2026-03-04T17:00+0530|Invoice 12|2026|20260304|soon|`.split(/[|\n]/);

function attempt(compute) {
  try {
    return compute();
  } catch (error) {
    return `threw ${error.constructor.name}`;
  }
}
const each = (items, compute) => items.map((item) => attempt(() => compute(item)));
const all = (...cases) => cases.map(attempt);
/** Numbers from 0 to 1 that are the same everywhere. */
const numbers = (length) => Array.from({ length }, (_, index) => (((index + 1) * 7919) % 10_007) / 10_007);

const local = {
  host: () => [new Intl.NumberFormat().resolvedOptions().locale, new Date(MARCH).getTimezoneOffset()],
  getters: () =>
    each(TIMES, (time) => each([...FIELDS, 'Day', 'TimezoneOffset'], (field) => new Date(time)[`get${field}`]())),
  setters: () =>
    each(TIMES, (time) =>
      each(FIELDS, (field) =>
        each([[2], ['40', 3], [1, undefined], [], [1n]], (args) => {
          const date = new Date(time);
          return [date[`set${field}`](...args), date.getTime()];
        }),
      ),
    ),
  texts: () =>
    each(TIMES, (time) =>
      each(['String', 'DateString', 'TimeString'], (text) => [
        new Date(time)[`to${text}`](),
        new Date(time)[`toLocale${text}`](),
      ]),
    ),
  gapsAndOverlaps: () =>
    each(CHANGES, ([month, day]) =>
      each([0, 1, 2, 3], (hour) => [
        new Date(2026, month, day, hour, 15),
        new Date(2026, month, day, hour, 45),
        new Date(2026, month, day - 1, hour, 45).setDate(day),
        new Date(+new Date(2026, month, day) + hour * HOUR).getHours(),
      ]),
    ),
  parsing: () => each(DATE_TEXTS, (text) => [Date.parse(text), new Date(text)]),
  constructing: () =>
    each(
      [
        [99, 0],
        [1880, 0, 1],
        ['2026', '2'],
        [2026, undefined],
        [null],
        [undefined],
        [[2026, 3, 4]],
        [new Date(MARCH)],
        [{ valueOf: () => 5 }],
        [{ toString: () => '3/4/2026' }],
        [{ valueOf: () => 2026 }, 1],
        [Symbol()],
        [1n],
      ],
      (args) => new Date(...args),
    ),
  dateClass() {
    class Day extends Date {}
    const day = new Day(2026, 2, 4);
    return [
      day instanceof Day,
      day instanceof Date,
      `${day}`,
      day.constructor === Day,
      new Date().constructor === Date,
      Date().length === String(new Date()).length,
      Date.length,
      Date.name,
      Object.keys(Date),
      attempt(() => Date.prototype.getDate.call({})),
    ];
  },
  defaults: () => [
    each([1234.5, -0, Number.NaN, 10n ** 25n, [1234.5, new Date(MARCH), null], new Float64Array([1234.5])], (value) =>
      value.toLocaleString(),
    ),
    WORDS.toSorted((a, b) => a.localeCompare(b)),
    each(WORDS, (word) => word.toLocaleUpperCase() + word.toLocaleLowerCase()),
    JSON.stringify(new Intl.DateTimeFormat().resolvedOptions()),
    new Intl.DateTimeFormat(undefined, { dateStyle: 'full', timeStyle: 'full' }).format(MARCH),
    new Intl.RelativeTimeFormat().format(-2, 'day'),
  ],
};

const LOCALES = [
  'en-GB',
  'de-DE',
  'hi-IN-u-nu-deva',
  ['xx', 'tr'],
  new Intl.Locale('sv'),
  'en_GB',
  '',
  null,
  5,
  [5],
  {},
];
const USES = {
  DateTimeFormat: [{ month: 'long', hour: 'numeric', timeZone: 'Asia/Tokyo' }, [new Date(MARCH), MARCH + 40 * HOUR]],
  NumberFormat: [{ style: 'currency', currency: 'EUR' }, ['12345678901234567890.125', 10n ** 21n]],
  Collator: [{ numeric: true }, ['a10', 'a9']],
  PluralRules: [{ type: 'ordinal' }, [2, 3]],
  RelativeTimeFormat: [{ numeric: 'auto' }, [-1, 'day']],
  ListFormat: [{ type: 'disjunction' }, [new Set(['a', 'b', 'c'])]],
  DisplayNames: [{ type: 'region', fallback: 'none' }, ['QQ']],
  DurationFormat: [{ style: 'long' }, [{ hours: 1, minutes: 5 }]],
  Locale: [{ hourCycle: 'h12' }, []],
};

const general = {
  names: () => ['Zoe', 'adam', 'Émile'].sort((a, b) => a.localeCompare(b)),
  locales: () =>
    each(LOCALES, (locale) =>
      all(
        () => new Date(MARCH).toLocaleDateString(locale),
        () => new Date(MARCH).toLocaleTimeString(locale, { timeZone: 'Asia/Tokyo' }),
        () => (1234.5).toLocaleString(locale),
        () => [0.5, [2n]].toLocaleString(locale, { style: 'percent' }),
        () => new Uint16Array([1234, 5]).toLocaleString(locale),
        () => WORDS.toSorted((a, b) => a.localeCompare(b, locale, { numeric: true, sensitivity: 'base' })),
        () => 'iI'.toLocaleUpperCase(locale) + 'iI'.toLocaleLowerCase(locale),
        () => Intl.getCanonicalLocales(locale),
        () => Intl.Collator.supportedLocalesOf(locale),
      ),
    ),
  options: () =>
    each(
      [
        null,
        'x',
        { timeZone: 'Mars' },
        { style: 'currency' },
        { dateStyle: 'long', year: 'numeric' },
        { timeStyle: 'short' },
        { maximumFractionDigits: Number.NaN },
        { maximumFractionDigits: { valueOf: () => 1 } },
        { useGrouping: false, hour12: undefined },
        Object.create({ month: 'long', notation: 'compact' }),
        Object.assign(Object.create(null), { sensitivity: 'base' }),
      ],
      (options) =>
        all(
          () => new Date(MARCH).toLocaleDateString('en', options),
          () => (1234.56).toLocaleString('en', options),
          () => 'a'.localeCompare('A', 'en', options),
        ),
    ),
  changedOptions() {
    const options = {};
    return each([0, 1, 2], (digits) =>
      (1.234).toLocaleString('en', Object.assign(options, { maximumFractionDigits: digits })),
    );
  },
  everyMember: () =>
    each(Object.entries(USES), ([name, [options, args]]) => {
      const instance = new Intl[name]('de', options);
      const members = Object.getOwnPropertyNames(Intl[name].prototype).filter((member) => member !== 'constructor');
      const use = (member, given) => {
        const value = typeof instance[member] === 'function' ? instance[member](...given) : instance[member];
        return value instanceof Intl.Locale ? `locale ${value}` : value;
      };
      return [
        each(members.sort(), (member) => [
          member,
          attempt(() => use(member, args)),
          attempt(() => use(member, [Number.NaN])),
        ]),
        Object.prototype.toString.call(instance),
        attempt(() => Intl[name]('de', options) instanceof Intl[name]),
      ];
    }),
  intl: () => [
    Object.getOwnPropertyNames(Intl).sort(),
    Intl.supportedValuesOf('calendar'),
    [1e3, Object(2e3), Object('3e3'), [4e3]].map(new Intl.NumberFormat('de').format),
  ],
  segments: () =>
    each(['grapheme', 'word', 'sentence'], (granularity) => {
      const segments = new Intl.Segmenter('en', { granularity }).segment('Hi 👨‍👩‍👧. Go!');
      return [[...segments], each([-1, 0, 5, 15, 16], (at) => segments.containing(at))];
    }),
  longSorts() {
    const texts = numbers(2000).map((number, index) => `${WORDS[index % WORDS.length]}${Math.floor(number * 300)}`);
    const { compare } = new Intl.Collator('sv', { numeric: true, sensitivity: 'base' });
    return each([compare, (a, b) => compare(b, a) || a.localeCompare(b)], (order) => texts.toSorted(order).join());
  },
  looseComparators: () =>
    each([9, 63, 300], (length) => {
      const rows = numbers(length).map((number, index) => [Math.floor(number * 5), index]);
      const orders = [
        ([a], [b]) => a - b,
        ([a], [b]) => (a > b ? 1 : -1),
        ([a], [b]) => (a < b ? -1 : 1),
        ([a], [b]) => a > b,
        () => -1,
      ];
      return each(orders, (order) => rows.toSorted(order).join(' '));
    }),
  oddItems: () => Object.entries(Object.assign([3, undefined, Number.NaN, 1], { 6: 2 }).sort((a, b) => a - b)),
  math: () =>
    each(['cos', 'cosh', 'exp', 'hypot', 'log', 'log10', 'pow', 'sin', 'tanh'], (name) =>
      numbers(100).map((number) => Math[name](number * 9, 2.5)),
    ),
  // Each call is given the whole list too, which is more than one call may carry.
  mathAsCallback: () => [10, 1000, '1'.padEnd(1.2e6), '1'.padEnd(1.2e6)].map(Math.log10),
  digits: () =>
    each(numbers(100), (number) => [
      (number * 1e22).toString(3),
      number.toString(36),
      Number.parseInt(`${number}`.slice(2).repeat(2), 11),
      (Math.round(number * 800) / 8).toFixed(2),
      number.toPrecision(3),
      each([8, 32, 64, 100], (bits) => BigInt.asUintN(bits, -BigInt(Math.round(number * 1e4)))),
    ]),
};

/** JSON, with the values that it would lose spelt out. */
const spellOut = (_key, value) =>
  value === undefined || typeof value === 'bigint' || Number.isNaN(value) ? String(value) : value;

export function run({ input }) {
  const answers = Object.entries({ local, general }[input]).map(([name, compute]) => [name, compute()]);
  return JSON.parse(JSON.stringify(Object.fromEntries(answers), spellOut));
}
