// Whole games, and the rules as they reach the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circledGame, LAST_MOVE_WINS } from "../support/known-games.js";
import { centreOf, circling, DIRECTIONS, eventually } from "../support/web-player.js";
import { ANIMATED, PHONE, play, startSession } from "../support/web-session.js";

test("a first visit: help, then a game by keyboard to its end, then another", async (t) => {
  const player = await play(t, "/");
  await player.sees("Tiles slide");
  await player.keys("right");
  await player.sees("Equal tiles merge");
  await player.page.keyboard.press("Escape");
  for (let round = 0; round < 200 && !(await player.gameOver.count()); round++) await player.keys(...circling(16));

  const end = await player.position();
  assert.match(end.board, /^[1-9a-z]{16}$/);
  assert.equal(await player.stat("Best"), end.score);
  await player.reload();
  assert.deepEqual(await player.position(), end);
  await player.sees("Game over");
  assert.equal(await player.focus(), "Play again");
  await player.page.keyboard.press("Enter");
  assert.equal((await player.board()).replaceAll("0", "").length, 2);
  assert.deepEqual([await player.stat("Score"), await player.stat("Best")], [0, end.score]);
});

test("a game by keyboard, reloaded midway, ends as it does natively", async (t) => {
  const { link, end, moves } = circledGame("4x4", "third");
  const player = await play(t, link);
  await player.keys(...circling(60));
  const midway = await player.position();
  await player.reload();
  assert.deepEqual(await player.position(), midway);
  await player.keys(...circling(140));
  await player.sees("Game over");
  assert.deepEqual([await player.position(), await player.moves()], [end, moves]);
});

test("a game by touch, reloaded midway, ends as it does natively", async (t) => {
  const { link, end } = circledGame("3x4");
  const player = await play(t, link, { ...PHONE, ...ANIMATED });
  for (let round = 0; round < 50 && !(await player.gameOver.count()); round++) {
    for (const direction of DIRECTIONS) await player.swipe(direction, { x: 195, y: 100 });
    if (round === 5) await player.reload();
  }
  assert.deepEqual(await player.position(), end);
  await player.button("Undo").tap();
  await player.gameOver.waitFor({ state: "detached" });
  assert.notEqual(await player.board(), end.board);
});

test("the new-game sheet deals each size, and the old game can be brought back", async (t) => {
  const session = await startSession(t);
  await session.stopClock();
  const player = await session.open("/?seed=1");
  await player.keys(...circling(20));
  const old = await player.position();
  await player.press("New game", "Start");
  assert.equal(await player.stat("Score"), 0);
  await player.press("Bring back");
  assert.deepEqual(await player.position(), old);

  await player.press("New game", "Change the odds", "Even", "Start");
  for (const [rows, columns] of [
    [2, 4],
    [3, 3],
    [3, 4],
    [4, 4],
    [5, 5],
    [6, 6],
  ]) {
    await player.press("New game", `${rows}×${columns}`, "Start");
    await player.sees(`${rows}×${columns} · Even`);
    assert.deepEqual(
      [await player.table.getByRole("row").count(), (await player.board()).length],
      [rows, rows * columns],
    );
  }
});

test("rows merge once, from the wall", async (t) => {
  const player = await play(t, "/");
  for (const [board, direction, after, score] of [
    ["33400000", "left", /^44/, 16],
    ["02220000", "right", /^..23/, 8],
    ["11110000", "right", /^..22/, 8],
    ["hh000000", "left", /^i/, 262144],
  ]) {
    await player.visit(`/?board=${board}`);
    await player.keys(direction);
    assert.match(await player.board(), after);
    assert.equal(await player.stat("Score"), score);
  }
});

test("a board with a move left is not over, and a move that changes nothing does not count", async (t) => {
  const player = await play(t, "/");
  for (const [board, blocked] of [
    ["123234344", "up"],
    ["123234340", "left"],
    ["000000010", "down"],
  ]) {
    await player.visit(`/?board=${board}`);
    assert.equal(await player.gameOver.count(), 0);
    if (board === "123234344") continue;
    await player.keys(blocked);
    assert.equal(await player.board(), board);
    assert.equal(await player.button("Undo").isDisabled(), true);
  }
});

test("a move that wins and ends the game shows both, and the panel ignores input for a second", async (t) => {
  const session = await startSession(t, ANIMATED);
  await session.stopClock();
  const player = await session.open(LAST_MOVE_WINS);
  await player.keys("left");
  const end = await player.board();
  const newGame = centreOf(await player.button("Play again").boundingBox());
  for (const wait of [0, 900]) {
    await session.context.clock.runFor(wait);
    await player.page.mouse.click(newGame.x, newGame.y);
    await player.page.keyboard.press("Backspace");
    assert.equal(await player.board(), end);
  }
  await session.context.clock.runFor(200);
  assert.match(await player.gameOver.textContent(), /Game over.*You made 2048/);
  await player.page.mouse.click(newGame.x, newGame.y);
  assert.equal(await player.stat("Score"), 0);
  await player.press("Menu", "History");
  await player.page.getByRole("button", { name: /^2048 2,048 points/ }).waitFor();
});

test("a win can be played on by keyboard", async (t) => {
  const player = await play(t, "/?board=aa00000000000000");
  await player.keys("left");
  await player.sees("You made 2048");
  await player.keys("down");
  assert.equal(await player.moves(), 2);
  assert.match((await player.board()).slice(8), /b/);
});

test("each visitor is dealt a game of their own", async (t) => {
  const sharedLink = async () => {
    const player = await play(t, "/");
    await player.press("Skip", "Menu", "Share this game");
    await player.sees("Copied");
    return new URL((await player.clipboard()).split(" ").at(-1)).search;
  };
  assert.notEqual(await sharedLink(), await sharedLink());
});

test("the best score is saved as it is earned", async (t) => {
  const player = await play(t, "/?seed=1");
  await player.keys(...circling(20));
  const score = await player.stat("Score");
  assert.ok(score > 0);
  await player.visit("/?seed=2");
  assert.deepEqual([await player.stat("Score"), await player.stat("Best")], [0, score]);
});

test("rapid undo and redo leave no ghost tiles", async (t) => {
  const player = await play(t, "/?seed=1", ANIMATED);
  const still = await play(t, "/?seed=1");
  await still.keys(...circling(10));
  await player.keys(...circling(12));
  for (let round = 0; round < 10; round++) {
    for (const key of ["Backspace", "Backspace", "Shift+Backspace", "Shift+Backspace"])
      await player.page.keyboard.press(key);
  }
  await player.page.keyboard.press("Backspace");
  await player.page.keyboard.press("Backspace");
  assert.equal(await player.board(), await still.board());
  await eventually(async () => assert.ok((await player.picture()) === (await still.picture())));
});
