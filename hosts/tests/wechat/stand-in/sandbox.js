// Runs a script with only the globals that WeChat has.

const LANGUAGE = `Array ArrayBuffer Boolean DataView Error Float32Array Float64Array Infinity Int16Array Int32Array
  Int8Array JSON Map Math NaN Number Object Promise Proxy RangeError Reflect RegExp Set String Symbol TypeError
  Uint16Array Uint32Array Uint8Array WeakMap WeakSet decodeURIComponent encodeURIComponent isFinite isNaN
  parseFloat parseInt undefined`.split(/\s+/);

/** `offend` records a broken rule and throws, so that catching the error hides nothing. */
export function runScript(source, provided, offend) {
  const globals = { ...Object.fromEntries(LANGUAGE.map((name) => [name, globalThis[name]])), ...provided };
  const scope = new Proxy(globals, {
    has: () => true,
    get: (_, name) => (name in globals || typeof name === "symbol" ? globals[name] : offend(`no global ${name}`)),
  });
  globals.GameGlobal = scope;
  new Function("scope", `with (scope) (function () {\n${source}\n}).call(GameGlobal)`)(scope);
}

/** An object that has only the members listed. */
export function strict(name, members, offend) {
  const check = (member) => member in members || typeof member === "symbol" || offend(`no ${name}.${member}`);
  return new Proxy(members, {
    get: (_, member) => check(member) && members[member],
    set: (_, member, value) => check(member) && Reflect.set(members, member, value),
  });
}
