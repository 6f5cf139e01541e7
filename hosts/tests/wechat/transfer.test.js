// Replays and backups, in and out, by every way that WeChat has.

import assert from "node:assert/strict";
import { test } from "node:test";
import { tilewise } from "../support/program.js";
import { circling } from "../support/web-player.js";
import { usePlayer } from "./player.js";
import { DEVICES } from "./stand-in.js";

const player = usePlayer();
const clipboard = () => player.run(() => client.clipboard);
const give = (things) => player.run((it) => void Object.assign(client, it), things);

async function playSome(options) {
  await player.launch({ query: { seed: "5" }, ...options });
  await player.swipe(circling(40));
  return player.position();
}

async function copiedReplay() {
  const position = await playSome();
  await player.tap("menu", "History", /points$/, "Replay", "Copy replay");
  return { position, replay: await clipboard() };
}

async function openTransfer(options) {
  await player.play(options);
  await player.tap("menu", "Settings", "Import and backup");
}

async function expectImported({ board }) {
  await player.waitFor("Imported into History");
  assert.equal(await player.board(), board);
}

test("a copied replay is one that the program reads, and can be pasted back", async () => {
  const { position, replay } = await copiedReplay();
  const { board, score } = JSON.parse(tilewise(["replay", "-", "--json"], replay));
  assert.deepEqual({ board, score }, position);
  await openTransfer();
  await give({ clipboard: replay });
  await player.tap("Paste");
  await expectImported(position);
});

test("without the clipboard or a worker, the text field imports, and names a bad move", async () => {
  const { position, replay } = await copiedReplay();
  await openTransfer({ device: DEVICES.notched, quirks: { noPrivacyGuide: true, noWorker: true } });
  await player.tap("Paste");
  await player.expect("Paste into the text box");
  await player.tap("4x4-1_…");
  await player.type(`${replay.replace(/.{40}/g, "$&\r\n")}\n`);
  await expectImported(position);

  await player.tap("back", "4x4-1_…");
  await player.type(`${replay}070`);
  await player.waitFor(/Move \d+ is wrong/);
});

test("a replay file is picked from a chat; cancelling is quiet, and a huge file is refused", async () => {
  const { position, replay } = await copiedReplay();
  await openTransfer({ device: DEVICES.notched });
  const texts = await player.texts();
  await player.tap("Choose a file");
  assert.deepEqual(await player.texts(), texts);
  await give({ chatFile: { size: 1 << 30 } });
  await player.tap("Choose a file");
  await player.expect("too large");
  await give({ chatFile: { bytes: [...Buffer.from(replay, "latin1")] } });
  await player.tap("Choose a file");
  await expectImported(position);
});

test("a phone backs up as text, which restores on another without duplicates", async () => {
  const position = await playSome();
  await player.tap("menu", "Settings", "Import and backup", "Copy as text");
  assert.ok(!(await player.sees("Save a backup")));
  const backup = await clipboard();
  await openTransfer();
  await give({ clipboard: backup });
  await player.tap("Paste");
  await player.waitFor("Restored 1 game");
  await player.tap("Paste");
  await player.waitFor("Restored 0 games");
  await player.tap("back");
  assert.deepEqual(await player.position(), position);
});

test("without the clipboard, the whole backup is put in the keyboard's box to copy by hand", async () => {
  const position = await playSome({ quirks: { noPrivacyGuide: true } });
  await player.tap("menu", "Settings", "Import and backup", "Copy as text");
  await player.expect("The clipboard is not available");
  await player.tap(/^…/);
  const [{ defaultValue }] = await player.calls("showKeyboard");
  await openTransfer();
  await player.tap("4x4-1_…");
  await player.type(defaultValue);
  await player.waitFor("Restored 1 game");
  await player.tap("back");
  assert.deepEqual(await player.position(), position);
});

test("a PC saves a backup as a file, leaves no copy behind, and a phone opens it", async () => {
  const position = await playSome({ device: DEVICES.pc });
  await player.tap("menu", "Settings", "Import and backup", "Save a backup");
  const { disk, localFiles } = await player.run(() => ({ disk: client.disk, localFiles: client.localFiles }));
  assert.deepEqual([Object.keys(disk), localFiles], [["tilewise-backup-2026-03-14.txt"], {}]);
  await openTransfer();
  await give({ chatFile: { bytes: Object.values(disk)[0] } });
  await player.tap("Choose a file");
  await player.waitFor("Restored 1 game");
  await player.tap("back");
  assert.deepEqual(await player.position(), position);
});

test("a client too old to pick files does not offer it", async () => {
  await openTransfer({ quirks: { library: "2.15.0" } });
  await player.expect("Paste");
  assert.ok(!(await player.sees("Choose a file")));
});

test("every file that is picked is read", async () => {
  const chatFile = [];
  for (const seed of ["5", "6"]) {
    await playSome({ query: { seed } });
    await player.tap("menu", "History", /points$/, "Replay", "Copy replay");
    chatFile.push({ bytes: [...Buffer.from(await clipboard(), "latin1")] });
  }
  await openTransfer({ device: DEVICES.notched });
  await give({ chatFile });
  await player.tap("Choose a file");
  await player.wait(3000);
  await player.relaunch();
  await player.tap("menu", "History");
  assert.equal((await player.texts()).filter((text) => /points$/.test(text)).length, 2);
});
