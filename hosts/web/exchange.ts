// Files, the clipboard and sharing.

import { bytesOf, textOf } from "../shared/binding";
import type { ByteText, Send } from "../shared/protocol";
import { address } from "./address";

export class Exchange {
  constructor(
    private readonly send: Send,
    private readonly maxFileBytes: number,
  ) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file && event.target instanceof HTMLTextAreaElement) return;
      event.preventDefault();
      if (file) this.read(file);
      else send({ type: "paste", text: event.dataTransfer?.getData("text") ?? "" });
    });
  }

  private async read(file: File): Promise<void> {
    if (file.size > this.maxFileBytes) return this.send({ type: "file-too-large" });
    const buffer = await file.arrayBuffer().catch(() => null);
    this.send(buffer ? { type: "file", bytes: textOf(new Uint8Array(buffer)) } : { type: "file-failed" });
  }

  /** Any type is accepted: phones grey out an extension that they do not know, such as .vrs. */
  pickFile(): void {
    const input = document.createElement("input");
    input.type = "file";
    input.onchange = (): void => void (input.files?.[0] && this.read(input.files[0]));
    input.click();
  }

  saveFile(name: string, bytes: ByteText): void {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([bytesOf(bytes)], { type: "application/octet-stream" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  async copy(text: string): Promise<void> {
    // The clipboard is missing altogether on plain HTTP.
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    this.send({ type: copied ? "copied" : "copy-failed" });
  }

  async readClipboard(): Promise<void> {
    const text = await navigator.clipboard?.readText?.().catch(() => undefined);
    this.send(text === undefined ? { type: "paste-failed" } : { type: "paste", text });
  }

  /** A phone has a share sheet; on a desktop, people expect the link in the clipboard. */
  async share(text: string, query: string): Promise<void> {
    const url = `${address}?${query}`;
    const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
    const isDone =
      hasSheet &&
      (await navigator.share({ text, url }).then(
        () => true,
        (error: Error) => error.name === "AbortError",
      ));
    if (!isDone) await this.copy(`${text} ${url}`);
  }
}
