// Whole games on the exported package, by touch and by key.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circledGame } from "../support/known-games.js";
import { exportedSite, startHost } from "../support/static-host.js";
import { circling, WebPlayer } from "../support/web-player.js";
import { usePlayer } from "./player.js";
import { DEVICES } from "./stand-in.js";

const player = usePlayer();
const LAST_MOVE = { board: "456756786789aa34" };
const tileCount = (board) => board.replaceAll("0", "").length;
const key = (code, name = code) => player.emit("KeyDown", { code, key: name });

test("the health notice shows before play, however quick the load", async () => {
  await player.start();
  for (const millis of [0, 800]) {
    await player.wait(millis);
    await player.expect(
      "健康游戏忠告 抵制不良游戏，拒绝盗版游戏。 注意自我保护，谨防受骗上当。 适度游戏益脑，沉迷游戏伤身。 合理安排时间，享受健康生活。",
    );
  }
  assert.deepEqual(await player.calls("instantiate"), [{ path: "wasm/app.wasm.br", thread: "main" }]);
  await player.wait();
  await player.expect("Tiles slide");
});

test("a whole game by touch: help, moves, a kill, game over and a new game", async () => {
  await player.launch({ device: DEVICES.notched });
  await player.swipe(["left"]);
  await player.expect("Equal tiles merge");
  await player.tap("Play", "New game", "3×3", "Start");
  const opening = await player.board();
  assert.equal(tileCount(opening), 2);
  await player.swipe(circling(8), 1000);
  const midway = await player.position();
  assert.equal(midway.board.length, 9);
  assert.notEqual(midway.board, opening);

  await player.relaunch();
  assert.deepEqual(await player.position(), midway);
  await player.until(async () => {
    await player.swipe(circling(12), 1200);
    return player.sees("Game over");
  });
  const end = await player.position();
  assert.equal(tileCount(end.board), 9);

  await player.relaunch();
  await player.expect("Game over");
  assert.deepEqual(await player.position(), end);
  await player.tap("Play again");
  assert.deepEqual([tileCount(await player.board()), await player.figure("Score")], [2, 0]);
  assert.equal(await player.figure("Best"), end.score);
});

test("for a second after the last move, no touch does anything", async () => {
  await player.launch({ query: LAST_MOVE });
  await player.swipe(["left"], 1200);
  const newGame = await player.find("Play again");

  await player.launch({ query: LAST_MOVE });
  await player.swipe(["left"], 0);
  for (let taps = 0; taps < 6; taps++) await player.tapAt(newGame, 100);
  await player.wait();
  await player.expect("Game over");
  assert.match(await player.board(), /^456756786789b34[12]$/);
  await player.tapAt(newGame);
  assert.equal(tileCount(await player.board()), 2);
});

for (const [size, odds] of [
  ["4x4", "classic"],
  ["2x4", "even"],
]) {
  test(`one seed and one list of moves end alike natively, on the web and here: ${size}`, async (t) => {
    const { link, end } = circledGame(size, odds);
    await player.launch({ query: Object.fromEntries(new URLSearchParams(link.slice(2))) });
    await player.swipe(circling(200), 1200);
    assert.deepEqual(await player.position(), end);

    const host = await startHost({ "/": exportedSite() });
    t.after(() => host.close());
    const web = new WebPlayer(await player.standIn.browser.newPage({ locale: "en-US", reducedMotion: "reduce" }));
    await web.visit(host.origin + link);
    await web.keys(...circling(200));
    assert.deepEqual(await web.position(), end);
    await web.page.close();
  });
}

test("a swipe fires before the finger lifts, once, from anywhere, and presses nothing", async () => {
  await player.launch({ query: { board: "1000000000000000" } });
  const { x, y } = await player.find("New game");
  await player.touch(["Start", x, y], ["Move", x, y + 30]);
  const board = await player.board();
  assert.equal(board[12], "1");
  await player.touch(["Move", x - 30, y], ["End", x - 30, y]);
  assert.equal(await player.board(), board);
  assert.ok(!(await player.sees("Board size")));
});

test("a second finger or a cancelled touch makes no move, and a lost touch blocks none", async () => {
  await player.launch({ query: { board: "1000000000000000" } });
  await player.touch(["Start", 99, 300], ["Start", 9, 9, 1], ["Move", 199, 300], ["End", 199, 300], ["End", 9, 9, 1]);
  await player.touch(["Start", 99, 300], ["Cancel", 199, 300]);
  assert.equal(await player.board(), "1000000000000000");
  await player.touch(["Start", 9, 9, 5]);
  await player.run(() => client.fingers.clear());
  await player.swipe(["right"]);
  assert.equal((await player.board())[3], "1");
});

test("no frame is asked for, and nothing is measured again, while there is no need", async () => {
  await player.launch({ query: { seed: "1" } });
  await player.swipe(circling(8), 2000);
  await player.tap("menu", "close");
  const counts = () => player.run(() => [client.clock.framesRequested, client.screen.textsMeasured]);
  const [frames, measured] = await counts();
  await player.wait(600_000);
  assert.deepEqual(await counts(), [frames, measured]);
  await player.tap("menu", "close");
  const [moreFrames, moreMeasured] = await counts();
  assert.ok(moreFrames > frames);
  assert.equal(moreMeasured, measured);
});

test("the language follows WeChat, and settings survive a kill", async () => {
  await player.launch({ language: "zh_TW" });
  await player.tap("跳过", "menu", "设置", "深色", "English", "On", "close");
  await player.relaunch();
  await player.expect("New game");
  assert.equal((await player.marks())[0].fill, "#000000");
  await player.swipe(circling(30));
  assert.deepEqual((await player.calls("vibrateShort"))[0], { type: "light" });
});

test("a PC plays by key, leaves Ctrl+S alone, scrolls by wheel and can be resized", async () => {
  await player.launch({ device: DEVICES.pc, query: { board: "1000000000000000" } });
  await key("ControlLeft", "Control");
  await key("KeyS", "s");
  assert.equal(await player.board(), "1000000000000000");
  await player.emit("KeyUp", { code: "ControlLeft", key: "Control" });
  await key("KeyS", "o");
  assert.equal((await player.board())[12], "1");

  await player.run(() => client.resize(900, 420));
  await player.wait();
  const [corner, button] = [(await player.cells()).at(-1), await player.find("New game")];
  assert.ok(corner.y + corner.height / 2 < 420 && button.x > corner.x + corner.width && button.x < 900);

  await player.tap("menu");
  assert.ok(!(await player.sees("Settings")));
  await player.emit("Wheel", { deltaY: 300 });
  await player.expect("Settings");
});

test("sound is silent until it is switched on, and comes back after a chat", async () => {
  const heard = async () => (await player.calls("tone")).length;
  await player.launch({ query: { board: "1000000000000000" } });
  await player.swipe(["right"]);
  assert.equal(await heard(), 0);
  await player.tap("menu", "Settings");
  const label = await player.find("Sound");
  await player.tapAt({ x: label.x, y: label.y + 34 });
  await player.tap("close");
  await player.leaveAndReturn();
  await player.swipe(["down"]);
  assert.equal(await heard(), 2);

  await player.relaunch({ quirks: { library: "2.15.0" } });
  await player.swipe(["up"]);
  assert.equal(await heard(), 0);
});
