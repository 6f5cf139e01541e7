// The mini game's entry: loading, failing and retrying, and the system's comings and goings.

import type { Input } from "../shared/protocol";
import { createThinker } from "../shared/thinker";
import { Display } from "./display";
import { fetchQuietly, loadEngine } from "./engine";
import { Friends } from "./friends";
import { listenToInput } from "./input";
import { loadImage } from "./painter";
import { PrivacyPrompt } from "./privacy";
import { fetchBest } from "./rank";
import { loadModule, RunningApp } from "./running-app";
import { queryText } from "./share";
import { splash } from "./splash";
import { abilities, attempt, entropy, gameName, IGNORE_FAILURE, language } from "./system";

/** The health notice stays at least this long, however quick the load. */
const NOTICE_MS = 1000;
const LOAD_LIMIT_MS = 20_000;
const PLAIN_PREVIEW = BRAND.icon ?? "preview.png";

const display = new Display();
// There can be only one worker, so it outlives a run of the app.
const thinker = createThinker(send, loadEngine);
const friends = new Friends(display, send);
const privacy = new PrivacyPrompt(display);
let app: RunningApp | undefined;
/** Why the app is not running, if it is not on its way. */
let failure: string | undefined;
/** The latest query that the app has not been given. */
let query = queryText(attempt(() => wx.getLaunchOptionsSync().query));
let hasUpdate = false;

function send(input: Input): void {
  const isPress = input.type === "key" || (input.type === "pointer" && input.value.phase === "down");
  if (app) app.send(input);
  else if (failure !== undefined && isPress) void start();
}

function fitWindow(size?: WechatMinigame.OnWindowResizeListenerResult): void {
  send(display.fit(size));
  if (!app) display.show(splash(display.width, display.height, failure), true);
}

function fail(error: unknown): void {
  console.error(error);
  app = undefined;
  failure = String((error as { errMsg?: string } | undefined)?.errMsg ?? error);
  fitWindow();
}

async function start(): Promise<void> {
  failure = undefined;
  fitWindow();
  // The notice gives it time to arrive.
  fetchQuietly("later");
  const noticeShown = new Promise((resolve) => setTimeout(resolve, NOTICE_MS));
  try {
    const module = await withinLimit(loadModule(display));
    await noticeShown;
    app = new RunningApp(module, display, thinker, friends, fail);
  } catch (error) {
    fail(error);
    return;
  }
  const launchQuery = query;
  query = "";
  const system = { language: language(), dark: false, reducedMotion: false };
  const launch = { entropy: entropy(), abilities: abilities(), system, brand: BRAND, query: launchQuery };
  app.send({ type: "launch", value: { ...launch, address: "", bookmark: "", earlyInput: [] } });
  app?.loadLater();
  friends.checkConsent();
  fetchBest(send);
  send(display.fit());
  offerUpdate();
  // It is small, and with it the coach works offline.
  fetchQuietly("engine");
}

function offerUpdate(): void {
  if (hasUpdate) send({ type: "outdated", value: { failed: false } });
}

function withinLimit<Result>(load: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("loading timed out")), LOAD_LIMIT_MS);
    load.then(resolve, reject).then(() => clearTimeout(timer));
  });
}

// Everything is registered before the wasm is awaited, so that no event is missed.
listenToInput((input) => privacy.takes(input) || send(input));
attempt(() => wx.onWindowResize(fitWindow));
wx.onHide(() => send({ type: "hidden" }));
// A PC that minimises the window does not hide the game.
attempt(() => wx.onWindowStateChange(({ state }) => send({ type: state === "minimize" ? "hidden" : "shown" })));
wx.onShow((options) => {
  const received = queryText(options?.query);
  send({ type: "shown" });
  // The capsule's menu leads to the settings, where consent can be given or taken back.
  if (app) friends.checkConsent();
  if (received && app) send({ type: "link", value: received });
  else if (received) query = received;
  // The canvas can come back blank, and may not be ready for paint until the next frame.
  fitWindow();
  requestAnimationFrame(() => display.repaint());
});
// iOS ends a game that goes on being warned, and the engine is most of this one's memory.
attempt(() =>
  wx.onMemoryWarning(() => {
    thinker.release();
    attempt(() => wx.triggerGC());
  }),
);
attempt(() =>
  wx.getUpdateManager().onUpdateReady(() => {
    hasUpdate = true;
    offerUpdate();
  }),
);
attempt(() => wx.showShareMenu({ menus: ["shareAppMessage", "shareTimeline"], ...IGNORE_FAILURE }));
const messageForMenu = (): WechatMinigame.ShareAppMessageOption => app?.messageForMenu() ?? { title: gameName() };
wx.onShareAppMessage(messageForMenu);
// Without a preview of its own, Moments shows the screen, which may have the list of friends on it.
attempt(() =>
  wx.onShareTimeline((() => {
    const message = messageForMenu();
    return { ...message, imagePreviewUrl: message.imageUrl ?? PLAIN_PREVIEW };
  }) as never),
);
for (const path of [BRAND.icon, ...(BRAND.pictures ?? [])]) {
  attempt(() => path && loadImage(path, () => display.repaint()));
}
void start();
