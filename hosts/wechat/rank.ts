// The best score, which WeChat keeps for a publisher who has set a key up. It outlives a cleared phone.

import type { Report, SendInput } from "../shared/protocol";
import { attempt, IGNORE_FAILURE } from "./system";

const BEST_OF_ALL_TIME = 4;

export function keepScore({ score, rules, isAssisted }: Report): void {
  const { rankKey: scoreKey, rules: usual } = BRAND;
  if (!scoreKey || isAssisted || rules.size !== usual?.size || rules.odds !== usual.odds) return;
  attempt(() => wx.getRankManager().update({ scoreKey, score, ...IGNORE_FAILURE }));
}

export function fetchBest(send: SendInput): void {
  const key = BRAND.rankKey;
  if (!key) return;
  const success = (result: unknown): void => {
    const value = (result as { scores?: Record<string, { score?: number }> }).scores?.[key]?.score;
    if (value) send({ type: "kept-best", value });
  };
  attempt(() =>
    wx.getRankManager().getScore({ scoreKeys: [key], periodType: BEST_OF_ALL_TIME, success, ...IGNORE_FAILURE }),
  );
}
