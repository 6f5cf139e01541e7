// What MDN's data says of the oldest browsers that the game supports.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { chrome, firefox, safari, ios } = require("../../web/oldest-browsers.json");
const OLDEST = { chrome, chrome_android: chrome, firefox, firefox_android: firefox, safari, safari_ios: ios };

export const mdn = require("@mdn/browser-compat-data");

const isBy = (version, limit) => Number.parseFloat(String(version).replace("≤", "")) <= Number(limit);

/** The browsers without a feature, which is a node of MDN's data. `prefixes` are those that it is also written with. */
export function lacking(feature, prefixes = []) {
  const has = (oldest) => (it) =>
    isBy(it.version_added, oldest) &&
    !isBy(it.version_removed, oldest) &&
    !it.flags &&
    !it.alternative_name &&
    (!it.prefix || prefixes.includes(it.prefix));
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const support = feature?.__compat?.support[browser];
    return support && ![support].flat().some(has(oldest)) ? [`${browser} ${oldest}`] : [];
  });
}
