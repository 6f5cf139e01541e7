// Living in another site's iframe.

import type { Report } from "../shared/protocol";

export const isEmbedded = window.parent !== window;

/** A game that has not been touched must not pull the page around it to itself. */
export function mayTakeFocus(): boolean {
  return !isEmbedded || document.hasFocus();
}

let wasOver = true;

/** Any page may embed the game, and a score is no secret. A game that was found finished does not end again. */
export function tellParent({ over, ...game }: Report): void {
  parent.postMessage({ type: "tilewise:score", ...game }, "*");
  if (over && !wasOver) parent.postMessage({ type: "tilewise:game-over", ...game }, "*");
  wasOver = over;
}
