// A real canvas that allows only the safe 2D calls, and notes what a player would see on it.

import { readNumber } from "./digits.js";
import { strict } from "./sandbox.js";

const CALLS = `save restore setTransform translate scale clearRect fillRect beginPath moveTo lineTo arc
  quadraticCurveTo bezierCurveTo rect closePath fill stroke clip fillText`.split(/\s+/);
const PROPERTIES = "fillStyle strokeStyle lineWidth lineCap lineJoin textAlign textBaseline globalAlpha".split(" ");
const EVERYWHERE = { left: 0, top: 0, right: Infinity, bottom: Infinity };

/** What the game may pass to `drawImage`: each with its `element`, and perhaps `marks` or a `path`. */
const drawable = new WeakMap();

/** It loads a file of the package, or an address that `client.pictures` lists. */
export function createImage(client) {
  const image = { onload: undefined, onerror: undefined };
  const load = (path) => {
    const isThere = path.includes("://") ? client.pictures.includes(path) : client.package.file(path);
    client.record("image", path);
    client.clock.later(() => {
      if (isThere) drawable.set(forGame, { element: document.createElement("canvas"), path });
      (isThere ? image.onload : image.onerror)?.();
    }, 50);
  };
  const forGame = strict("image", Object.defineProperty(image, "src", { set: load }), client.offend);
  return forGame;
}

export class Canvas {
  isScreen = false;
  element = document.createElement("canvas");
  /** Since it was last cleared, in device pixels: each text, stroke and fill, with the clip it lies in. */
  marks = [];
  textsMeasured = 0;
  #context = this.element.getContext("2d");
  #clips = [EVERYWHERE];
  #path = [];

  constructor(width, height, offend, saveImage) {
    Object.assign(this.element, { width, height });
    this.offend = offend;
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

  /** As the game has the shared canvas: to size, and to draw on the screen. */
  sealed() {
    const side = (name) => ({
      get: () => this.forGame[name],
      set: (length) => Reflect.set(this.forGame, name, length),
    });
    const sealed = strict(
      "sharedCanvas",
      Object.defineProperties({}, { width: side("width"), height: side("height") }),
      this.offend,
    );
    drawable.set(sealed, this);
    return sealed;
  }

  #drawImage(image, x, y, width, height) {
    const { element, marks, path } = drawable.get(image) ?? this.offend("an image was drawn before it loaded");
    if (marks && !this.isScreen) this.offend("the shared canvas may be drawn only on the screen");
    this.#context.drawImage(element, x, y, width, height);
    const placed = (across, down) => [x + (across * width) / element.width, y + (down * height) / element.height];
    for (const { left, top, right, bottom, ...mark } of marks ?? [
      { image: path, left: 0, top: 0, right: element.width, bottom: element.height },
    ]) {
      const bounds = this.#bounds([placed(left, top), placed(right, bottom)]);
      this.marks.push({ ...mark, ...bounds, clip: this.#clips.at(-1), opacity: this.#context.globalAlpha });
    }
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
    const members = { measureText, drawImage: (...values) => this.#drawImage(...values) };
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

  #note(name, [first, second, third, fourth, fifth, sixth]) {
    const { fillStyle, globalAlpha, textAlign } = this.#context;
    const clip = this.#clips.at(-1);
    const mark = (what, points) => this.marks.push({ ...what, ...this.#bounds(points), clip, opacity: globalAlpha });
    if (name === "clearRect") this.marks = [];
    else if (name === "save") this.#clips.push(clip);
    else if (name === "restore") this.#clips.pop();
    else if (name === "beginPath") this.#path = [];
    else if (name === "moveTo" || name === "lineTo") this.#path.push(Object.assign([first, second], { name }));
    else if (name === "bezierCurveTo") this.#path.push(Object.assign([fifth, sixth], { name }));
    else if (name === "arc") this.#path.push([first - third, second - third], [first + third, second + third]);
    else if (name === "rect") this.#path.push([first, second], [first + third, second + fourth]);
    else if (name === "clip") this.#clips.splice(-1, 1, overlap(clip, this.#bounds(this.#path)));
    else if (name === "fill") mark({ fill: fillStyle }, this.#path);
    else if (name === "stroke") {
      const text = readNumber(this.#path);
      mark(text ? { text } : { stroke: this.#path.join(" ") }, this.#path);
    } else if (name === "fillText") {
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
