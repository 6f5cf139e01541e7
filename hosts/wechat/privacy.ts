// The consent that WeChat wants before the first use of anything private. It must be
// given by a real touch, so it is painted here and not asked for in a system dialog.
// One consent covers every purpose, so the prompt names them all.

import type { Color, Input, Pointer, Rect, Shape } from "../shared/protocol";
import type { Display } from "./display";
import { DIM, GROUND, PALE } from "./splash";
import { attempt, IGNORE_FAILURE, ownLanguage } from "./system";

type Resolve = (answer: { event: "exposureAuthorization" | "agree" | "disagree" }) => void;

const WORDS = {
  zh: {
    title: "隐私保护提示",
    purposes: [
      ["导入和导出对局时，会使用剪贴板", "和你选择的聊天文件。"],
      ["保存海报时，会写入你的相册，", "但不会读取其中的内容。"],
      ["加入排行榜后，会显示好友的昵称、", "头像和成绩，并把你的成绩", "交给微信保存，供好友查看。"],
    ],
    guide: "查看《用户隐私保护指引》",
    disagree: "拒绝",
    agree: "同意",
  },
  en: {
    title: "Your privacy",
    purposes: [
      ["To move games in and out, the game uses", "the clipboard and the files you choose."],
      ["To save a poster, it writes to your album.", "It reads nothing there."],
      [
        "If you join the ranking, it shows your friends’",
        "names, pictures and scores, and WeChat",
        "keeps your scores for them to see.",
      ],
    ],
    guide: "Read the privacy guide",
    disagree: "Refuse",
    agree: "Agree",
  },
};
const BUTTONS = ["guide", "disagree", "agree"] as const;
type Button = (typeof BUTTONS)[number];

const [WIDTH, HEIGHT] = [296, 344];
const SCRIM = 0x00000099;

function layOut(width: number, height: number): Record<Button | "sheet", Rect> {
  const [x, y] = [(width - WIDTH) / 2, (height - HEIGHT) / 2];
  return {
    sheet: { x, y, width: WIDTH, height: HEIGHT },
    guide: { x: x + 16, y: y + 228, width: 264, height: 44 },
    disagree: { x: x + 16, y: y + 284, width: 126, height: 44 },
    agree: { x: x + 154, y: y + 284, width: 126, height: 44 },
  };
}

function draw(width: number, height: number): Shape[] {
  const words = WORDS[ownLanguage()];
  const places = layOut(width, height);
  const line = (text: string, within: Rect, down: number, size: number, color: Color, bold: boolean): Shape => {
    const [x, y] = [within.x + within.width / 2, within.y + down];
    return { type: "text", text, x, y, size, maxWidth: within.width - 24, align: "center", bold, color };
  };
  return [
    { type: "box", x: 0, y: 0, width, height, radius: 0, color: SCRIM },
    { type: "box", ...places.sheet, radius: 16, color: GROUND },
    line(words.title, places.sheet, 30, 18, PALE, true),
    ...([] as Shape[]).concat(
      ...words.purposes.map((lines, at) =>
        lines.map((text, index) => line(text, places.sheet, 64 + 52 * at + 21 * index, 14, PALE, false)),
      ),
    ),
    ...BUTTONS.map(
      (name): Shape => ({ type: "box", ...places[name], radius: 10, color: name === "agree" ? PALE : DIM }),
    ),
    ...BUTTONS.map((name) => line(words[name], places[name], 22, 15, GROUND, true)),
  ];
}

export class PrivacyPrompt {
  /** One for each call that waits for the answer. */
  private readonly waiting: Resolve[] = [];
  private pressed: Button | undefined;

  constructor(private readonly display: Display) {
    const listener = (resolve: Resolve): void => this.ask(resolve);
    // The typings mistake the listener's arguments for a result.
    attempt(() => wx.onNeedPrivacyAuthorization(listener as never));
  }

  /** Returns whether the input is kept from the app. */
  takes(input: Input): boolean {
    if (!this.waiting.length) return false;
    if (input.type !== "pointer") return input.type === "key" || input.type === "wheel";
    const [{ phase }, button] = [input.value, this.buttonAt(input.value)];
    if (phase === "down") this.pressed = button;
    if (phase === "up" && button && button === this.pressed) this.press(button);
    // The app may be waiting for the end of a touch that began before the prompt.
    return phase === "down" || phase === "move";
  }

  private ask(resolve: Resolve): void {
    this.waiting.push(resolve);
    this.pressed = undefined;
    this.display.coverWith(draw);
    resolve({ event: "exposureAuthorization" });
  }

  private buttonAt({ x, y }: Pointer): Button | undefined {
    const places = layOut(this.display.width, this.display.height);
    const holds = (it: Rect): boolean => x >= it.x && x <= it.x + it.width && y >= it.y && y <= it.y + it.height;
    return BUTTONS.find((name) => holds(places[name]));
  }

  private press(button: Button): void {
    if (button === "guide") attempt(() => wx.openPrivacyContract(IGNORE_FAILURE));
    else {
      this.display.coverWith(undefined);
      for (const resolve of this.waiting.splice(0)) resolve({ event: button });
    }
  }
}
