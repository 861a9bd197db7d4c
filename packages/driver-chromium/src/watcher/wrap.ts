// biome-ignore lint/suspicious/noExplicitAny: the page may pass anything, and gets whatever the original gives.
type Anything = any;

/** Puts `call` around a method. To the page it keeps its name, length and properties, and still looks native. */
export function wrap<Owner extends object>(
  owner: Owner | undefined,
  name: string,
  call: (proceed: (args: unknown[]) => Anything, args: Anything[], self: Owner) => unknown,
): void {
  const original: unknown = owner && Reflect.get(owner, name);
  if (!owner || typeof original !== 'function') return;
  const { apply } = Reflect;
  const wrapped = new Proxy(original, {
    apply: (_original, self, given) => call((args) => apply(original, self, args), given, self),
  });
  Reflect.set(owner, name, wrapped);
}
