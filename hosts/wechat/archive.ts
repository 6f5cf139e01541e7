// The app's archive, as a file for each page in the game's own folder.

import type { ArchiveReply, ArchiveRequest, PageWrite } from "../shared/protocol";
import { attempt } from "./system";

/** A page is written under this ending first, so that a kill in mid-write leaves the old one whole. */
const DRAFT = ".new";

const folder = (): string => `${wx.env.USER_DATA_PATH}/tilewise`;

/** `undefined` if there is no such file. Any other failure must not pass for an empty page. */
function ifPresent<Result>(act: (files: WechatMinigame.FileSystemManager) => Result): Result | undefined {
  try {
    return act(wx.getFileSystemManager());
  } catch (error) {
    const { errMsg, message } = error as { errMsg?: string; message?: string };
    if (/no such file|not exist|not found/i.test(`${errMsg} ${message}`)) return undefined;
    throw error;
  }
}

function readFile(name: string): string | undefined {
  return ifPresent((files) => files.readFileSync(`${folder()}/${name}`, "utf8") as string);
}

function read(name: string): string {
  const text = readFile(name);
  // An empty file has lost its text, and the app should find it damaged.
  return text === "" ? "lost" : (text ?? readFile(name + DRAFT) ?? "");
}

function write({ name, text }: PageWrite): void {
  const [files, path] = [wx.getFileSystemManager(), `${folder()}/${name}`];
  // A draft that is the only copy, after a kill just before its renaming, must not be written over.
  if (readFile(name) === undefined) ifPresent(() => files.renameSync(path + DRAFT, path));
  if (text) files.writeFileSync(path + DRAFT, text, "utf8");
  else ifPresent(() => files.unlinkSync(path + DRAFT));
  // It is not promised that renaming replaces a file.
  ifPresent(() => files.unlinkSync(path));
  if (text) files.renameSync(path + DRAFT, path);
}

function answer(request: ArchiveRequest): string[] {
  switch (request.type) {
    case "read":
      return request.value.map(read);
    case "list":
      return (ifPresent((files) => files.readdirSync(folder())) ?? []).map((name) => name.replace(DRAFT, ""));
    case "write":
      attempt(() => wx.getFileSystemManager().mkdirSync(folder()));
      // There is only one copy of the game, so no page has changed since it was read.
      request.value.forEach(write);
      return [];
  }
}

export function askArchive(request: ArchiveRequest): ArchiveReply {
  const value = attempt(() => answer(request));
  return value ? { type: "done", value } : { type: "failed" };
}
