// Keeps each picture's canvas as sharp as its screen, and painted.

import { bytesOf } from "../shared/binding";
import { Painter } from "../shared/paint";
import type { Drawing, Redrawing, Shape } from "../shared/protocol";

interface Surface {
  painter: Painter;
  id: string;
}

/** A publisher's, by the names of their files. */
const images = new Map<string, HTMLImageElement>();

function painterFor(context: CanvasRenderingContext2D): Painter {
  return new Painter(context, getComputedStyle(document.body).fontFamily, (source, { x, y, width, height }) => {
    const image = images.get(source);
    if (image) context.drawImage(image, x, y, width, height);
  });
}

export class Pictures {
  private readonly drawings = new Map<string, Drawing>();
  private readonly surfaces = new Map<HTMLCanvasElement, Surface>();
  private readonly resizes = new ResizeObserver((entries) => {
    for (const entry of entries) this.fit(entry.target as HTMLCanvasElement);
  });

  constructor() {
    // Zooming, or a move to another screen, can change the pixel ratio and no element's size.
    const fitAll = (): void => {
      for (const canvas of this.surfaces.keys()) this.fit(canvas);
    };
    addEventListener("resize", fitAll);
    addEventListener("contextrestored", fitAll, true);
    for (const src of BRAND.pictures ?? []) {
      const image = Object.assign(new Image(), { src });
      image.onload = (): void => {
        images.set(src, image);
        fitAll();
      };
    }
  }

  show(changed: [string, Redrawing][], treeChanged: boolean): void {
    for (const [id, { width, height, shapes }] of changed) {
      const old = this.drawings.get(id)?.shapes ?? [];
      this.drawings.set(id, { width, height, shapes: shapes.map((shape, at) => shape ?? (old[at] as Shape)) });
    }
    for (const [canvas, { id }] of this.surfaces) {
      if (!canvas.isConnected) {
        this.resizes.unobserve(canvas);
        this.surfaces.delete(canvas);
      } else if (changed.some(([other]) => other === id)) this.paint(canvas);
    }
    if (!treeChanged) return;
    for (const canvas of document.querySelectorAll("canvas")) {
      const context = this.surfaces.has(canvas) ? null : canvas.getContext("2d");
      if (!context) continue;
      const painter = painterFor(context);
      this.surfaces.set(canvas, { painter, id: canvas.parentElement?.dataset.id ?? "" });
      // The first report comes before the browser next paints.
      this.resizes.observe(canvas);
    }
  }

  private fit(canvas: HTMLCanvasElement): void {
    const { width, height } = canvas.getBoundingClientRect();
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    this.paint(canvas);
  }

  private paint(canvas: HTMLCanvasElement): void {
    const surface = this.surfaces.get(canvas);
    const drawing = surface && this.drawings.get(surface.id);
    if (!drawing) return;
    if (!canvas.closest("#scenery")) {
      surface.painter.paint(drawing, canvas.width / drawing.width);
      return;
    }
    // As `Drawing::covering` does: the scenery fills its room, and is cut off at the sides and the top.
    const scale = Math.max(canvas.width / drawing.width, canvas.height / drawing.height);
    const [x, y] = [(canvas.width / scale - drawing.width) / 2, canvas.height / scale - drawing.height];
    const shapes: Shape[] = [{ type: "group", x, y, scale: 1, opacity: 1, ...drawing }];
    surface.painter.paint({ ...drawing, shapes }, scale);
  }
}

/** Made at once and not by `toBlob`, since Safari lets a page share only during the tap. */
export function pictureFile(drawing: Drawing): File {
  const canvas = Object.assign(document.createElement("canvas"), { width: drawing.width, height: drawing.height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  painterFor(context).paint(drawing, 1);
  const [, base64 = ""] = canvas.toDataURL().split(",");
  return new File([bytesOf(atob(base64))], "2048.png", { type: "image/png" });
}
