// Living in another site's iframe.

import type { Report } from "../shared/protocol";

export const isEmbedded = window.parent !== window;

/** WebKit, where this matters, lists a frame's ancestors. */
export function isInForeignFrame(): boolean {
  return isEmbedded && [...(location.ancestorOrigins ?? [])].some((origin) => origin !== location.origin);
}

/** A game that has not been touched must not pull the page around it to itself. */
export function mayTakeFocus(): boolean {
  return !isEmbedded || document.hasFocus();
}

let wasOver = true;

/** Any page may embed the game, and a score is no secret. A game that was found finished does not end again. */
export function tellParent({ score, tile, moves, rules, isAssisted: assisted, isOver: over }: Report): void {
  // docs/publishing.md promises these fields.
  const game = { score, tile, moves, size: rules.size, odds: rules.odds, assisted };
  parent.postMessage({ type: "tilewise:score", ...game }, "*");
  if (over && !wasOver) parent.postMessage({ type: "tilewise:game-over", ...game }, "*");
  wasOver = over;
}
