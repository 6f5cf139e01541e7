// Share cards, and the queries that they bring back.

import type { Drawing, Share } from "../shared/protocol";
import { painterFor } from "./painter";
import { attempt, IGNORE_FAILURE } from "./system";

const CARD_WIDTH = 750;
let cardCanvas: WechatMinigame.Canvas | undefined;

/** It has no `path`, which would lose the query on Android. */
export function shareMessage({ text: title, query, card }: Share): WechatMinigame.ShareAppMessageOption {
  // Without a picture, WeChat uses one of the screen.
  const imageUrl = attempt(() => saveCard(card));
  return imageUrl ? { title, query, imageUrl } : { title, query };
}

/** WeChat shows the picture, and offers to send or save it. Closing that menu is a failure too. */
export function offerPoster(card: Drawing, onFailure: () => void): void {
  const path = attempt(() => saveCard(card));
  if (path) wx.showShareImageMenu({ path, ...IGNORE_FAILURE });
  else onFailure();
}

function saveCard(card: Drawing): string {
  const scale = CARD_WIDTH / card.width;
  const [width, height] = [CARD_WIDTH, Math.round(card.height * scale)];
  cardCanvas ??= wx.createCanvas();
  cardCanvas.width = width;
  cardCanvas.height = height;
  painterFor(cardCanvas).paint(card, scale);
  return cardCanvas.toTempFilePathSync({ x: 0, y: 0, width, height, destWidth: width, destHeight: height });
}

export function queryText(query: Record<string, string> | undefined): string {
  const pairs = Object.entries(query ?? {}).map(([name, value]) => `${name}=${value}`);
  return pairs.join("&");
}
