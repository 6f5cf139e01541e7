// Generated from the Rust types. Do not edit it, but run:
// cargo test -p tilewise-wasm --features typescript --test typescript

/**
 * What differs between hosts.
 */
export type Abilities = { pickFiles: boolean, saveFiles: boolean, vibration: boolean, keyboard: boolean, knowsTheme: boolean,
/**
 * The browser deletes the saves of a site that is not used for a week, or of a frame when it quits.
 */
forgetsSaves: boolean,
/**
 * It can put the game on a home screen, where they are spared.
 */
hasHomeScreen: boolean,
/**
 * The game lies in a frame on another site.
 */
isInForeignFrame: boolean,
/**
 * A picture is shared by itself, and not only with a link.
 */
posters: boolean,
/**
 * The game lies in another page, which wants each [`crate::Effect::Report`].
 */
isEmbedded: boolean,
/**
 * The host turns the authorization `WeChat` into the player's identity, so they must agree first.
 */
signsIn: boolean,
/**
 * The app came without its later part: see [`crate::Effect::Load`].
 */
isSplit: boolean, };

export type Align = "left" | "center" | "right";

export type AppEvent = { "type": "tick" }
  | { "type": "key", "value": Key }
  | { "type": "pointer", "value": Pointer }
  | { "type": "press", "value": string }
  | { "type": "set", "value": [string, number] }
  | { "type": "type", "value": [string, string] }
  | { "type": "back" }
  | { "type": "link", "value": string }
  | { "type": "share-wanted" }
  | { "type": "hidden" }
  | { "type": "shown" }
  | { "type": "store-changed" }
  | { "type": "system", "value": System }
  | { "type": "wide", "value": boolean }
  | { "type": "friends", "value": Consent }
  | { "type": "archive", "value": ArchiveReply }
  | { "type": "fetched", "value": Fetched }
  | { "type": "kept-best", "value": number }
  | { "type": "file", "value": FilePiece }
  | { "type": "paste", "value": string }
  | { "type": "outcome", "value": Outcome }
  | { "type": "loaded" }
  | { "type": "load-failed" }
  | { "type": "outdated", "value": { failed: boolean, } }
  | { "type": "engine-loading", "value": number }
  | { "type": "engine-failed" }
  | { "type": "answer", "value": [number, string] };

export type ArchiveReply = { "type": "done", "value": Array<string> }
  | { "type": "conflict" }
  | { "type": "failed" };

/**
 * The archive holds named texts, called pages. An absent page is an empty text. There is one
 * request at a time, and each gets one [`ArchiveReply`].
 */
export type ArchiveRequest = { "type": "read", "value": Array<string> }
  | { "type": "write", "value": Array<PageWrite> }
  | { "type": "list" };

/**
 * A small tile at the start of an item.
 */
export type Badge = { text: string,
/**
 * In place of the text, on a smaller tile.
 */
icon: Icon | null, fill: Color, ink: Color, };

export type Brand = {
/**
 * A language's code, and the game's name in it.
 */
names: Array<[string, string]>,
/**
 * A code, for a player who has chosen no language. Without one, the system decides.
 */
language: string | null,
/**
 * Of a new player's games.
 */
rules: RuleNames,
/**
 * Light, then dark.
 */
palettes: [Palette, Palette],
/**
 * A language's code and its palettes, where the tiles have labels in it.
 */
labelled: Array<[string, [Palette, Palette]]>,
/**
 * The address of the privacy page.
 */
privacy: string | null,
/**
 * Lines at the foot of the menu.
 */
notices: Array<string>,
/**
 * The address of a `tilewise serve`, ending in `/`. It may be relative to the page.
 */
server: string | null,
/**
 * The key under which WeChat keeps the best score at those rules.
 */
rankKey: string | null, };

export type ButtonStyle = "primary" | "plain" | "quiet" | "danger" | "tool" | "main-tool" | "icon" | "assistive";

/**
 * `0xRRGGBBAA`.
 */
export type Color = number;

export type Consent = "unasked" | "given" | "refused" | "failed";

/**
 * Shapes in their own units, painted in order.
 */
export type Drawing = { width: number, height: number, shapes: Array<Shape>, };

export type Effect = { "type": "key-used" }
  | { "type": "announce", "value": string }
  | { "type": "vibrate", "value": { strong: boolean, } }
  | { "type": "sound", "value": Array<Tone> }
  | { "type": "forget-link" }
  | { "type": "share", "value": { text: string, query: string, card: Drawing, } }
  | { "type": "copy", "value": string }
  | { "type": "read-clipboard" }
  | { "type": "pick-file" }
  | { "type": "file-part", "value": string }
  | { "type": "save-file", "value": { name: string, bytes: string, } }
  | { "type": "save-picture", "value": Drawing }
  | { "type": "archive", "value": ArchiveRequest }
  | { "type": "fetch", "value": { id: number, url: string,
/**
 * The value of that header.
 */
authorization: string, body: string, } }
  | { "type": "report", "value": Report }
  | { "type": "friends", "value": FriendsCall }
  | { "type": "load" }
  | { "type": "prefetch", "value": RuleNames }
  | { "type": "reload" }
  | { "type": "think", "value": { id: number, job: string, } }
  | { "type": "stop-thinking" };

/**
 * What a publisher shows on a tile besides its number.
 */
export type Face = { label: Name | null,
/**
 * By its name in the host.
 */
picture: Name | null, };

/**
 * The reply to the [`crate::Effect::Fetch`] with this id.
 */
export type Fetched = { id: number,
/**
 * HTTP's, or 0 if the server was not reached.
 */
status: number, body: string, };

/**
 * Files that are picked or dropped come one after another, each in pieces until it is whole.
 */
export type FilePiece = { name: string,
/**
 * Of the whole file. One that is over [`MAX_FILE_BYTES`] is not read, and has one empty piece.
 */
size: number, bytes: string,
/**
 * It cannot be read, and no more of it comes.
 */
hasFailed: boolean,
/**
 * Among the `count` files that were chosen together, from 0.
 */
place: number, count: number, };

export type Frame = { view: View,
/**
 * Each with its picture's id.
 */
drawings: Array<[string, Drawing]>, };

export type FriendsCall = { "type": "ask" }
  | { "type": "open-settings" }
  | { "type": "offer", "value": Array<Score> }
  | { "type": "show", "value": Ranking }
  | { "type": "turn", "value": Turn }
  | { "type": "hide" };

/**
 * Points that float up from a figure and fade.
 */
export type Gain = { text: string,
/**
 * Of the whole rise, for a host that can animate it unaided.
 */
durationMs: number, };

/**
 * A host sees it as an SVG path.
 */
export type Icon = string;

export type Input = { "type": "resize", "value": Window }
  | { "type": "wheel", "value": number }
  | { "type": "typed", "value": string }
  | { "type": "confirmed", "value": string }
  | { "type": "keyboard-height", "value": number }
  | { "type": "keyboard-closed" } | AppEvent;

export type Key = {
/**
 * The physical key, as in `KeyW`.
 */
code: string,
/**
 * What the key means in the player's layout.
 */
key: string, shift: boolean,
/**
 * Ctrl, Alt or Meta is held.
 */
command: boolean, };

/**
 * What the app needs to start.
 */
export type Launch = {
/**
 * Random bits, from which all seeds and ids are drawn.
 */
entropy: [number, number], abilities: Abilities, system: System, brand: Partial<Brand>,
/**
 * The address that a shared query is appended to. Empty where sharing needs none.
 */
address: string,
/**
 * The query that the game was opened with, without its `?`.
 */
query: string,
/**
 * After a reload: the last [`crate::App::bookmark`].
 */
bookmark: string,
/**
 * The keys and touches that came while a web page showed its [`crate::Opening`].
 */
earlyInput: Array<AppEvent>, };

/**
 * A publisher's text. It is read once and never freed, so that a palette can be copied.
 */
export type Name = string;

/**
 * By the system's theme, which may have changed by then.
 */
export type Opening = { light: Frame, dark: Frame, };

/**
 * How an effect ended, where the player should hear of it.
 */
export type Outcome = "copied" | "copy-failed" | "paste-failed" | "file-failed";

export type Output = { "type": "show-keyboard", "value": string }
  | { "type": "hide-keyboard" }
  | { "type": "paint", "value": { drawing: Drawing, dark: boolean, } } | Effect;

/**
 * What a host needs of a palette. Tiles and scenery reach it as shapes.
 */
export type PageColors = { dark: boolean, ground: Color, surface: Color, well: Color, wellPressed: Color, ink: Color, muted: Color, button: Color, buttonHover: Color, buttonPressed: Color, onButton: Color, accent: Color, danger: Color, scrim: Color, board: Color, };

export type PageWrite = { name: string,
/**
 * The page's first line when it was read.
 */
was: string, text: string, };

/**
 * One theme, light or dark.
 */
export type Palette = { dark: boolean, ground: Color,
/**
 * Cards, lists, panels and dialogs.
 */
surface: Color,
/**
 * Plain buttons, fields and tracks.
 */
well: Color, wellPressed: Color, ink: Color, muted: Color,
/**
 * Primary buttons, the chosen option, and filled tracks.
 */
button: Color, buttonHover: Color, buttonPressed: Color, onButton: Color,
/**
 * The best direction, a strong meter, and the focus ring.
 */
accent: Color, danger: Color,
/**
 * Laid over the page behind a dialog.
 */
scrim: Color, board: Color, cell: Color,
/**
 * The sun or the moon, and celebrations. No text stands on it.
 */
sun: Color,
/**
 * From 2 upwards.
 */
tiles: [TileColors, TileColors, TileColors, TileColors, TileColors, TileColors, TileColors, TileColors, TileColors, TileColors, TileColors, TileColors, TileColors, TileColors, TileColors, TileColors, TileColors, TileColors], tileStyle: TileStyle,
/**
 * From 2 upwards, as far as there are any.
 */
faces: Array<Face>, scenery: Scenery, };

export type Phase = "down" | "move" | "up" | "cancel";

/**
 * A finger or a pressed mouse, in CSS pixels.
 */
export type Pointer = { phase: Phase, id: number, x: number, y: number,
/**
 * It is on something that a tap would press.
 */
isOnControl: boolean, };

export type Ranking = { list: string, round: number, palette: PageColors, loading: string, failed: string, noFriends: string, unranked: string,
/**
 * With `{rank}` and `{total}` to be filled in.
 */
ownPlace: string, };

export type Rect = { x: number, y: number, width: number, height: number, };

/**
 * A drawing without the shapes that its picture has in the same places already.
 */
export type Redrawing = { width: number, height: number, shapes: Array<Shape | null>, };

/**
 * How the live game stands.
 */
export type Report = { rules: RuleNames, score: number, moves: number,
/**
 * The largest. It is an exponent in the app, and the number on the tile in a host.
 */
tile: number,
/**
 * Practice counts as assisted, since it may start from any board.
 */
isAssisted: boolean, isOver: boolean, };

/**
 * Such as `4x4` and `classic`.
 */
export type RuleNames = { size: string, odds: string, };

/**
 * What stands above the board, and on a shared picture.
 */
export type Scenery = { "type": "mountains" }
  | { "type": "steps" }
  | { "type": "picture", "value": { source: Name, width: number, height: number, } };

export type Score = { list: string,
/**
 * The day's seed in the daily list, and otherwise 0.
 */
round: number, points: number, };

export type Shape = { "type": "box", radius: number, color: Color, x: number, y: number, width: number, height: number, }
  | { "type": "text", text: string, x: number, y: number, size: number, maxWidth: number, align: Align, bold: boolean, color: Color, }
  | { "type": "line", points: Array<[number, number]>, width: number, color: Color, }
  | { "type": "polygon", points: Array<[number, number]>, color: Color, }
  | { "type": "outline", path: string, color: Color, x: number, y: number, width: number, height: number, }
  | { "type": "image", source: string, x: number, y: number, width: number, height: number, }
  | { "type": "group", scale: number, opacity: number, shapes: Array<Shape>, x: number, y: number, width: number, height: number, };

/**
 * The first thing that a host sends.
 */
export type Start = { "type": "launch", "value": Launch };

export type StatStyle = "boxed" | "lead" | "trailing";

/**
 * The player's system preferences.
 */
export type System = {
/**
 * A tag such as `zh-CN` or `en_GB`.
 */
language: string, dark: boolean, reducedMotion: boolean, };

/**
 * What a picture shows, as an even grid that covers it.
 */
export type Table = { columns: number,
/**
 * In reading order.
 */
cells: Array<string>,
/**
 * What a screen reader calls each cell. Only pressable cells have names.
 */
names: Array<string>, };

export type TextStyle = "logo" | "title" | "heading" | "body" | "caption" | "warning" | "passage";

export type TileColors = { fill: Color,
/**
 * Of the digits.
 */
ink: Color,
/**
 * Of the land at the foot of a [`TileStyle::Ridged`] tile, which lies clear of the digits.
 */
ridge: Color, };

export type TileStyle = "ridged" | "raised" | "flat";

/**
 * A note that is struck and dies away.
 */
export type Tone = { hertz: number, delayMs: number, lengthMs: number,
/**
 * In percent of full scale.
 */
volume: number, };

export type Tree = { view: View, bookmark: string, };

export type Turn = "back" | "top" | "own" | "on";

/**
 * A whole frame.
 *
 * Upright, a page is its header, stage, body and aside in one column. A wide window sets them side
 * by side. The stage is always wholly visible, and the rest scrolls unless the page [`View::fits`].
 * Nothing lies over anything else, apart from a dialog.
 */
export type View = {
/**
 * Names the page. A new name means a new page, scrolled to its top.
 */
page: string,
/**
 * Which part of a long list it shows. A new part is scrolled to its top as well.
 */
part: number, title: string,
/**
 * A language tag.
 */
language: string, palette: PageColors,
/**
 * Whether the host may animate things of its own, such as a dialog's entrance.
 */
motion: boolean,
/**
 * Whether drags are swipes: anywhere on a page that fits, and on the stage of one that scrolls.
 */
swipes: boolean,
/**
 * Whether [`crate::Event::Back`] has somewhere to go.
 */
canGoBack: boolean,
/**
 * Whether a page that was asked for is still on its way.
 */
busy: boolean,
/**
 * Whether leaving now would lose moves.
 */
unsaved: boolean, header: Array<Widget>,
/**
 * A picture that fills the spare height above the stage of a page that fits. It is only decoration.
 */
scenery: Widget | null,
/**
 * A picture.
 */
stage: Widget | null,
/**
 * A [`Kind::Panel`]. It stands where the notices do on a page that fits, and else heads the body.
 */
panel: Widget | null, body: Array<Widget>,
/**
 * A third column in a wide window. Elsewhere it follows the body.
 */
aside: Array<Widget>,
/**
 * A [`Kind::Dialog`]. While it is open, the page takes no input.
 */
dialog: Widget | null,
/**
 * [`Kind::Notice`]s. They stand above the stage of a page that fits, and else at the foot of the
 * page or the dialog.
 */
notices: Array<Widget>, };

export type WeChatReply = { outputs: Array<Output>,
/**
 * Milliseconds until the next tick: 0 for the next frame, and none for never.
 */
wake: number | null, };

/**
 * The tree and the drawings are sent only when they have changed.
 */
export type WebReply = { effects: Array<Effect>,
/**
 * Milliseconds until the next tick: 0 for the next frame, and none for never.
 */
wake: number | null, tree: Tree | null,
/**
 * Each with its picture's id.
 */
drawings: Array<[string, Redrawing]>,
/**
 * For the next visit. It comes whenever the page is hidden.
 */
opening: Opening | null, };

export type Widget = {
/**
 * Stable, and unique in its view. Empty unless the widget takes input or is a picture.
 */
id: string, children: Array<Widget>,
/**
 * In a row, the growing widgets share the spare width equally; the rest take what they need.
 */
grow: boolean, } & ({ "type": "text", text: string, style: TextStyle, centered: boolean, }
  | { "type": "stat", label: string, value: string,
/**
 * A word in a pill after the label, or nothing.
 */
badge: string, style: StatStyle, gain: Gain | null, }
  | { "type": "button", label: string, icon: Icon | null, style: ButtonStyle, enabled: boolean, }
  | { "type": "choice", label: string, options: Array<string>, selected: number, compact: boolean, }
  | { "type": "slider", label: string, value: number, max: number, text: string, }
  | { "type": "field", label: string, value: string, placeholder: string, }
  | { "type": "meter", label: string, icon: Icon | null, text: string, fraction: number, strong: boolean, }
  | { "type": "link", label: string, address: string, }
  | { "type": "item", badge: Badge | null, title: string, detail: string, }
  | { "type": "picture", label: string,
/**
 * The tree has only its width over its height, and so stays the same while it moves.
 */
aspect: number, table: Table | null, }
  | { "type": "row" }
  | { "type": "readout" }
  | { "type": "card" }
  | { "type": "list" }
  | { "type": "panel", label: string, opacity: number, }
  | { "type": "dialog", title: string, }
  | { "type": "notice", text: string, warning: boolean, });

/**
 * What the system reports, in CSS pixels. The safe area and the capsule may be absent or wrong.
 */
export type Window = { width: number, height: number, statusBar: number, safeArea: Rect | null, capsule: Rect | null, };
