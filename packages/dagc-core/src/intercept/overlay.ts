/** A shallow copy of the same class, with some properties replaced. Private fields do not come along. */
export function copyWith<Value extends object>(original: Value, changes: object): Value {
  const properties: PropertyDescriptorMap = Object.getOwnPropertyDescriptors(original);
  for (const [key, value] of Object.entries(changes)) {
    properties[key] = { value, writable: true, configurable: true, enumerable: properties[key]?.enumerable ?? false };
  }
  return Object.create(Object.getPrototypeOf(original), properties);
}

/**
 * A view of an object with some properties replaced. All else, getters and methods included, is answered by the
 * original, so that its private fields and its state keep working.
 */
export function overlay<Value extends object>(original: Value, changes: Record<string, unknown>): Value {
  // The target is a copy, because a proxy may not contradict a frozen target.
  return new Proxy(copyWith(original, changes), {
    get(copy, key) {
      if (Object.hasOwn(changes, key)) return Reflect.get(copy, key);
      const value: unknown = Reflect.get(original, key);
      const isMethod = typeof value === "function" && key !== "constructor" && !Object.hasOwn(original, key);
      return isMethod ? value.bind(original) : value;
    },
    set: (copy, key, value) => Reflect.set(Object.hasOwn(changes, key) ? copy : original, key, value),
  });
}
