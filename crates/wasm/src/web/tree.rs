//! The widget tree, for `hosts/web/tree.ts`. Drawings travel apart, since they change every frame.

use alloc::string::String;
use core::fmt::Write;

use tilewise_app::view::{Icon, Kind, Palette, View, Widget};

use crate::json::Json;

pub(super) fn write_view(view: &View) -> String {
    let mut json = Json::default();
    json.tagged(view.page).text(&view.title).text(view.language);
    write_palette(&mut json, view.palette);
    json.flag(view.motion).flag(view.swipes).flag(view.can_go_back);
    write_widgets(&mut json, &view.header);
    write_widgets(&mut json, view.stage.as_slice());
    write_widgets(&mut json, view.panel.as_slice());
    write_widgets(&mut json, &view.body);
    write_widgets(&mut json, view.dialog.as_slice());
    write_widgets(&mut json, &view.notices);
    json.close();
    json.0
}

/// As CSS declarations.
fn write_palette(json: &mut Json, palette: &Palette) {
    let mut css =
        String::from(if palette.dark { "color-scheme:dark" } else { "color-scheme:light" });
    for (name, color) in [
        ("ground", palette.ground),
        ("surface", palette.surface),
        ("well", palette.well),
        ("well-pressed", palette.well_pressed),
        ("ink", palette.ink),
        ("muted", palette.muted),
        ("button", palette.button),
        ("button-hover", palette.button_hover),
        ("button-pressed", palette.button_pressed),
        ("on-button", palette.on_button),
        ("accent", palette.accent),
        ("danger", palette.danger),
        ("scrim", palette.scrim),
    ] {
        let _ = write!(css, ";--{name}:#{:08x}", color.0);
    }
    json.text(&css);
}

/// Each is `[id, grow, children, [kind, ...fields]]`.
fn write_widgets(json: &mut Json, widgets: &[Widget]) {
    json.open();
    for widget in widgets {
        json.tagged(&widget.id).flag(widget.grow);
        write_widgets(json, &widget.children);
        write_kind(json, &widget.kind).close().close();
    }
    json.close();
}

fn write_kind<'a>(json: &'a mut Json, kind: &Kind) -> &'a mut Json {
    match kind {
        Kind::Text { text, style, centered } => {
            let style = ["logo", "title", "heading", "body", "caption", "warning"][*style as usize];
            json.tagged("text").text(text).text(style).flag(*centered)
        }
        Kind::Stat { label, value, gain } => {
            // CSS animates the gain, so that the tree stays the same from frame to frame.
            let (text, duration) =
                gain.as_ref().map_or(("", 0), |gain| (&gain.text, gain.duration_ms));
            json.tagged("stat").text(label).text(value).text(text).count(duration)
        }
        Kind::Button { label, icon, style, enabled } => {
            let style = ["primary", "plain", "quiet", "danger", "tool", "icon", "assistive"]
                [*style as usize];
            json.tagged("button").text(label).text(&svg_path(*icon)).text(style).flag(*enabled)
        }
        Kind::Choice { label, options, selected, compact } => {
            json.tagged("choice").text(label).texts(options).count(*selected).flag(*compact)
        }
        Kind::Slider { label, value, max, text } => {
            json.tagged("slider").text(label).count(*value).count(*max).text(text)
        }
        Kind::Field { label, value, placeholder } => {
            json.tagged("field").text(label).text(value).text(placeholder)
        }
        Kind::Meter { label, icon, text, fraction, strong } => json
            .tagged("meter")
            .text(label)
            .text(&svg_path(*icon))
            .text(text)
            .number(*fraction)
            .flag(*strong),
        Kind::Item { badge, title, detail } => {
            json.tagged("item").text(title).text(detail);
            match badge {
                Some(badge) => json.tagged(&badge.text).color(badge.fill).color(badge.ink).close(),
                None => json.null(),
            }
        }
        Kind::Picture { label, drawing, table } => {
            json.tagged("picture").text(label).number(drawing.width / drawing.height);
            match table {
                Some(table) => {
                    json.open().count(table.columns).texts(&table.cells).texts(&table.names).close()
                }
                None => json.null(),
            }
        }
        Kind::Row => json.tagged("row"),

        Kind::Card => json.tagged("card"),
        Kind::List => json.tagged("list"),
        Kind::Panel { label, opacity } => json.tagged("panel").text(label).number(*opacity),
        Kind::Dialog { title } => json.tagged("dialog").text(title),
        Kind::Notice { text, warning } => json.tagged("notice").text(text).flag(*warning),
    }
}

fn svg_path(icon: Option<Icon>) -> String {
    let mut path = String::new();
    for stroke in icon.into_iter().flat_map(Icon::strokes) {
        path.push('M');
        for (x, y) in stroke {
            let _ = write!(path, "{x} {y} ");
        }
    }
    path
}
