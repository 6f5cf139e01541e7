// Lets the browser's back button close a page or a dialog, by keeping one spare history entry
// for as long as there is something to close.

import type { Send } from "../shared/protocol";
import { isEmbedded } from "./embed";

const SPARE = "tilewise";

export class BackButton {
  private wanted = false;
  private isGoingBack = false;
  private search = location.search;

  constructor(send: Send) {
    addEventListener("popstate", () => {
      if (this.isGoingBack) this.isGoingBack = false;
      else if (this.wanted) send({ type: "back" });
      this.setSearch(this.search);
      this.want(this.wanted);
    });
  }

  want(wanted: boolean): void {
    this.wanted = wanted;
    // In an iframe the button belongs to the page around it.
    if (isEmbedded || this.isGoingBack || wanted === (history.state === SPARE)) return;
    if (wanted) history.pushState(SPARE, "");
    else {
      this.isGoingBack = true;
      history.back();
    }
  }

  /** Changes the address's query, for the entry below the spare one as well. */
  setSearch(search: string): void {
    this.search = search;
    if (location.search !== search) history.replaceState(history.state, "", location.pathname + search);
  }
}
