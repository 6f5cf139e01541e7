// History, replay, review, practice and the daily challenge.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circledGame, TIGHT_BOARD } from "../support/known-games.js";
import { tilewise } from "../support/program.js";
import { circling, eventually } from "../support/web-player.js";
import { play, startSession } from "../support/web-session.js";

const { link, end, moves } = circledGame("3x4");

async function finishedGame(t) {
  const player = await play(t, link);
  await player.burst(circling(200));
  return player;
}

test("history lists each game, and resumes or deletes one", async (t) => {
  const player = await finishedGame(t);
  await player.visit("/?seed=2");
  await player.keys(...circling(8));
  const abandoned = await player.position();
  await player.press("New game", "Start", "Menu", "History");
  await eventually(async () => assert.equal(await player.games.count(), 2));
  await player.games.filter({ hasText: `${end.score.toLocaleString("en")} points` }).click();
  await player.press("Delete", "Delete");
  await player.sees("The game is deleted");
  await player.games.click();
  await player.press("Resume");
  assert.deepEqual(await player.position(), abandoned);
  await player.reload();
  await player.press("Menu", "History");
  assert.equal(await player.games.count(), 1);
});

test("a replay steps, scrubs, jumps to a milestone and plays", async (t) => {
  const player = await play(t, link);
  const boards = [await player.board()];
  for (const direction of circling(8)) {
    await player.keys(direction);
    if ((await player.board()) !== boards.at(-1)) boards.push(await player.board());
  }
  await player.burst(circling(192));
  await player.reload();
  await player.press("Menu", "History");
  await player.games.click();
  assert.equal(await player.board(), end.board);
  await player.page.keyboard.press("Home");
  assert.equal(await player.board(), boards[0]);
  await player.press("Next move", "Next move", "Previous move");
  assert.equal(await player.board(), boards[1]);

  const slider = player.page.getByRole("slider", { name: "Move" });
  await slider.fill("3");
  await slider.press("ArrowRight");
  assert.equal(await player.board(), boards[4]);
  await player.page.getByRole("button", { name: /^64 / }).click();
  assert.match(await player.board(), /6/);
  await player.press("Previous move");
  assert.doesNotMatch(await player.board(), /6/);
  await slider.fill(`${moves - 3}`);
  await player.press("Play");
  await player.heading("Final position").waitFor();
  assert.equal(await player.board(), end.board);
});

test("the engine's grades agree with the program's, and offer another try", async (t) => {
  const player = await play(t, circledGame("4x4").link);
  await player.burst(circling(1000));
  await player.openGrades();
  await player.hears("Grading finished");
  const native = JSON.parse(tilewise(["review", "-", "--json"], (await player.download("Export replay")).buffer));
  assert.ok(Math.abs((await player.stat("Accuracy")) - native.accuracy) < 0.11);
  for (const grade of ["Best", "Good", "Inaccuracy", "Mistake", "Blunder", "Forced"]) {
    const count = native.moves.filter((move) => move.grade === grade.toLowerCase()).length;
    assert.equal(await player.page.getByRole("meter", { name: grade }).getAttribute("aria-valuetext"), `${count}`);
  }
  await player.page.getByRole("table", { name: /^Health of the position/ }).waitFor();
  await player.sees(/that decided it/);
  await player.sees(/was better\. This gave up/);
  const board = await player.board();
  await player.press("Try again from here");
  await player.button("Hint").waitFor();
  assert.equal(await player.board(), board);
  await player.page.goBack();
  await player.sees(/was better/);
});

test("a replay asks for none of the engine's data until its grades are wanted", async (t) => {
  const { host, open } = await startSession(t);
  const player = await open(link);
  await player.burst(circling(200));
  await player.reload();
  await player.press("Menu", "History");
  await player.games.click();
  await player.press("−10");
  const data = () => host.requests.filter((path) => path.includes("data-"));
  assert.deepEqual(data(), []);
  await player.press("Engine’s grades");
  await player.hears("Grading finished");
  assert.equal(data().length, 1);
});

test("practice takes tapped cells and typed codes, rates them, and plays on", async (t) => {
  const player = await play(t, "/?seed=1");
  await player.practice("Edit the board", "Clear", "Row 2, column 3: empty", "128");
  assert.equal(await player.board(), "0000007000000000");
  const field = player.page.getByRole("textbox", { name: /Board code/ });
  await field.fill("12345");
  await field.press("Enter");
  await player.sees("not 5");
  await field.clear();
  // Its letters would be moves, were the keys not the field's.
  await field.pressSequentially(TIGHT_BOARD);
  await field.press("Enter");
  await player.page.getByRole("meter", { name: "Up" }).getByText("No move").waitFor();
  await player.press("Play from here");
  await player.keys("left");
  assert.deepEqual([await player.stat("Score"), await player.stat("Best")], [2048, 0]);
});

test("the daily challenge goes by the local date, and builds a streak", async (t) => {
  const visitor = async (timezoneId, time) => {
    const session = await startSession(t, { timezoneId });
    await session.context.clock.setFixedTime(new Date(time));
    const player = await session.open("/?seed=1");
    await player.press("Menu", "Daily challenge", "Play");
    await player.keys(...circling(8));
    return { ...session, player };
  };
  const { player, context } = await visitor("Asia/Shanghai", "2030-06-14T17:00:00Z");
  const { player: friend } = await visitor("America/Los_Angeles", "2030-06-16T05:00:00Z");
  assert.ok((await player.moves()) > 0);
  assert.deepEqual(await player.position(), await friend.position());

  await context.clock.setFixedTime(new Date("2030-06-15T17:00:00Z"));
  await player.press("Menu", "Daily challenge", "Play");
  await player.keys(...circling(8));
  assert.notEqual(await player.board(), await friend.board());
  await player.press("Menu", "Daily challenge", "Share result");
  await player.sees("Copied the link");
  await player.press("Close");
  assert.equal(await player.stat("Streak"), 2);
  assert.match(await player.clipboard(), /daily 2030-06-16: I scored \d+ .* http/);
});
