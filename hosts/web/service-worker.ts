// Offline play. Each version of the site has one cache, which is complete before it is used.

import { engineFile } from "./engine-file";
import { hashIn, matchesName } from "./integrity";

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;

// Caches belong to the origin, which may hold other copies of the game under other paths.
const CACHE_PREFIX = `tilewise ${scope} `;
const CACHE = CACHE_PREFIX + VERSION;
const PAGE = "index.html";
/** These are large, and so kept only once they have been used or asked for. */
const DATA = Object.values(DATA_FILES);

/** Throws unless the response is this version's file: not a stale copy, an error page or a cut-off download. */
async function verified(name: string, response: Response): Promise<Response> {
  const body = await response.arrayBuffer();
  const isCurrent = name === PAGE ? new TextDecoder().decode(body).includes(VERSION) : await matchesName(name, body);
  if (!response.ok || !isCurrent) throw new Error(`${name} is not of version ${VERSION}`);
  // A new response has no redirect in its past, which would make it unfit for a navigation.
  const headers = new Headers(response.headers);
  for (const header of ["content-encoding", "content-length", "vary"]) headers.delete(header);
  return new Response(body, { headers });
}

/** A hashed file, from any version's cache. A bad copy, which an older version may have kept, is thrown out. */
async function keptCopy(name: string): Promise<Response | undefined> {
  for (const cacheName of await caches.keys()) {
    const copy = await caches.match(name, { cacheName });
    const intact = copy && (await verified(name, copy).catch(() => undefined));
    if (intact) return intact;
    if (copy) await (await caches.open(cacheName)).delete(name);
  }
  return undefined;
}

/** A file with a hash in its name may come from any cache; the others must be fresh. */
async function obtain(name: string): Promise<Response> {
  const download = async (cache: RequestCache): Promise<Response> => verified(name, await fetch(name, { cache }));
  if (!hashIn(name)) return download("reload");
  return (await keptCopy(name)) ?? download("default").catch(() => download("reload"));
}

/** This copy's caches, oldest first. */
async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** This version's copies of the data files that older ones had kept. */
async function dataInUse(): Promise<string[]> {
  const stemOf = (name: string): string | undefined => name.split(".")[0];
  const requests = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  const stems = requests.flat().map(({ url }) => stemOf(url.slice(scope.length)));
  return DATA.filter((name) => stems.includes(stemOf(name)));
}

/** If any file fails, so does the update, and the old version stays. */
async function install(): Promise<void> {
  const names = [...SHELL, engineFile(), ...(await dataInUse())];
  const files = await Promise.all(names.map(async (name) => ({ name, response: await obtain(name) })));
  // After a rollback the cache may exist. Made anew, it counts as the newest.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ name, response }) => cache.put(name, response)));
  await worker.skipWaiting();
}

/** An open tab of an older version may yet ask for its worker or its engine, so wait until there is none. */
async function dropOlderCaches(currentPage: string): Promise<void> {
  const pages = await worker.clients.matchAll();
  if (pages.some(({ id }) => id !== currentPage)) return;
  const names = await ownCaches();
  for (const name of names.slice(0, Math.max(names.indexOf(CACHE), 0))) await caches.delete(name);
}

async function keep(name: string, response: Promise<Response>): Promise<void> {
  const file = await response;
  await (await caches.open(CACHE)).put(name, file);
}

async function respond(event: FetchEvent, name: string): Promise<Response> {
  const cached = await (hashIn(name) ? keptCopy(name) : caches.match(name, { cacheName: CACHE }));
  if (cached) return cached;
  const response = await fetch(event.request);
  // It is passed on as it comes, for the page to show progress and to check for itself.
  const isOurs = [...SHELL, engineFile(), ...DATA].includes(name);
  if (isOurs) event.waitUntil(keep(name, verified(name, response.clone())).catch(() => {}));
  return response;
}

worker.oninstall = (event: ExtendableEvent): void => event.waitUntil(install());
worker.onactivate = (event: ExtendableEvent): void => event.waitUntil(worker.clients.claim());

worker.onmessage = (event: ExtendableMessageEvent): void => {
  if (DATA.includes(event.data)) event.waitUntil(keep(event.data, obtain(event.data)));
};

worker.onfetch = (event: FetchEvent): void => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const name = url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  if (name === APP_WASM) event.waitUntil(dropOlderCaches(event.clientId));
  if (SHELL.includes(name) || hashIn(name)) event.respondWith(respond(event, name));
};
