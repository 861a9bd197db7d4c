/** Sets a property as built-ins have theirs: left out of `for…in` and `Object.keys`. */
export function define(owner: object, name: PropertyKey, value: unknown): void {
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

/** Sets a method. One that replaces another keeps its `length`. */
export function defineMethod<This>(
  owner: object,
  name: string,
  method: (this: This, ...args: never[]) => unknown,
): void {
  const { length } = Object.hasOwn(owner, name) ? Reflect.get(owner, name) : method;
  define(owner, name, Object.defineProperties(method, { name: { value: name }, length: { value: length } }));
}
