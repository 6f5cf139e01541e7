// The web host: loads the app, feeds it events, and carries out what it asks.

import { createAlarm } from "../shared/alarm";
import { type AppModule, type Imports, loadApp } from "../shared/app-module";
import type { AppEvent, Effect, Start, System, WebReply } from "../shared/protocol";
import { Speaker } from "../shared/sound";
import { createThinker } from "../shared/thinker";
import { address, linkedLanguage } from "./address";
import { askArchive } from "./archive";
import { BackButton } from "./back-button";
import { keepBookmark, lastBookmark } from "./bookmark";
import { abilities, protectSaves } from "./browser";
import { byId } from "./dom";
import { download } from "./download";
import { tellParent } from "./embed";
import { loadEngine } from "./engine";
import { Exchange } from "./exchange";
import { showFailure } from "./failure";
import { listenForInput } from "./input";
import { laterLoader } from "./later";
import { prefetch, registerOffline } from "./offline";
import { keepOpening, openingFrame } from "./opening";
import { Page, wide } from "./page";
import { Pictures } from "./pictures";
import { post } from "./server";
import { onStoreChange, store } from "./store";
import { reloadNewest, updateWorker } from "./update";

const dark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const system = (): System => ({
  language: navigator.language,
  dark: dark.matches,
  reducedMotion: reducedMotion.matches,
});

const earlyInput: AppEvent[] = [];
/** Until the app runs, keys and touches are kept for it. */
let takeInput = (event: AppEvent): Effect[] => {
  if (event.type === "key" || event.type === "pointer") earlyInput.push(event);
  // An arrow would scroll the page that embeds this one.
  const isArrow = event.type === "key" && !event.value.command && event.value.key.startsWith("Arrow");
  return isArrow ? [{ type: "key-used" }] : [];
};

async function instantiate(imports: Imports): Promise<unknown> {
  // Not streamed: the bytes are checked first, and a static host may not know wasm's MIME type.
  return (await download(APP_WASM, (bytes) => WebAssembly.instantiate(bytes, imports))).instance.exports;
}

function speak(effects: Effect[]): void {
  const words = effects.flatMap((effect) => (effect.type === "announce" ? [effect.value] : []));
  // A new element, so that the same words twice are spoken twice.
  if (words.length)
    byId("speech").replaceChildren(Object.assign(document.createElement("p"), { textContent: words.join(" ") }));
}

/** Listens only while there is something to lose, since the listener keeps a page out of the back-forward cache. */
function warnOnLeaving(isWanted: boolean): void {
  window.onbeforeunload = isWanted ? (): string => "unsaved" : null;
}

/** Returns the function that loads the app's later part ahead of need. */
function run(app: AppModule<AppEvent, WebReply>, page: Page, pictures: Pictures): () => Promise<void> {
  let hasTrapped = false;
  const backButton = new BackButton(send);
  const exchange = new Exchange(send, app.maxFileBytes);
  const thinker = createThinker(send, loadEngine);
  const loadLater = laterLoader(app.exports, send);
  const speaker = new Speaker(() => new AudioContext());
  const setAlarm = createAlarm(() => send({ type: "tick" }));

  function send(event: AppEvent | Start): Effect[] {
    if (hasTrapped) return [];
    let reply: WebReply | undefined;
    try {
      reply = app.call(event, performance.now());
    } catch (error) {
      hasTrapped = true;
      showFailure(error);
    }
    if (!reply) return [];
    const { effects, wake, tree, drawings, opening } = reply;
    if (tree) {
      page.show(tree.view);
      backButton.want(tree.view.canGoBack);
      warnOnLeaving(tree.view.unsaved);
      keepBookmark(tree.bookmark);
    }
    pictures.show(drawings, tree !== null);
    if (opening) keepOpening(opening);
    setAlarm(wake);
    speak(effects);
    for (const effect of effects) perform(effect);
    return effects;
  }

  function perform(effect: Effect): unknown {
    switch (effect.type) {
      case "vibrate":
        return navigator.vibrate?.(effect.value.strong ? 60 : 10);
      case "sound":
        return speaker.play(effect.value);
      case "forget-link": {
        const lang = linkedLanguage();
        return backButton.setSearch(lang ? `?${new URLSearchParams({ lang })}` : "");
      }
      case "share":
        return exchange.share(effect.value);
      case "save-picture":
        return exchange.savePicture(effect.value);
      case "report":
        return tellParent(effect.value);
      case "copy":
        return exchange.copy(effect.value);
      case "read-clipboard":
        return exchange.readClipboard();
      case "pick-file":
        return exchange.pickFile();
      case "archive":
        return askArchive(effect.value).then((value) => send({ type: "archive", value }));
      case "fetch":
        return post(effect.value).then((value) => send({ type: "fetched", value }));
      case "file-part":
        return exchange.addToFile(effect.value);
      case "save-file":
        return exchange.saveFile(effect.value.name, effect.value.bytes);
      case "load":
        return loadLater(true);
      case "prefetch":
        return prefetch(effect.value.size, effect.value.odds);
      case "reload":
        return reloadNewest();
      case "think":
        return thinker.think(effect.value.id, effect.value.job);
      case "stop-thinking":
        return thinker.stop();
      default:
        return undefined;
    }
  }

  page.shutOut(false);
  send({
    type: "launch",
    value: {
      entropy: [...crypto.getRandomValues(new Uint32Array(2))] as [number, number],
      abilities: abilities(),
      system: system(),
      brand: BRAND,
      address,
      query: location.search.slice(1),
      bookmark: lastBookmark(),
      earlyInput,
    },
  });

  takeInput = send;
  onStoreChange(() => send({ type: "store-changed" }));
  document.addEventListener("visibilitychange", () => send({ type: document.hidden ? "hidden" : "shown" }));
  const systemChanged = (): unknown => send({ type: "system", value: system() });
  addEventListener("languagechange", systemChanged);
  for (const preference of [dark, reducedMotion]) preference.addEventListener("change", systemChanged);
  const tellWidth = (): unknown => send({ type: "wide", value: wide.matches });
  wide.addEventListener("change", tellWidth);
  tellWidth();
  // A swipe moves before the finger lifts, which is too early for a browser to allow sound.
  for (const gesture of ["touchend", "click"]) addEventListener(gesture, () => speaker.wake());
  return () => loadLater(false);
}

async function start(): Promise<void> {
  const [page, pictures, { view, drawings }] = [new Page(), new Pictures(), openingFrame(dark.matches)];
  page.preview(view);
  pictures.show(drawings, true);
  listenForInput((event) => takeInput(event));
  const loadLater = await loadApp<WebReply>(instantiate, store)
    .then((app) => run(app, page, pictures))
    .catch(showFailure);
  protectSaves();
  // By then the service worker has the file, so it is not fetched twice.
  await registerOffline();
  await loadLater?.();
  // A browser's own look waits for a quiet moment, which a short visit may not have. This one comes last,
  // since a new service worker cannot take over while the old one still serves a file.
  updateWorker().catch(() => {});
}

// The page itself has told a browser that is too old.
if (byId("too-old").hidden) start();
