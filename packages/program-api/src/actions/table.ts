import { z } from 'zod';
import { MAX_TEXT_LENGTH, MAX_VALUE_LENGTH } from '../scripts/limits.ts';
import { KEY_ADVICE, MODIFIERS, parseKey, typesCharacter } from './keys.ts';
import { row } from './row.ts';

const nothing = () => ({});

const MAX_WAYPOINTS = 100;
const MAX_UPLOADS = 100;
const MAX_ADDRESS_LENGTH = 8192;

const point = z.strictObject({ x: z.number(), y: z.number() });
const at = point.optional().describe("from the element's top left");
const window = z.strictObject({ window: z.string().min(1).max(256).describe('an id in windows') });
const isOneOf = (...given: unknown[]) => given.filter((one) => one !== undefined).length === 1;

/** A row's refinement sees the whole action, with the fields that name its elements. */
const leadsSomewhere = ({
  to,
  toRef,
  toAt,
  via,
}: Partial<Record<'to' | 'toRef' | 'toAt', unknown> & { via: unknown[] }>) =>
  Boolean(to ?? toRef ?? toAt ?? via?.length);

/** Every kind of action. Types, validation, tool schemas, the guard's rules and the trace all come from here. */
export const ACTIONS = {
  press: row({
    schema: z.strictObject({
      count: z.literal([1, 2, 3]).optional().describe('2 for a double press'),
      button: z.enum(['primary', 'secondary']).optional(),
      at,
      modifiers: z
        .array(z.enum([...MODIFIERS, 'Mod']))
        .max(5)
        .optional(),
    }),
    elements: 1,
    target: { offeredAs: 'press', byPointer: true },
    endsSnapshots: true,
    trace: nothing,
    help: "count, button: 'secondary', modifiers: ['Mod'], at: {x,y}",
  }),

  focus: row({
    schema: z.strictObject({}),
    elements: 1,
    target: { offeredAs: 'focus', byPointer: false },
    endsSnapshots: false,
    trace: nothing,
    help: '',
  }),

  set_value: row({
    schema: z
      .strictObject({
        value: z
          .string()
          .max(MAX_TEXT_LENGTH)
          .optional()
          .describe("text, an option's label, 'true' or 'false', or an ISO date"),
        secret: z.string().min(1).max(256).optional().describe('the name of a held secret, for a password field'),
      })
      .refine(({ value, secret }) => isOneOf(value, secret), {
        path: ['value'],
        error: 'give a string, or else the name of a secret',
      }),
    elements: 1,
    target: { offeredAs: 'set_value', byPointer: false },
    endsSnapshots: true,
    onSecure: ({ secret }) => (secret === undefined ? undefined : 'only'),
    trace: ({ value }) => (value === undefined ? { secret: true } : { textLength: value.length }),
    help: "value: text, option, 'true', ISO date; or secret: name",
  }),

  type: row({
    schema: z.strictObject({
      text: z
        .string()
        .max(MAX_TEXT_LENGTH)
        .refine((text) => !/[^\P{Cc}\t\r\n]/u.test(text), 'send a control character with press_key')
        .describe('at the caret'),
    }),
    elements: 1,
    target: { offeredAs: 'press_key', byPointer: false },
    endsSnapshots: true,
    trace: ({ text }) => ({ textLength: text.length }),
    help: 'text; \\n is Enter',
  }),

  select_text: row({
    schema: z.strictObject({
      text: z.string().min(1).max(MAX_VALUE_LENGTH).optional().describe('its one occurrence; by default all'),
    }),
    elements: 1,
    target: { offeredAs: 'focus', byPointer: true },
    endsSnapshots: true,
    trace: ({ text }) => (text === undefined ? {} : { textLength: text.length }),
    help: 'text?',
  }),

  scroll: row({
    schema: z.strictObject({
      direction: z.enum(['up', 'down', 'left', 'right']),
      amount: z.enum(['line', 'page', 'end']),
    }),
    elements: 1,
    target: { offeredAs: 'scroll', byPointer: false },
    endsSnapshots: false,
    trace: nothing,
    help: "direction, amount: 'line'|'page'|'end'",
  }),

  press_key: row({
    schema: z.strictObject({ key: z.string().refine(parseKey, KEY_ADVICE).describe("as in 'Enter' or 'Mod+a'") }),
    elements: 1,
    target: { offeredAs: 'press_key', byPointer: false },
    endsSnapshots: true,
    onSecure: ({ key }) => (/^(Enter|(Shift\+)?Tab)$/.test(key) ? 'also' : undefined),
    trace: ({ key }) => (typesCharacter(key) ? { textLength: 1 } : { key }),
    help: "key: 'Mod+a'; target may be { focused: true }",
  }),

  hover: row({
    schema: z.strictObject({ at }),
    elements: 1,
    target: { offeredAs: 'hover', byPointer: true },
    endsSnapshots: false,
    trace: nothing,
    help: '',
  }),

  drag: row({
    schema: z
      .strictObject({
        at,
        via: z.array(point).max(MAX_WAYPOINTS).optional().describe('points on the way, measured like at'),
        toAt: point.optional().describe('from the top left of to, or else of the source'),
      })
      .refine(leadsSomewhere, 'say where it goes, with to, toRef, toAt or via'),
    elements: 2,
    target: { offeredAs: 'press', byPointer: true },
    endsSnapshots: true,
    trace: nothing,
    help: 'to: query, toAt, via',
  }),

  upload: row({
    schema: z.strictObject({
      files: z.array(z.string().min(1).max(1024)).min(1).max(MAX_UPLOADS).describe("names in the grant's folder"),
    }),
    elements: 1,
    target: { offeredAs: 'press', byPointer: true },
    endsSnapshots: true,
    trace: ({ files }) => ({ fileCount: files.length }),
    help: 'files: names',
  }),

  navigate: row({
    schema: z
      .strictObject({
        url: z.string().min(1).max(MAX_ADDRESS_LENGTH).optional().describe('whole or relative'),
        to: z.enum(['back', 'forward', 'reload']).optional().describe("'back', 'forward' or 'reload'"),
      })
      .refine(({ url, to }) => isOneOf(url, to), "give either url, or to: 'back', 'forward' or 'reload'"),
    elements: 0,
    target: undefined,
    endsSnapshots: true,
    trace: ({ url, to }) => (url === undefined ? { history: to } : { textLength: url.length }),
    help: "url, or to: 'back'",
  }),

  switch_window: row({
    schema: window,
    elements: 0,
    target: undefined,
    endsSnapshots: true,
    trace: nothing,
    help: 'window',
  }),

  close_window: row({
    schema: window,
    elements: 0,
    target: undefined,
    endsSnapshots: true,
    trace: nothing,
    help: '',
  }),
};
