// Run by `cargo xtask test tencent`, with the folder that holds miniprogram-ci. It uses only the parts of
// that package which need no key and no network.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Socket } from "node:net";
import { join } from "node:path";
import { exportHost } from "../support/program.js";

Socket.prototype.connect = () => assert.fail("the network was asked");
const require = createRequire(join(process.argv[2], "node_modules/miniprogram-ci/dist/"));
const part = (path) => require(`./modules/corecompiler/original/${path}.js`);

/** Throws what the validator finds. */
async function validate(projectPath) {
  const { Project } = require("./ci/project.js");
  const project = new Project({ appid: "wx0123456789abcdef", type: "miniGame", projectPath, privateKey: "none" });
  await part("json/projectconfig").getProjectConfigJSON(project);
  await part("json/game").default(project);
}

const compile = (code, filePath) =>
  part("js/es6Transform")({ code, filePath }).error ?? part("js/minifyjs")({ code, filePath, useTerser: true }).error;

const folder = exportHost("wechat");
await validate(folder);
const scripts = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".js"));
for (const name of scripts) assert.equal(compile(readFileSync(join(folder, name), "utf8"), name), undefined, name);

// Both must be able to fail.
const spoilt = exportHost("wechat");
writeFileSync(join(spoilt, "game.json"), '{"deviceOrientation": "sideways"}');
await assert.rejects(validate(spoilt), /deviceOrientation/);
assert.ok(compile("let let", "bad.js"));
console.log(`Tencent's validator passes the project, and its compiler ${scripts.length} scripts.`);
