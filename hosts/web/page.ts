// Shows a tree, and keeps the focus somewhere sensible as pages, dialogs and panels come and go.

import { cssColor } from "../shared/paint";
import type { PageColors, View, Widget } from "../shared/protocol";
import { byId, reconcile } from "./dom";
import { isEmbedded, mayTakeFocus } from "./embed";
import { nodeOf } from "./widgets";

function focusedId(): string | undefined {
  return document.activeElement?.closest<HTMLElement>("[data-id]")?.dataset.id;
}

const listOf = (widget: Widget | null): Widget[] => (widget ? [widget] : []);

/** Each colour is a custom property, so `wellPressed` is `--well-pressed`. */
function declarations(palette: PageColors): string {
  const colors = Object.entries(palette).flatMap(([name, color]) =>
    typeof color === "number" ? `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}:${cssColor(color)}` : [],
  );
  return `color-scheme:${palette.dark ? "dark" : "light"};${colors.join(";")}`;
}

/** Whether style.css has room for the aside as a column of its own. */
export const wide = matchMedia(
  "(min-width: 1180px) and (min-height: 560px) and (max-height: 1099px) and (min-aspect-ratio: 5/4), (min-aspect-ratio: 3/2) and (min-height: 1100px)",
);

/** Moves an element only if it must, since that loses the focus inside it. */
function keepIn(parent: Element, element: Element): void {
  if (element.parentElement !== parent) parent.append(element);
}

export class Page {
  private shown: View | undefined;
  /** By page: the control to return to. */
  private readonly lastFocus = new Map<string, string | undefined>();
  // These move to wherever the page has a place for them.
  private readonly speech = byId("speech");
  private readonly notices = byId("notices");
  private readonly aside = byId("aside");
  private panelWasReady = false;

  constructor() {
    wide.addEventListener("change", () => this.shown && this.show(this.shown));
    const measure = (): void =>
      document.body.style.setProperty("--visible", `${document.documentElement.clientHeight}px`);
    if (CSS.supports("height", "1dvh")) return;
    measure();
    addEventListener("resize", measure);
  }

  /** Shows a view that no app is behind yet. Nothing can press or read it, and the next is a new page. */
  preview(tree: View): void {
    this.shutOut(true);
    this.show(tree);
    [this.shown, this.panelWasReady] = [undefined, false];
  }

  /** The oldest browsers lack `inert`. */
  shutOut(isShut: boolean): void {
    byId("page").toggleAttribute("inert", isShut);
    if (isShut) byId("page").setAttribute("aria-hidden", "true");
    else byId("page").removeAttribute("aria-hidden");
  }

  show(tree: View): void {
    const { page, header, scenery, stage, panel, body, aside, dialog, notices } = tree;
    const oldPage = this.shown?.page;
    const oldDialog = document.querySelector("dialog");
    const hadFocus = document.activeElement;
    if (oldPage !== undefined && !oldDialog) this.lastFocus.set(oldPage, focusedId());

    const { fits, flanked } = this.dress(tree);
    if (oldDialog && oldDialog.dataset.id !== dialog?.id) {
      document.body.append(this.speech, this.notices);
      oldDialog.close();
    }
    if (page !== oldPage) for (const part of ["header", "body"]) reconcile(byId(part), []);
    reconcile(byId("header"), header.map(nodeOf));
    reconcile(byId("scenery"), listOf(scenery).map(nodeOf));
    reconcile(byId("panel"), listOf(fits ? panel : null).map(nodeOf));
    reconcile(byId("stage"), listOf(stage).map(nodeOf));
    reconcile(byId("body"), [...listOf(fits ? null : panel), ...body].map(nodeOf));
    reconcile(this.aside, aside.map(nodeOf));
    keepIn(byId(flanked || fits ? "page" : "body"), this.aside);
    reconcile(byId("dialog"), listOf(dialog).map(nodeOf));
    reconcile(this.notices, notices.map(nodeOf));
    if (!dialog) keepIn(byId(fits ? "sky" : "page"), this.notices);
    if (page !== oldPage || tree.part !== this.shown?.part) byId("body").scrollTop = 0;
    this.shown = tree;

    const newDialog = document.querySelector("dialog");
    const panelButton = panel && document.querySelector<HTMLElement>("#body .primary:not([aria-disabled])");
    if (newDialog) {
      if (!newDialog.open) this.openDialog(newDialog);
    } else if (mayTakeFocus()) {
      if (panelButton && !this.panelWasReady) panelButton.focus({ preventScroll: true });
      else if (page !== oldPage || !hadFocus?.isConnected) this.focusPage(page, page !== oldPage);
    }
    this.panelWasReady = panelButton !== null;
  }

  private dress(tree: View): { fits: boolean; flanked: boolean } {
    const { title, language, palette, motion, swipes, busy, scenery, stage, aside, dialog } = tree;
    const root = document.documentElement;
    const aspect = stage?.type === "picture" ? stage.aspect : 1;
    // A dialog stops the swipes, but the page behind it must keep its shape.
    const fits = dialog ? root.classList.contains("fits") : swipes && (scenery !== null || !aside.length);
    const flanked = aside.length > 0 && wide.matches;
    const states = { motion, swipes, fits, flanked, staged: stage, scenic: scenery };
    const classes = Object.entries(states).flatMap(([name, on]) => (on ? [name] : []));
    const attributes = {
      lang: language,
      "data-page": tree.page,
      class: classes.join(" "),
      style: `${declarations(palette)};--aspect:${aspect}`,
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (root.getAttribute(name) !== value) root.setAttribute(name, value);
    }
    if (busy !== this.shown?.busy) byId("page").setAttribute("aria-busy", `${busy}`);
    if (document.title !== title) document.title = title;
    if (palette.ground !== this.shown?.palette.ground) {
      document.querySelector("meta[name=theme-color]")?.setAttribute("content", cssColor(palette.ground));
    }
    return { fits, flanked };
  }

  private openDialog(dialog: HTMLDialogElement): void {
    dialog.showModal();
    // A modal dialog makes all else inert, and messages must still be heard and dismissed.
    dialog.append(this.notices, this.speech);
    const first =
      dialog.querySelector<HTMLElement>("textarea, .primary") ?? dialog.querySelector<HTMLElement>("button:not(.icon)");
    first?.focus({ preventScroll: true });
    if (first instanceof HTMLTextAreaElement) first.select();
  }

  private focusPage(page: string, isNew: boolean): void {
    const remembered = document.querySelector<HTMLElement>(`button[data-id="${this.lastFocus.get(page)}"]`);
    const target = remembered ?? document.querySelector<HTMLElement>("h1");
    if (target && !remembered) target.tabIndex = -1;
    target?.focus({ preventScroll: !isNew || isEmbedded });
  }
}
