import { z } from 'zod';
import { ACTION_KINDS } from '../actions/released.ts';
import { querySchema } from '../queries/schema.ts';
import { compiled, validate } from '../validate.ts';
import type { ComputerUseTarget, DriverSnapshot } from '../window/driver.ts';
import { fieldByField, isPlain } from './field-by-field.ts';
import type {
  ComputerUseElement,
  ComputerUseObservation,
  ComputerUseObservationOptions,
  ComputerUseScreenshot,
} from './observation.ts';

const index = z.int().nonnegative();
const flag = z.literal(true).optional();

const observationOptions = z.strictObject({
  includeScreenshot: z.boolean().optional(),
  query: querySchema.optional(),
  offset: index.optional(),
  limit: index.optional(),
});

const box = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
const element = z.object({
  ref: z.string().min(1),
  role: z.string(),
  label: z.string().optional(),
  rawLabel: z.string().optional(),
  value: z.string().optional(),
  partialValue: z.string().optional(),
  url: z.string().optional(),
  enabled: z.boolean(),
  secure: z.boolean(),
  actions: z.array(z.enum(ACTION_KINDS)),
  parent: z.string().optional(),
  context: z.string().optional(),
  checked: z.literal([true, false, 'mixed']).optional(),
  selected: z.boolean().optional(),
  expanded: z.boolean().optional(),
  focused: z.boolean().optional(),
  offscreen: z.boolean().optional(),
  busy: flag,
  readOnly: z.boolean().optional(),
  invalid: z.string().optional(),
  bounds: box.optional(),
  overlays: z.array(box).optional(),
});

const names = { applicationName: z.string(), bundleId: z.string(), windowTitle: z.string() };
const target = z.object({
  id: z.string().min(1),
  ...names,
  origins: z.array(z.string()).optional(),
  outsideOrigin: z.string().optional(),
});
const window = z.object({ id: z.string(), title: z.string(), url: z.string().optional(), current: z.boolean() });
const download = z.object({ name: z.string(), bytes: index, state: z.enum(['running', 'done', 'failed']) });
const snapshot = z.object({
  generation: z.string(),
  ...names,
  url: z.string().optional(),
  windows: z.array(window).optional(),
  downloads: z.array(download).optional(),
  elements: z.array(element),
  partial: flag,
  totalElements: index.optional(),
  busy: flag,
  notices: z.array(z.string()).optional(),
});
const screenshot = z.object({
  mimeType: z.literal('image/png'),
  data: z.string(),
  scale: z.number().positive().optional(),
});

/** A client may already have a field of this name, with other values. */
const looseFlag = z.unknown().optional();

/** A host's own client may add fields and kinds of action, and need not name its window. */
const looseElement = element.extend({
  actions: z.array(z.string()),
  busy: looseFlag,
  partialValue: looseFlag,
  url: looseFlag,
});
const name = z.string().catch('');
const observation = z.looseObject({
  runId: name,
  snapshotId: z.string(),
  targetGeneration: name,
  applicationName: name,
  bundleId: name,
  windowTitle: name,
  elements: z.array(looseElement),
  busy: looseFlag,
  totalElements: index.optional(),
  notices: z.array(z.string()).optional(),
  screenshot: screenshot.optional(),
});

const isElement = /* @__PURE__ */ fieldByField(element);
// Unlike `every`, `findIndex` also looks at an array's holes.
const areElements = (list: unknown) => Array.isArray(list) && list.findIndex((one) => !isElement(one)) < 0;

const handedOver = new WeakSet<object>();

/** For a driver that has just made these elements, and keeps no part of them. They are then checked, but not copied. */
export function handOver(elements: ComputerUseElement[]): ComputerUseElement[] {
  handedOver.add(elements);
  return elements;
}

/** It shares nothing with the driver's own element, which the driver may go on to change. */
function copyOf(given: unknown): unknown {
  if (!isPlain(given) || !Array.isArray(given.actions)) return undefined;
  const copy = { ...given };
  copy.actions = given.actions.slice();
  if (given.bounds !== undefined) {
    const { x, y, width, height } = Object(given.bounds);
    copy.bounds = { x, y, width, height };
  }
  return copy;
}

/** Throws `invalid_action`. */
export function parseObservationOptions(value: unknown): ComputerUseObservationOptions {
  return validate(compiled(observationOptions), value ?? {}, 'invalid_action', 'observation options');
}

/** Checks what a driver's `describe` returned. Throws `observation_failed`. */
export function parseTarget(value: unknown): ComputerUseTarget {
  return validate(target, value, 'observation_failed', 'window description from the driver');
}

/** Checks what a driver's `observe` returned. Throws `observation_failed`. */
export function parseDriverSnapshot(value: unknown): DriverSnapshot {
  const given = isPlain(value) && Array.isArray(value.elements) ? value.elements : undefined;
  const copies = given && handedOver.delete(given) ? given : given?.map(copyOf);
  const elements = areElements(copies) ? (copies as DriverSnapshot['elements']) : undefined;
  const rest = elements ? { ...Object(value), elements: [] } : value;
  const checked = validate(compiled(snapshot), rest, 'observation_failed', 'snapshot from the driver');
  return elements ? { ...checked, elements } : checked;
}

/** Checks what a driver's `screenshot` returned. Throws `observation_failed`. */
export function parseScreenshot(value: unknown): ComputerUseScreenshot {
  return validate(screenshot, value, 'observation_failed', 'screenshot from the driver');
}

/** Checks what a client's `observe` returned. Throws `observation_failed`. */
export function parseObservation(value: unknown): ComputerUseObservation {
  const { elements } = Object(value);
  // Elements that are in order need no copy, which is most of the cost.
  const inOrder = areElements(elements) || z.validate(compiled(observation.shape.elements), elements);
  const rest = inOrder ? { ...Object(value), elements: [] } : value;
  const checked = validate(compiled(observation), rest, 'observation_failed', 'observation from the client');
  return (inOrder ? { ...checked, elements } : checked) as ComputerUseObservation;
}
