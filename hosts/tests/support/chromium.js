import { chromium } from "playwright-core";
import { chromiumPath } from "./find-chromium.js";

export function launchChromium(args = []) {
  return chromium.launch({ executablePath: chromiumPath, args: ["--disable-gpu", "--disable-quic", ...args] });
}
