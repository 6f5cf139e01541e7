// The two screens that must appear without the app: loading, and a failure with its retry.

import type { Color, Drawing, Shape } from "../shared/protocol";

// The wording is fixed by regulation.
const HEALTH_TITLE = "健康游戏忠告";
const HEALTH_NOTICE = [
  "抵制不良游戏，拒绝盗版游戏。",
  "注意自我保护，谨防受骗上当。",
  "适度游戏益脑，沉迷游戏伤身。",
  "合理安排时间，享受健康生活。",
];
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
const GROUND = 0x4a3f35ff;
const PALE = 0xeee4daff;
const DIM = 0xcdc0b2ff;

/** `cause` is set after a failure. */
export function splash(width: number, height: number, language: string, cause?: string): Drawing {
  const words = language.startsWith("zh") ? WORDS.zh : WORDS.en;
  const middle = width / 2;
  const top = height * 0.36;
  const line = (text: string, y: number, size: number, color: Color, bold = false): Shape => {
    return ["text", text, middle, y, size, width - 32, "center", bold, color];
  };
  const status: Shape[] =
    cause === undefined
      ? [
          line(words.loading, top + 68, 15, DIM),
          line(HEALTH_TITLE, height - 152, 14, PALE, true),
          ...HEALTH_NOTICE.map((text, index) => line(text, height - 126 + 22 * index, 13, DIM)),
        ]
      : [
          line(words.failed, top + 66, 15, PALE),
          line(words.advice, top + 88, 15, PALE),
          ["box", middle - 80, top + 110, 160, 44, 10, PALE],
          line(words.retry, top + 132, 16, GROUND, true),
          line(cause.slice(0, 56), top + 172, 11, DIM),
        ];
  return [
    width,
    height,
    [
      ["box", 0, 0, width, height, 0, GROUND],
      ["group", middle - 64, top - 120, 128, 128, 2, 1, owl()],
      line("Tilewise", top + 24, 32, PALE, true),
      ...status,
    ],
  ];
}

/** hosts/web/icon.svg, on its grid of 64. */
function owl(): Shape[] {
  const tile = (x: number, y: number, color: Color): Shape => ["box", x, y, 21, 21, 5, color];
  const eye = (x: number): Shape => ["box", x, 16, 10, 10, 5, GROUND];
  const beak = (margin: number, color: Color): Shape => [
    "polygon",
    [
      [32, 25 - margin],
      [40 + margin, 33],
      [32, 44 + margin],
      [24 - margin, 33],
    ],
    color,
  ];
  const tiles = [tile(9, 9, PALE), tile(34, 9, PALE), tile(9, 34, 0xf59563ff), tile(34, 34, 0x33b5e5ff)];
  return [...tiles, eye(17), eye(37), beak(2, GROUND), beak(-2, 0xedc22eff)];
}
