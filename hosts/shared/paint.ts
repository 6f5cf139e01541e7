// Paints shapes, with only the 2D calls that are safe in WeChat.

import { isNumber, STROKE, setNumber } from "./digits";
import type { Color, Drawing, Rect, Shape } from "./protocol";

export type Context = Pick<
  CanvasRenderingContext2D,
  | "save"
  | "restore"
  | "setTransform"
  | "translate"
  | "scale"
  | "clearRect"
  | "beginPath"
  | "moveTo"
  | "lineTo"
  | "bezierCurveTo"
  | "arc"
  | "rect"
  | "closePath"
  | "fill"
  | "stroke"
  | "clip"
  | "fillText"
  | "measureText"
  | "fillStyle"
  | "strokeStyle"
  | "lineWidth"
  | "lineCap"
  | "lineJoin"
  | "font"
  | "textAlign"
  | "textBaseline"
  | "globalAlpha"
>;

const QUARTER_TURN = Math.PI / 2;
// Text is set at one size and scaled, so that an animation does not load a font size per frame.
const FONT_SIZE = 40;
// Platforms disagree on the "middle" baseline. The middle of a digit lies this far above its foot.
const HALF_CAP_HEIGHT = 0.36;
// Measuring is slow in WeChat, so widths are remembered. Scores would add to them for ever.
const MAX_WIDTHS = 2000;

// Of the game's own digits, strokes included, as a share of the size.
const DIGIT_HEIGHT = 0.76;
// A long number grows narrower by this much before it grows lower.
const NARROWEST = 0.8;

/** Each step is a letter and its numbers. */
type Steps = [string, number[]][];
const paths = new Map<string, Steps>();

function stepsOf(path: string): Steps {
  let steps = paths.get(path);
  if (!steps) {
    steps = path.split(/(?=[MLC])/).map((step) => [step.charAt(0), step.slice(1).split(" ").map(Number)]);
    paths.set(path, steps);
  }
  return steps;
}

export function cssColor(color: Color): string {
  if ((color & 255) === 255) return `#${(0x1000000 + (color >>> 8)).toString(16).slice(1)}`;
  return `rgba(${color >>> 24},${(color >>> 16) & 255},${(color >>> 8) & 255},${((color & 255) / 255).toFixed(3)})`;
}

export class Painter {
  private readonly widths = new Map<string, number>();
  /** The font that the context is known to have. Setting one is slow, even when it is the same. */
  private bold: boolean | undefined;

  constructor(
    private readonly context: Context,
    private readonly fontFamily: string,
    private readonly paintImage?: (source: string, rect: Rect) => void,
  ) {}

  /** Replaces the canvas's content with the drawing, at `scale` device pixels to its unit. */
  paint({ width, height, shapes }: Drawing, scale: number): void {
    this.context.setTransform(scale, 0, 0, scale, 0, 0);
    this.context.clearRect(0, 0, width + 1 / scale, height + 1 / scale);
    this.context.lineCap = this.context.lineJoin = "round";
    this.context.textBaseline = "alphabetic";
    this.bold = undefined;
    for (const shape of shapes) this.shape(shape);
  }

  measure(text: string, size: number, bold: boolean): number {
    const key = `${bold}${text}`;
    let width = this.widths.get(key);
    if (width === undefined) {
      this.selectFont(bold);
      width = this.context.measureText(text).width;
      if (this.widths.size > MAX_WIDTHS) this.widths.clear();
      this.widths.set(key, width);
    }
    return (width * size) / FONT_SIZE;
  }

  private selectFont(bold: boolean): void {
    this.context.font = `${bold ? "bold " : ""}${FONT_SIZE}px ${this.fontFamily}`;
    this.bold = bold;
  }

  private shape(shape: Shape): void {
    const context = this.context;
    switch (shape.type) {
      case "box": {
        const { x, y, width, height, color } = shape;
        const radius = Math.max(0, Math.min(shape.radius, width / 2, height / 2));
        const [left, top, right, bottom] = [x + radius, y + radius, x + width - radius, y + height - radius];
        context.beginPath();
        context.arc(right, bottom, radius, 0, QUARTER_TURN);
        context.arc(left, bottom, radius, QUARTER_TURN, 2 * QUARTER_TURN);
        context.arc(left, top, radius, 2 * QUARTER_TURN, 3 * QUARTER_TURN);
        context.arc(right, top, radius, 3 * QUARTER_TURN, 4 * QUARTER_TURN);
        this.fill(color);
        break;
      }
      case "text": {
        const { text, x, y, size, maxWidth, align, bold, color } = shape;
        if (bold && isNumber(text)) {
          this.number(shape);
          break;
        }
        const scale = (size / FONT_SIZE) * Math.min(1, maxWidth / this.measure(text, size, bold));
        if (!(scale > 0)) break;
        if (bold !== this.bold) this.selectFont(bold);
        context.textAlign = align;
        context.fillStyle = cssColor(color);
        context.save();
        context.translate(x, y);
        context.scale(scale, scale);
        context.fillText(text, 0, FONT_SIZE * HALF_CAP_HEIGHT);
        context.restore();
        break;
      }
      case "line":
        this.trace(shape.points);
        context.lineWidth = shape.width;
        context.strokeStyle = cssColor(shape.color);
        context.stroke();
        break;
      case "polygon":
        this.trace(shape.points);
        this.fill(shape.color);
        break;
      case "outline":
        context.beginPath();
        this.follow(shape.path, shape.x, shape.y, shape.width / 100, shape.height / 100);
        this.fill(shape.color);
        break;
      case "image":
        this.paintImage?.(shape.source, shape);
        break;
      case "group": {
        const { x, y, width, height, scale, opacity, shapes } = shape;
        context.save();
        context.beginPath();
        context.rect(x, y, width, height);
        context.clip();
        context.translate(x, y);
        context.scale(scale, scale);
        context.globalAlpha *= opacity;
        for (const inner of shapes) this.shape(inner);
        context.restore();
        this.bold = undefined;
        break;
      }
    }
  }

  private number({ text, x, y, size, maxWidth, align, color }: Extract<Shape, { type: "text" }>): void {
    const [width, wanted] = [setNumber(text), (size * DIGIT_HEIGHT) / (100 + STROKE)];
    const across = Math.min(wanted, maxWidth / width);
    if (!(across > 0)) return;
    const down = Math.min(wanted, across / NARROWEST);
    const start = x - width * across * { left: 0, center: 0.5, right: 1 }[align];
    this.context.beginPath();
    setNumber(text, (path, left) => this.follow(path, start + left * across, y - 50 * down, across, down));
    this.context.lineWidth = (STROKE * (across + down)) / 2;
    this.context.strokeStyle = cssColor(color);
    this.context.stroke();
  }

  /** The points are scaled and not the canvas, so that a narrowed digit keeps an even stroke. */
  private follow(path: string, x: number, y: number, across: number, down: number): void {
    const context = this.context;
    for (const [letter, numbers] of stepsOf(path)) {
      const at = (index: number): number =>
        (numbers[index] as number) * (index & 1 ? down : across) + (index & 1 ? y : x);
      if (letter === "M") context.moveTo(at(0), at(1));
      else if (letter === "L") context.lineTo(at(0), at(1));
      else context.bezierCurveTo(at(0), at(1), at(2), at(3), at(4), at(5));
    }
  }

  private trace(points: [number, number][]): void {
    this.context.beginPath();
    for (const [index, [x, y]] of points.entries()) {
      if (index === 0) this.context.moveTo(x, y);
      else this.context.lineTo(x, y);
    }
  }

  private fill(color: Color): void {
    this.context.closePath();
    this.context.fillStyle = cssColor(color);
    this.context.fill();
  }
}
