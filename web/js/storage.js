// Where storage is denied, merely naming localStorage throws. go-app names it
// at start, and Go cannot recover from an exception in a getter.

/** Puts an empty stand-in in place of denied storage. It takes nothing, so that pages say so. */
export function replaceDeniedStorage() {
  for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      window[name].key(0);
    } catch {
      Object.defineProperty(window, name, { value: { ...memoryStorage(), setItem: refuse }, configurable: true });
    }
  }
}

function refuse() {
  throw new Error("storage is denied");
}

/** @returns {Storage} */
export function memoryStorage() {
  /** @type {Map<string, string>} */
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, String(value)),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}
