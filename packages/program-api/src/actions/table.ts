import { z } from 'zod';
import { MAX_TEXT_LENGTH, MAX_VALUE_LENGTH } from '../scripts/limits.ts';
import { KEY_ADVICE, parseKey, typesCharacter } from './keys.ts';
import { row } from './row.ts';

const nothing = () => ({});

/** Every kind of action. Types, validation, tool schemas, the guard's rules and the trace all come from here. */
export const ACTIONS = {
  press: row({
    schema: z.strictObject({
      count: z.literal([1, 2]).optional().describe('2 for a double press'),
      button: z.enum(['primary', 'secondary']).optional(),
    }),
    elements: 1,
    target: { offeredAs: 'press', byPointer: true },
    endsSnapshots: true,
    trace: nothing,
    help: "count: 2, button: 'secondary'",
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
    schema: z.strictObject({
      value: z.string().max(MAX_TEXT_LENGTH).describe("text, an option's label, 'true' or 'false', or an ISO date"),
    }),
    elements: 1,
    target: { offeredAs: 'set_value', byPointer: false },
    endsSnapshots: true,
    trace: ({ value }) => ({ textLength: value.length }),
    help: "value: text, an option's label, 'true'/'false', ISO date; Tab or Enter commits",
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
    help: 'text, at the caret; \\n is Enter',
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
    schema: z.strictObject({ direction: z.enum(['up', 'down', 'left', 'right']), amount: z.enum(['line', 'page']) }),
    elements: 1,
    target: { offeredAs: 'scroll', byPointer: false },
    endsSnapshots: false,
    trace: nothing,
    help: "direction, amount: 'line'|'page'",
  }),

  press_key: row({
    schema: z.strictObject({ key: z.string().refine(parseKey, KEY_ADVICE).describe("as in 'Enter' or 'Mod+a'") }),
    elements: 1,
    target: { offeredAs: 'press_key', byPointer: false },
    endsSnapshots: true,
    trace: ({ key }) => (typesCharacter(key) ? { textLength: 1 } : { key }),
    help: "key: 'Mod+a'",
  }),

  hover: row({
    schema: z.strictObject({}),
    elements: 1,
    target: { offeredAs: 'hover', byPointer: true },
    endsSnapshots: false,
    trace: nothing,
    help: '',
  }),
};
