// Text and files, in and out.

import { bytesOf, textOf } from "../shared/binding";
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
      for (const { size, path } of tempFiles) {
        if (size > maxBytes) send({ type: "outcome", value: "file-too-large" });
        else readFile(path, send);
      }
    },
    fail: failUnlessCancelled(send),
  });
}

function readFile(path: string, send: Send): void {
  const bytes = attempt(() => wx.getFileSystemManager().readFileSync(path) as ArrayBuffer);
  send(bytes ? { type: "file", value: textOf(new Uint8Array(bytes)) } : { type: "outcome", value: "file-failed" });
}

/** On a PC only. */
export function saveFile(name: string, bytes: ByteText, send: Send): void {
  const files = wx.getFileSystemManager();
  const filePath = `${wx.env.USER_DATA_PATH}/${name}`;
  try {
    files.writeFileSync(filePath, bytesOf(bytes).buffer);
  } catch {
    send({ type: "outcome", value: "file-failed" });
    return;
  }
  wx.saveFileToDisk({
    filePath,
    fail: failUnlessCancelled(send),
    complete: () => attempt(() => files.unlinkSync(filePath)),
  });
}

function failUnlessCancelled(send: Send): (result: WechatMinigame.GeneralCallbackResult) => void {
  return ({ errMsg }): void => {
    if (!errMsg.includes("cancel")) send({ type: "outcome", value: "file-failed" });
  };
}
