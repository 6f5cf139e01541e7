// Files, the clipboard and sharing.

import { bytesOf } from "../shared/binding";
import { sendFiles } from "../shared/files";
import type { ByteText, Drawing, Send, Share } from "../shared/protocol";
import { address } from "./address";
import { byId } from "./dom";
import { pictureFile } from "./pictures";

export class Exchange {
  /**
   * It stays in the document, or iOS may collect it while the picker is open. It accepts any type:
   * phones grey out an extension that they do not know, such as .vrs.
   */
  private readonly picker = byId("picker") as HTMLInputElement;
  private reading = Promise.resolve();
  /** Of the file that is being saved. A browser may keep them on disk. */
  private parts: Blob[] = [];

  constructor(
    private readonly send: Send,
    private readonly maxFileBytes: number,
  ) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.length && event.target instanceof HTMLTextAreaElement) return;
      event.preventDefault();
      if (files.length) this.readAll(files);
      else send({ type: "paste", value: event.dataTransfer?.getData("text") ?? "" });
    });
    addEventListener("paste", ({ target, clipboardData }) => {
      const [files, text] = [[...(clipboardData?.files ?? [])], clipboardData?.getData("text") ?? ""];
      // Text that is copied from an office program comes with a picture of itself.
      const isText = !files.length || (text !== "" && files.every(({ type }) => type.startsWith("image/")));
      if (!isText) this.readAll(files);
      else if (!(target instanceof HTMLTextAreaElement)) send({ type: "paste", value: text });
    });
    this.picker.onchange = (): void => {
      this.readAll([...(this.picker.files ?? [])]);
      // Otherwise the same file, picked again, would be no change.
      this.picker.value = "";
    };
  }

  /** One at a time, so that the app gets them in order. */
  private readAll(files: File[]): void {
    const picked = files.map((file) => ({
      name: file.name,
      size: file.size,
      read: (start: number, length: number): Promise<ArrayBuffer> => file.slice(start, start + length).arrayBuffer(),
    }));
    this.reading = this.reading.then(() => sendFiles(picked, this.maxFileBytes, this.send));
  }

  pickFile(): void {
    this.picker.click();
  }

  addToFile(bytes: ByteText): void {
    this.parts.push(new Blob([bytesOf(bytes)]));
  }

  saveFile(name: string, bytes: ByteText): void {
    this.save(new File([...this.parts.splice(0), bytesOf(bytes)], name, { type: "application/octet-stream" }));
  }

  savePicture(card: Drawing): void {
    this.save(pictureFile(card));
  }

  private save(file: File): void {
    const link = document.createElement("a");
    link.download = file.name;
    link.href = URL.createObjectURL(file);
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  async copy(text: string): Promise<void> {
    // The clipboard is missing altogether on plain HTTP.
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    this.send({ type: "outcome", value: copied ? "copied" : "copy-failed" });
  }

  async readClipboard(): Promise<void> {
    const text = await navigator.clipboard?.readText?.().catch(() => undefined);
    this.send(text === undefined ? { type: "outcome", value: "paste-failed" } : { type: "paste", value: text });
  }

  /** A phone has a share sheet; on a desktop, people expect the link in the clipboard. */
  async share({ text, query, card }: Share): Promise<void> {
    const url = `${address}?${query}`;
    const isPhone = matchMedia("(pointer: coarse)").matches;
    // Many apps drop the `url` that comes with a file, so the link goes in the text.
    const message = isPhone && { text: `${text} ${url}`, files: [pictureFile(card)] };
    const isDone =
      message &&
      (await navigator.share?.(navigator.canShare?.(message) ? message : { text, url }).then(
        () => true,
        (error: Error) => error.name === "AbortError",
      ));
    if (!isDone) await this.copy(`${text} ${url}`);
  }
}
