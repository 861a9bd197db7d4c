import type { IntlShape, Segment } from '../../built-in-calls.ts';
import type { Collation } from './collation.ts';
import { define, defineMethod } from './define.ts';
import { type AskNode, listOf } from './node.ts';

const tag = (owner: object, value: string) =>
  Object.defineProperty(owner, Symbol.toStringTag, { value, configurable: true });

/** Adds an `Intl` with whatever Node's has. It is built when a script first names it. */
export function addIntl(ask: AskNode, collation: Collation): void {
  const set = (value: unknown) => define(globalThis, 'Intl', value);
  Object.defineProperty(globalThis, 'Intl', {
    configurable: true,
    set,
    get() {
      const intl = buildIntl(ask, collation);
      set(intl);
      return intl;
    },
  });
}

function buildIntl(ask: AskNode, collation: Collation): object {
  const { functions, classes } = ask<IntlShape>('Intl', 'shape', '');
  const intl = tag({}, 'Intl');
  for (const name of functions) defineMethod(intl, name, (value: unknown) => ask('Intl', name, listOf([value])));
  for (const shape of classes) defineMethod(intl, shape.name, buildClass(ask, collation, shape));
  return intl;
}

/** An instance holds only the arguments that it was made with, and sends them with each call. */
function buildClass(
  ask: AskNode,
  collation: Collation,
  { name, statics, methods, getters }: IntlShape['classes'][number],
) {
  // QuickJS frees a WeakMap's entries, and cycles, so late that making a format for each row would fill the heap.
  class Instance {
    readonly #state: { setup: string; bound?: unknown };

    constructor(setup: string) {
      this.#state = { setup };
    }

    static stateOf(instance: object, member: string) {
      if (#state in instance) return instance.#state;
      throw new TypeError(`Method Intl.${name}.prototype.${member} called on incompatible receiver`);
    }
  }
  const { stateOf } = Instance;

  function IntlClass(...[locales, options]: unknown[]): object {
    const setup = listOf([locales, options]);
    ask(name, 'constructor', listOf([new.target !== undefined]), setup);
    return Reflect.construct(Instance, [setup], new.target ?? IntlClass);
  }
  const prototype = tag(IntlClass.prototype, `Intl.${name}`);

  for (const member of statics)
    defineMethod(IntlClass, member, (locales: unknown, options: unknown) =>
      ask(name, member, listOf([locales, options])),
    );
  for (const member of methods) {
    defineMethod(prototype, member, function (this: object, first: unknown, second: unknown) {
      const { setup } = stateOf(this, member);
      if (member !== 'segment') return ask(name, member, listOf([first, second]), setup);
      const input = `${first}`;
      return segmentsOf(input, ask(name, member, listOf([input]), setup));
    });
  }
  for (const member of getters) {
    Object.defineProperty(prototype, member, {
      configurable: true,
      get(this: object) {
        const state = stateOf(this, member);
        const { setup } = state;
        const call = (args: string) => ask(name, member, args, setup);
        // These two give a function that works apart from its instance, as in `names.sort(collator.compare)`.
        if (member === 'compare')
          state.bound ??= (first: unknown, second: unknown) => collation.compare(`${first}`, `${second}`, setup);
        else if (member === 'format') state.bound ??= (value: unknown) => call(listOf([value]));
        else return call('');
        return state.bound;
      },
    });
  }
  return IntlClass;
}

function segmentsOf(input: string, segments: Segment[]): Intl.Segments {
  const dataOf = ([index, isWordLike]: Segment, place: number): Intl.SegmentData => ({
    segment: input.slice(index, segments[place + 1]?.[0]),
    index,
    input,
    ...(isWordLike !== undefined && { isWordLike }),
  });
  return Object.create({
    containing(position: unknown) {
      const at = Math.trunc(Number(position)) || 0;
      const place = at < input.length ? segments.findLastIndex(([index]) => index <= at) : -1;
      const segment = segments[place];
      return segment && dataOf(segment, place);
    },
    *[Symbol.iterator]() {
      for (const [place, segment] of segments.entries()) yield dataOf(segment, place);
    },
  });
}
