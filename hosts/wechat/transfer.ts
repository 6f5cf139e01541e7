// Text and files, in and out.

import { bytesOf, textOf } from "../shared/binding";
import type { ByteText, Send } from "../shared/protocol";
import { attempt } from "./system";

export function copy(data: string, send: Send): void {
  wx.setClipboardData({ data, success: () => send({ type: "copied" }), fail: () => send({ type: "copy-failed" }) });
}

export function readClipboard(send: Send): void {
  wx.getClipboardData({
    success: ({ data }) => send({ type: "paste", text: data }),
    fail: () => send({ type: "paste-failed" }),
  });
}

/** The player picks it from a chat. */
export function pickFile(maxBytes: number, send: Send): void {
  wx.chooseMessageFile({
    count: 1,
    type: "file",
    success({ tempFiles: [file] }): void {
      if (file && file.size > maxBytes) send({ type: "file-too-large" });
      else if (file) readFile(file.path, send);
    },
    fail: failUnlessCancelled(send),
  });
}

function readFile(path: string, send: Send): void {
  const bytes = attempt(() => wx.getFileSystemManager().readFileSync(path) as ArrayBuffer);
  send(bytes ? { type: "file", bytes: textOf(new Uint8Array(bytes)) } : { type: "file-failed" });
}

/** On a PC only. */
export function saveFile(name: string, bytes: ByteText, send: Send): void {
  const files = wx.getFileSystemManager();
  const filePath = `${wx.env.USER_DATA_PATH}/${name}`;
  try {
    files.writeFileSync(filePath, bytesOf(bytes).buffer);
  } catch {
    send({ type: "file-failed" });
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
    if (!errMsg.includes("cancel")) send({ type: "file-failed" });
  };
}
