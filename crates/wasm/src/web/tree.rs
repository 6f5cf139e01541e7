//! The widget tree, for `hosts/web/tree.ts`. Drawings travel apart, since they change every frame.

use alloc::string::String;
use core::fmt::Write;

use tilewise_app::view::{Icon, Kind, Palette, View, Widget};

use crate::app::json::{Json, UNNAMED};

pub(super) fn write_view(view: &View, bookmark: &[u8]) -> String {
    let mut json = Json::default();
    json.object(UNNAMED).text("page", view.page).text("title", &view.title);
    json.count("part", view.part).bytes("bookmark", bookmark);
    json.text("language", view.language).text("palette", &css(view.palette));
    json.flag("motion", view.motion).flag("swipes", view.swipes);
    json.flag("canGoBack", view.can_go_back).flag("busy", view.busy).flag("unsaved", view.unsaved);
    for (name, widgets) in [
        ("header", &view.header[..]),
        ("stage", view.stage.as_slice()),
        ("panel", view.panel.as_slice()),
        ("body", &view.body),
        ("aside", &view.aside),
        ("dialog", view.dialog.as_slice()),
        ("notices", &view.notices),
    ] {
        write_widgets(&mut json, name, widgets);
    }
    json.end();
    json.0
}

fn css(palette: &Palette) -> String {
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
    css
}

fn write_widgets(json: &mut Json, name: &str, widgets: &[Widget]) {
    json.array(name, widgets, |json, widget| {
        write_kind(json, &widget.kind).text("id", &widget.id).flag("grow", widget.grow);
        write_widgets(json, "children", &widget.children);
        json.end();
    });
}

fn write_kind<'a>(json: &'a mut Json, kind: &Kind) -> &'a mut Json {
    match kind {
        Kind::Text { text, style, centered } => {
            let styles = ["logo", "title", "heading", "body", "caption", "warning", "passage"];
            let style = styles[*style as usize];
            json.typed("text").text("text", text).text("style", style).flag("centered", *centered)
        }
        Kind::Stat { label, value, gain } => {
            json.typed("stat").text("label", label).text("value", value);
            // CSS animates the gain, so that the tree stays the same from frame to frame.
            let Some(gain) = gain else { return json };
            json.object("gain").text("text", &gain.text).count("ms", gain.duration_ms).end()
        }
        Kind::Button { label, icon, style, enabled } => {
            let styles = ["primary", "plain", "quiet", "danger", "tool", "icon", "assistive"];
            json.typed("button").text("label", label).text("icon", &svg_path(*icon));
            json.text("style", styles[*style as usize]).flag("enabled", *enabled)
        }
        Kind::Choice { label, options, selected, compact } => {
            json.typed("choice").text("label", label).texts("options", options);
            json.count("selected", *selected).flag("compact", *compact)
        }
        Kind::Slider { label, value, max, text } => {
            json.typed("slider").text("label", label).text("text", text);
            json.count("value", *value).count("max", *max)
        }
        Kind::Field { label, value, placeholder } => {
            json.typed("field").text("label", label).text("value", value);
            json.text("placeholder", placeholder)
        }
        Kind::Meter { label, icon, text, fraction, strong } => {
            json.typed("meter").text("label", label).text("icon", &svg_path(*icon));
            json.text("text", text).number("fraction", *fraction).flag("strong", *strong)
        }
        Kind::Item { badge, title, detail } => {
            json.typed("item").text("title", title).text("detail", detail);
            let Some(badge) = badge else { return json };
            json.object("badge").text("text", &badge.text).text("icon", &svg_path(badge.icon));
            json.color("fill", badge.fill).color("ink", badge.ink).end()
        }
        Kind::Picture { label, drawing, table } => {
            json.typed("picture").text("label", label);
            json.number("aspect", drawing.width / drawing.height);
            let Some(table) = table else { return json };
            json.object("table").count("columns", table.columns);
            json.texts("cells", &table.cells).texts("names", &table.names).end()
        }
        Kind::Row => json.typed("row"),
        Kind::Card => json.typed("card"),
        Kind::List => json.typed("list"),
        Kind::Panel { label, opacity } => {
            json.typed("panel").text("label", label).number("opacity", *opacity)
        }
        Kind::Dialog { title } => json.typed("dialog").text("title", title),
        Kind::Notice { text, warning } => {
            json.typed("notice").text("text", text).flag("warning", *warning)
        }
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
