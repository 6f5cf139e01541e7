// A real canvas that allows only the safe 2D calls, and notes what a player would see on it.

import { strict } from "./sandbox.js";

const CALLS = `save restore setTransform translate scale clearRect fillRect beginPath moveTo lineTo arc
  quadraticCurveTo bezierCurveTo rect closePath fill stroke clip fillText drawImage`.split(/\s+/);
const PROPERTIES = "fillStyle strokeStyle lineWidth lineCap lineJoin textAlign textBaseline globalAlpha".split(" ");
const EVERYWHERE = { left: 0, top: 0, right: Infinity, bottom: Infinity };

export class Canvas {
  element = document.createElement("canvas");
  /** Since it was last cleared, in device pixels: each text, stroke and fill, with the clip it lies in. */
  marks = [];
  textsMeasured = 0;
  #context = this.element.getContext("2d");
  #clips = [EVERYWHERE];
  #path = [];

  constructor(width, height, offend, saveImage) {
    Object.assign(this.element, { width, height });
    const context = this.#strictContext(offend);
    const members = {
      getContext: (kind) => (kind === "2d" ? context : offend(`no ${kind} context`)),
      toTempFilePathSync: () => saveImage(this),
    };
    for (const side of ["width", "height"]) {
      const set = (length) => {
        this.element[side] = length;
        this.marks = [];
      };
      Object.defineProperty(members, side, { get: () => this.element[side], set });
    }
    this.forGame = strict("canvas", members, offend);
  }

  blank() {
    this.#context.reset();
    this.marks = [];
  }

  #strictContext(offend) {
    const context = this.#context;
    const measureText = (text) => {
      this.textsMeasured++;
      return strict("metrics", { width: context.measureText(text).width }, offend);
    };
    const members = { measureText };
    for (const name of CALLS) {
      members[name] = (...values) => {
        if (values.some(Number.isNaN)) offend(`NaN in ${name}`);
        context[name](...values);
        this.#note(name, values);
      };
    }
    for (const name of [...PROPERTIES, "font"]) {
      const set = (value) => {
        if (name === "font" && /^\d+ /.test(value)) offend(`numeric weight in font ${value}`);
        context[name] = value;
      };
      Object.defineProperty(members, name, { get: () => context[name], set });
    }
    return strict("context", members, offend);
  }

  #note(name, [first, second, third, fourth]) {
    const { fillStyle, globalAlpha, textAlign } = this.#context;
    const clip = this.#clips.at(-1);
    const mark = (what, points) => this.marks.push({ ...what, ...this.#bounds(points), clip, opacity: globalAlpha });
    if (name === "clearRect") this.marks = [];
    else if (name === "save") this.#clips.push(clip);
    else if (name === "restore") this.#clips.pop();
    else if (name === "beginPath") this.#path = [];
    else if (name === "moveTo" || name === "lineTo") this.#path.push([first, second]);
    else if (name === "arc") this.#path.push([first - third, second - third], [first + third, second + third]);
    else if (name === "rect") this.#path.push([first, second], [first + third, second + fourth]);
    else if (name === "clip") this.#clips.splice(-1, 1, overlap(clip, this.#bounds(this.#path)));
    else if (name === "fill") mark({ fill: fillStyle }, this.#path);
    else if (name === "stroke") mark({ stroke: this.#path.join(" ") }, this.#path);
    else if (name === "fillText") {
      const { width, actualBoundingBoxAscent: height } = this.#context.measureText(first);
      const left = second - width * ({ center: 0.5, right: 1 }[textAlign] ?? 0);
      mark({ text: first }, [
        [left, third - height],
        [left + width, third],
      ]);
    }
  }

  #bounds(points) {
    const { a, d, e, f } = this.#context.getTransform();
    const [xs, ys] = [points.map(([x]) => a * x + e), points.map(([, y]) => d * y + f)];
    return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
  }
}

function overlap(a, b) {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return { left, top, right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom) };
}
