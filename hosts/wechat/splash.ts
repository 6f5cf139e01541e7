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

// The icon's colours. They suit either theme, which is not yet known.
export const GROUND = 0x4a3f35ff;
export const PALE = 0xeee4daff;
export const DIM = 0xcdc0b2ff;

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
      : { type: "group", x: middle - 64, y: top - 120, width: 128, height: 128, scale: 2, opacity: 1, shapes: owl() },
    line(gameName(), top + 24, 32, PALE, true),
    ...status,
  ];
  return { width, height, shapes };
}

/** hosts/web/icon.svg, on its grid of 64. */
function owl(): Shape[] {
  const square = (x: number, y: number, color: Color, side = 21): Shape => {
    return { type: "box", x, y, width: side, height: side, radius: 5, color };
  };
  const beak = (margin: number, color: Color): Shape => {
    const points: [number, number][] = [
      [32, 25 - margin],
      [40 + margin, 33],
      [32, 44 + margin],
      [24 - margin, 33],
    ];
    return { type: "polygon", points, color };
  };
  const tiles = [square(9, 9, PALE), square(34, 9, PALE), square(9, 34, 0xf59563ff), square(34, 34, 0x33b5e5ff)];
  const eyes = [square(17, 16, GROUND, 10), square(37, 16, GROUND, 10)];
  return [...tiles, ...eyes, beak(2, GROUND), beak(-2, 0xedc22eff)];
}
