// Shows a tree, and keeps the focus somewhere sensible as pages, dialogs and panels come and go.

import { byId, reconcile } from "./dom";
import type { Tree } from "./tree";
import { nodeOf } from "./widgets";

function focusedId(): string | undefined {
  return document.activeElement?.closest<HTMLElement>("[data-id]")?.dataset.id;
}

export class Page {
  private shown: Tree | undefined;
  /** By page: the control to return to. */
  private readonly lastFocus = new Map<string, string | undefined>();
  private readonly floating = byId("floating");
  private panelWasReady = false;

  constructor() {
    const measure = (): void =>
      document.body.style.setProperty("--visible", `${document.documentElement.clientHeight}px`);
    if (CSS.supports("height", "1dvh")) return;
    measure();
    addEventListener("resize", measure);
  }

  show(tree: Tree): void {
    const { page, header, stage, panel, body, aside, dialog, notices } = tree;
    const oldPage = this.shown?.page;
    const oldDialog = document.querySelector("dialog");
    const hadFocus = document.activeElement;
    if (oldPage !== undefined && !oldDialog) this.lastFocus.set(oldPage, focusedId());

    this.dress(tree);
    if (oldDialog && oldDialog.dataset.id !== dialog[0]?.id) {
      document.body.append(this.floating);
      oldDialog.close();
    }
    if (page !== oldPage) for (const part of ["header", "body"]) reconcile(byId(part), []);
    reconcile(byId("header"), header.map(nodeOf));
    reconcile(byId("stage"), stage.map(nodeOf));
    reconcile(byId("body"), [...panel, ...body].map(nodeOf));
    reconcile(byId("aside"), aside.map(nodeOf));
    reconcile(byId("dialog"), dialog.map(nodeOf));
    reconcile(byId("notices"), notices.map(nodeOf));
    if (tree.part !== this.shown?.part) byId("body").scrollTop = 0;
    this.shown = tree;

    const newDialog = document.querySelector("dialog");
    const panelButton = document.querySelector<HTMLElement>(".panel .primary:not([aria-disabled])");
    if (newDialog) {
      if (!newDialog.open) this.openDialog(newDialog);
    } else if (panelButton && !this.panelWasReady) panelButton.focus();
    else if (page !== oldPage || !hadFocus?.isConnected) this.focusPage(page, page !== oldPage);
    this.panelWasReady = panelButton !== null;
  }

  private dress(tree: Tree): void {
    const { title, language, palette, motion, swipes, busy, stage, panel, aside, dialog, notices } = tree;
    const root = document.documentElement;
    const [picture] = stage;
    const aspect = picture?.type === "picture" ? picture.aspect : 1;
    // A dialog stops the swipes, but the page behind it must keep its shape.
    const fits = dialog.length ? root.classList.contains("fits") : swipes;
    const states = { motion, swipes, fits, staged: picture, ended: panel.length, flanked: aside.length };
    const classes = Object.entries(states).flatMap(([name, on]) => (on ? [name] : []));
    const attributes = {
      lang: language,
      class: classes.join(" "),
      style: `${palette};--aspect:${aspect};--notices:${notices.length * 3.5}rem`,
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (root.getAttribute(name) !== value) root.setAttribute(name, value);
    }
    if (busy !== this.shown?.busy) byId("page").setAttribute("aria-busy", `${busy}`);
    if (document.title !== title) document.title = title;
    if (palette !== this.shown?.palette) {
      document
        .querySelector("meta[name=theme-color]")
        ?.setAttribute("content", root.style.getPropertyValue("--ground"));
    }
  }

  private openDialog(dialog: HTMLDialogElement): void {
    dialog.showModal();
    // A modal dialog makes all else inert, and messages must still be heard and dismissed.
    dialog.append(this.floating);
    const first =
      dialog.querySelector<HTMLElement>("textarea, .primary") ?? dialog.querySelector<HTMLElement>("button:not(.icon)");
    first?.focus({ preventScroll: true });
    if (first instanceof HTMLTextAreaElement) first.select();
  }

  private focusPage(page: string, isNew: boolean): void {
    if (isNew) byId("body").scrollTop = 0;
    const remembered = document.querySelector<HTMLElement>(`button[data-id="${this.lastFocus.get(page)}"]`);
    const target = remembered ?? document.querySelector<HTMLElement>("h1");
    if (target && !remembered) target.tabIndex = -1;
    target?.focus({ preventScroll: !isNew });
  }
}
