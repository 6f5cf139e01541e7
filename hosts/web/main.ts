// The web host: loads the app, feeds it events, and carries out what it asks.

import { createAlarm } from "../shared/alarm";
import { type AppModule, type Imports, loadApp, type Store } from "../shared/app-module";
import type { AppEvent, Effect, System } from "../shared/protocol";
import { BackButton } from "./back-button";
import { byId } from "./dom";
import { createThinker } from "./engine";
import { address, Exchange } from "./exchange";
import { showFailure } from "./failure";
import { listenForInput } from "./input";
import { registerOffline } from "./offline";
import { Page } from "./page";
import { Pictures } from "./pictures";
import type { Reply } from "./tree";

// Even naming localStorage throws where it is denied, so each call does it afresh.
const store: Store = {
  read: (key) => localStorage.getItem(key),
  write: (key, value) => localStorage.setItem(key, value),
  remove: (key) => localStorage.removeItem(key),
  keys: () => Object.keys(localStorage),
};

const dark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const system = (): System => [navigator.language, dark.matches, reducedMotion.matches];

async function instantiate(imports: Imports): Promise<unknown> {
  const response = await fetch(APP_WASM);
  if (!response.ok) throw new Error(`${APP_WASM}: HTTP ${response.status}`);
  // Not streamed, which would fail on a static host that does not know wasm's MIME type.
  return (await WebAssembly.instantiate(await response.arrayBuffer(), imports)).instance.exports;
}

function speak(effects: Effect[]): void {
  const words = effects.flatMap((effect) => (effect[0] === "announce" ? [effect[1]] : []));
  // A new element, so that the same words twice are spoken twice.
  if (words.length)
    byId("speech").replaceChildren(Object.assign(document.createElement("p"), { textContent: words.join(" ") }));
}

function run(app: AppModule<AppEvent, Reply>): void {
  let hasTrapped = false;
  const page = new Page();
  const pictures = new Pictures();
  const backButton = new BackButton(send);
  const exchange = new Exchange(send, app.maxFileBytes);
  const thinker = createThinker(send);
  const setAlarm = createAlarm(() => send(["tick"]));

  function send(event: AppEvent): Effect[] {
    if (hasTrapped) return [];
    let reply: Reply;
    try {
      reply = app.call(event, performance.now());
    } catch (error) {
      hasTrapped = true;
      showFailure(error);
      return [];
    }
    const [effects, wake, tree, drawings] = reply;
    if (tree) {
      page.show(tree);
      backButton.want(tree[6]);
    }
    pictures.show(drawings, tree !== null);
    setAlarm(wake);
    speak(effects);
    for (const effect of effects) perform(effect);
    return effects;
  }

  function perform(effect: Effect): unknown {
    switch (effect[0]) {
      case "vibrate":
        return navigator.vibrate?.(effect[1] ? 60 : 10);
      case "forget-link":
        return backButton.setSearch(location.search.match(/[?&]lang=[^&]*/)?.[0].replace("&", "?") ?? "");
      case "share":
        return exchange.share(effect[1], effect[2]);
      case "copy":
        return exchange.copy(effect[1]);
      case "read-clipboard":
        return exchange.readClipboard();
      case "pick-file":
        return exchange.pickFile();
      case "save-file":
        return exchange.saveFile(effect[1], effect[2]);
      case "think":
        return thinker.think(effect[1], effect[2]);
      case "stop-thinking":
        return thinker.stop();
      default:
        return undefined;
    }
  }

  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  const hasKeyboard = matchMedia("(any-pointer: fine)").matches;
  send([
    "launch",
    high,
    low,
    true,
    true,
    "vibrate" in navigator,
    hasKeyboard,
    true,
    ...system(),
    address,
    location.search.slice(1),
  ]);

  listenForInput(send, ({ shiftKey, ctrlKey, altKey, metaKey, code, key }) =>
    send(["key", shiftKey, ctrlKey || altKey || metaKey, code, key]).some(([name]) => name === "key-used"),
  );
  addEventListener("storage", () => send(["store-changed"]));
  document.addEventListener("visibilitychange", () => send([document.hidden ? "hidden" : "shown"]));
  const systemChanged = (): unknown => send(["system", ...system()]);
  addEventListener("languagechange", systemChanged);
  for (const preference of [dark, reducedMotion]) preference.addEventListener("change", systemChanged);
}

loadApp<Reply>(instantiate, store).then(run).catch(showFailure).then(registerOffline);
