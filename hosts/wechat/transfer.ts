// Text and files, in and out.

import { bytesOf } from "../shared/binding";
import { sendFiles } from "../shared/files";
import type { ByteText, Send } from "../shared/protocol";
import { attempt } from "./system";

/** The most that WeChat allows. */
const MAX_PICKED = 100;

/** WeChat shows a toast of its own, so the app is not told of success. */
export function copy(data: string, send: Send): void {
  wx.setClipboardData({ data, fail: () => send({ type: "outcome", value: "copy-failed" }) });
}

export function readClipboard(send: Send): void {
  wx.getClipboardData({
    success: ({ data }) => send({ type: "paste", value: data }),
    fail: () => send({ type: "outcome", value: "paste-failed" }),
  });
}

/** The player picks them from a chat. */
export function pickFiles(maxBytes: number, send: Send): void {
  wx.chooseMessageFile({
    count: MAX_PICKED,
    type: "file",
    success({ tempFiles }): void {
      const picked = tempFiles.map(({ name, size, path }) => ({
        name,
        size,
        read: async (start: number, length: number): Promise<ArrayBuffer> =>
          wx.getFileSystemManager().readFileSync(path, undefined, start, length) as ArrayBuffer,
      }));
      void sendFiles(picked, maxBytes, send);
    },
    fail: failUnlessCancelled(send),
  });
}

/** Gathers a file from its parts, and hands it to the player. On a PC only. */
export class FileSaver {
  private parts = 0;
  private hasFailed = false;

  add(bytes: ByteText): void {
    const [files, { buffer }] = [wx.getFileSystemManager(), bytesOf(bytes)];
    try {
      if (this.parts++ === 0) files.writeFileSync(FileSaver.draft(), buffer);
      else files.appendFileSync(FileSaver.draft(), buffer);
    } catch {
      this.hasFailed = true;
    }
  }

  save(name: string, bytes: ByteText, send: Send): void {
    this.add(bytes);
    const [files, filePath] = [wx.getFileSystemManager(), `${wx.env.USER_DATA_PATH}/${name}`];
    const remove = (path: string): unknown => attempt(() => files.unlinkSync(path));
    remove(filePath);
    const isWhole = !this.hasFailed && attempt(() => [files.renameSync(FileSaver.draft(), filePath)]);
    [this.parts, this.hasFailed] = [0, false];
    if (isWhole) wx.saveFileToDisk({ filePath, fail: failUnlessCancelled(send), complete: () => remove(filePath) });
    else send({ type: "outcome", value: "file-failed" });
    remove(FileSaver.draft());
  }

  private static draft(): string {
    return `${wx.env.USER_DATA_PATH}/unsaved`;
  }
}

function failUnlessCancelled(send: Send): (result: WechatMinigame.GeneralCallbackResult) => void {
  return ({ errMsg }): void => {
    if (!errMsg.includes("cancel")) send({ type: "outcome", value: "file-failed" });
  };
}
