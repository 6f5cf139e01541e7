// The HTML for each kind of widget.

import { isNumber, STROKE, setNumber } from "../shared/digits";
import { cssColor } from "../shared/paint";
import type { Table, Widget } from "../shared/protocol";
import { type Node, node } from "./dom";

type Builders = { [Name in Widget["type"]]: (fields: Widget & { type: Name }, children: Node[]) => Node };

const HEADINGS: Record<string, string> = { logo: "h1", title: "h1", heading: "h2" };

function icon(path: string): Node {
  return node("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, [node("path", { d: path })]);
}

function span(text: string, className?: string): Node {
  return node("span", { class: className }, text);
}

/** A number in the game's own digits, followed by its text for screen readers. `align` is SVG's. */
function figure(text: string, align = "xMid"): Node[] {
  if (!isNumber(text)) return [span(text)];
  const signs: Node[] = [];
  const width = setNumber(text, (d, left) => signs.push(node("path", { d, transform: `translate(${left})` })));
  const viewBox = `0 ${-STROKE / 2} ${width} ${100 + STROKE}`;
  const attributes = { class: "number", viewBox, preserveAspectRatio: `${align}YMid`, "aria-hidden": true };
  return [node("svg", attributes, signs), span(text)];
}

/** Keeps Chinese words whole in a text that says where it may break. */
function wrapping(text: string): string | undefined {
  return text.includes("\u00a0") ? "word-break:keep-all" : undefined;
}

function table(label: string, { columns, cells, names }: Table): Node {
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

const container = (_: unknown, children: Node[]): Node => node("div", {}, children);

const BUILDERS: Builders = {
  text: ({ text, style, centered }) =>
    node(HEADINGS[style] ?? "p", { class: `${style}${centered ? " centered" : ""}`, style: wrapping(text) }, text),
  stat: ({ label, value, badge, style, gain }) =>
    node("div", { class: style, role: "group", "aria-label": label, style: `--digits:${value.length}` }, [
      node("span", {}, [span(label), ...(badge ? [node("mark", {}, badge)] : [])]),
      node("b", {}, figure(value, { boxed: "xMid", lead: "xMin", trailing: "xMax" }[style])),
      ...(gain
        ? [
            node(
              "i",
              { "aria-hidden": true, "data-key": value, style: `animation-duration:${gain.durationMs}ms` },
              gain.text,
            ),
          ]
        : []),
    ]),
  // Not `disabled`: a button that loses its use under the keyboard must keep the focus.
  button: ({ label, icon: path, style, enabled }) =>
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
  choice: ({ label, options, selected, compact }) =>
    node("div", { role: "group", "aria-label": label }, [
      ...(compact ? [] : [span(label, "label")]),
      node(
        "div",
        {},
        options.map((option, index) =>
          node("button", { "data-value": index, "aria-pressed": index === selected }, option),
        ),
      ),
    ]),
  slider: ({ label, value, max, text }) =>
    node("input", { type: "range", "aria-label": label, "aria-valuetext": text, max, value }),
  field: ({ label, value, placeholder }) =>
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
  meter: ({ label, icon: path, text, fraction, strong }) =>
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
  link: ({ label, address }) => node("a", { href: address, target: "_blank", rel: "noopener noreferrer" }, label),
  item: ({ id, title, detail, badge }) => {
    const style = badge
      ? `background:${cssColor(badge.fill)};color:${cssColor(badge.ink)};--digits:${badge.text.length}`
      : undefined;
    return node(id ? "button" : "div", {}, [
      node(
        "span",
        { class: badge?.icon ? "badge small" : "badge", style },
        badge?.icon ? [icon(badge.icon)] : badge ? figure(badge.text) : "",
      ),
      node("span", {}, [span(title), node("small", { style: wrapping(detail) }, detail)]),
    ]);
  },
  picture: ({ label, aspect, table: grid }) =>
    node("div", { style: label ? `aspect-ratio:${aspect}` : undefined }, [
      node("canvas", grid || !label ? { "aria-hidden": true } : { role: "img", "aria-label": label }),
      ...(grid ? [table(label, grid)] : []),
    ]),
  row: container,
  readout: container,
  card: container,
  list: container,
  panel: ({ label, opacity }, children) =>
    node("section", { "aria-label": label, style: `opacity:${opacity}` }, children),
  dialog: ({ title }, children) =>
    node("dialog", { "aria-label": title }, [node("div", {}, [node("h2", { class: "title" }, title), ...children])]),
  notice: ({ text, warning }, children) =>
    node("aside", { class: warning ? "warning" : "", role: "note", "aria-label": text }, [
      node("p", {}, text),
      ...children,
    ]),
};

export function nodeOf(widget: Widget): Node {
  const { type, id, grow, children } = widget;
  const build = BUILDERS[type] as (fields: Widget, children: Node[]) => Node;
  const [inner, [first]] = [children.map(nodeOf), children];
  // Buttons beside an item act on it, and every row's have the same names.
  if (type === "row" && first?.type === "item") {
    for (const { attributes } of inner.slice(1)) attributes["aria-description"] = `${first.title}, ${first.detail}`;
  }
  const built = build(widget, inner);
  built.attributes.class = `${type} ${built.attributes.class ?? ""}${grow ? " grow" : ""}`;
  built.attributes["data-id"] = id || undefined;
  return built;
}
