import { z } from 'zod';
import { compiled } from '../validate.ts';

/**
 * A quick test of a plain object that has only the schema's fields. False says nothing: ask the schema itself then.
 * That makes garbage for each optional field, even an absent one, and a large window's would fill the host's heap.
 */
export function fieldByField({ shape }: z.ZodObject): (value: unknown) => boolean {
  const required = Object.keys(shape).filter((name) => !z.validate(shape[name], undefined));
  let fields: Map<string, { schema: z.ZodType; needed: number }> | undefined;
  const prepare = () =>
    new Map(
      Object.keys(shape).map((name) => [
        name,
        { schema: compiled(shape[name]), needed: Number(required.includes(name)) },
      ]),
    );
  return (value) => {
    if (!isPlain(value)) return false;
    fields ??= prepare();
    let missing = required.length;
    for (const name in value) {
      const field = fields.get(name);
      if (!field || !z.validate(field.schema, value[name])) return false;
      missing -= field.needed;
    }
    return missing === 0;
  };
}

export const isPlain = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
