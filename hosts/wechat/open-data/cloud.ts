// Scores in WeChat's cloud storage. Each list is a key.

import type { Score } from "../../shared/protocol";
import { attempt } from "../system";

export interface Friend {
  name: string;
  avatar: string;
  points: number;
}

type Pairs = WechatMinigame.KVData[] | undefined;

/** A call that never answers must not hold up those after it. */
const PATIENCE_MS = 10_000;

function call<Result>(
  start: (success: (result: Result) => void, fail: (error: unknown) => void) => void,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    setTimeout(reject, PATIENCE_MS);
    start(resolve, reject);
  });
}

/** In the form that WeChat's own rankings read. */
function valueFor({ round, points }: Score): string {
  return JSON.stringify({ wxgame: { score: points, update_time: Math.floor(Date.now() / 1000) }, round });
}

/** Scores that are stored already may be two numbers, the round and the points. */
function scoreIn(pairs: Pairs, list: string): (Score & { isBare: boolean }) | undefined {
  const value = pairs?.find(({ key }) => key === list)?.value ?? "";
  const bare = /^(\d+) (\d+)$/.exec(value);
  const stored = attempt(() => JSON.parse(value) as { wxgame?: { score?: unknown }; round?: unknown } | null);
  const [round, points] = bare ? [Number(bare[1]), Number(bare[2])] : [stored?.round, stored?.wxgame?.score];
  const isCount = (it: unknown): it is number => Number.isSafeInteger(it) && (it as number) >= 0;
  return isCount(round) && isCount(points) ? { list, round, points, isBare: bare !== null } : undefined;
}

async function ownPairs(keyList: string[]): Promise<Pairs> {
  const stored = await call<{ KVDataList: Pairs }>((success, fail) =>
    wx.getUserCloudStorage({ keyList, success, fail }),
  );
  return stored.KVDataList;
}

/** Reads first, and writes nothing if that fails: a phone that was cleared knows less than the cloud. */
export async function raiseScores(scores: Score[]): Promise<void> {
  if (!scores.length) return;
  const stored = await ownPairs(scores.map(({ list }) => list));
  const isNews = ({ list, round, points }: Score): boolean => {
    const old = scoreIn(stored, list);
    return !old || round > old.round || (round === old.round && points > old.points - Number(old.isBare));
  };
  const KVDataList = scores.filter(isNews).map((score) => ({ key: score.list, value: valueFor(score) }));
  if (KVDataList.length) await call((success, fail) => wx.setUserCloudStorage({ KVDataList, success, fail }));
}

export async function ownPoints(list: string, round: number): Promise<number | undefined> {
  const score = scoreIn(await ownPairs([list]), list);
  return score?.round === round ? score.points : undefined;
}

/** Those with a score in this round, the player among them, best first. */
export async function rankedFriends(list: string, round: number): Promise<Friend[]> {
  const { data } = await call<{ data: WechatMinigame.UserGameData[] }>((success, fail) =>
    wx.getFriendCloudStorage({ keyList: [list], success, fail }),
  );
  const friends: Friend[] = [];
  for (const { nickname, avatarUrl, KVDataList } of data) {
    const score = scoreIn(KVDataList, list);
    if (score?.round === round) friends.push({ name: nickname ?? "", avatar: avatarUrl ?? "", points: score.points });
  }
  return friends.sort((one, other) => other.points - one.points);
}
