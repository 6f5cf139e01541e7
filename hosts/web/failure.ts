// The only words that the host has of its own: for when the app is not there to speak.

import { linkedLanguage } from "./address";
import { node, reconcile } from "./dom";
import { mayTakeFocus } from "./embed";
import { reloadNewest } from "./update";

export function showFailure(error: unknown): void {
  console.error(error);
  const chinese = (linkedLanguage() ?? BRAND.language ?? navigator.language).startsWith("zh");
  const [title, text, action] = chinese
    ? ["游戏无法运行", "加载失败或出现了错误。你的存档完好无损。", "重新加载"]
    : ["The game could not run", "It failed to load, or met an error. Your saved games are safe.", "Reload"];
  document.documentElement.lang = chinese ? "zh-Hans" : "en";
  document.documentElement.className = "";
  document.body.replaceChildren();
  const parts = [
    node("h1", { class: "title" }, title),
    node("p", { role: "alert" }, text),
    node("button", {}, action),
    node("p", { class: "caption" }, `${error}`),
  ];
  reconcile(document.body, [node("main", { class: "failure" }, parts)]);
  const button = document.querySelector("button");
  button?.addEventListener("click", reloadNewest);
  if (mayTakeFocus()) button?.focus();
}
