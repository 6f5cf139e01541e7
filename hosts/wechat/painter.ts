// The shared painter, on one of WeChat's canvases.

import { Painter } from "../shared/paint";

/** What an image shape shows, by its `source`. One that is absent shows nothing. */
export type Images = Map<string, WechatMinigame.Image | WechatMinigame.Canvas>;

/** Those of the package, which any canvas may show. */
const loaded: Images = new Map();

export function painterFor(canvas: WechatMinigame.Canvas, images?: Images): Painter {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  return new Painter(context, "sans-serif", (source, { x, y, width, height }) => {
    const image = images?.get(source) ?? loaded.get(source);
    if (image) context.drawImage(image, x, y, width, height);
  });
}

/** A picture that fails to load is left out. */
export function loadImage(path: string, onLoad: () => void, images = loaded): void {
  const image = wx.createImage();
  image.onload = (): void => {
    images.set(path, image);
    onLoad();
  };
  image.onerror = (): void => {};
  image.src = path;
}
