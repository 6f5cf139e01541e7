// The HTML for each kind of widget.

import { cssColor } from "../shared/paint";
import { type Node, node } from "./dom";
import type { Kinds, Table, Widget } from "./tree";

type Builders = { [Name in keyof Kinds]: (children: Node[], ...fields: Kinds[Name]) => Node };

const HEADINGS: Record<string, string> = { logo: "h1", title: "h1", heading: "h2" };

function icon(path: string): Node {
  return node("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, [node("path", { d: path })]);
}

function span(text: string, className?: string): Node {
  return node("span", { class: className }, text);
}

/** Keeps Chinese words whole in a text that says where it may break. */
function wrapping(text: string): string | undefined {
  return text.includes("\u00a0") ? "word-break:keep-all" : undefined;
}

function table(label: string, [columns, cells, names]: Table): Node {
  const rows: Node[] = [];
  for (let first = 0; first < cells.length; first += columns) {
    const row = cells.slice(first, first + columns).map((text, column) => {
      const name = names[first + column];
      const button = node("button", { "data-value": first + column, "aria-label": name }, [span(text)]);
      return node("td", {}, [name ? button : span(text)]);
    });
    rows.push(node("tr", {}, row));
  }
  return node("table", { "aria-label": label, role: "table" }, [node("tbody", {}, rows)]);
}

const container = (children: Node[]): Node => node("div", {}, children);

const BUILDERS: Builders = {
  text: (_, text, style, centered) =>
    node(HEADINGS[style] ?? "p", { class: `${style}${centered ? " centered" : ""}`, style: wrapping(text) }, text),
  stat: (_, label, value, gain, gainMs) =>
    node("div", { role: "group", "aria-label": label, style: `--digits:${value.length}` }, [
      span(label),
      node("b", {}, value),
      ...(gain
        ? [node("i", { "aria-hidden": true, "data-key": value, style: `animation-duration:${gainMs}ms` }, gain)]
        : []),
    ]),
  // Not `disabled`: a button that loses its use under the keyboard must keep the focus.
  button: (_, label, path, style, enabled) =>
    node(
      "button",
      {
        class: style,
        "aria-disabled": !enabled || undefined,
        ...(style === "icon" && { "aria-label": label, title: label }),
      },
      [...(path ? [icon(path)] : []), ...(style === "icon" ? [] : [span(label)])],
    ),
  // Toggle buttons and not radios, which would take the arrow keys from the game.
  choice: (_, label, options, selected, compact) =>
    node("div", { role: "group", "aria-label": label }, [
      ...(compact ? [] : [span(label, "label")]),
      container(
        options.map((option, index) =>
          node("button", { "data-value": index, "aria-pressed": index === selected }, option),
        ),
      ),
    ]),
  slider: (_, label, value, max, text) =>
    node("input", { type: "range", "aria-label": label, "aria-valuetext": text, max, value }),
  field: (_, label, value, placeholder) =>
    node("label", {}, [
      span(label, "label"),
      node("textarea", {
        placeholder,
        spellcheck: false,
        autocapitalize: "off",
        autocomplete: "off",
        enterkeyhint: "done",
        value,
      }),
    ]),
  meter: (_, label, path, text, fraction, strong) =>
    node(
      "div",
      {
        class: `${strong ? "strong" : ""} ${path ? "pointing" : ""}`,
        role: "meter",
        "aria-label": label,
        "aria-valuenow": Math.round(fraction * 100),
        "aria-valuetext": text,
      },
      [path ? icon(path) : span(label), node("b", {}, text), node("i", { style: `--filled:${fraction * 100}%` })],
    ),
  item: (_, title, detail, badge) => {
    const style = badge
      ? `background:${cssColor(badge[1])};color:${cssColor(badge[2])};--digits:${badge[0].length}`
      : undefined;
    return node("button", {}, [
      node("span", { class: "badge", style }, badge?.[0] ?? ""),
      node("span", {}, [span(title), node("small", { style: wrapping(detail) }, detail)]),
    ]);
  },
  picture: (_, label, aspect, grid) =>
    node("div", { style: `aspect-ratio:${aspect}` }, [
      node("canvas", grid ? { "aria-hidden": true } : { role: "img", "aria-label": label }),
      ...(grid ? [table(label, grid)] : []),
    ]),
  row: container,
  card: container,
  list: container,
  panel: (children, label, opacity) => node("section", { "aria-label": label, style: `opacity:${opacity}` }, children),
  dialog: (children, title) =>
    node("dialog", { "aria-label": title }, [container([node("h2", { class: "title" }, title), ...children])]),
  notice: (children, text, warning) =>
    node("aside", { class: warning ? "warning" : "", "aria-label": text }, [node("p", {}, text), ...children]),
};

export function nodeOf([id, grow, children, [name, ...fields]]: Widget): Node {
  const build = BUILDERS[name] as (children: Node[], ...fields: unknown[]) => Node;
  const inner = children.map(nodeOf);
  const first = children[0]?.[3];
  // Buttons beside an item act on it, and every row's have the same names.
  if (name === "row" && first?.[0] === "item") {
    for (const { attributes } of inner.slice(1)) attributes["aria-description"] = `${first[1]}, ${first[2]}`;
  }
  const built = build(inner, ...fields);
  built.attributes.class = `${name} ${built.attributes.class ?? ""}${grow ? " grow" : ""}`;
  built.attributes["data-id"] = id || undefined;
  return built;
}
