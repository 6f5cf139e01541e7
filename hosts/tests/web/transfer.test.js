// Replays and backups, in and out through files, drops and the clipboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circledGame } from "../support/known-games.js";
import { tilewise } from "../support/program.js";
import { circling } from "../support/web-player.js";
import { play, startSession } from "../support/web-session.js";

const { link, end, moves } = circledGame("3x4");

async function exportedReplay(t) {
  const player = await play(t, link);
  await player.burst(circling(200));
  await player.reload();
  await player.press("Menu", "History");
  await player.games.click();
  return { player, file: await player.download("Export replay") };
}

async function transferPage(t, options) {
  const player = await play(t, "/?seed=5", options);
  await player.press("Menu", "Settings", "Import and backup");
  return player;
}

/** Returns whether the browser was kept from opening the file itself. */
function drop(player, buffer) {
  return player.page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "game.vrs"));
      const send = (type) =>
        document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      return !send("dragover") && !send("drop");
    },
    [...buffer],
  );
}

test("an exported replay is the game that was played, as a file and as text", async (t) => {
  const { player, file } = await exportedReplay(t);
  assert.match(file.name, /^tilewise-.*\.vrs$/);
  assert.deepEqual(JSON.parse(tilewise(["replay", "-", "--json"], file.buffer)), {
    size: "3x4",
    odds: "classic",
    moves,
    ...end,
    over: true,
  });
  await player.press("Copy replay");
  await player.sees("Copied");
  assert.equal(await player.clipboard(), file.buffer.toString("latin1"));
});

test("a replay comes in by file, drop, paste and text box, in each encoding", async (t) => {
  const { file } = await exportedReplay(t);
  const text = file.buffer.toString("latin1");
  const wrapped = `\ufeff${text.replace(/.{40}/g, "$&\r\n")}\r\n`;
  const player = await transferPage(t);
  await player.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  const ways = [
    () => player.pickFile(file),
    () => player.pickFile({ name: "notepad.txt", buffer: Buffer.from(wrapped, "utf16le") }),
    async () => assert.ok(await drop(player, Buffer.from(wrapped))),
    () => player.press("Paste"),
    () => player.page.keyboard.press("ControlOrMeta+V"),
    () =>
      player.page
        .getByRole("textbox")
        .fill(wrapped)
        .then(() => player.press("Import")),
  ];
  for (const [index, way] of ways.entries()) {
    await way();
    await player.heading("Final position").waitFor();
    await player.sees(index ? "already in History" : "Imported into History");
    assert.equal(await player.board(), end.board);
    await player.press("Back");
  }
  await player.press("Back", "Menu", "History");
  assert.equal(await player.games.count(), 1);
});

test("a bad or oversized file is refused with its cause", async (t) => {
  const { file } = await exportedReplay(t);
  const player = await transferPage(t);
  const header = "3x4-1_".length;
  for (const [buffer, cause] of [
    [Buffer.from(file.buffer).fill("!", header + 3 * 8, header + 3 * 8 + 1), "Move 7 is wrong"],
    [Buffer.from("<b>hello</b>"), "not a replay or a backup"],
    [Buffer.alloc((4 << 20) + 1, "0"), "4 MiB"],
  ]) {
    await player.pickFile({ name: "bad.vrs", buffer });
    await player.sees(cause);
  }
});

test("a backup restores everything on another device, and twice makes no duplicates", async (t) => {
  const old = await play(t, link);
  await old.burst(circling(200));
  await old.visit("/?seed=2");
  await old.keys(...circling(12));
  const game = await old.position();
  await old.press("Menu", "Settings", "Import and backup");
  const backup = await old.download("Save a backup");

  const fresh = await transferPage(t);
  await fresh.pickFile(backup);
  await fresh.sees("Restored 2 games");
  await drop(fresh, backup.buffer);
  await fresh.sees("Restored 0 games; 2 already here");
  await fresh.visit("/");
  assert.deepEqual([await fresh.position(), await fresh.stat("Best")], [game, game.score]);
  await fresh.press("Menu", "History");
  assert.equal(await fresh.games.count(), 2);
});

test("with no clipboard, as on plain HTTP, text is offered to copy by hand", async (t) => {
  const session = await startSession(t);
  await session.context.addInitScript(() => delete Navigator.prototype.clipboard);
  const player = await session.open("/?seed=5");
  await player.press("Menu", "Share this game");
  assert.match(await player.dialog.getByRole("textbox").inputValue(), /\?seed=5&/);
  await player.press("Close", "Menu", "Settings", "Import and backup", "Paste");
  await player.sees("Paste into the text box");
});
