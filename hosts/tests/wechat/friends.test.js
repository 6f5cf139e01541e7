// The ranking of friends, across the wall of the open data context.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circling } from "../support/web-player.js";
import { usePlayer } from "./player.js";
import { DEVICES } from "./stand-in.js";

const player = usePlayer();
const LIST = "4x4-classic";
const TODAY = 20260314;
const JOINED = { friendScope: true };

const friend = (nickname, value, more) => ({ nickname, avatarUrl: "", stored: { [LIST]: value }, ...more });
/** Each as its round and its points. */
async function cloud() {
  const read = (value) =>
    value.startsWith("{") ? `${JSON.parse(value).round} ${JSON.parse(value).wxgame.score}` : value;
  return Object.fromEntries(
    Object.entries(await player.run(() => client.cloud)).map(([key, value]) => [key, read(value)]),
  );
}

async function playAndOpen(options) {
  await player.play({ device: DEVICES.notched, ...options });
  await player.swipe(circling(12));
  const { score } = await player.position();
  await player.tap("menu", "Friends");
  return score;
}

test("nothing is asked or sent until the player joins, and then the ranking has their best", async () => {
  const score = await playAndOpen({ friends: [friend("Ann", "0 5000")], quirks: { noConsentYet: true } });
  await player.leaveAndReturn();
  assert.deepEqual([await player.calls("authorize"), await cloud()], [[], {}]);
  await player.tap("Join the ranking");
  await player.expect("If you join the ranking");
  await player.wait(30_000);
  await player.tap("Agree");
  await player.expect(`1 A Ann 5,000 2 M Me ${score} You are no. 2 of 2 ${score}`);
  assert.deepEqual(await cloud(), { [LIST]: `0 ${score}` });
});

test("a player who joined before the privacy prompt came is asked again, and no cloud call waits for that", async () => {
  await playAndOpen({ quirks: { ...JOINED, noConsentYet: true } });
  await player.leaveAndReturn();
  await player.tap("Join the ranking", "Agree");
  await player.expect("None of your friends has a score here yet");
});

test("a refusal leaves the game whole, and only the settings undo it", async () => {
  await playAndOpen({ quirks: { refusesFriends: true } });
  await player.tap("Join the ranking");
  await player.expect("You said no to this before");
  assert.deepEqual(await cloud(), {});
  await player.quirk({ refusesFriends: false });
  await player.tap("Open the settings");
  await player.expect("None of your friends has a score here yet");

  await playAndOpen({ quirks: { noPrivacyGuide: true } });
  await player.tap("Join the ranking");
  await player.expect("That did not work");
});

test("a cleared phone never lowers a stored score, even when the stored one cannot be read", async () => {
  const stored = { [LIST]: "0 90000", daily: `${TODAY + 1} 10` };
  await playAndOpen({ cloud: stored, quirks: { ...JOINED, failingCloud: ["getUserCloudStorage"] } });
  await player.expect("could not be loaded");
  await player.quirk({ failingCloud: [] });
  await player.tap("Refresh");
  await player.expect("You are no. 1 of 1 90,000");
  assert.deepEqual([await player.calls("setUserCloudStorage"), await cloud()], [[], stored]);
});

test("today's daily result is sent when the game ends, and ranks only against today's", async () => {
  const daily = (nickname, day) => friend(nickname, "", { stored: { daily: `${day} 9999` } });
  const friends = [daily("Today", TODAY), daily("Yesterday", TODAY - 1)];
  await player.launch({
    query: { seed: `${TODAY}`, odds: "even" },
    friends,
    cloud: { daily: `${TODAY - 1} 8000` },
    quirks: JOINED,
  });
  await player.until(async () => {
    await player.swipe(circling(40), 1200);
    return player.sees("Game over");
  });
  const { score } = await player.position();
  assert.deepEqual(await cloud(), { daily: `${TODAY} ${score}`, "4x4-even": `0 ${score}` });
  await player.tap("menu", "Friends", "Daily challenge");
  await player.expect("Today 9,999");
  assert.equal(await player.sees("Yesterday"), false);
});

test("an assisted score is not sent", async () => {
  await player.launch({ query: { seed: "1" }, quirks: JOINED });
  await player.swipe(circling(8));
  const { score } = await player.position();
  await player.tap("Undo");
  await player.swipe(circling(24));
  await player.leaveAndReturn();
  assert.deepEqual(await cloud(), { [LIST]: `0 ${score}` });
});

test("hundreds of friends are paged, and only the avatars on show are fetched", async () => {
  const friends = Array.from({ length: 400 }, (_, at) =>
    friend(`P${at}`, `0 ${1000 + at * 10}`, { avatarUrl: `https://a/${at}` }),
  );
  await playAndOpen({ friends, cloud: { [LIST]: "0 2005" }, quirks: JOINED });
  await player.expect("You are no. 300 of 401");
  assert.equal((await player.calls("image")).length, 7);
  await player.tap("next");
  await player.expect("8 P P392");
  await player.tap("My place");
  await player.expect("300 M Me 2,005");
  await player.tap("Top");
  await player.expect("1 P P399");
});

test("odd names, missing avatars and damaged scores spoil no row", async () => {
  const friends = [
    friend("很长".repeat(200), "0 900", { avatarUrl: "https://a/gone" }),
    friend("two\nlines\u202e", "0 800", { avatarUrl: "https://a/here" }),
    friend(" ", "0 700", { avatarUrl: undefined }),
    friend("😀".repeat(30), "0 700"),
    friend("Damaged", "0 NaN"),
  ];
  await player.play({ device: DEVICES.notched, friends, quirks: JOINED });
  await player.run(() => client.pictures.push("https://a/here"));
  await player.tap("menu", "Friends");
  await player.expect(/1 很 [很长]+… 900 2 t two lines 800 3 \? \? 700 3 😀 (😀)+… 700 You have no score/u);
  assert.deepEqual(
    (await player.marks()).flatMap(({ image }) => image ?? []),
    ["https://a/here"],
  );

  await player.tap("back");
  const before = await player.run(() => client.screen.marks.push({ clip: {} }));
  await player.wait(2000);
  assert.equal(await player.run(() => client.screen.marks.length), before, "the copying has stopped");
});
