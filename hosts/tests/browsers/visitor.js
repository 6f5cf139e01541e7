// Plays the web game through WebDriver, with real clicks and keys.

import assert from "node:assert/strict";
import { eventually } from "../support/web-player.js";

const ARROWS = { left: "\ue012", up: "\ue013", right: "\ue014", down: "\ue015" };

export class Visitor {
  constructor(command) {
    this.command = command;
  }

  /** Runs a function in the page. */
  run(action, ...args) {
    return this.command("ExecuteScript", { script: `return (${action})(...arguments)`, args });
  }

  async visit(url) {
    await this.command("Navigate", { url });
    await this.sees("Score");
  }

  async reload() {
    await this.command("Refresh", {});
    await this.sees("Score");
  }

  text() {
    // An inert page is only the frame that shows until the app runs.
    return this.run(() =>
      document.querySelector("#page[inert]")
        ? ""
        : ["page", "dialog", "speech"].map((id) => document.getElementById(id).textContent).join(" "),
    );
  }

  /** Waits for a text, in any case, that is shown or announced. */
  sees(text) {
    return eventually(async () => {
      const shown = await this.text();
      assert.ok(shown.toLowerCase().includes(text.toLowerCase()), `no ${text} in: ${shown}`);
    });
  }

  async #act(name, element, parameters) {
    assert.ok(element, "no such element");
    await this.command(name, { id: Object.values(element)[0], ...parameters });
  }

  /** While a dialog is open, only its own buttons count. */
  async press(...names) {
    const find = (name) => {
      if (document.querySelector("[aria-busy=true]") || document.querySelector("dialog")?.getAnimations().length)
        return null;
      const buttons = [...(document.querySelector("dialog") ?? document).querySelectorAll("button")];
      return buttons.find(
        (it) => (it.getAttribute("aria-label") ?? it.textContent) === name && it.ariaDisabled !== "true",
      );
    };
    for (const name of names) {
      await eventually(async () => {
        const button = await this.run(find, name);
        assert.ok(button, `no button ${name} in: ${button || (await this.text())}`);
        // So that two quick presses are not a double tap.
        await this.run(() => dispatchEvent(new PointerEvent("pointercancel")));
        await this.#act("ElementClick", button);
      });
    }
  }

  keys(directions) {
    const actions = directions.flatMap((it) => ["keyDown", "keyUp"].map((type) => ({ type, value: ARROWS[it] })));
    return this.command("PerformActions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  async position() {
    const [cells, score] = await this.run(() => [
      [...document.querySelectorAll("table[aria-label=Board] td")].map((cell) => cell.textContent),
      document.querySelector("[role=group][aria-label=Score] b").textContent,
    ]);
    return { board: cells.map((text) => Math.log2(text || 1).toString(36)).join(""), score: Number(score) };
  }

  /** Presses a button that saves a file, and returns its text. WebDriver has no word for a download, so it is caught at its link. */
  async download(name) {
    await this.run(() => {
      HTMLAnchorElement.prototype.click = async function () {
        window.saved = await (await fetch(this.href)).text();
      };
    });
    await this.press(name);
    return eventually(async () => (await this.run(() => window.saved)) ?? assert.fail("nothing was saved"));
  }

  async pickFile(path) {
    const input = await this.run(() => document.querySelector("input[type=file]"));
    await this.#act("ElementSendKeys", input, { text: path });
  }
}
