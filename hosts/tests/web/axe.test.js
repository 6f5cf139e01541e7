// axe-core on every screen, in both themes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { violations, violationsOnEveryScreen } from "../support/audit.js";
import { play, startSession } from "../support/web-session.js";

for (const colorScheme of ["light", "dark"]) {
  test(`no screen has a violation in the ${colorScheme} theme`, async (t) => {
    const { host, open } = await startSession(t, { colorScheme });
    assert.deepEqual(await violationsOnEveryScreen(await open("/"), host), []);
  });
}

test("the audit notices an unlabelled button", async (t) => {
  const player = await play(t, "/?seed=1");
  await player.button("Menu").evaluate((button) => {
    for (const name of ["aria-label", "title"]) button.removeAttribute(name);
  });
  assert.match((await violations(player)).join(), /button-name/);
});
