// Calls to the game's server, whose domain the publisher has entered in WeChat's console.

import type { Call, SendInput } from "../shared/protocol";

export function post({ id, url, authorization, body }: Call, send: SendInput): void {
  const answer = (status: number, text: string): void => send({ type: "fetched", value: { id, status, body: text } });
  const fail = (): void => answer(0, "");
  const request = (credential: string): unknown =>
    wx.request({
      url,
      method: "POST",
      header: { authorization: credential, "content-type": "text/plain" },
      data: body,
      // Or a reply that is one number would be parsed as JSON.
      dataType: "其他",
      success: ({ statusCode, data }) => answer(statusCode, String(data)),
      fail,
    });
  if (authorization === "WeChat") wx.login({ success: ({ code }) => request(`WeChat ${code}`), fail });
  else request(authorization);
}
