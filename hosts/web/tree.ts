// The widget tree as crates/wasm/src/web/tree.rs writes it.

import type { Color, Drawing, Effect, Wake } from "../shared/protocol";

/** Only pressable cells have names. */
export type Table = [columns: number, cells: string[], names: string[]];

export interface Kinds {
  text: [text: string, style: string, centered: boolean];
  stat: [label: string, value: string, gain: string, gainMs: number];
  button: [label: string, icon: string, style: string, enabled: boolean];
  choice: [label: string, options: string[], selected: number, compact: boolean];
  slider: [label: string, value: number, max: number, text: string];
  field: [label: string, value: string, placeholder: string];
  meter: [label: string, icon: string, text: string, fraction: number, strong: boolean];
  item: [title: string, detail: string, badge: [text: string, fill: Color, ink: Color] | null];
  picture: [label: string, aspect: number, table: Table | null];
  row: [];
  card: [];
  list: [];
  panel: [label: string, opacity: number];
  dialog: [title: string];
  notice: [text: string, warning: boolean];
}

export type Kind = { [Name in keyof Kinds]: [Name, ...Kinds[Name]] }[keyof Kinds];
export type Widget = [id: string, grow: boolean, children: Widget[], kind: Kind];

export type Tree = [
  page: string,
  title: string,
  language: string,
  palette: string,
  motion: boolean,
  swipes: boolean,
  canGoBack: boolean,
  header: Widget[],
  stage: Widget[],
  panel: Widget[],
  body: Widget[],
  dialog: Widget[],
  notices: Widget[],
];

/** The tree and the drawings are sent only when they have changed. */
export type Reply = [effects: Effect[], wake: Wake, tree: Tree | null, drawings: [id: string, drawing: Drawing][]];
