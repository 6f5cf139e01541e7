// The publisher's choices, which `tilewise export --config` writes. All that is absent is the default.

/** 0xRRGGBBAA. */
type Color = number;
type Accent = Record<"accent" | "hover" | "pressed" | "ink", Color>;

export interface Brand {
  /** By language code. */
  names?: Record<string, string>;
  language?: string;
  size?: string;
  odds?: string;
  light?: Accent;
  dark?: Accent;
  /** By the number on the tile. */
  tiles?: Record<string, { fill: Color; ink: Color }>;
  notices?: string[];
  /** On the web: the address that shared links lead to. */
  url?: string;
  /** On the web: what goes before each key in storage. */
  prefix?: string;
  /** In WeChat: the icon's path in the package. */
  icon?: string;
}
