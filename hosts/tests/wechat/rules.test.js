// Each of the stand-in's rules catches a small game that breaks it, and passes one that does not.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { StandIn } from "./stand-in.js";

const EMPTY_WASM = [0, 97, 115, 109, 1, 0, 0, 0];
// (global (export "g") i32 (i32.const 0))
const GLOBAL_WASM = [...EMPTY_WASM, 6, 6, 1, 127, 0, 65, 0, 11, 7, 5, 1, 1, 103, 3, 0];
const PACKAGE = {
  "game.js": "",
  "game.json": '{"deviceOrientation": "portrait", "workers": "workers"}',
  "project.config.json": '{"compileType": "game"}',
  "a.wasm": EMPTY_WASM,
  "workers/w.js": "",
};
const CONTEXT = "wx.createCanvas().getContext('2d')";
const SHARE = "wx.showShareMenu({}); wx.shareAppMessage";
const WORKER = "wx.createWorker('workers/w.js')";
const LISTEN = "wx.onNeedPrivacyAuthorization(() => {})";
const COPY = "wx.setClipboardData({data: 'a', fail() {}})";
const image = (width) => `Object.assign(wx.createCanvas(), {width: ${width}, height: 400}).toTempFilePathSync({})`;
const OPEN_DATA = "wx.getOpenDataContext()";
const inside = (script) => ({
  "game.json": '{"deviceOrientation": "portrait", "openDataContext": "open"}',
  "open/index.js": script,
});
const store = (pairs) => `wx.setUserCloudStorage({KVDataList: ${pairs}, fail() {}})`;
const MISSING = "window document TextDecoder TextEncoder fetch performance crypto eval Function WebAssembly";

/** The offence, the game's script, and its other files. */
const FIXTURES = [
  ...MISSING.split(" ").map((name) => [`no global ${name}`, name]),
  ["no global fetch", "try { GameGlobal.fetch } catch {}"],
  ["no global self", "this.self"],
  ...["arcTo", "roundRect", "isPointInPath"].map((name) => [`no context.${name}`, `${CONTEXT}.${name}()`]),
  ["no context.letterSpacing", `${CONTEXT}.letterSpacing = '1px'`],
  ["numeric weight", `${CONTEXT}.font = '700 9px serif'`],
  ["no metrics.actualBoundingBoxAscent", `${CONTEXT}.measureText('a').actualBoundingBoxAscent`],
  ["NaN in lineTo", `${CONTEXT}.lineTo(NaN, 0)`],
  ["no canvas.style", "wx.createCanvas().style"],
  ["no webgl context", "wx.createCanvas().getContext('webgl')"],
  ["the typings have no wx.shareFileMessage", "wx.shareFileMessage({})"],
  ["the stand-in does not model wx.createVideo", "wx.createVideo({})"],
  ["wx.vibrateShort needs type", "wx.vibrateShort({})"],
  ["no vibration soft", "wx.vibrateShort({type: 'soft', fail() {}})"],
  ["wx.hideKeyboard takes no now", "wx.hideKeyboard({now: true})"],
  ["unheard failure of chooseMessageFile", `${LISTEN}; wx.chooseMessageFile({count: 1})`],
  ["saveFileToDisk on a phone", "wx.saveFileToDisk({filePath: 'a', fail() {}})"],
  ["over 1 MB in storage key k", "wx.setStorageSync('k', '字'.repeat(350000))"],
  ["exceed storage max size", "for (let key = 0; key < 11; key++) wx.setStorageSync(key, 'a'.repeat(1e6))"],
  ["relative path ./a.wasm", "WXWebAssembly.instantiate('./a.wasm')"],
  ["relative path ../game.js", "wx.getFileSystemManager().readFileSync('../game.js')"],
  ["cannot write a.bin", "wx.getFileSystemManager().writeFileSync('a.bin', new ArrayBuffer(1))"],
  ["no a.webp in the upload", "wx.getFileSystemManager().readFileSync('a.webp')", { "a.webp": "a" }],
  ["instantiate takes a wasm path", "WXWebAssembly.instantiate(new Uint8Array(8))"],
  ["no WXWebAssembly.compile", "WXWebAssembly.compile('a.wasm')"],
  ["a.wasm exports a global", "WXWebAssembly.instantiate('a.wasm')", { "a.wasm": GLOBAL_WASM }],
  ["lies in the workers folder", "WXWebAssembly.instantiate('workers/a.wasm')", { "workers/a.wasm": EMPTY_WASM }],
  ["lies outside the workers folder", "wx.createWorker('game.js')"],
  ["a second worker", `${WORKER}; ${WORKER}`],
  ["no global wx", WORKER, { "workers/w.js": "wx" }],
  ["a message must be an object", `${WORKER}.postMessage([])`],
  ["Moments without sharing to chats", "wx.showShareMenu({menus: ['shareTimeline'], fail() {}})"],
  ["a poster that is no saved image", "wx.showShareImageMenu({path: 'a', fail() {}})"],
  ["drawn before it loaded", `${CONTEXT}.drawImage(wx.createImage(), 0, 0, 1, 1)`],
  ["openSetting without a tap", "wx.openSetting({})"],
  ["getFriendCloudStorage outside the open", "wx.getFriendCloudStorage({keyList: []})"],
  ["game.json names no openDataContext", OPEN_DATA],
  ["no sharedCanvas.toTempFilePathSync", `${OPEN_DATA}.canvas.toTempFilePathSync()`, inside("")],
  ["drawn only on the screen", `${CONTEXT}; ${CONTEXT}.drawImage(${OPEN_DATA}.canvas, 0, 0, 1, 1)`, inside("")],
  ["no openDataContext.onMessage", `${OPEN_DATA}.onMessage`, inside("")],
  ["no open data wx.setStorageSync", OPEN_DATA, inside("wx.setStorageSync('a', 'b')")],
  ["no global WXWebAssembly", OPEN_DATA, inside("WXWebAssembly")],
  ["only the game sizes", OPEN_DATA, inside("wx.getSharedCanvas().width = 1")],
  ["not two strings", OPEN_DATA, inside(store("[{key: 'a', value: 1}]"))],
  ["a cloud pair is too long", OPEN_DATA, inside(store("[{key: 'a', value: '字'.repeat(342)}]"))],
  ["over 128 cloud pairs", OPEN_DATA, inside(store("Array.from(Array(129), (_, at) => ({key: 'k' + at, value: ''}))"))],
  ["not in wxgame form", OPEN_DATA, inside(store("[{key: 'a', value: '0 100'}]"))],
  ["posting it blocks the thread", `${WORKER}.postMessage({data: 'a'.repeat(1e6)})`],
  ["not on a domain that the console allows", "wx.request({url: 'https://example.com/', fail() {}})"],
  ["sharing before showShareMenu", "wx.shareAppMessage({})"],
  ["path loses its query", `${SHARE}({path: 'a'})`],
  ["not URL-safe", `${SHARE}({query: 'a=b c'})`],
  ["query is long", `${SHARE}({query: 'a'.repeat(129)})`],
  ["not 5:4", `${SHARE}({imageUrl: ${image(400)}})`],
  ["package over 4 MB", "", { "a.bin": "a".repeat(4 << 20) }],
  ["compileType is not game", "", { "project.config.json": "{}" }],
  ["not portrait", "", { "game.json": "{}" }],
  ["uncaught Error: late", "setTimeout(() => { throw new Error('late') })"],
  ["setClipboardData with no onNeedPrivacyAuthorization", COPY],
  ["getClipboardData with no onNeedPrivacyAuthorization", "wx.getClipboardData({fail() {}})"],
  ["chooseMessageFile with no onNeedPrivacyAuthorization", "wx.chooseMessageFile({count: 1, fail() {}})"],
  ["a second toast", `${LISTEN}; ${COPY}; ${CONTEXT}.fillText('Copied.', 9, 9)`],
  ["applyUpdate before an update is ready", "wx.getUpdateManager().applyUpdate()"],
];

/** The offence, the game's script, its other files, and the system's quirks and deed. */
const PROVOKED = [
  ["nothing listens to onMemoryWarning", "", {}, { deed: () => client.warnOfMemory() }],
  ["nothing listens to onUpdateReady", "", {}, { deed: () => client.downloadUpdate() }],
  ["the window is not resizable", "", {}, { deed: () => client.resize(500, 900) }],
  [
    "the window cannot be wide",
    "",
    { "game.json": '{"deviceOrientation": "portrait", "resizable": true}' },
    { deed: () => client.resize(900, 500) },
  ],
  [
    "the window cannot be wide",
    "",
    { "game.json": '{"deviceOrientation": "portrait", "resizable": true, "desktopDeviceOrientation": "landscape"}' },
    { deed: () => client.resize(900, 500) },
  ],
  [
    "does not name every purpose",
    `wx.onNeedPrivacyAuthorization((resolve) => resolve({event: 'exposureAuthorization'})); ${COPY}`,
    {},
    { quirks: { noConsentYet: true } },
  ],
  ["a killed worker is not remade", WORKER, {}, { deed: () => client.worker.kill(true) }],
  ["ended while it got ready", `${WORKER}.terminate()`, {}, { quirks: { slowWorker: true } }],
  [
    "agree without a tap",
    `wx.onNeedPrivacyAuthorization((resolve) => resolve({event: 'agree'})); ${COPY}`,
    {},
    { quirks: { noConsentYet: true } },
  ],
];

let standIn;
before(async () => {
  standIn = await StandIn.open();
});
after(() => standIn.close());

async function offencesOf(script, files, { quirks = {}, deed } = {}) {
  await standIn.install({ ...PACKAGE, "game.js": script, ...files });
  await standIn.start({ quirks });
  if (deed) await standIn.run(deed);
  await standIn.wait(400);
  return standIn.offences();
}

for (const [offence, script, files, system] of [...FIXTURES, ...PROVOKED]) {
  test(`catches: ${offence}`, async () => {
    const offences = await offencesOf(script, files, system);
    assert.equal(offences.length, 1, offences.join("\n"));
    assert.ok(offences[0].includes(offence), offences[0]);
  });
}

test("passes a game that keeps the rules", async () => {
  const script = `${CONTEXT}.fillText('a', 0, 0); ${SHARE}({query: 'a=1', imageUrl: ${image(500)}});
    ${WORKER}.terminate(); ${WORKER}.postMessage({}); wx.setStorageSync('k', 'a'.repeat(1e6));
    WXWebAssembly.instantiate('a.wasm').then(() => wx.vibrateShort({type: 'light'}))`;
  assert.deepEqual(await offencesOf(script), []);
  assert.deepEqual(await standIn.run(() => client.calls.at(-1)), ["vibrateShort", { type: "light" }]);
});
