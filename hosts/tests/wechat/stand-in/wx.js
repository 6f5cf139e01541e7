// The `wx` object. It has what the typings declare and the stand-in models, and nothing else.

import { createAudio } from "./audio.js";
import { Canvas, createImage } from "./canvas.js";
import { fileManager, USER_DATA_PATH } from "./files.js";
import { friendCalls } from "./open-data.js";
import { refuseIf, request } from "./request.js";
import { strict } from "./sandbox.js";
import { serverCalls } from "./server.js";
import { storageCalls } from "./storage.js";
import { Worker } from "./worker.js";

const EVENTS =
  `TouchStart TouchMove TouchEnd TouchCancel KeyDown KeyUp Wheel WindowResize Show Hide ShareAppMessage ShareTimeline
  KeyboardInput KeyboardConfirm KeyboardComplete KeyboardHeightChange MemoryWarning WindowStateChange`.split(/\s+/);

export function createWx(client, declared) {
  const { offend, quirks } = client;
  const modelled = {
    ...Object.fromEntries(EVENTS.map((name) => [`on${name}`, (listener) => client.listen(name, listener)])),
    ...systemCalls(client),
    ...storageCalls(client.storage, quirks, offend),
    ...requestCalls(client),
    ...fileCalls(client),
    ...shareCalls(client),
    ...client.privacy.calls(),
    ...updateCalls(client),
    ...friendCalls(client),
    ...serverCalls(client),
  };
  const get = (_, name) => {
    const { since, option } = declared[name] ?? offend(`the typings have no wx.${name}`);
    const member = modelled[name] ?? offend(`the stand-in does not model wx.${name}`);
    if (since.localeCompare(quirks.library ?? "99", "en", { numeric: true }) > 0) return undefined;
    if (typeof member !== "function") return member;
    return (...values) => {
      if (option) checkOption(name, values.at(-1), option, offend);
      return member(...values);
    };
  };
  return new Proxy({}, { get });
}

function checkOption(name, given, fields, offend) {
  if (typeof given !== "object") return;
  for (const field of Object.keys(given)) if (!(field in fields)) offend(`wx.${name} takes no ${field}`);
  for (const [field, required] of Object.entries(fields)) {
    if (required && given[field] === undefined) offend(`wx.${name} needs ${field}`);
  }
}

function systemCalls(client) {
  const { device, quirks, offend } = client;
  const edges = (left, top, right, bottom) => ({ left, top, right, bottom, width: right - left, height: bottom - top });
  const getWindowInfo = () => ({
    windowWidth: device.width,
    windowHeight: device.height,
    pixelRatio: device.pixelRatio,
    statusBarHeight: device.top,
    ...(quirks.noSafeArea ? {} : { safeArea: edges(0, device.top, device.width, device.height - device.bottom) }),
  });
  const getAppBaseInfo = () => ({ language: client.language });
  const getDeviceInfo = () => ({ platform: device.platform });
  const saveImage = ({ element: { width, height }, marks }) => {
    if (quirks.imageThrows) throw new Error("toTempFilePathSync:fail");
    const path = `wxfile://tmp/${Object.keys(client.images).length}.png`;
    client.images[path] = { width, height, texts: marks.flatMap(({ text }) => text ?? []) };
    return path;
  };
  return {
    getWindowInfo,
    getAppBaseInfo,
    getDeviceInfo,
    getSystemInfoSync: () => ({ ...getWindowInfo(), ...getAppBaseInfo(), ...getDeviceInfo() }),
    createWebAudioContext: () => createAudio(client),
    createImage: () => createImage(client),
    triggerGC: () => client.record("triggerGC"),
    getLaunchOptionsSync: () => ({ query: client.query }),
    getMenuButtonBoundingClientRect() {
      if (quirks.capsuleThrows) throw new Error("getMenuButtonBoundingClientRect:fail");
      const { left, top, right, bottom } = client.capsule();
      return quirks.capsuleFarOff ? edges(0, 400, 87, 432) : edges(left, top, right, bottom);
    },
    createCanvas() {
      const canvas = new Canvas(device.width, device.height, offend, saveImage);
      client.screen ??= Object.assign(canvas, { isScreen: true });
      return canvas.forGame;
    },
    createWorker(path) {
      if (quirks.noWorker) throw new Error("createWorker:fail");
      if (client.worker?.alive) offend("a second worker");
      client.worker = new Worker(path, client);
      return client.worker.forGame;
    },
  };
}

function requestCalls(client) {
  const { quirks, offend } = client;
  const acts = {
    setMenuStyle() {},
    getNetworkType: () => ({ networkType: quirks.wifi ? "wifi" : "4g" }),
    vibrateShort({ type }) {
      if (!["heavy", "medium", "light"].includes(type)) offend(`no vibration ${type}`);
      refuseIf(quirks.vibrationFails, "not supported");
    },
    showKeyboard({ defaultValue, maxLength }) {
      client.keyboard = { defaultValue, maxLength };
      client.clock.later(() => client.emit("KeyboardHeightChange", { height: client.keyboardHeight }));
    },
    hideKeyboard() {
      client.clock.later(() => client.closeKeyboard());
    },
  };
  return {
    ...Object.fromEntries(Object.entries(acts).map(([name, act]) => [name, request(client, name, act)])),
    setClipboardData: client.privacy.request("setClipboardData", ({ data }) => {
      client.clipboard = data;
      client.showToast();
    }),
    getClipboardData: client.privacy.request("getClipboardData", () => ({ data: client.clipboard })),
  };
}

function updateCalls(client) {
  const manager = {
    onUpdateReady: (listener) => client.listen("UpdateReady", listener),
    applyUpdate() {
      if (!client.hasUpdate) client.offend("applyUpdate before an update is ready");
      client.record("applyUpdate");
    },
  };
  return { getUpdateManager: () => strict("updates", manager, client.offend) };
}

function fileCalls(client) {
  const { offend, localFiles } = client;
  const manager = fileManager(client);
  return {
    env: { USER_DATA_PATH },
    getFileSystemManager: () => strict("files", manager, offend),
    loadSubpackage(option) {
      if (client.quirks.stalled !== option.name)
        request(client, "loadSubpackage", ({ name }) => {
          const { offline, unreachable } = client.quirks;
          refuseIf((offline || unreachable === name) && !client.package.loaded.has(name), "network error");
          client.package.loadSubpackage(name);
        })(option);
      const half = { progress: 50, totalBytesWritten: 1, totalBytesExpectedToWrite: 2 };
      return strict("task", { onProgressUpdate: (listener) => client.clock.later(() => listener(half)) }, offend);
    },
    chooseMessageFile: client.privacy.request("chooseMessageFile", ({ count }) => {
      refuseIf(!client.chatFile, "cancel");
      const tempFiles = [client.chatFile].flat().map(({ bytes = [], size = bytes.length, name = "file" }, index) => {
        const path = `wxfile://tmp/picked-${index}`;
        localFiles[path] = Uint8Array.from(bytes);
        return { name, path, size };
      });
      return { tempFiles: tempFiles.slice(0, count) };
    }),
    saveFileToDisk: request(client, "saveFileToDisk", ({ filePath }) => {
      if (client.device.platform !== "windows") offend("saveFileToDisk on a phone");
      client.disk[filePath.split("/").at(-1)] = Array.from(localFiles[filePath]);
    }),
  };
}

function shareCalls(client) {
  let menuShown = false;
  return {
    showShareMenu: request(client, "showShareMenu", ({ menus = [] }) => {
      if (menus.includes("shareTimeline") && !menus.includes("shareAppMessage"))
        client.offend("Moments without sharing to chats");
      client.hasMoments = menus.includes("shareTimeline");
      menuShown = true;
    }),
    showShareImageMenu: request(client, "showShareImageMenu", ({ path }) => {
      client.record("poster", client.images[path] ?? client.offend("a poster that is no saved image"));
      refuseIf(client.quirks.closesPoster, "cancel");
    }),
    shareAppMessage(message) {
      if (!menuShown) client.offend("sharing before showShareMenu");
      client.share(message);
    },
  };
}
