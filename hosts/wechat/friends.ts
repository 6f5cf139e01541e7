// The game's side of the ranking of friends: consent, messages to the open data context, and its picture.

import type { FriendsCall, SendInput } from "../shared/protocol";
import type { Display } from "./display";
import { type Message, SIDE } from "./open-data/protocol";
import { attempt } from "./system";

const SCOPE = "scope.WxFriendInteraction";
/** Nothing says when the shared canvas has been painted, so it is copied this often while it shows. */
const COPY_MS = 150;

export class Friends {
  private context: WechatMinigame.OpenDataContext | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly display: Display,
    private readonly send: SendInput,
  ) {}

  /** Asks the system, and not the player. `ifUnasked` is what it means if there is no answer on record. */
  checkConsent(ifUnasked: "unasked" | "failed" = "unasked"): void {
    const success = ({ authSetting }: WechatMinigame.GetSettingSuccessCallbackResult): void => {
      const answer = authSetting[SCOPE];
      const tell = (isPrivate: boolean): void =>
        this.send({
          type: "friends",
          value: answer === false ? "refused" : answer && !isPrivate ? "given" : ifUnasked,
        });
      // A cloud call would raise the privacy prompt unasked, and run out of time while it is read.
      if (!answer || !wx.getPrivacySetting) tell(false);
      else
        wx.getPrivacySetting({ success: ({ needAuthorization }) => tell(needAuthorization), fail: () => tell(true) });
    };
    attempt(() => wx.getSetting({ success, fail: () => this.send({ type: "friends", value: ifUnasked }) }));
  }

  carryOut(call: FriendsCall): void {
    const answered = {
      success: (): void => this.checkConsent("failed"),
      fail: (): void => this.checkConsent("failed"),
    };
    const authorize = (): unknown => wx.authorize({ scope: SCOPE, ...answered });
    if (call.type === "ask" && wx.requirePrivacyAuthorize)
      wx.requirePrivacyAuthorize({ ...answered, success: authorize });
    else if (call.type === "ask") authorize();
    else if (call.type === "open-settings") wx.openSetting(answered);
    else this.post(call);
  }

  private post(message: Message): void {
    if (message.type === "hide" && !this.context) return;
    this.context ??= this.open();
    this.context.postMessage(message);
    if (message.type !== "show" && message.type !== "hide") return;
    if (this.timer !== undefined) clearTimeout(this.timer);
    if (message.type === "show") this.copy();
  }

  private open(): WechatMinigame.OpenDataContext {
    const context = wx.getOpenDataContext();
    context.canvas.width = SIDE;
    context.canvas.height = SIDE;
    this.display.images.set("friends", context.canvas);
    return context;
  }

  private copy(): void {
    this.display.repaint();
    this.timer = setTimeout(() => this.copy(), COPY_MS);
  }
}
