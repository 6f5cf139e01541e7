// Where Firefox and WebKit are. When one is missing, it ends the process and says what to install.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const { FIREFOX, PATH = "", ProgramFiles = "" } = process.env;
const onPath = (name) => PATH.split(delimiter).map((folder) => join(folder, name));

function find(advice, places) {
  const path = places.find((place) => existsSync(place));
  if (path) return path;
  console.error(advice);
  return process.exit(1);
}

export const firefoxPath =
  FIREFOX ||
  find("Install Firefox (Debian: firefox-esr), or set FIREFOX to its path", [
    ...["firefox-esr", "firefox"].flatMap(onPath),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    join(ProgramFiles, "Mozilla Firefox/firefox.exe"),
  ]);

/** WebKitGTK is Linux's alone, and has no headless mode. */
export const webKitPaths = process.platform === "linux" && {
  driver: find("Install WebKitWebDriver (Debian: webkit2gtk-driver)", onPath("WebKitWebDriver")),
  display: find("Install Xvfb (Debian: xvfb)", onPath("Xvfb")),
};
