//! Puts a publisher's choices into the built hosts. Their text is escaped for each place that it goes.

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use html_escape::encode_quoted_attribute;
use serde_json::{Value, json};
use tilewise_app::App;

use super::config::{Config, Picture};
use super::embedded::{self, Files};
use super::hash::sha256;

const PAGE: &str = "index.html";
const MANIFEST: &str = "manifest.webmanifest";
/// What a link to the game shows in a chat.
const PREVIEW: &str = "preview.png";
/// One name in the service worker's list.
const KEPT_FILE: &str = "\"icon.svg\"";
/// As the build leaves it in the page, so that `serve` can send that as it was compressed.
const SERVED_BRAND: &str = r#"var BRAND={server:"./"}"#;
/// As the build leaves it in the mini game's script.
const NO_BRAND: &str = "var BRAND={}";
const OPENINGS: &str = "<script>var FIRST_OPENINGS=";
/// The side that WeChat's console asks for.
const WECHAT_ICON: u32 = 144;

/// `is_served` if the game's server is where the page is, whatever the publisher's file names.
pub(super) fn site(config: Option<&Config>, is_served: bool) -> Result<Files> {
    let mut site = embedded::web();
    match config {
        Some(config) => brand_site(&mut site, config, is_served)?,
        None if is_served => {}
        None => {
            let page = str::from_utf8(&site[PAGE])?.replacen(SERVED_BRAND, NO_BRAND, 1);
            site.insert(PAGE, page.into_bytes().into());
        }
    }
    Ok(site)
}

pub(super) fn project(config: Option<&Config>) -> Result<Files> {
    let mut project = embedded::wechat();
    config.map(|config| brand_project(&mut project, config)).transpose()?;
    Ok(project)
}

fn brand_site(site: &mut Files, config: &Config, is_served: bool) -> Result<()> {
    if let Some(icon) = &config.icon {
        put_icons(site, icon)?;
    }
    let mut manifest: Value = serde_json::from_slice(&site[MANIFEST])?;
    for (key, text) in
        [("name", &config.name), ("short_name", &config.name), ("description", &config.description)]
    {
        text.iter().for_each(|text| manifest[key] = json!(text));
    }
    let ground = json!(format!("#{:06x}", config.brand.palettes[0].ground.0 >> 8));
    (manifest["background_color"], manifest["theme_color"]) = (ground.clone(), ground);
    if !config.shows_our_preview() {
        site.remove(PREVIEW);
    }
    site.extend(config.pictures.clone());
    if config.icon.is_some() {
        // A launcher may crop a maskable icon, which only ours has the margin for.
        let icon = |side| json!({ "src": format!("icon-{side}.png"), "sizes": format!("{side}x{side}"), "type": "image/png" });
        manifest["icons"] = json!([icon(192), icon(512)]);
    }
    site.insert(MANIFEST, format!("{manifest:#}\n").into_bytes().into());

    // The stamp ends the page's script. A new one makes browsers that keep the old site fetch this.
    let page = String::from_utf8(site[PAGE].to_vec())?;
    let old = between(&page[page.rfind("//").context("the page has no stamp")?..], "//", "<")?;
    let head = about(between(&page, "<!--about-->", "<!--/about-->")?, config, is_served)?;
    let stamp =
        sha256(&[old.as_bytes(), head.as_bytes(), &site[MANIFEST], &site["icon-512.png"]].concat());
    let stamp = &stamp[..old.len()];
    let worker = str::from_utf8(&site["sw.js"])?.replace(old, stamp);
    // The pictures join the list of files that are kept for offline play.
    ensure!(worker.contains(KEPT_FILE), "the service worker has no list of files");
    let pictures: String = config.pictures.keys().map(|name| format!("\"{name}\",")).collect();
    let worker = worker.replace(KEPT_FILE, &(pictures + KEPT_FILE));
    let page = page.replace(old, stamp);
    let page = page.replacen(between(&page, "<!--about-->", "<!--/about-->")?, &head, 1);
    let openings = serde_json::to_string(&App::first_openings(&config.brand))?;
    let page = page.replacen(between(&page, OPENINGS, "</script>")?, &in_script(&openings), 1);
    site.extend([(PAGE, page.into_bytes().into()), ("sw.js", worker.into_bytes().into())]);
    Ok(())
}

fn brand_project(project: &mut Files, config: &Config) -> Result<()> {
    let mut brand = brand_of(config);
    project.extend(config.pictures.clone());
    if let Some(icon) = &config.icon {
        project.insert("icon.png", icon.png(WECHAT_ICON)?.into());
        brand["icon"] = json!("icon.png");
    }
    let script = str::from_utf8(&project["game.js"])?.replacen(NO_BRAND, &script(brand), 1);
    project.insert("game.js", script.into_bytes().into());
    Ok(())
}

fn brand_of(config: &Config) -> Value {
    let mut brand = json!(config.brand);
    brand["pictures"] = json!(Vec::from_iter(config.pictures.keys()));
    brand
}

fn between<'a>(text: &'a str, open: &str, close: &str) -> Result<&'a str> {
    let inside = text.split_once(open).and_then(|(_, rest)| rest.split_once(close));
    inside.map(|(inside, _)| inside).with_context(|| format!("the page has no {open}"))
}

/// The part of the page's head that says what the game is. `built` is the default's.
fn about(built: &str, config: &Config, is_served: bool) -> Result<String> {
    let text = |chosen: &Option<String>, open, close| match chosen {
        Some(text) => Ok(encode_quoted_attribute(text).into_owned()),
        None => between(built, open, close).map(String::from),
    };
    let name = text(&config.name, "<title>", "<")?;
    let description = text(&config.description, r#"description" content=""#, "\"")?;
    let url = encode_quoted_attribute(config.url.as_deref().unwrap_or_default());
    let address = match config.url {
        Some(_) => format!(
            "<meta property=\"og:url\" content=\"{url}\">\n<link rel=\"canonical\" href=\"{url}\">\n"
        ),
        None => String::new(),
    };
    let preview = if config.shows_our_preview() { PREVIEW } else { "icon-512.png" };
    let mut brand = brand_of(config);
    if is_served {
        brand["server"] = json!("./");
    }
    brand["url"] = json!(config.url);
    brand["prefix"] = json!(config.saves.as_ref().map(|name| format!("{name}:")));
    Ok(format!(
        r#"
<title>{name}</title>
<meta name="description" content="{description}">
<meta property="og:type" content="website">
<meta property="og:title" content="{name}">
<meta property="og:description" content="{description}">
<meta property="og:image" content="{url}{preview}">
{address}<script>{}</script>
"#,
        script(brand)
    ))
}

fn script(brand: Value) -> String {
    format!("var BRAND={}", in_script(&brand.to_string()))
}

/// In JSON these can stand only inside a string. One would end a script element, and the others a
/// line of an old engine's.
fn in_script(json: &str) -> String {
    json.replace('<', "\\u003c").replace('\u{2028}', "\\u2028").replace('\u{2029}', "\\u2029")
}

fn put_icons(site: &mut Files, icon: &Picture) -> Result<()> {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><image width="64" height="64" href="data:image/png;base64,{}"/></svg>"#,
        BASE64.encode(icon.png(64)?)
    );
    site.insert("icon.svg", svg.into_bytes().into());
    site.insert("icon-192.png", icon.png(192)?.into());
    site.insert("icon-512.png", icon.png(512)?.into());
    Ok(())
}
