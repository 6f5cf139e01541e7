// Reads a number that was drawn in the game's own digits, from the shape of its strokes.

import { GLYPHS } from "../../../shared/digits";

const CALLS = { M: "moveTo", L: "lineTo", C: "bezierCurveTo" };

/** For each sign: the call and the end point of every step. */
const SIGNS = Object.entries(GLYPHS)
  .map(([sign, [, path]]) => {
    const step = (text) => Object.assign(text.slice(1).split(" ").slice(-2).map(Number), { name: CALLS[text[0]] });
    return { sign, steps: path.split(/(?=[MLC])/).map(step) };
  })
  .sort((one, other) => other.steps.length - one.steps.length);

/** The points as shares of the box around them. */
function normalised(points) {
  return [0, 1].flatMap((axis) => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => (most > least ? (value - least) / (most - least) : 0));
  });
}

function startsWith(path, steps) {
  if (!steps.every(({ name }, at) => path[at]?.name === name)) return false;
  const drawn = normalised(path.slice(0, steps.length));
  return normalised(steps).every((share, at) => Math.abs(share - drawn[at]) < 0.001);
}

/** Undefined unless the whole path is a number. */
export function readNumber(path) {
  let text = "";
  for (let rest = path; rest.length; ) {
    const found = SIGNS.find(({ steps }) => startsWith(rest, steps));
    if (!found) return undefined;
    text += found.sign;
    rest = rest.slice(found.steps.length);
  }
  return /\d/.test(text) ? text : undefined;
}
