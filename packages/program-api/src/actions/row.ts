import type { z } from 'zod';
import type { ComputerUseActionKind } from './released.ts';

/** What a trace may say of an action's own fields. It never holds typed text. */
export interface TracedFields {
  /** A key that types nothing, such as "Enter" or "Control+a". */
  key?: string;
  /** Typed text is recorded by its length alone. */
  textLength?: number;
  /** A held secret was offered. Neither its name nor its length is recorded. */
  secret?: true;
  fileCount?: number;
  /** Where a `navigate` with no address went. */
  history?: 'back' | 'forward' | 'reload';
}

/** How a query's matches are narrowed to the element that an action is meant for. */
export interface TargetRule {
  /** Elements that list this in their `actions` are preferred to the other matches. */
  offeredAs: ComputerUseActionKind;
  /** Whether it is done with the pointer, and so also works on a visible element that lists nothing. */
  byPointer: boolean;
}

export type ElementCount = 0 | 1 | 2;

/** All that the packages above the drivers know of one kind of action. */
export interface ActionRow<Fields = object, Elements extends ElementCount = ElementCount> {
  /** The kind's own fields. The description of each goes into the tool's schema. */
  schema: z.ZodObject;
  /** How many elements it names. The second is optional, and is given as `to` or `toRef`. */
  elements: Elements;
  target: Elements extends 0 ? undefined : TargetRule;
  /** Whether it can change the window, so that an earlier snapshot must be compared before it is used again. */
  endsSnapshots: boolean;
  trace(fields: Fields): TracedFields;
  /** Whether these fields are meant `only` for a secure element, or may `also` go to one. The guard has the last word. */
  onSecure?(fields: Fields): 'only' | 'also' | undefined;
  /** What a model is told of its fields. Empty if the name says it all. */
  help: string;
}

/** Infers a row's fields from its schema. */
export function row<Schema extends z.ZodObject, Elements extends ElementCount>(
  given: { schema: Schema } & Omit<ActionRow<z.output<Schema>, Elements>, 'schema'>,
): ActionRow<z.output<Schema>, Elements> {
  return given;
}
