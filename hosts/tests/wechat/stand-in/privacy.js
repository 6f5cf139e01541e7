// The consent that guards the clipboard and a chat's files. The account has no popup of its own
// switched on, so the game must ask. The player has agreed before, but for the quirk `noConsentYet`.

import { refuseIf, request } from "./request.js";

/** After a refusal, calls fail for this long without the player being asked. */
const REFUSAL_MS = 10_000;
const FIRST_LIBRARY = "2.32.3";
/** One consent covers them all, and the listener never fires again. */
const PURPOSES = [/clipboard|剪贴板/, /album|相册/, /ranking|排行榜/];

export class Privacy {
  #client;
  #listener;
  #refusedUntil = -1;
  #wasShown = false;

  constructor(client) {
    this.#client = client;
  }

  calls() {
    return {
      onNeedPrivacyAuthorization: (listener) => {
        this.#listener = listener;
      },
      requirePrivacyAuthorize: this.request("requirePrivacyAuthorize", () => {}),
      getPrivacySetting: request(this.#client, "getPrivacySetting", () => ({
        needAuthorization: Boolean(this.#client.quirks.noConsentYet),
      })),
      openPrivacyContract: request(this.#client, "openPrivacyContract"),
    };
  }

  #readPrompt() {
    const { screen, offend } = this.#client;
    const shown = (screen?.marks ?? []).flatMap(({ text }) => text ?? []).join(" ");
    if (!PURPOSES.every((purpose) => purpose.test(shown))) offend("a consent that does not name every purpose");
    this.#wasShown = true;
  }

  /** A request that waits for consent. */
  request(name, act) {
    const { quirks, clock, offend } = this.#client;
    const carryOut = request(this.#client, name, (option) => {
      refuseIf(quirks.noPrivacyGuide, "api scope is not declared in the privacy agreement");
      refuseIf(quirks.noConsentYet, "privacy permission is not authorized");
      return act(option);
    });
    return (option) => {
      const isGuarded = FIRST_LIBRARY.localeCompare(quirks.library ?? "99", "en", { numeric: true }) <= 0;
      if (isGuarded && !this.#listener) offend(`wx.${name} with no onNeedPrivacyAuthorization`);
      if (!quirks.noConsentYet || clock.now < this.#refusedUntil) return carryOut(option);
      const resolve = ({ event }) => {
        this.#client.record("privacy", event);
        if (event === "exposureAuthorization") return this.#readPrompt();
        if (!this.#client.isInTap) offend(`${event} without a tap`);
        if (!this.#wasShown) offend(`${event} to a prompt that was not shown`);
        if (event === "agree") quirks.noConsentYet = false;
        else this.#refusedUntil = clock.now + REFUSAL_MS;
        carryOut(option);
      };
      return this.#listener(resolve, { referrer: name });
    };
  }
}
