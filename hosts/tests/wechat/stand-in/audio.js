// WebAudioContext, as far as tones need it. It notes the pitch of each that would be heard.

import { strict } from "./sandbox.js";

export function createAudio(client) {
  const { offend } = client;
  const parameter = () => ({
    value: 0,
    setValueAtTime() {},
    linearRampToValueAtTime() {},
    exponentialRampToValueAtTime: (value) => value > 0 || offend("an exponential ramp to zero"),
  });
  const context = {
    state: "running",
    currentTime: 0,
    destination: {},
    resume() {
      context.state = "running";
      return Promise.resolve();
    },
    createGain: () => ({ gain: parameter(), connect() {} }),
    createOscillator() {
      const frequency = parameter();
      const start = () => context.state === "running" && client.record("tone", { hertz: frequency.value });
      return { type: "sine", frequency, connect() {}, start, stop() {} };
    },
  };
  client.listen("Hide", () => {
    context.state = "suspended";
  });
  return strict("audio", context, offend);
}
