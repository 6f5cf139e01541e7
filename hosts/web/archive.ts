// The app's archive, on IndexedDB.

import type { ArchiveReply, ArchiveRequest, PageWrite } from "../shared/protocol";
import { prefix } from "./store";

const PAGES = "pages";
/** Some versions of Safari never answer, and the app must not wait for ever. */
const LIMIT_MS = 15_000;

let database: Promise<IDBDatabase> | undefined;

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = reject;
  });
}

function open(): Promise<IDBDatabase> {
  const request = indexedDB.open(`${prefix}tilewise`);
  request.onupgradeneeded = (): unknown => request.result.createObjectStore(PAGES);
  return resultOf(request).then((opened) => {
    // An open connection would block the browser's own clearing of the site's data.
    opened.onversionchange = (): void => opened.close();
    return opened;
  });
}

function read(pages: IDBObjectStore, names: string[]): Promise<string[]> {
  return Promise.all(names.map((name) => resultOf(pages.get(name)).then((text) => String(text ?? ""))));
}

async function write(pages: IDBObjectStore, writes: PageWrite[]): Promise<ArchiveReply> {
  const { transaction } = pages;
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
  });
  const change = async (): Promise<ArchiveReply> => {
    const texts = await read(
      pages,
      writes.map(({ name }) => name),
    );
    if (writes.some(({ was }, at) => texts[at]?.split("\n", 1)[0] !== was)) return { type: "conflict" };
    for (const { name, text } of writes) void (text ? pages.put(text, name) : pages.delete(name));
    return { type: "done", value: [] };
  };
  return (await Promise.all([change(), committed]))[0];
}

async function answer(request: ArchiveRequest): Promise<ArchiveReply> {
  database ??= open();
  // Strict, because the app erases its other copy once it hears that this one is written.
  const transaction = (await database).transaction(PAGES, request.type === "write" ? "readwrite" : "readonly", {
    durability: "strict",
  });
  const pages = transaction.objectStore(PAGES);
  if (request.type === "write") return write(pages, request.value);
  const value = request.type === "read" ? await read(pages, request.value) : await resultOf(pages.getAllKeys());
  return { type: "done", value: value.map(String) };
}

/** Never rejects. A phone closes the connection of a page in the background, so it is opened again once. */
export function askArchive(request: ArchiveRequest): Promise<ArchiveReply> {
  const reopen = (): Promise<ArchiveReply> => {
    database = undefined;
    return answer(request);
  };
  return new Promise((resolve) => {
    const fail = (): void => {
      database = undefined;
      resolve({ type: "failed" });
    };
    const timer = setTimeout(fail, LIMIT_MS);
    answer(request)
      .catch(reopen)
      .then(resolve, fail)
      .then(() => clearTimeout(timer));
  });
}
