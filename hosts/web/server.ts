// Calls to the game's server.

import type { Call, Fetched } from "../shared/protocol";

export async function post({ id, url, authorization, body }: Call): Promise<Fetched> {
  try {
    const response = await fetch(url, { method: "POST", headers: { authorization }, body });
    return { id, status: response.status, body: await response.text() };
  } catch {
    return { id, status: 0, body: "" };
  }
}
