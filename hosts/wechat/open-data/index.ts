// The open data context: a program of its own, which alone may see the player's friends.

import type { Ranking, Turn } from "../../shared/protocol";
import { type Images, loadImage, painterFor } from "../painter";
import { drawBoard, ROWS, rankOf, type Standings } from "./board";
import { ownPoints, raiseScores, rankedFriends } from "./cloud";
import type { Message } from "./protocol";

const avatars: Images = new Map();
const askedFor = new Set([""]);
const painter = painterFor(wx.getSharedCanvas(), avatars);
let shown: Ranking | undefined;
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
    loadImage(shape.source, paint, avatars);
  }
}

async function load(show: Ranking): Promise<void> {
  if (show !== shown) return;
  const { list, round, failed } = show;
  const found = await Promise.all([rankedFriends(list, round), ownPoints(list, round)]).then(
    ([friends, own]) => ({ friends, own }),
    () => failed,
  );
  if (show === shown) standings = found;
  paint();
}

function turn(to: Turn, { friends, own }: Standings): number {
  const ownPage = own === undefined ? page : Math.floor((rankOf(own, friends) - 1) / ROWS);
  const wanted = { back: page - 1, top: 0, own: ownPage, on: page + 1 }[to];
  return Math.max(0, Math.min(wanted, Math.ceil(friends.length / ROWS) - 1));
}

wx.onMessage((message: Message) => {
  switch (message.type) {
    case "offer":
      // A score that could not be stored is offered again at the next game's end.
      queue = queue.then(() => raiseScores(message.value)).catch(() => {});
      return;
    case "show":
      [shown, standings, page] = [message.value, message.value.loading, 0];
      queue = queue.then(() => load(message.value));
      break;
    case "turn":
      if (typeof standings !== "string") page = turn(message.value, standings);
      break;
    case "hide":
      shown = undefined;
  }
  paint();
});
