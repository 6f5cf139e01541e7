// The open data context: a program of its own, which alone may see the player's friends.

import { type Images, loadImage, painterFor } from "../painter";
import { drawBoard, ROWS, rankOf, type Standings } from "./board";
import { ownPoints, raiseScores, rankedFriends } from "./cloud";
import type { Message, Show } from "./protocol";

const avatars: Images = new Map();
const askedFor = new Set([""]);
const painter = painterFor(wx.getSharedCanvas(), avatars);
let shown: Show | undefined;
let standings: Standings | string = "";
let page = 0;
/** Calls go one at a time, so that no write crosses another and a list holds the score just offered. */
let queue = Promise.resolve();

function paint(): void {
  if (!shown) return;
  const drawing = drawBoard(shown, standings, page, (text, size) => painter.measure(text, size, false));
  painter.paint(drawing, 1);
  for (const shape of drawing.shapes) {
    if (shape.type !== "image" || askedFor.has(shape.source)) continue;
    askedFor.add(shape.source);
    loadImage(shape.source, avatars, paint);
  }
}

async function load(show: Show): Promise<void> {
  if (show !== shown) return;
  const { list, round, words } = show;
  const found = await Promise.all([rankedFriends(list, round), ownPoints(list, round)]).then(
    ([friends, own]) => ({ friends, own }),
    () => words.failed,
  );
  if (show === shown) standings = found;
  paint();
}

function turn(to: "back" | "top" | "own" | "on", { friends, own }: Standings): number {
  const ownPage = own === undefined ? page : Math.floor((rankOf(own, friends) - 1) / ROWS);
  const wanted = { back: page - 1, top: 0, own: ownPage, on: page + 1 }[to];
  return Math.max(0, Math.min(wanted, Math.ceil(friends.length / ROWS) - 1));
}

wx.onMessage((message: Message) => {
  switch (message.call) {
    case "offer":
      // A score that could not be stored is offered again at the next game's end.
      queue = queue.then(() => raiseScores(message.scores)).catch(() => {});
      return;
    case "show":
      [shown, standings, page] = [message, message.words.loading, 0];
      queue = queue.then(() => load(message));
      break;
    case "turn":
      if (typeof standings !== "string") page = turn(message.to, standings);
      break;
    case "hide":
      shown = undefined;
  }
  paint();
});
