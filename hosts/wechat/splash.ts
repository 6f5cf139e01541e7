// The two screens that must appear without the app: loading, and a failure with its retry.

import type { Color, Drawing, Shape } from "../shared/protocol";
import { gameName, ownLanguage } from "./system";

// The wording is fixed by regulation.
const HEALTH_TITLE = "健康游戏忠告";
const HEALTH_NOTICE = [
  "抵制不良游戏，拒绝盗版游戏。",
  "注意自我保护，谨防受骗上当。",
  "适度游戏益脑，沉迷游戏伤身。",
  "合理安排时间，享受健康生活。",
];
const NOTICE_LINE = 17;
const WORDS = {
  zh: { loading: "加载中…", failed: "游戏无法运行，存档不受影响。", advice: "若再次失败，请更新微信。", retry: "重试" },
  en: {
    loading: "Loading…",
    failed: "The game could not run. Your saves are safe.",
    advice: "If it happens again, update WeChat.",
    retry: "Try again",
  },
};

// The icon's colours, or a publisher's dark ones. They suit either theme, which is not yet known.
const dark = BRAND.palettes?.[1];
export const GROUND = dark?.surface ?? 0x0b1830ff;
export const PALE = dark?.ink ?? 0xeef3f8ff;
export const DIM = dark?.muted ?? 0xa5b1c4ff;

/** `cause` is set after a failure. */
export function splash(width: number, height: number, cause?: string): Drawing {
  const [words, notices] = [WORDS[ownLanguage()], BRAND.notices ?? []];
  const middle = width / 2;
  const top = Math.min(height * 0.36, height - 260 - NOTICE_LINE * notices.length);
  const line = (text: string, y: number, size: number, color: Color, bold = false): Shape => {
    return { type: "text", text, x: middle, y, size, maxWidth: width - 32, align: "center", bold, color };
  };
  const status: Shape[] =
    cause === undefined
      ? [
          line(words.loading, top + 68, 15, DIM),
          ...notices.map((text, index) => line(text, height - 164 - NOTICE_LINE * (notices.length - index), 11, DIM)),
          line(HEALTH_TITLE, height - 152, 14, PALE, true),
          ...HEALTH_NOTICE.map((text, index) => line(text, height - 126 + 22 * index, 13, DIM)),
        ]
      : [
          line(words.failed, top + 66, 15, PALE),
          line(words.advice, top + 88, 15, PALE),
          { type: "box", x: middle - 80, y: top + 110, width: 160, height: 44, radius: 10, color: PALE },
          line(words.retry, top + 132, 16, GROUND, true),
          line(cause.slice(0, 56), top + 172, 11, DIM),
        ];
  const shapes: Shape[] = [
    { type: "box", x: 0, y: 0, width, height, radius: 0, color: GROUND },
    BRAND.icon
      ? { type: "image", source: BRAND.icon, x: middle - 56, y: top - 116, width: 112, height: 112 }
      : {
          type: "group",
          x: middle - 110,
          y: top - 130,
          width: 220,
          height: 120,
          scale: 1,
          opacity: 1,
          shapes: range(),
        },
    line(gameName(), top + 24, 32, PALE, true),
    ...status,
  ];
  return { width, height, shapes };
}

/** The mountains of the icon. */
function range(): Shape[] {
  const path = "M0 100L22 50L30 57L50 0L63 34L70 29L100 100";
  const peak = (x: number, width: number, height: number, color: Color): Shape => {
    return { type: "outline", path, x, y: 120 - height, width, height, color };
  };
  return [
    { type: "box", x: 122, y: 8, width: 52, height: 52, radius: 26, color: 0xff5a36ff },
    peak(6, 170, 116, 0x4747b3ff),
    peak(220, -136, 74, 0x1e92d4ff),
    peak(0, 140, 44, 0x2bc699ff),
  ];
}
