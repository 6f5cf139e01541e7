// Touches, a PC's keys and wheel, and the system's keyboard for text.

import { type Phase, pointerEvent, type SendInput } from "../shared/protocol";
import { attempt, IGNORE_FAILURE } from "./system";

export function listenToInput(send: SendInput): void {
  listenToTouches(send);
  wx.onKeyboardInput(({ value }) => send({ type: "typed", value }));
  wx.onKeyboardConfirm(({ value }) => send({ type: "confirmed", value }));
  wx.onKeyboardComplete(() => send({ type: "keyboard-closed" }));
  attempt(() => wx.onKeyboardHeightChange(({ height }) => send({ type: "keyboard-height", value: height })));
  attempt(() => wx.onWheel(({ deltaY }) => send({ type: "wheel", value: deltaY })));
  attempt(() => listenToKeys(send));
}

// A PC's mouse arrives as touches too.
function listenToTouches(send: SendInput): void {
  const down = new Set<number>();
  const report = (phase: Phase, id: number, x: number, y: number): void => {
    if (phase === "down") down.add(id);
    else if (phase !== "move") down.delete(id);
    send(pointerEvent(phase, id, x, y));
  };
  const listener = (phase: Phase) => (event: WechatMinigame.OnTouchStartListenerResult) => {
    if (phase === "down") {
      // A system gesture can swallow a touch's end, and each later touch would be a second finger.
      const present = Array.from(event.touches, (touch) => touch.identifier);
      for (const id of Array.from(down)) if (!present.includes(id)) report("cancel", id, 0, 0);
    }
    for (const touch of Array.from(event.changedTouches)) report(phase, touch.identifier, touch.clientX, touch.clientY);
  };
  wx.onTouchStart(listener("down"));
  wx.onTouchMove(listener("move"));
  wx.onTouchEnd(listener("up"));
  wx.onTouchCancel(listener("cancel"));
}

// WeChat's key events do not say which modifiers are down.
function listenToKeys(send: SendInput): void {
  const held = new Set<string>();
  wx.onKeyDown(({ code, key }) => {
    const command = held.has("Control") || held.has("Alt") || held.has("Meta");
    if (["Shift", "Control", "Alt", "Meta"].includes(key)) held.add(key);
    else send({ type: "key", value: { code, key, shift: held.has("Shift"), command } });
  });
  wx.onKeyUp(({ key }) => held.delete(key));
  // After Alt+Tab, the release goes to another window. The way back is a click or a show.
  wx.onShow(() => held.clear());
  wx.onTouchStart(() => held.clear());
}

export function showKeyboard(text: string, maxLength: number, send: SendInput): void {
  wx.showKeyboard({
    defaultValue: text,
    maxLength,
    // A box of one line might cut pasted text at its first line break.
    multiple: true,
    confirmHold: false,
    confirmType: "done",
    keyboardType: "text",
    fail: (): void => send({ type: "keyboard-closed" }),
  });
}

export function hideKeyboard(): void {
  wx.hideKeyboard(IGNORE_FAILURE);
}
