// A plain web host on loopback, whose files and faults a test controls.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { exportHost } from "./program.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

/** The exported site, as a map from name to content. */
export function exportedSite(...options) {
  const folder = exportHost("web", ...options);
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

/** The full name of a file such as "app" or "engine". */
export function nameOf(site, stem) {
  return [...site.keys()].find((name) => name.startsWith(`${stem}.`));
}

/** A later release, as the build would make it had these files changed. Its page is marked data-release. */
export function laterRelease(site, release, stems = ["app", "worker", "engine-simd"]) {
  const hash = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 12);
  const later = new Map(site);
  const renames = [[/\/\/([0-9a-f]{12})<\/script>/.exec(site.get("index.html"))[1], hash(release)]];
  for (const name of stems.map((stem) => nameOf(site, stem))) {
    const customSection = `\0${String.fromCharCode(release.length + 1, release.length)}${release}`;
    const bytes = Buffer.concat([site.get(name), Buffer.from(name.endsWith(".js") ? `//${release}` : customSection)]);
    const renamed = name.replace(/\.\w+\./, `.${hash(bytes)}.`);
    later.delete(name);
    later.set(renamed, bytes);
    renames.push([name, renamed]);
  }
  for (const name of ["index.html", "sw.js"]) {
    const text = renames.reduce((text, [from, to]) => text.replaceAll(from, to), site.get(name).toString());
    later.set(name, Buffer.from(text.replace("<html", `<html data-release="${release}"`)));
  }
  return later;
}

/** `sites` maps a path such as "/games/" to a site. Nothing is cacheable, so only a service worker can help offline. */
export async function startHost(sites) {
  const host = {
    sites,
    requests: [],
    offline: false,
    /** May answer a request itself, and then returns true. */
    intercept: (_name, _response) => false,
    /** Keeps back the files whose names start so, until the returned function is called. */
    hold(start) {
      let release;
      const held = new Promise((resolve) => {
        release = () => resolve(false);
      });
      host.intercept = (name) => name.startsWith(start) && held;
      return release;
    },
  };
  const server = createServer(async (request, response) => {
    if (host.offline) return request.socket.destroy();
    const path = request.url.split("?")[0];
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    const name = path.slice(folder.length) || "index.html";
    host.requests.push(path);
    response.setHeader("cache-control", "no-store");
    response.setHeader("content-type", TYPES[extname(name)] ?? "application/octet-stream");
    if (await host.intercept(path.slice(folder.length), response)) return;
    const bytes = host.sites[folder]?.get(name);
    response.writeHead(bytes ? 200 : 404).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.origin = `http://127.0.0.1:${server.address().port}`;
  host.close = () => server.close().closeAllConnections();
  return host;
}
