// Where Firefox and WebKit are. Run by itself, it names what is missing of them and of PostgreSQL.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const { FIREFOX, PATH = "", ProgramFiles = "" } = process.env;
const onPath = (name) => PATH.split(delimiter).map((folder) => join(folder, name));
const find = (places) => places.find((place) => existsSync(place));

export const firefoxPath =
  FIREFOX ||
  find([
    ...["firefox-esr", "firefox"].flatMap(onPath),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    join(ProgramFiles, "Mozilla Firefox/firefox.exe"),
  ]);

/** WebKitGTK is Linux's alone, and has no headless mode. */
const [driver, display] = [find(onPath("WebKitWebDriver")), find(onPath("Xvfb"))];
export const webKitPaths = driver && display && { driver, display };

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const debian = Array.from({ length: 20 }, (_, at) => `/usr/lib/postgresql/${12 + at}/bin/initdb`);
  const found = { Firefox: firefoxPath, WebKit: webKitPaths, PostgreSQL: find([...debian, ...onPath("initdb")]) };
  console.log(
    Object.keys(found)
      .filter((name) => !found[name])
      .join(" "),
  );
}
