// Finds CSS that one of the oldest browsers lacks. What lies under @supports is free to use anything.

import { parse, walk } from "css-tree";
import { lacking, mdn } from "./oldest.js";

const { properties, selectors, types, "at-rules": atRules } = mdn.css;

/** What may be missing, and why that does no harm. */
const HARMLESS = {
  "accent-color": "a slider keeps the system's colour",
  "scrollbar-color": "a scroll bar keeps the system's look",
  "scrollbar-width": "a scroll bar keeps the system's look",
  "overscroll-behavior": "web/input.ts holds the page still as well",
  "-webkit-tap-highlight-color": "a browser without it has no highlight to hide",
  "forced-colors": "a browser without it forces no colours",
  ":-moz-range-thumb": "other browsers colour the thumb by accent-color",
  cursor: "a phone has none",
  resize: "a browser without it has no handle to hide",
};
/** Only phones enlarge text. */
const ONLY_ON = { "text-size-adjust": /chrome_android|safari_ios/ };

/** MDN names some units by their family. */
function unitFeature(unit) {
  const family = { d: "dynamic", l: "large", s: "small" }[/^([dls])v/.exec(unit)?.[1]];
  if (family) return types.length[`viewport_percentage_units_${family}`];
  return unit.startsWith("cq") ? types.length.container_query_length_units : types.length[unit];
}

function functionFeature(name) {
  return [types, types.color, types.gradient, types["transform-function"]].find((group) => group[name])?.[name];
}

/** A name, and its node in MDN's data. */
function featureOf({ type, name, property, unit }, declaration) {
  switch (type) {
    case "Declaration":
      return [property, properties[property]];
    case "Identifier":
      return [`${declaration?.property}: ${name}`, properties[declaration?.property]?.[name]];
    case "Dimension":
      return [unit, unitFeature(unit)];
    case "Function":
      return [`${name}()`, functionFeature(name)];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`:${name}`, selectors[name]];
    case "NestingSelector":
      return ["&", selectors.nesting];
    case "Atrule":
      return [`@${name}`, atRules[name]];
    case "Feature":
      return [name, atRules.media[name]];
    case "FeatureRange":
      return ["a range in a query", atRules.media.range_syntax];
    default:
      return [];
  }
}

/** Returns a line for each fault. */
export function checkStyles(css) {
  const faults = [];
  walk(parse(css, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const [name, feature] = featureOf(node, this.declaration);
    const property = node.property ?? this.declaration?.property;
    if (!feature || name in HARMLESS || property in HARMLESS) return undefined;
    const isPrefixed = this.block?.children.some((sibling) => sibling.property === `-webkit-${property}`);
    const browsers = lacking(feature, isPrefixed ? ["-webkit-"] : []).filter(
      (it) => ONLY_ON[property]?.test(it) ?? true,
    );
    if (browsers.length) faults.push(`line ${node.loc.start.line}: ${name} is not in ${browsers.join(", ")}`);
    return undefined;
  });
  return faults;
}
