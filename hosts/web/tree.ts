// The widget tree as crates/wasm/src/web/tree.rs writes it.

import type { ByteText, Color, Drawing, Effect, Wake } from "../shared/protocol";

export interface Table {
  columns: number;
  cells: string[];
  /** Only pressable cells have names. */
  names: string[];
}

export interface Kinds {
  text: { text: string; style: string; centered: boolean };
  stat: { label: string; value: string; gain?: { text: string; ms: number } };
  button: { label: string; icon: string; style: string; enabled: boolean };
  choice: { label: string; options: string[]; selected: number; compact: boolean };
  slider: { label: string; value: number; max: number; text: string };
  field: { label: string; value: string; placeholder: string };
  meter: { label: string; icon: string; text: string; fraction: number; strong: boolean };
  item: { title: string; detail: string; badge?: { text: string; icon: string; fill: Color; ink: Color } };
  picture: { label: string; aspect: number; table?: Table };
  row: unknown;
  card: unknown;
  list: unknown;
  panel: { label: string; opacity: number };
  dialog: { title: string };
  notice: { text: string; warning: boolean };
}

type Kind = { [Name in keyof Kinds]: { type: Name } & Kinds[Name] }[keyof Kinds];
export type Widget = Kind & { id: string; grow: boolean; children: Widget[] };

export interface Tree extends Record<"header" | "stage" | "panel" | "body" | "aside" | "dialog" | "notices", Widget[]> {
  page: string;
  /** Counts the lists that one page has shown in turn. */
  part: number;
  bookmark: ByteText;
  title: string;
  language: string;
  /** CSS declarations. */
  palette: string;
  motion: boolean;
  swipes: boolean;
  canGoBack: boolean;
  busy: boolean;
  /** There are moves that storage has not taken. */
  unsaved: boolean;
}

/** The tree and the drawings, which go by their pictures' ids, are sent only when they have changed. */
export interface Reply {
  effects: Effect[];
  wake: Wake;
  tree?: Tree;
  drawings: Record<string, Drawing>;
}
