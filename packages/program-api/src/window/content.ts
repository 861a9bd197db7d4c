// Reading all of an element's content, also what its application has not drawn.
import { z } from 'zod';
import type { ComputerUseElement } from '../observations/observation.ts';
import { validate } from '../validate.ts';

export interface TableOptions {
  /** How many rows to leave out at the start. Headers are not rows. */
  offset?: number;
  limit?: number;
}

export interface Table {
  /** One for each column, or none if the table has no headers. Stacked headers are joined with " / ". */
  headers: string[];
  /** A merged cell is repeated in each place that it covers. */
  rows: string[][];
  /** Whether no row follows these. */
  complete: boolean;
}

export type ContentWanted = { what: 'text' } | ({ what: 'table' } & TableOptions);

/** What a client's `read` is given. */
export type ContentRequest = ContentWanted & { snapshotId: string; elementRef: string };

/** What a driver's `read` is given. Call `beforePrepare` before each step that scrolls, focuses or selects. */
export type DriverContentRequest = ContentWanted & {
  element: ComputerUseElement;
  generation: string;
  beforePrepare(): void;
};

/** Gives all of the text, or the rows that were asked for, or throws. It changes no content, and gives no secret. */
export type Read<Request> = (request: Request, signal: AbortSignal) => Promise<string | Table>;

const index = z.int().nonnegative().optional();
const tableOptions = z.strictObject({ offset: index, limit: index });
const place = { snapshotId: z.string(), elementRef: z.string() };
const request = z.discriminatedUnion('what', [
  z.strictObject({ what: z.literal('text'), ...place }),
  tableOptions.extend({ what: z.literal('table'), ...place }),
]);
const table = z.object({ headers: z.array(z.string()), rows: z.array(z.array(z.string())), complete: z.boolean() });

/** Throws `invalid_action`. */
export function parseTableOptions(value: unknown): TableOptions {
  return validate(tableOptions, value ?? {}, 'invalid_action', 'table options');
}

/** Throws `invalid_action`. */
export function parseContentRequest(value: unknown): ContentRequest {
  return validate(request, value, 'invalid_action', 'request to read');
}

/** Checks what a `read` returned. Throws `observation_failed`. */
export function parseContent({ what }: ContentWanted, value: unknown): string | Table {
  return validate<string | Table>(what === 'text' ? z.string() : table, value, 'observation_failed', what);
}
