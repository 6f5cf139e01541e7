// The screen's canvas: its size, and what it shows.

import type { Drawing, Input, Rect, Shape } from "../shared/protocol";
import { type Images, painterFor } from "./painter";
import { askSystem, attempt, IGNORE_FAILURE } from "./system";

/** A system may leave out a rectangle, or any of its edges. */
function rectOf(edges: Partial<Record<"left" | "top" | "right" | "bottom", number>> | undefined): Rect | null {
  const { left: x = NaN, top: y = NaN, right = NaN, bottom = NaN } = edges ?? {};
  return [x, y, right, bottom].every(Number.isFinite) ? { x, y, width: right - x, height: bottom - y } : null;
}

export class Display {
  // The first canvas made is the screen.
  private readonly canvas = wx.createCanvas();
  // A canvas starts at the window's size, which serves if the system will not say.
  width = this.canvas.width;
  height = this.canvas.height;
  readonly images: Images = new Map();
  readonly painter = painterFor(this.canvas, this.images);
  private drawing: Drawing | undefined;
  private cover: ((width: number, height: number) => Shape[]) | undefined;
  private dark: boolean | undefined;

  /** Fits the canvas to the window, and returns the event that describes it. */
  fit(size?: WechatMinigame.OnWindowResizeListenerResult): Input {
    const info = askSystem(() => wx.getWindowInfo());
    this.width = (size ?? info).windowWidth || this.width;
    this.height = (size ?? info).windowHeight || this.height;
    this.canvas.width = Math.round(this.width * (info.pixelRatio || 1));
    this.canvas.height = Math.round(this.height * (info.pixelRatio || 1));
    this.repaint();
    const capsule = rectOf(attempt(() => wx.getMenuButtonBoundingClientRect()));
    const [{ width, height }, statusBar] = [this, Number(info.statusBarHeight) || 0];
    return { type: "resize", value: { width, height, statusBar, safeArea: rectOf(info.safeArea), capsule } };
  }

  show(drawing: Drawing, dark: boolean): void {
    this.drawing = drawing;
    this.repaint();
    if (dark !== this.dark) attempt(() => wx.setMenuStyle({ style: dark ? "dark" : "light", ...IGNORE_FAILURE }));
    this.dark = dark;
  }

  /** Lays shapes over whatever is shown, until it is called with none. */
  coverWith(cover: Display["cover"]): void {
    this.cover = cover;
    this.repaint();
  }

  repaint(): void {
    if (!this.drawing) return;
    const { width, height, shapes } = this.drawing;
    const all = this.cover ? shapes.concat(this.cover(width, height)) : shapes;
    this.painter.paint({ width, height, shapes: all }, this.canvas.width / width);
  }
}
