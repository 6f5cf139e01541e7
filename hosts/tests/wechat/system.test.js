// What the system asks of the game: consent, updates, and a PC's window.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circling } from "../support/web-player.js";
import { usePlayer } from "./player.js";
import { DEVICES } from "./stand-in.js";

const player = usePlayer();
const clipboard = () => player.run(() => client.clipboard);

async function copyWithoutConsent() {
  await player.launch({ query: { seed: "5" }, quirks: { noConsentYet: true } });
  await player.swipe(circling(12));
  await player.tap("menu", "Settings", "Import and backup");
  assert.deepEqual(await player.calls("privacy"), []);
  await player.tap("Copy as text");
  await player.expect("Your privacy");
}

test("the first use of the clipboard asks for consent, once, with the guide at hand", async () => {
  await copyWithoutConsent();
  await player.tap("back", "Read the privacy guide");
  assert.deepEqual([await clipboard(), (await player.calls("openPrivacyContract")).length], ["", 1]);
  await player.tap("Agree");
  assert.notEqual(await clipboard(), "");
  await player.tap("Paste");
  await player.waitFor("Restored 0 games");
  assert.deepEqual(await player.calls("privacy"), ["exposureAuthorization", "agree"]);
});

test("a refusal leaves the text box, and the question can come again", async () => {
  await copyWithoutConsent();
  await player.tap("Refuse");
  await player.expect("The clipboard is not available");
  await player.tap("close");
  await player.wait(10_000);
  await player.tap("Choose a file");
  await player.expect("Your privacy");
});

for (const moment of ["loading", "play"]) {
  test(`an update that comes during ${moment} is offered, and applied only when the player says`, async () => {
    await player.start({ device: DEVICES.notched, query: { seed: "1" } });
    if (moment === "play") await player.wait(1500);
    await player.run(() => client.downloadUpdate());
    await player.wait(1500);
    assert.equal((await player.calls("applyUpdate")).length, 0);
    await player.tap("Reload");
    assert.equal((await player.calls("applyUpdate")).length, 1);
  });
}

test("time in a minimised window is not counted", async () => {
  await player.launch({ device: DEVICES.pc, query: { seed: "1" } });
  await player.swipe(circling(4));
  await player.emit("WindowStateChange", { state: "minimize" });
  await player.wait(20_000);
  await player.emit("WindowStateChange", { state: "normalize" });
  await player.swipe(circling(4));
  await player.expect(/moves · 0:0\d /);
});
