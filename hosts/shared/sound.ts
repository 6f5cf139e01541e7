// Plays tones through Web Audio, of which both hosts have this much.

import type { Tone } from "./protocol";

interface Parameter {
  value: number;
  setValueAtTime(value: number, time: number): unknown;
  linearRampToValueAtTime(value: number, time: number): unknown;
  exponentialRampToValueAtTime(value: number, time: number): unknown;
}

interface Source {
  connect(to: never): unknown;
}

export interface Audio {
  readonly state: string;
  readonly currentTime: number;
  readonly destination: unknown;
  resume(): Promise<unknown> | undefined;
  createGain(): Source & { gain: Parameter };
  createOscillator(): Source & { type: string; frequency: Parameter; start(at: number): void; stop(at: number): void };
}

/** A tone that starts at full volume clicks. */
const ATTACK_SECONDS = 0.006;

export class Speaker {
  private audio: Audio | undefined;
  /** Only the latest sound waits for a suspended context, or all would come at once. */
  private waiting: Tone[] = [];

  constructor(private readonly open: () => Audio | undefined) {}

  /** With no tones, it only gets ready. */
  play(tones: Tone[]): void {
    this.audio ??= this.open();
    this.waiting = tones;
    this.wake();
  }

  /** A system suspends audio in the background, and a browser until a key is pressed or a finger lifted. */
  wake(): void {
    const audio = this.audio;
    if (!audio) return;
    const sound = (): void => {
      for (const tone of this.waiting.splice(0)) strike(audio, tone);
    };
    if (audio.state === "running") sound();
    else Promise.resolve(audio.resume()).then(sound, () => {});
  }
}

function strike(audio: Audio, { hertz, delayMs, lengthMs, volume }: Tone): void {
  const [oscillator, envelope] = [audio.createOscillator(), audio.createGain()];
  const start = audio.currentTime + delayMs / 1000;
  const end = start + lengthMs / 1000;
  oscillator.type = "triangle";
  oscillator.frequency.value = hertz;
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume / 100, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  oscillator.connect(envelope as never);
  envelope.connect(audio.destination as never);
  oscillator.start(start);
  oscillator.stop(end);
}
