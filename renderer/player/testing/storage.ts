/** A browser's storage, which a test can fill up. */
export function createStorage() {
  const items = new Map();
  return {
    isFull: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (this.isFull) throw new Error('Quota exceeded');
      items.set(key, value);
    },
  };
}
