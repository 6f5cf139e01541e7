// One run of the app's module: passes it input, and carries out what it asks for.

import { createAlarm } from "../shared/alarm";
import { type AppModule, loadApp } from "../shared/app-module";
import type { Thinker } from "../shared/thinker";
import type { Display } from "./display";
import { hideKeyboard, showKeyboard } from "./input";
import type { Input, Output, Reply, SendInput } from "./protocol";
import { shareMessage } from "./share";
import { storage } from "./storage";
import { attempt, createClock, IGNORE_FAILURE } from "./system";
import { copy, pickFile, readClipboard, saveFile } from "./transfer";
import { instantiator } from "./wasm";

export function loadModule(display: Display): Promise<AppModule<Input, Reply>> {
  const measure = (codePoint: number, bold: number): number =>
    display.painter.measure(String.fromCodePoint(codePoint), 1, bold !== 0);
  return loadApp(instantiator(APP_WASM), storage, () => ({ measure }));
}

export class RunningApp {
  private readonly now = createClock();
  private readonly setAlarm = createAlarm(() => this.send(["tick"]));
  private trapped = false;

  constructor(
    private readonly module: AppModule<Input, Reply>,
    private readonly display: Display,
    private readonly thinker: Thinker,
    private readonly onTrap: (error: unknown) => void,
  ) {}

  readonly send: SendInput = (input: Input): void => this.carryOut(this.call(input));

  /** The system's menu wants the message returned, not sent. */
  messageForMenu(): WechatMinigame.ShareAppMessageOption | undefined {
    const outputs = this.call(["share-wanted"]);
    this.carryOut(outputs.filter((output) => output[0] !== "share"));
    const share = outputs.find((output) => output[0] === "share");
    return share && shareMessage(share[1], share[2], share[3]);
  }

  private call(input: Input): Output[] {
    if (this.trapped) return [];
    try {
      const [outputs, wake] = this.module.call(input, this.now());
      this.setAlarm(wake);
      return outputs;
    } catch (error) {
      this.trapped = true;
      this.setAlarm(null);
      this.thinker.stop();
      this.onTrap(error);
      return [];
    }
  }

  private carryOut(outputs: Output[]): void {
    for (const output of outputs) this.perform(output);
  }

  private perform(output: Output): void {
    switch (output[0]) {
      case "paint":
        this.display.show(output[1], output[2]);
        break;
      case "vibrate":
        attempt(() => wx.vibrateShort({ type: output[1] ? "heavy" : "light", ...IGNORE_FAILURE }));
        break;
      case "share":
        wx.shareAppMessage(shareMessage(output[1], output[2], output[3]));
        break;
      case "show-keyboard":
        showKeyboard(output[1], this.module.maxFileBytes, this.send);
        break;
      case "hide-keyboard":
        hideKeyboard();
        break;
      case "copy":
        copy(output[1], this.send);
        break;
      case "read-clipboard":
        readClipboard(this.send);
        break;
      case "pick-file":
        pickFile(this.module.maxFileBytes, this.send);
        break;
      case "save-file":
        saveFile(output[1], output[2], this.send);
        break;
      case "think":
        this.thinker.think(output[1], output[2]);
        break;
      case "stop-thinking":
        this.thinker.stop();
        break;
      // WeChat has no default action for a key, no screen reader on a canvas, and no address bar.
      case "key-used":
      case "announce":
      case "forget-link":
        break;
    }
  }
}
