// The main journeys in the two engines that are not Chromium.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { firefoxPath, webKitPaths } from "../support/find-extras.js";
import { circledGame } from "../support/known-games.js";
import { scratchFolder } from "../support/program.js";
import { gamesIn, RELEASED } from "../support/released.js";
import { exportedSite, nameOf, startHost } from "../support/static-host.js";
import { circling, eventually } from "../support/web-player.js";
import { launchFirefox, launchWebKit } from "./launch.js";
import { Visitor } from "./visitor.js";

const site = exportedSite();
const APP = nameOf(site, "app");

for (const [browser, launch, skip] of [
  ["Firefox", launchFirefox, !firefoxPath && "Firefox is not installed"],
  ["WebKit", launchWebKit, !webKitPaths && "WebKitGTK is not installed"],
]) {
  describe(browser, { skip }, () => {
    const chores = [];
    let visitor;
    before(async () => {
      visitor = new Visitor(await launch((chore) => chores.unshift(chore)));
    });
    after(async () => {
      for (const chore of chores) await chore();
    });

    /** A new origin, and so a new device. */
    async function open(link) {
      const host = await startHost({ "/": site });
      chores.push(host.close);
      await visitor.visit(host.origin + link);
      return host;
    }

    test("the first board takes one fetch of the app, fits the window and is painted", async () => {
      const host = await startHost({ "/": site });
      chores.push(host.close);
      // The service worker would fetch the app for itself.
      host.hold("sw.js");
      await visitor.visit(`${host.origin}/?seed=1`);
      assert.deepEqual(
        host.requests.filter((path) => path.includes("app.")),
        [`/${APP}`],
      );
      const measure = () => {
        const canvas = document.querySelector("#stage canvas");
        const { width, height, top, bottom } = canvas.getBoundingClientRect();
        const colours = new Set(
          new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer),
        );
        return [width > 200, Math.abs(width - height) < 1, top >= 0 && bottom <= innerHeight, colours.size > 3];
      };
      await eventually(async () => assert.deepEqual(await visitor.run(measure), [true, true, true, true]));
    });

    test("a game follows the native rules across a reload, is reviewed, and is restored from its backup", async () => {
      const { link, end } = circledGame("2x4");
      const { origin } = await open(link);
      await visitor.keys(circling(20));
      const midway = await visitor.position();
      await visitor.reload();
      assert.deepEqual(await visitor.position(), midway);
      await visitor.keys(circling(40));
      await eventually(async () => assert.deepEqual(await visitor.position(), end));
      await visitor.press("Review", "Replay", "Engine’s grades");
      await visitor.sees("Grading finished");
      await visitor.visit(origin);
      await visitor.press("Menu", "Settings", "Import and backup");
      const path = join(scratchFolder(), "backup.txt");
      writeFileSync(path, await visitor.download("Save a backup"));

      await open("/?seed=2");
      await visitor.press("Menu", "Settings", "Import and backup");
      await visitor.sees("Save a backup");
      assert.equal((await visitor.text()).includes("deletes your games"), browser === "WebKit");
      await visitor.pickFile(path);
      await visitor.sees("Restored 1 game");
      await visitor.press("Back", "Menu", "History");
      await visitor.sees(`${end.score} points`);
    });

    test("the last release's games move to the database, and are all listed after a reload", async () => {
      const { origin } = await open("/?seed=1");
      await visitor.command("Navigate", { url: `${origin}/icon.svg` });
      await visitor.run((items) => {
        localStorage.clear();
        Object.assign(localStorage, items);
      }, RELEASED);
      await visitor.visit(origin);
      const stored = () => visitor.run(() => ({ ...localStorage }));
      await eventually(async () => assert.ok(gamesIn(await stored()) < gamesIn(RELEASED)));
      await visitor.reload();
      await visitor.press("Menu", "History");
      await eventually(async () => assert.equal((await visitor.text()).match(/ points/g)?.length, gamesIn(RELEASED)));
    });

    test("a hint comes from a worker", async () => {
      await open("/?board=1234432100000000");
      await visitor.run(() => {
        window.Worker = class extends Worker {
          constructor(script) {
            super(script);
            this.addEventListener("message", ({ data }) => Object.assign(window, { heard: data.type }));
          }
        };
      });
      await visitor.press("Hint");
      await visitor.sees("You can only go down");
      assert.equal(await visitor.run(() => window.heard), "slice");
    });
  });
}
