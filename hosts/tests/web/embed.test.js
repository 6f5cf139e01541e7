// The game in another page's iframe.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "../support/web-player.js";
import { startSession } from "../support/web-session.js";

/** An article with the game 1,500 px down, and a text box at its top that has the focus. */
async function article(t, query, side = 400) {
  const { context, host } = await startSession(t, { viewport: { width: 900, height: 700 } });
  const page = await context.newPage();
  const body = `<input autofocus><div style="height:1500px"></div>
    <iframe src="/${query}" width="${side}" height="${side}" style="border:0"></iframe>
    <script>var heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>`;
  await page.route("**/article", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${host.origin}/article`);
  const game = page.frameLocator("iframe");
  await game.getByRole("heading", { level: 1 }).first().waitFor({ state: "attached" });
  return { page, game };
}

test("it leaves the page its focus, its scroll position and its back button", async (t) => {
  for (const query of ["", "?seed=1", "?board=1234234534564567"]) {
    const { page } = await article(t, query);
    await eventually(async () => assert.ok(await page.evaluate(() => heard.length)));
    const state = await page.evaluate(() => [scrollY, document.activeElement.tagName, history.length]);
    assert.deepEqual(state, [0, "INPUT", 2], query);
  }
});

test("at 400 by 400 the board is large and nothing overlaps", async (t) => {
  const { game } = await article(t, "?seed=1");
  const boxes = await game.locator("h1, .stat, canvas, button:not(.assistive)").evaluateAll((parts) =>
    parts.map((part) => ({
      ...part.getBoundingClientRect().toJSON(),
      spills: part.scrollWidth > part.clientWidth + 1,
    })),
  );
  const shown = boxes.filter(({ width }) => width > 0);
  assert.ok(shown.some(({ width, height }) => width >= 250 && height >= 250));
  for (const one of shown) {
    assert.ok(
      one.left >= 0 && one.top >= 0 && one.right <= 400 && one.bottom <= 400 && !one.spills,
      JSON.stringify(one),
    );
    const crosses = (it) =>
      it !== one && it.left < one.right && it.right > one.left && it.top < one.bottom && it.bottom > one.top;
    assert.deepEqual(shown.filter(crosses), []);
  }
});

test("the page hears of each score, and once of the end", async (t) => {
  const { page, game } = await article(t, "?board=456756786789aa34");
  await game.getByRole("table").click();
  await page.keyboard.press("ArrowLeft");
  await game.getByRole("button", { name: "Play again" }).click({ trial: true });
  const facts = { size: "4x4", odds: "classic", assisted: true };
  const end = { ...facts, score: 2048, tile: 2048, moves: 1 };
  assert.deepEqual(await page.evaluate(() => heard), [
    { type: "tilewise:score", ...facts, score: 0, tile: 1024, moves: 0 },
    { type: "tilewise:score", ...end },
    { type: "tilewise:game-over", ...end },
  ]);
});
