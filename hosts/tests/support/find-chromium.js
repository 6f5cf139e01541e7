// Fails to load when there is no Chromium, which is how xtask knows to install one.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const { CHROMIUM, PATH = "", ProgramFiles = "" } = process.env;
const onPath = (name) => PATH.split(delimiter).map((folder) => join(folder, name));
const places = [
  ...["chromium", "chromium-browser", "google-chrome"].flatMap(onPath),
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  join(ProgramFiles, "Google/Chrome/Application/chrome.exe"),
  chromium.executablePath(),
];

export const chromiumPath = CHROMIUM || places.find((place) => existsSync(place));
if (!chromiumPath) throw new Error("Install Chromium or Chrome, or set CHROMIUM to its path");
