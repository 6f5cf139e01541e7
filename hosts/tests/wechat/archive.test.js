// Old games, as files in the game's own folder.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gamesIn, RELEASED } from "../support/released.js";
import { usePlayer } from "./player.js";
import { DEVICES } from "./stand-in.js";

const player = usePlayer();
const atHand = async () => gamesIn(await player.run(() => client.storage));

test("the last release's games move to files, however early the process is killed", async () => {
  let isMoved = false;
  for (let fileChangesLeft = 0; !isMoved; fileChangesLeft++) {
    await player.launch({ device: DEVICES.notched, storage: RELEASED, quirks: { fileChangesLeft } });
    isMoved = (await atHand()) < gamesIn(RELEASED);
    assert.ok(fileChangesLeft < 40 && !(isMoved && fileChangesLeft === 0));
    await player.relaunch({ quirks: {} });
    assert.ok((await atHand()) < gamesIn(RELEASED));
    await player.tap("menu", "History");
    const listed = (await player.texts()).filter((text) => /points$/.test(text));
    assert.equal(listed.length, gamesIn(RELEASED));
    assert.ok(!(await player.sees("damaged")));
  }
});
