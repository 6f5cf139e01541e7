// A publisher's edition of the game, whose texts try to be code.

import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./program.js";

export const NAME = `"</script><b>&$&'`;
export const NOTICE = "<!--<script>\u2028备案 1 号";

/** Returns the options that export it. `more` is TOML for the top of the file. */
export function edition(more = "") {
  const folder = scratchFolder();
  copyFileSync(new URL("../../web/icon-512.png", import.meta.url), join(folder, "图标.png"));
  const config = `${more}
    icon = "图标.png"
    notices = [${JSON.stringify(NOTICE)}]
    name = { en = ${JSON.stringify(NAME)}, zh = "熊猫 2048" }
    description.en = ${JSON.stringify(NAME)}
    defaults = { language = "zh", size = "5x5", odds = "even" }
    colors = { accent = "#1c5fb0", tiles = { 2 = "#123456", 4 = "#123456" } }`;
  writeFileSync(join(folder, "game.toml"), config);
  return ["--config", join(folder, "game.toml")];
}

/** An edition with a theme of its own. */
export function spaceEdition() {
  const folder = scratchFolder();
  copyFileSync(new URL("../../web/icon-512.png", import.meta.url), join(folder, "galaxy.png"));
  const config = `privacy = "https://example.com/p?a=1"
    name.en = "Orbit"
    theme = { tiles = "flat", scenery = "galaxy.png" }
    colors = { ground = "#0a0f2c", accent = "#7fd4ff" }
    labels = { en = { 2 = "Dust", 4 = "Comet" }, zh = { 2 = "星尘", 4 = "彗星" } }
    pictures.2048 = "galaxy.png"`;
  writeFileSync(join(folder, "game.toml"), config);
  return ["--config", join(folder, "game.toml")];
}
