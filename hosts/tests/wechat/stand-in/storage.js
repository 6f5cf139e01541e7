// WeChat's storage, with its limits.

const MAX_KEY_BYTES = 1 << 20;
const MAX_BYTES = 10 << 20;

const sizeOf = (key, value) => new TextEncoder().encode(key + JSON.stringify(value)).length;

/** `entries` outlives the process. */
export function storageCalls(entries, quirks, offend) {
  const sizes = new Map(Object.entries(entries).map(([key, value]) => [key, sizeOf(key, value)]));
  const used = () => [...sizes.values()].reduce((sum, size) => sum + size, 0);
  const calls = {
    getStorageSync: (key) => entries[key] ?? "",
    setStorageSync(key, value) {
      const size = sizeOf(key, value);
      if (size > MAX_KEY_BYTES) offend(`over 1 MB in storage key ${key}`);
      const isFull = quirks.storageFull || used() - (sizes.get(key) ?? 0) + size > MAX_BYTES;
      if (isFull) throw new Error("setStorageSync:fail exceed storage max size 10Mb");
      entries[key] = value;
      sizes.set(key, size);
    },
    removeStorageSync(key) {
      delete entries[key];
      sizes.delete(key);
    },
    // The order of keys is not promised.
    getStorageInfoSync: () => ({ keys: Object.keys(entries).reverse(), currentSize: used() >> 10, limitSize: 10240 }),
  };
  const guarded = ([name, call]) => [
    name,
    (...values) => {
      if (quirks.storageThrows) throw new Error(`${name}:fail`);
      return call(...values);
    },
  ];
  return Object.fromEntries(Object.entries(calls).map(guarded));
}
