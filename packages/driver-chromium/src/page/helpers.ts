/// <reference lib="dom" />
import { blurHelpers } from './blur.ts';
import { fieldHelpers } from './fields.ts';
import { guardHelpers } from './guard.ts';
import { inspectionHelpers } from './inspection.ts';
import { motionHelpers } from './motion.ts';
import { mutationHelpers } from './mutations.ts';
import { pointerHelpers } from './pointer.ts';
import { replacementHelpers } from './replacements.ts';
import { scrollingHelpers } from './scrolling.ts';
import { treeHelpers } from './tree.ts';
import { widgetHelpers } from './widgets.ts';

// Each factory reaches the page as its own source text. So it can use its parameter and the page's globals, and
// nothing else of its module: no imports other than types, and no constants outside the function.
const FACTORIES = [
  blurHelpers,
  fieldHelpers,
  guardHelpers,
  inspectionHelpers,
  pointerHelpers,
  scrollingHelpers,
  motionHelpers,
  mutationHelpers,
  replacementHelpers,
  widgetHelpers,
] as const;

export type PageHelpers = ReturnType<typeof blurHelpers> &
  ReturnType<typeof fieldHelpers> &
  ReturnType<typeof guardHelpers> &
  ReturnType<typeof inspectionHelpers> &
  ReturnType<typeof pointerHelpers> &
  ReturnType<typeof scrollingHelpers> &
  ReturnType<typeof motionHelpers> &
  ReturnType<typeof mutationHelpers> &
  ReturnType<typeof replacementHelpers> &
  ReturnType<typeof widgetHelpers>;

function assemble(createTree: typeof treeHelpers, factories: typeof FACTORIES): PageHelpers {
  const tree = createTree();
  return Object.assign({}, ...factories.map((factory) => factory(tree)));
}

/** Evaluates to the helpers. `__name` stands in for the call that a host's bundler may add to every function. */
export const HELPERS_SOURCE = `((__name) => (${assemble})(${treeHelpers}, [${FACTORIES.join()}]))((fn) => fn)`;

type Helpers = Record<string, (...args: unknown[]) => unknown>;

export function invokeHelper(this: Helpers, name: string, ...args: unknown[]) {
  return this[name]?.(...args);
}

/** `calls` gives each helper's name, and how many of the arguments are its. */
export function invokeHelpers(this: Helpers, calls: [string, number][], ...args: unknown[]) {
  return calls.map(([name, count]) => ({ value: this[name]?.(...args.splice(0, count)) }));
}
