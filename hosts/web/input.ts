// Browser events, as the app's events.

import { type AppEvent, type Effect, type Phase, pointerEvent } from "../shared/protocol";

const POINTER_PHASES: Phase[] = ["down", "move", "up", "cancel"];

function idOf(target: EventTarget | null): string {
  return (target as Element).closest?.<HTMLElement>("[data-id]")?.dataset.id ?? "";
}

/** A modal dialog would otherwise let Tab escape to the browser's own controls. */
function wrapTab(event: KeyboardEvent): void {
  const stops = [...document.querySelectorAll<HTMLElement>("dialog :is(button, textarea, input)")];
  if (event.shiftKey) stops.reverse();
  if (document.activeElement !== stops[stops.length - 1]) return;
  event.preventDefault();
  stops[0]?.focus();
}

/** A page opens with the focus on its heading, which is outside the part that scrolls. */
function scrollBody({ key, target }: KeyboardEvent): void {
  // The failure screen has none.
  const body = document.getElementById("body");
  if (!body || body.contains(target as Node) || document.querySelector("dialog")) return;
  const page = body.clientHeight * 0.9;
  const distance = { ArrowDown: 40, ArrowUp: -40, PageDown: page, PageUp: -page }[key];
  if (distance) body.scrollBy(0, distance);
}

const isOnButton = ({ target }: Event): boolean => Boolean((target as Element).closest?.("button"));

/** A page that takes swipes and also scrolls takes them only on its stage. */
function mayScroll(event: Event): boolean {
  return Boolean((event.target as Element).closest?.(".swipes:not(.fits) :is(#body, #aside)"));
}

export function listenForInput(send: (event: AppEvent) => Effect[]): void {
  const isUsed = ({ shiftKey: shift, ctrlKey, altKey, metaKey, code, key }: KeyboardEvent): boolean => {
    const effects = send({ type: "key", value: { code, key, shift, command: ctrlKey || altKey || metaKey } });
    return effects.some(({ type }) => type === "key-used");
  };
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    const isText = target instanceof HTMLTextAreaElement;
    if (key === "Tab") wrapTab(event);
    if (event.isComposing) return;
    if (isText && key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      send({ type: "press", value: idOf(target) });
    } else if ((key === "Escape" || !(isText || target instanceof HTMLInputElement)) && isUsed(event))
      event.preventDefault();
    else scrollBody(event);
  });

  for (const phase of POINTER_PHASES) {
    addEventListener(`pointer${phase}`, (event) => {
      const isIdle = phase === "down" ? event.button !== 0 || mayScroll(event) : phase === "move" && !event.buttons;
      if (!isIdle) send(pointerEvent(phase, event.pointerId, event.clientX, event.clientY, isOnButton(event)));
    });
  }
  // iOS lets a drag bounce or refresh the page in spite of touch-action.
  const holdPage = (event: TouchEvent): void => {
    const isZoomed = (visualViewport?.scale ?? 1) > 1.01;
    // On a button it would also cancel the click of a tap that drifts.
    if (isZoomed || !event.cancelable || isOnButton(event) || mayScroll(event)) return;
    if (event.touches?.length === 1 && document.querySelector(".swipes")) event.preventDefault();
  };
  addEventListener("touchmove", holdPage, { passive: false });

  // A selection dragged out of a dialog ends in a click on its backdrop, which must not close it.
  let pressed: EventTarget | null = null;
  addEventListener("pointerdown", (event) => {
    pressed = event.target;
  });
  addEventListener("click", ({ target, detail }) => {
    const button = (target as Element).closest("button");
    const [id, value] = [idOf(target), button?.dataset.value];
    if (button) send(value === undefined ? { type: "press", value: id } : { type: "set", value: [id, Number(value)] });
    else if (target instanceof HTMLDialogElement && pressed === target) send({ type: "back" });
    // Only the keyboard leaves the focus on a button of the board's page, where a stray Space would press it.
    if (detail && document.querySelector(".swipes")) document.querySelector<HTMLElement>("#page button:focus")?.blur();
  });
  addEventListener("input", ({ target }) => {
    if (target instanceof HTMLTextAreaElement) send({ type: "type", value: [idOf(target), target.value] });
    else if (target instanceof HTMLInputElement && target.type === "range")
      send({ type: "set", value: [idOf(target), target.valueAsNumber] });
  });
  // Android's back gesture closes a dialog without a key.
  const closeDialog = (event: Event): void => {
    if (!(event.target instanceof HTMLDialogElement)) return;
    event.preventDefault();
    send({ type: "back" });
  };
  addEventListener("cancel", closeDialog, true);
}
