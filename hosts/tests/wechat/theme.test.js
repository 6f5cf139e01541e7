// A project that was exported with a theme of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { spaceEdition } from "../support/edition.js";
import { usePlayer } from "./player.js";

const player = usePlayer(...spaceEdition());

test("it has its own ground, pictures and labels in each language, and gives its privacy page's address", async () => {
  for (const [language, label] of Object.entries({ zh_CN: "彗星", en: "Comet" })) {
    await player.launch({ language, query: { board: "12b0000000000000" } });
    await player.expect(label);
  }
  // All of them, since the middle of the scenery is cut off.
  const marks = await player.run(() => client.screen.marks);
  assert.equal(marks[0].fill, "#0a0f2c");
  assert.deepEqual(
    marks.flatMap(({ image }) => image?.split(".")[0] ?? []),
    ["scenery", "tile"],
  );
  await player.tap("menu");
  await player.find(/example\.com\/p\?a=1/);
});
