// Saves in a real localStorage and IndexedDB: shared by tabs, damaged, denied and full.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circledGame } from "../support/known-games.js";
import { gamesIn, RELEASED } from "../support/released.js";
import { circling, eventually } from "../support/web-player.js";
import { play, startSession } from "../support/web-session.js";

async function savedGame(t) {
  const player = await play(t, "/?seed=1");
  await player.keys(...circling(12));
  const storage = await player.storage();
  const key = Object.keys(storage).find((key) => key.startsWith("tilewise/game/"));
  const replaceSave = async (text) => {
    await player.page.goto("/icon.svg");
    await player.page.evaluate(
      (items) => {
        localStorage.clear();
        Object.assign(localStorage, items);
      },
      { ...storage, [key]: text },
    );
    await player.visit("/");
  };
  return { player, key, save: storage[key], replaceSave };
}

async function assertPlayable(player) {
  await player.keys(...circling(4));
  assert.ok((await player.moves()) >= 2);
}

test("two tabs take turns at one game, and lose no move", async (t) => {
  const { link, end, moves } = circledGame("3x3");
  const session = await startSession(t);
  const tabs = [await session.open(link), await session.open(link)];
  for (const [turn, direction] of circling(60).entries()) {
    const [mover, watcher] = turn % 2 ? tabs.toReversed() : tabs;
    if (await mover.gameOver.count()) break;
    await mover.keys(direction);
    const board = await mover.board();
    await eventually(async () => assert.equal(await watcher.board(), board));
  }
  for (const tab of tabs) assert.deepEqual([await tab.position(), await tab.moves()], [end, moves]);
});

test("a tab that missed the storage event catches up before it moves", async (t) => {
  const session = await startSession(t);
  await session.context.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  const [first, second] = [await session.open("/?seed=1&size=6x6"), await session.open("/?seed=1&size=6x6")];
  await first.keys(...circling(8));
  await eventually(async () => assert.deepEqual(await second.storage(), await first.storage()));
  assert.notEqual(await second.board(), await first.board());
  await second.keys("up");
  assert.equal(await second.moves(), 9);
});

test("a truncated, empty or wrongly typed save is kept aside, and the rest is intact", async (t) => {
  const { player, save, replaceSave } = await savedGame(t);
  const best = await player.stat("Best");
  for (const damaged of [save.slice(0, -7), "", '{"grid":null}']) {
    await replaceSave(damaged);
    await player.sees("Part of a save was damaged");
    assert.equal(await player.stat("Best"), best);
    await assertPlayable(player);
    assert.ok(Object.values(await player.storage()).includes(damaged));
  }
});

test("a save from a newer version is left untouched", async (t) => {
  const { player, key, save, replaceSave } = await savedGame(t);
  const newer = save.replace(/^tw\d+/, "tw999");
  await replaceSave(newer);
  await player.sees("newer version");
  await assertPlayable(player);
  assert.equal((await player.storage())[key], newer);
});

test("with storage denied, play goes on under a warning", async (t) => {
  const session = await startSession(t);
  await session.context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  const player = await session.open("/?seed=1");
  await player.sees("not being saved");
  await assertPlayable(player);
});

test("when storage fills mid-game, play goes on, and is saved once there is room", async (t) => {
  const player = await play(t, "/?seed=1&size=6x6");
  await player.keys(...circling(4));
  await player.page.evaluate(() => {
    for (let size = 1 << 23, filler = ""; size >= 1; size /= 2) {
      try {
        localStorage.filler = filler + "x".repeat(size);
        filler = localStorage.filler;
      } catch {}
    }
  });
  await player.keys(...circling(20));
  await player.sees("not being saved");
  await player.page.evaluate(() => localStorage.removeItem("filler"));
  await player.keys("up");
  await player.reload();
  assert.equal(await player.moves(), 25);
});

test("the last release's games move to the database, where every tab finds them", async (t) => {
  const session = await startSession(t);
  const player = await session.open("/");
  await player.page.goto("/icon.svg");
  await player.page.evaluate((items) => {
    localStorage.clear();
    Object.assign(localStorage, items);
  }, RELEASED);
  await player.visit("/");
  await eventually(async () => assert.ok(gamesIn(await player.storage()) < gamesIn(RELEASED)));
  for (const tab of [player, await session.open("/")]) {
    await tab.press("Menu", "History");
    await eventually(async () => assert.equal(await tab.games.count(), gamesIn(RELEASED)));
    await tab.games.last().click();
    await tab.button("Delete").or(tab.button("Replay")).first().waitFor();
  }
});

test("with the database denied, every game stays in the small store", async (t) => {
  const session = await startSession(t);
  await session.context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const player = await session.open("/?seed=1");
  for (let seed = 2; seed <= 8; seed++) {
    await player.keys(...circling(4));
    await player.visit(`/?seed=${seed}`);
  }
  await player.press("Menu", "History");
  await eventually(async () => assert.equal(await player.games.count(), 7));
});

test("a link that is opened in a second tab leaves the first tab its game", async (t) => {
  const session = await startSession(t);
  const own = await session.open("/?seed=1");
  await own.keys(...circling(12));
  await own.visit("/");
  const position = await own.position();
  for (let seed = 2; seed < 8; seed++) {
    const other = await session.open(`/?seed=${seed}&score=100`);
    await other.keys(...circling(4));
    await eventually(async () => assert.deepEqual(await own.storage(), await other.storage()));
    assert.deepEqual(await own.position(), position);
    await other.page.close();
  }
});
