import { actionKinds, COMMON_FIELDS, rowOf } from '@computer-exec/program-api';
import { z } from 'zod';
import { overTheCap } from './more-time.ts';

const MAX_QUERY_DEPTH = 128;

/** Some clients send an object as JSON text. Any other string stays a string. */
export function reviveJson(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** Some clients fill every field that the model left out with null. A function's `input` may really be null. */
export function withoutNulls(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).filter(([name, field]) => field !== null || name === 'input'));
}

// Schemas are flat, since clients reject unions at the root and references. The runner checks the details.
const normalise = (value: unknown) => withoutNulls(reviveJson(value));

/** The same for every part of a query. The runner refuses one that is deeper than this follows. */
function normaliseQuery(given: unknown, depth = 0): unknown {
  const query = normalise(given);
  if (typeof query !== 'object' || query === null || depth > MAX_QUERY_DEPTH) return query;
  if (Array.isArray(query)) return query.map((option) => normaliseQuery(option, depth + 1));
  const parts = Object.entries(query).filter(([name]) => ['within', 'has', 'anyOf'].includes(name));
  return { ...query, ...Object.fromEntries(parts.map(([name, part]) => [name, normaliseQuery(part, depth + 1)])) };
}

const nested = z.preprocess((given) => normaliseQuery(given), z.looseObject({}));
/** Its fields are spelled out once, for `computer_state`. The other tools take it as `nested`. */
const query = z.preprocess(
  normalise,
  z.looseObject({
    role: z.string().optional(),
    label: z.string().optional().describe('The whole label'),
    text: z.string().optional().describe('Part of a label, value or near=, in any letter case'),
    value: z.string().optional(),
    focused: z.boolean().optional(),
    checked: z.boolean().optional(),
    selected: z.boolean().optional(),
    enabled: z.boolean().optional(),
    within: nested.optional().describe('A query for an ancestor'),
    has: nested.optional().describe('A query for a descendant'),
    anyOf: z.array(nested).optional(),
    nth: z.int().min(0).optional().describe('From 0'),
  }),
);

const includeScreenshot = z.boolean().optional();
const show = z.enum(['window', 'changes', 'none']).optional();

export const execArguments = (maxTimeoutMs: number) =>
  z.strictObject({
    scriptPath: z.string().min(1).describe('A .ts, .js or .mjs file, relative to the script root. Not source code.'),
    input: z.preprocess(reviveJson, z.unknown()).optional().describe("Any JSON value: the function's `input`"),
    inputPath: z.string().min(1).optional().describe("Input from a .json or .csv (string[][]) in the grant's files"),
    resultPath: z.string().min(1).optional().describe('Save the result there as a new .json or .csv'),
    trusted: z
      .boolean()
      .optional()
      .describe('Run in Node with no sandbox. Only for a script that the person has allowlisted.'),
    show: show.describe('What to show afterwards; default window. Give none if the function returns what you need.'),
    query: nested.optional().describe('Show only its matches'),
    includeScreenshot,
    timeoutMs: z
      .int()
      .min(1)
      .max(maxTimeoutMs, overTheCap(maxTimeoutMs))
      .optional()
      .describe('The deadline for this call'),
  });

export const stateArguments = z.strictObject({
  includeScreenshot,
  query: query.optional().describe('Every given field must match'),
  offset: z.int().min(0).optional(),
  limit: z.int().min(1).optional(),
  resultOffset: z.int().min(0).optional().describe('Instead, read on in a result that was cut'),
});

/** Some clients reject an `enum` that is not of strings, so a choice of whole numbers becomes their range. */
function portable(field: z.ZodType): z.ZodType {
  const required = field instanceof z.ZodOptional ? (field.unwrap() as z.ZodType) : field;
  const values = required instanceof z.ZodLiteral ? [...required.values] : [];
  const numbers = values.filter((value) => typeof value === 'number');
  return numbers.length > 0
    ? z
        .int()
        .min(Math.min(...numbers))
        .max(Math.max(...numbers))
    : required;
}

/** One schema for a field that several kinds use. A union is not portable, so the runner alone checks the details. */
function merged(all: z.ZodType[]): z.ZodType {
  const [only, ...others] = new Set(all);
  if (only && others.length === 0)
    return only instanceof z.ZodObject || only instanceof z.ZodArray ? z.preprocess(normalise, only) : only;
  return all.every((one) => one instanceof z.ZodString)
    ? z.string()
    : z.preprocess((given) => normaliseQuery(given), z.unknown());
}

/** As in "press, hover: from the top left; drag: on the way". */
function describeUses(uses: { kind: string; help?: string }[]): string {
  const kindsWith = (wanted?: string) => uses.flatMap(({ kind, help }) => (help === wanted ? kind : [])).join(', ');
  return [...new Set(uses.map(({ help }) => help))]
    .map((help) => kindsWith(help) + (help ? `: ${help}` : ''))
    .join('; ');
}

/** The fields of all action kinds in one flat object. Each field's description names the kinds that use it. */
function fieldsOfKinds(): Record<string, z.ZodType> {
  const uses = new Map<string, { schema: z.ZodType; kind: string; help?: string }[]>();
  for (const kind of actionKinds()) {
    const { schema, elements } = rowOf(kind);
    const second = { to: nested.describe('a query'), toRef: z.string() };
    for (const [name, field] of Object.entries<z.ZodType>({ ...schema.shape, ...(elements === 2 && second) }))
      uses.set(name, [...(uses.get(name) ?? []), { schema: portable(field), kind, help: field.description }]);
  }
  const fields = [...uses].map(([name, all]) => {
    const schema = merged(all.map((use) => use.schema));
    return [name, schema.optional().describe(describeUses(all))];
  });
  return Object.fromEntries(fields);
}

export const actionArguments = () =>
  z.strictObject({
    kind: z.enum(actionKinds()),
    target: nested.optional().describe('A query with one match'),
    timeoutMs: z.number().min(0).optional().describe('How long to wait for target. Default 5000.'),
    snapshotId: z.string().optional(),
    elementRef: z.string().optional(),
    ...fieldsOfKinds(),
    ...COMMON_FIELDS,
    show: show.describe('Default changes'),
    query: nested.optional(),
    includeScreenshot,
  });

/** As JSON Schema, without the bounds that say only that a number is a safe integer. */
export function jsonSchemaOf(schema: z.ZodType): object {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    override: ({ jsonSchema }) => {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return rest;
}

export const stopArguments = z.strictObject({});
