// Playing without sight or a mouse.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAST_MOVE_WINS } from "../support/known-games.js";
import { eventually } from "../support/web-player.js";
import { PHONE, play } from "../support/web-session.js";

async function tabTo(player, label) {
  for (let stops = 0; stops < 30 && (await player.focus()) !== label; stops++) await player.page.keyboard.press("Tab");
  assert.equal(await player.focus(), label);
}

test("the board is a table of the tiles' numbers, in reading order", async (t) => {
  const player = await play(t, "/?board=1200000b000h");
  const { nodes } = await player.devtools("Accessibility.getFullAXTree");
  const named = (role) =>
    nodes.filter((node) => node.role?.value === role && !node.ignored).map((node) => node.name.value);
  assert.deepEqual(named("table"), ["Board"]);
  assert.equal(named("row").length, 3);
  assert.deepEqual(named("cell"), ["2", "4", "", "", "", "", "", "2048", "", "", "", "131072"]);
});

test("each move is announced, and so are a blocked move, an undo and the end", async (t) => {
  const player = await play(t, "/?board=1100000000000000");
  await player.keys("up");
  assert.equal(await player.speech(), "Up: blocked.");
  await player.keys("left");
  const [, tile, row, column] = /^Left\. Made 4\. Score 4\. New (\d) at row (\d), column (\d)\.$/.exec(
    await player.speech(),
  );
  assert.equal((await player.board())[(row - 1) * 4 + (column - 1)], `${Math.log2(tile)}`);
  await player.press("Undo");
  assert.equal(await player.speech(), "Undone. Score 0.");
  await player.visit(LAST_MOVE_WINS);
  await player.keys("left");
  assert.match(await player.speech(), /Game over.*You made 2048/);
});

test("direction buttons can be reached, seen and pressed by keyboard, and keep the focus", async (t) => {
  const player = await play(t, "/?board=a000000000000000");
  await tabTo(player, "Move right");
  assert.ok((await player.button("Move right").boundingBox()).height >= 44);
  await player.page.keyboard.press("Enter");
  assert.equal((await player.board())[3], "a");
  assert.equal(await player.focus(), "Move right");
});

test("a dialog traps the focus and the arrow keys, and gives the focus back", async (t) => {
  const player = await play(t, "/?seed=1");
  const board = await player.board();
  for (const opener of ["Menu", "New game"]) {
    await tabTo(player, opener);
    await player.page.keyboard.press("Enter");
    const stops = await player.dialog.getByRole("button").count();
    for (const key of ["Tab", "Shift+Tab"]) {
      const visited = new Set();
      for (let stop = 0; stop <= stops; stop++) {
        await player.page.keyboard.press(key);
        assert.equal(await player.dialog.locator(":focus").count(), 1);
        visited.add(await player.focus());
      }
      assert.equal(visited.size, stops);
    }
    await player.keys("left", "up");
    await player.page.keyboard.press("Escape");
    assert.deepEqual([await player.dialog.count(), await player.focus(), await player.board()], [0, opener, board]);
  }
});

test("a page takes the focus at its title, and Back returns it", async (t) => {
  const player = await play(t, "/?seed=1");
  await player.press("Menu", "History");
  assert.deepEqual([await player.focus(), await player.page.title()], ["History", "History · Tilewise 2048"]);
  await player.page.keyboard.press("Escape");
  assert.equal(await player.focus(), "Menu");
});

test("the browser's back button, and a press outside, close what is open", async (t) => {
  const player = await play(t, "/?seed=1");
  await player.practice("Edit the board", "Clear", "Row 1, column 1: empty");
  await player.page.evaluate(() => history.back());
  await player.dialog.waitFor({ state: "detached" });
  await player.page.evaluate(() => history.back());
  await player.heading("Learn").waitFor();
  await player.page.evaluate(() => history.back());
  await player.press("New game");
  await player.page.mouse.click(200, 20);
  await player.dialog.waitFor({ state: "detached" });
});

test("a reload on a page keeps its one step for the back button", async (t) => {
  const player = await play(t, "/?seed=1");
  await player.visit("/?seed=2");
  await player.press("Menu", "History");
  const step = () => player.page.evaluate(() => navigation.currentEntry.key);
  const before = await step();
  await player.reload();
  await player.heading("History").waitFor();
  assert.equal(await step(), before);
  await player.page.goBack();
  await player.button("New game").waitFor();
  await player.page.goBack();
  assert.equal(new URL(player.page.url()).search, "?seed=1");
});

test("the game-over panel takes the focus once it takes input", async (t) => {
  const player = await play(t, LAST_MOVE_WINS);
  await player.keys("left");
  await eventually(async () => assert.equal(await player.focus(), "Play again"));
  await tabTo(player, "Undo");
  await player.page.keyboard.press("Enter");
  assert.equal(await player.board(), "456756786789aa34");
  assert.equal(await player.page.locator("main :focus").count(), 1);
});

test("a pinch zooms the page and makes no move", async (t) => {
  const player = await play(t, "/?seed=1", PHONE);
  const board = await player.board();
  const fingers = (gap) => [
    { x: 195 - gap, y: 420 },
    { x: 195 + gap, y: 420 },
  ];
  await player.touch("Start", ...fingers(30));
  for (let gap = 40; gap <= 150; gap += 10) await player.touch("Move", ...fingers(gap));
  await player.touch("End");
  await eventually(async () => assert.ok((await player.page.evaluate(() => visualViewport.scale)) > 1.2));
  assert.equal(await player.board(), board);
});
