import { ACTION_KINDS } from './action.ts';
import type { ComputerUseElement } from './observation.ts';

type Fields = Record<string, unknown>;

const KINDS: ReadonlySet<unknown> = new Set(ACTION_KINDS);
const isKind = (kind: unknown) => KINDS.has(kind);
const isString = (value: unknown) => typeof value === 'string';
const isPlain = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/**
 * A copy of a plain object that is certainly a valid element, many times faster than the schema can make one.
 * Undefined leaves the verdict, and its wording, to the schema. `loose` allows other fields and kinds of action.
 */
export function copyPlainElement(given: unknown, loose: boolean): ComputerUseElement | undefined {
  if (!isPlain(given)) return undefined;
  const copy = { ...given };
  const { ref, role, enabled, secure, actions } = copy;
  if (typeof ref !== 'string' || ref === '' || typeof role !== 'string') return undefined;
  if (typeof enabled !== 'boolean' || typeof secure !== 'boolean' || !Array.isArray(actions)) return undefined;
  const kinds = [...actions];
  if (!kinds.every(loose ? isString : isKind)) return undefined;
  copy.actions = kinds;

  for (const name in copy) {
    const value = copy[name];
    switch (name) {
      case 'ref':
      case 'role':
      case 'enabled':
      case 'secure':
      case 'actions':
        break;
      case 'label':
      case 'value':
      case 'parent':
      case 'context':
      case 'invalid':
        if (value !== undefined && typeof value !== 'string') return undefined;
        break;
      case 'checked':
      case 'selected':
      case 'expanded':
      case 'focused':
      case 'offscreen':
      case 'readOnly':
        if (value !== undefined && typeof value !== 'boolean') return undefined;
        break;
      case 'bounds': {
        if (value === undefined) break;
        if (!isPlain(value)) return undefined;
        const { x, y, width, height } = value;
        if (!(Number.isFinite(x) && Number.isFinite(y) && Number.isFinite(width) && Number.isFinite(height)))
          return undefined;
        copy.bounds = { x, y, width, height };
        break;
      }
      default:
        if (!loose || name === '__proto__') return undefined;
    }
  }
  return copy as unknown as ComputerUseElement;
}
