// The open data context, a second program behind a wall, and the cloud storage that only it may read.

import { Canvas, createImage } from "./canvas.js";
import { refuseIf, request } from "./request.js";
import { runScript, strict } from "./sandbox.js";

export const SCOPE = "scope.WxFriendInteraction";
const bytesIn = (text) => new TextEncoder().encode(text).length;

/** The calls that the game itself has. `client.cloud` holds the player's own pairs, and `client.friends` the others'. */
export function friendCalls(client) {
  const { offend, quirks } = client;
  const settings = () => ({ authSetting: quirks.friendScope === undefined ? {} : { [SCOPE]: quirks.friendScope } });
  const walled = (name) => [name, () => offend(`wx.${name} outside the open data context`)];
  const openSetting = request(client, "openSetting", () => {
    quirks.friendScope = !quirks.refusesFriends;
    return settings();
  });
  let context;
  return {
    ...Object.fromEntries(["getFriendCloudStorage", "getUserCloudStorage", "getSharedCanvas"].map(walled)),
    getSetting: request(client, "getSetting", settings),
    openSetting: (option) => (client.isInTap ? openSetting(option) : offend("openSetting without a tap")),
    // It is not known to raise the privacy prompt.
    authorize: request(client, "authorize", ({ scope }) => {
      if (scope !== SCOPE) offend(`the stand-in does not model ${scope}`);
      // The player is asked once, and a refusal stands.
      quirks.friendScope ??= !quirks.refusesFriends;
      refuseIf(!quirks.friendScope, "auth deny");
    }),
    getOpenDataContext() {
      context ??= startOpenData(client);
      return context;
    },
  };
}

function cloudCalls(client) {
  const { offend, quirks, cloud } = client;
  const pairs = (stored, keyList) => keyList.filter((key) => key in stored).map((key) => ({ key, value: stored[key] }));
  const call = (name, act) =>
    request(client, name, (option) => {
      if (quirks.noConsentYet) offend(`wx.${name} would wait for the privacy prompt`);
      refuseIf(!quirks.friendScope, "auth deny");
      refuseIf(quirks.failingCloud?.includes(name), "network error");
      return act(option);
    });
  const store = call("setUserCloudStorage", ({ KVDataList }) => {
    for (const { key, value } of KVDataList) cloud[key] = value;
  });
  return {
    getUserCloudStorage: call("getUserCloudStorage", ({ keyList }) => ({ KVDataList: pairs(cloud, keyList) })),
    getFriendCloudStorage: call("getFriendCloudStorage", ({ keyList }) => ({
      data: [...client.friends, { nickname: "Me", avatarUrl: "", stored: cloud }].map(({ stored, ...person }) => ({
        ...person,
        KVDataList: pairs(stored, keyList),
      })),
    })),
    setUserCloudStorage(option) {
      for (const { key, value } of option.KVDataList) {
        if (typeof key !== "string" || typeof value !== "string") offend("a cloud pair is not two strings");
        if (bytesIn(key) > 128 || bytesIn(key + value) > 1024) offend("a cloud pair is too long");
      }
      const keys = new Set([...Object.keys(cloud), ...option.KVDataList.map(({ key }) => key)]);
      if (keys.size > 128) offend("over 128 cloud pairs");
      for (const { value } of option.KVDataList) {
        const { score, update_time: time } = (value.startsWith("{") && JSON.parse(value).wxgame) || {};
        if (!Number.isInteger(score) || !Number.isInteger(time)) offend("a cloud score is not in wxgame form");
      }
      store(option);
    },
  };
}

function startOpenData(client) {
  const { offend, clock } = client;
  const folder = client.package.json("game.json").openDataContext ?? offend("game.json names no openDataContext");
  const shared = new Canvas(300, 150, offend);
  const side = (name) => ({
    get: () => shared.element[name],
    set: () => offend("only the game sizes the shared canvas"),
  });
  const inside = Object.defineProperties(
    { getContext: shared.forGame.getContext },
    { width: side("width"), height: side("height") },
  );
  let listener;
  const calls = {
    ...cloudCalls(client),
    createImage: () => createImage(client),
    getSharedCanvas: () => strict("sharedCanvas", inside, offend),
    onMessage: (given) => {
      listener = given;
    },
  };
  const globals = { ...clock.globals(() => true, client.onError), wx: strict("open data wx", calls, offend) };
  runScript(client.package.text(`${folder}/index.js`), globals, offend);
  const postMessage = (message) => {
    const copy = JSON.parse(JSON.stringify(message));
    globals.setTimeout(() => listener?.(copy));
  };
  return strict("openDataContext", { canvas: shared.sealed(), postMessage }, offend);
}
