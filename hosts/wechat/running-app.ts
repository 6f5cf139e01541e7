// One run of the app's module: passes it input, and carries out what it asks for.

import { createAlarm } from "../shared/alarm";
import { type AppModule, type Imports, loadApp } from "../shared/app-module";
import type { Input, Output, Start, WeChatReply } from "../shared/protocol";
import { type Audio, Speaker } from "../shared/sound";
import type { Thinker } from "../shared/thinker";
import { askArchive } from "./archive";
import type { Display } from "./display";
import { loadSubpackage, prefetch } from "./engine";
import type { Friends } from "./friends";
import { hideKeyboard, showKeyboard } from "./input";
import { keepScore } from "./rank";
import { post } from "./server";
import { offerPoster, shareMessage } from "./share";
import { storage } from "./storage";
import { attempt, createClock, IGNORE_FAILURE } from "./system";
import { copy, FileSaver, pickFiles, readClipboard } from "./transfer";
import { instantiator } from "./wasm";

// It resumes with the next sound after the game was hidden or a call came in.
const speaker = new Speaker(() => attempt(() => wx.createWebAudioContext() as unknown as Audio));

export function loadModule(display: Display): Promise<AppModule<Input, WeChatReply>> {
  const measure = (codePoint: number, bold: number): number =>
    display.painter.measure(String.fromCodePoint(codePoint), 1, bold !== 0);
  return loadApp(instantiator(APP_WASM), storage, { measure });
}

export class RunningApp {
  private readonly now = createClock();
  private readonly setAlarm = createAlarm(() => this.send({ type: "tick" }));
  private readonly fileSaver = new FileSaver();
  private trapped = false;
  private hasAskedForLater = false;

  constructor(
    private readonly module: AppModule<Input, WeChatReply>,
    private readonly display: Display,
    private readonly thinker: Thinker,
    private readonly friends: Friends,
    private readonly onTrap: (error: unknown) => void,
  ) {}

  readonly send = (input: Input | Start): void => this.carryOut(this.call(input));

  /** Fetches the app's later part, and joins it to the first. After a failure it can be asked for again. */
  loadLater(): void {
    if (this.hasAskedForLater) return;
    this.hasAskedForLater = true;
    loadSubpackage("later", () => {})
      .then(() => instantiator(LATER_WASM)({ app: this.module.exports } as unknown as Imports))
      .then(
        () => this.send({ type: "loaded" }),
        () => {
          this.hasAskedForLater = false;
          this.send({ type: "load-failed" });
        },
      );
  }

  /** The system's menu wants the message returned, not sent. */
  messageForMenu(): WechatMinigame.ShareAppMessageOption | undefined {
    const outputs = this.call({ type: "share-wanted" });
    this.carryOut(outputs.filter((output) => output.type !== "share"));
    const share = outputs.find((output) => output.type === "share");
    return share && shareMessage(share.value);
  }

  private call(input: Input | Start): Output[] {
    if (this.trapped) return [];
    try {
      const reply = this.module.call(input, this.now());
      if (reply) this.setAlarm(reply.wake);
      return reply?.outputs ?? [];
    } catch (error) {
      this.trapped = true;
      this.setAlarm(null);
      this.thinker.stop();
      this.friends.carryOut({ type: "hide" });
      this.onTrap(error);
      return [];
    }
  }

  private carryOut(outputs: Output[]): void {
    for (const output of outputs) this.perform(output);
  }

  private perform(output: Output): void {
    switch (output.type) {
      case "paint":
        this.display.show(output.value.drawing, output.value.dark);
        break;
      case "vibrate":
        attempt(() => wx.vibrateShort({ type: output.value.strong ? "heavy" : "light", ...IGNORE_FAILURE }));
        break;
      case "sound":
        attempt(() => speaker.play(output.value));
        break;
      case "share":
        wx.shareAppMessage(shareMessage(output.value));
        break;
      case "save-picture":
        offerPoster(output.value, () => this.send({ type: "outcome", value: "file-failed" }));
        break;
      case "friends":
        this.friends.carryOut(output.value);
        break;
      case "show-keyboard":
        showKeyboard(output.value, this.module.maxFileBytes, this.send);
        break;
      case "hide-keyboard":
        hideKeyboard();
        break;
      case "copy":
        copy(output.value, this.send);
        break;
      case "read-clipboard":
        readClipboard(this.send);
        break;
      case "pick-file":
        pickFiles(this.module.maxFileBytes, this.send);
        break;
      case "archive":
        // Later, so that frames are painted between the batches of a restore.
        setTimeout(() => this.send({ type: "archive", value: askArchive(output.value) }), 0);
        break;
      case "fetch":
        post(output.value, this.send);
        break;
      case "file-part":
        this.fileSaver.add(output.value);
        break;
      case "save-file":
        this.fileSaver.save(output.value.name, output.value.bytes, this.send);
        break;
      case "load":
        this.loadLater();
        break;
      case "prefetch":
        prefetch(output.value.size, output.value.odds);
        break;
      case "reload":
        attempt(() => wx.getUpdateManager().applyUpdate());
        break;
      case "think":
        this.thinker.think(output.value.id, output.value.job);
        break;
      case "stop-thinking":
        this.thinker.stop();
        break;
      case "report":
        keepScore(output.value);
        break;
      // WeChat has no default action for a key, no screen reader on a canvas, and no address bar.
      case "key-used":
      case "announce":
      case "forget-link":
        break;
    }
  }
}
