// Scores in WeChat's cloud storage. Each list is a key, whose value is the round and the points.

import type { Score } from "../../shared/protocol";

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

function scoreIn(pairs: Pairs, list: string): Score | undefined {
  const [, round, points] = /^(\d{1,9}) (\d{1,15})$/.exec(pairs?.find(({ key }) => key === list)?.value ?? "") ?? [];
  return points === undefined ? undefined : { list, round: Number(round), points: Number(points) };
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
    return !old || round > old.round || (round === old.round && points > old.points);
  };
  const KVDataList = scores
    .filter(isNews)
    .map(({ list, round, points }) => ({ key: list, value: `${round} ${points}` }));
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
