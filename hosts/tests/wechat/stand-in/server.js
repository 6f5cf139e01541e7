// What reaches past the phone: the player's identity, the publisher's server, and WeChat's own best scores.

import { refuseIf, request } from "./request.js";
import { strict } from "./sandbox.js";

/** `quirks.domain` is the one that the console allows, and the test's `relay` carries a request there. */
export function serverCalls(client) {
  const { offend, quirks, ranks, clock } = client;
  const manager = {
    update: request(client, "rank.update", ({ scoreKey, score }) => {
      refuseIf(!(scoreKey in ranks), "no such key");
      ranks[scoreKey] = Math.max(ranks[scoreKey], score);
    }),
    getScore: request(client, "rank.getScore", ({ scoreKeys, periodType }) => ({
      scores: Object.fromEntries(
        scoreKeys.filter((key) => periodType === 4 && ranks[key]).map((key) => [key, { score: ranks[key] }]),
      ),
    })),
  };
  return {
    getRankManager: () => strict("ranks", manager, offend),
    login: request(client, "login", () => ({ code: `${quirks.person}-${client.random()}` })),
    request({ url, method, header, data, dataType = "json", success, fail }) {
      if (!url.startsWith(`${quirks.domain}/`)) offend(`${url} is not on a domain that the console allows`);
      if (dataType === "json") offend("a reply that is a number would be parsed");
      client.record("request", url);
      const reply = globalThis.relay(url.slice(quirks.domain.length), { method, headers: header, body: data });
      clock.await(reply).then(success, () => fail({ errMsg: "request:fail" }));
    },
  };
}
