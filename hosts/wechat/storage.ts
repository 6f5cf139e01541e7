// The app's store, on WeChat's storage.

import type { Store } from "../shared/app-module";

export const storage: Store = {
  read(key: string): string | null {
    const value: unknown = wx.getStorageSync(key);
    if (value === "" || value === undefined) return null;
    // Storage keeps any type. The app knows what to do with a save that it cannot read.
    return typeof value === "string" ? value : JSON.stringify(value);
  },
  write: (key: string, value: string): void => wx.setStorageSync(key, value),
  remove: (key: string): void => wx.removeStorageSync(key),
  keys: (): string[] => wx.getStorageInfoSync().keys,
};
