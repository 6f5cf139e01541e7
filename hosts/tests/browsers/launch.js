// Starts Firefox and WebKit, which Playwright can drive only in builds of its own. Each gives a
// function that sends a WebDriver command by name. `cleanUp` takes what must be done at the end.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { firefoxPath, webKitPaths } from "../support/find-extras.js";
import { scratchFolder } from "../support/program.js";
import { eventually } from "../support/web-player.js";

const LOOPBACK = "127.0.0.1";

/** Marionette turns off updates, telemetry and the like. These are what it leaves on. */
const QUIET_FIREFOX = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "dom.push.connection.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "browser.region.network.url": "",
  "browser.newtabpage.enabled": false,
  "browser.newtab.preload": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

/** Each command's path in the WebDriver standard. Marionette goes by the name. */
const ROUTES = {
  Navigate: "url",
  Refresh: "refresh",
  ExecuteScript: "execute/sync",
  ElementClick: "element/ID/click",
  ElementSendKeys: "element/ID/value",
  PerformActions: "actions",
};

/** A proxy that refuses everything, so that nothing a browser does by itself leaves the machine. */
async function startDeadEnd(cleanUp) {
  const server = createServer((_, response) => response.writeHead(403).end());
  await once(server.listen(0, LOOPBACK), "listening");
  cleanUp(() => server.close().closeAllConnections());
  return server.address().port;
}

/** In a home of its own, and a process group that ends with it. */
function start(cleanUp, path, args, env, stdio = "ignore") {
  const HOME = scratchFolder();
  const detached = process.platform !== "win32";
  const child = spawn(path, args, { env: { ...process.env, HOME, ...env }, stdio, detached });
  const ended = once(child, "exit");
  cleanUp(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(detached ? -child.pid : child.pid);
    await ended;
  });
  return child;
}

export async function launchFirefox(cleanUp) {
  const [profile, proxy] = [scratchFolder(), await startDeadEnd(cleanUp)];
  const preferences = {
    ...QUIET_FIREFOX,
    "marionette.port": 0,
    "intl.accept_languages": "en-US",
    "network.proxy.type": 1,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    ...{ "network.proxy.http": LOOPBACK, "network.proxy.http_port": proxy },
    ...{ "network.proxy.ssl": LOOPBACK, "network.proxy.ssl_port": proxy },
  };
  const lines = Object.entries(preferences).map((pair) => `user_pref(${pair.map((it) => JSON.stringify(it))});`);
  writeFileSync(join(profile, "user.js"), lines.join("\n"));
  const args = ["--headless", "--marionette", "--no-remote", "--profile", profile];
  start(cleanUp, firefoxPath, args, { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" });
  const socket = await eventually(async () => {
    const socket = connect(Number(readFileSync(join(profile, "MarionetteActivePort"), "utf8")), LOOPBACK);
    return once(socket, "connect").then(() => socket);
  });
  cleanUp(() => socket.destroy());

  // A message is its length in bytes, a colon and JSON.
  const parts = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  async function receive() {
    for (;;) {
      const start = unread.indexOf(":") + 1;
      const end = start + Number.parseInt(unread.subarray(0, start), 10);
      if (end <= unread.length) {
        const message = JSON.parse(unread.subarray(start, end));
        unread = unread.subarray(end);
        return message;
      }
      const { value, done } = await parts.next();
      if (done) throw new Error("Firefox has ended");
      unread = Buffer.concat([unread, value]);
    }
  }
  async function command(name, parameters) {
    const message = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${name}: ${error.error}: ${error.message}`);
    return result?.value;
  }
  await receive();
  await command("NewSession", {});
  return command;
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, LOOPBACK), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit(cleanUp) {
  const screen = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "900x900x24"];
  const display = start(cleanUp, webKitPaths.display, screen, {}, ["ignore", "pipe", "ignore"]);
  const DISPLAY = `:${Number(await once(display.stdout, "data"))}`;
  const [port, proxy] = [await freePort(), `http://${LOOPBACK}:${await startDeadEnd(cleanUp)}`];
  start(cleanUp, webKitPaths.driver, [`--port=${port}`], {
    DISPLAY,
    GDK_BACKEND: "x11",
    LC_ALL: "C.UTF-8",
    LANGUAGE: "en",
    NO_AT_BRIDGE: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    ...{ http_proxy: proxy, https_proxy: proxy, no_proxy: LOOPBACK },
  });
  async function call(method, path, body) {
    const response = await fetch(`http://${LOOPBACK}:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await eventually(() => call("GET", "status"));
  const { sessionId } = await call("POST", "session", { capabilities: {} });
  // The browser does not end with its driver.
  cleanUp(() => call("DELETE", `session/${sessionId}`).catch(() => {}));
  return (name, { id, ...parameters }) =>
    call("POST", `session/${sessionId}/${ROUTES[name].replace("ID", id)}`, parameters);
}
