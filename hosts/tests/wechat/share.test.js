// Share cards, going out and coming in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circling } from "../support/web-player.js";
import { usePlayer } from "./player.js";

const player = usePlayer();
const CARD = { seed: "7", size: "3x3", odds: "even", score: "500" };

async function startOwnGame() {
  await player.play();
  await player.swipe(circling(12));
  return player.position();
}

test("a card shows the board and the score, and gives a friend the same game to beat", async () => {
  await player.play();
  await player.tap("New game", "5×5", "Change the odds", "Even", "Start");
  const opening = await player.board();
  await player.swipe(circling(24));
  const end = await player.position();
  await player.tap("menu", "Share this game");
  const [{ title, query, image }] = await player.calls("share");
  const tiles = (await player.cells()).flatMap(({ text }) => text ?? []);
  assert.ok(title.includes(` ${end.score} `), title);
  assert.ok(image.texts.join(" ").includes(`Score ${end.score}`), image.texts.join());
  assert.ok(image.texts.join().includes(tiles.join()), image.texts.join());

  await player.launch({ query: Object.fromEntries(new URLSearchParams(query)) });
  await player.expect(`Score to beat: ${end.score}`);
  assert.equal(await player.board(), opening);
  await player.swipe(circling(24));
  assert.deepEqual(await player.position(), end);
});

test("the capsule's menu is handed the card, and a plain one while loading", async () => {
  const askMenu = () => player.run(() => client.share(client.emit("ShareAppMessage", {})));
  await player.start({ query: CARD });
  await askMenu();
  await player.wait(1200);
  await askMenu();
  const shares = await player.calls("share");
  assert.deepEqual(
    shares.map(({ query, image }) => [query, image?.width]),
    [
      [undefined, undefined],
      ["seed=7&size=3x3&odds=even", 750],
    ],
  );
});

test("a card whose picture cannot be saved still carries the game", async () => {
  await player.launch({ query: CARD, quirks: { imageThrows: true } });
  await player.tap("menu", "Share this game");
  const [{ query, imageUrl }] = await player.calls("share");
  assert.deepEqual([query, imageUrl], ["seed=7&size=3x3&odds=even", undefined]);
});

const ARRIVALS = {
  cold: () => player.relaunch({ query: CARD }),
  warm: () => player.leaveAndReturn(CARD),
  async "still loading"() {
    await player.start({ storage: await player.run(() => client.storage) });
    await player.emit("Show", { query: CARD });
    await player.wait(1200);
  },
};

for (const [state, receive] of Object.entries(ARRIVALS)) {
  test(`a card that finds the game ${state} opens, and the game in progress can be brought back`, async () => {
    const own = await startOwnGame();
    await receive();
    await player.expect("Score to beat: 500");
    assert.equal((await player.board()).length, 9);
    await player.tap("Back to my game");
    assert.deepEqual(await player.position(), own);
  });

  test(`the same card again, finding the game ${state}, restarts nothing`, async () => {
    await player.launch({ query: CARD });
    await player.swipe(circling(8));
    const position = await player.position();
    await receive();
    assert.deepEqual(await player.position(), position);
  });
}

test("an old query that comes back with every show leaves a newer game alone", async () => {
  await player.launch({ query: CARD });
  await player.tap("New game", "4×4", "Start");
  await player.swipe(circling(8));
  const position = await player.position();
  await player.leaveAndReturn(CARD);
  await player.leaveAndReturn(CARD);
  assert.deepEqual(await player.position(), position);
});

test("the way back to one's own game leaves the tools to be pressed", async () => {
  await startOwnGame();
  await player.leaveAndReturn(CARD);
  await player.swipe(circling(4));
  await player.expect("Back to my game");
  await player.tap("Undo");
  await player.expect("Score to beat: 500");
  await player.expect("Assisted");
});

test("a broken card is explained and changes nothing", async () => {
  const own = await startOwnGame();
  await player.leaveAndReturn({ seed: "7", size: "9x9" });
  await player.expect("“9x9” is not a valid size");
  assert.deepEqual(await player.position(), own);
});

test("Moments gets the same card, and a poster is offered from the menu", async () => {
  await player.launch({ query: CARD, quirks: { closesPoster: true } });
  await player.swipe(circling(8));
  const { score } = await player.position();
  await player.run(() => client.shareToMoments());
  await player.tap("menu", "Result poster");
  const [[{ query, image }], [poster]] = [await player.calls("share"), await player.calls("poster")];
  assert.equal(query, `seed=7&size=3x3&odds=even&score=${score}`);
  assert.deepEqual(poster.texts, image.texts);
  assert.ok(poster.texts.includes(`${score}`) && !(await player.sees("could not")));

  await player.launch({ query: CARD, quirks: { library: "2.14.0" } });
  await player.tap("menu");
  assert.equal(await player.sees("Result poster"), false);
});
