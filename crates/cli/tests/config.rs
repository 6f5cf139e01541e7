#![cfg(feature = "hosts")]

mod support;

use std::fs;
use std::path::PathBuf;

use image::{GenericImageView, Rgb, RgbImage};
use serde_json::{Value, json};
use support::{answer, assert_refused, run};
use tempfile::TempDir;

struct Publisher(TempDir);

impl Publisher {
    fn with(config: impl AsRef<[u8]>) -> Self {
        let publisher = Self(tempfile::tempdir().unwrap());
        fs::write(publisher.path("game.toml"), config).unwrap();
        publisher
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn draw(&self, name: &str, width: u32, height: u32) {
        RgbImage::from_pixel(width, height, Rgb([200, 0, 0])).save(self.path(name)).unwrap();
    }

    fn with_arguments<R>(&self, host: &str, act: impl FnOnce(&[&str]) -> R) -> R {
        let [folder, config] =
            [host, "game.toml"].map(|name| self.path(name).display().to_string());
        act(&["export", host, &folder, "--config", &config])
    }

    /// What it warned of.
    fn export(&self, host: &str) -> String {
        let output = self.with_arguments(host, |arguments| run(arguments, b""));
        let warnings = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{warnings}");
        warnings
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn brand(&self, name: &str) -> Value {
        let text = self.text(name);
        let json = text.split_once("var BRAND=").unwrap().1;
        serde_json::Deserializer::from_str(json).into_iter().next().unwrap().unwrap()
    }
}

#[test]
fn the_starting_file_works_as_it_is_and_with_every_line_in_use() {
    let publisher = Publisher::with("mine");
    let path = publisher.path("game.toml").display().to_string();
    assert_refused(&["config", &path], b"", "exists");
    assert_eq!(publisher.text("game.toml"), "mine");
    fs::remove_file(&path).unwrap();
    answer(&["config", &path], b"");
    publisher.export("web");
    assert!(publisher.text("web/index.html").contains("<title>Tilewise 2048</title>"));

    let in_use = |line: &str| {
        line.strip_prefix("# ").filter(|it| it.contains(" = ")).unwrap_or(line).to_owned()
    };
    fs::write(&path, Vec::from_iter(publisher.text("game.toml").lines().map(in_use)).join("\n"))
        .unwrap();
    for name in ["icon.png", "bamboo.png", "panda.png"] {
        publisher.draw(name, 600, 300);
    }
    assert_eq!([publisher.export("web"), publisher.export("wechat")], ["", ""]);

    let page = publisher.text("web/index.html");
    for part in [
        "<title>熊猫 2048</title>",
        r#"og:description" content="滑动方块，喂饱熊猫。""#,
        r#"og:image" content="https://example.com/panda/icon-512.png""#,
    ] {
        assert!(page.contains(part), "{part}");
    }
    assert!(
        !page.contains("Tilewise")
            && !publisher.text("web/manifest.webmanifest").contains("Tilewise")
    );
    assert!(publisher.text("wechat/project.config.json").contains("wx0123456789abcdef"));
    for brand in ["web/index.html", "wechat/game.js"].map(|name| publisher.brand(name)) {
        assert_eq!(brand["names"], json!([["en", "Panda 2048"], ["zh", "熊猫 2048"]]));
        let [light, dark] = [0, 1].map(|at| &brand["labelled"][1][1][at]);
        assert_eq!([&light["ground"], &dark["ground"]], [0xf1f6_eaff_u32, 0x0a12_06ff]);
        assert_eq!(
            [&dark["tiles"][10]["fill"], &dark["tiles"][10]["ink"]],
            [0x1a58_a6ff, u32::MAX]
        );
        assert_eq!(light["faces"][0]["label"], "竹笋");
        for picture in [&light["faces"][10]["picture"], &light["scenery"]["value"]["source"]] {
            let name = picture.as_str().unwrap();
            assert!(publisher.text("web/sw.js").contains(name));
            for host in ["web", "wechat"] {
                image::open(publisher.path(host).join(name)).unwrap();
            }
        }
    }
    for (name, side) in
        [("web/icon-192.png", 192), ("web/icon-512.png", 512), ("wechat/icon.png", 144)]
    {
        let icon = image::open(publisher.path(name)).unwrap();
        assert_eq!(icon.dimensions(), (side, side));
        assert_eq!([icon.get_pixel(0, 0).0[3], icon.get_pixel(0, side / 2).0[0]], [0, 200]);
    }
}

#[test]
fn a_fault_gets_its_line_and_cause_and_nothing_is_written() {
    let notices = format!("notices = [{}\n'last']", "'a', ".repeat(8));
    for (config, cause) in [
        ("\nnmae = 'a'", "line 2: unknown key `nmae`"),
        ("[colors]\n\nacent = 'red'", "line 3: unknown key `acent`"),
        ("name = 'Panda'", "line 1: invalid type: string \"Panda\", expected a [section]"),
        ("[name]\nfr = 'a'", "line 2: \"fr\" is not a language"),
        ("[name]\nen = ' '", "line 2: the text is empty"),
        ("[name]\nen = “Panda”", "line 2: "),
        ("[colors]\naccent = '#12345'", "line 2: \"#12345\" is not a colour"),
        ("[colors]\naccent = '#1234'", "line 2: \"#1234\" must not be transparent"),
        ("[colors.tiles]\n2 = 'red'\n6 = 'red'", "line 3: \"6\" is not a tile"),
        (
            "[colors]\nground = 'navy'\nink = 'blue'",
            "line 3: \"blue\" has a contrast of 1.1 in the light theme",
        ),
        (
            "[colors.dark]\nmuted = 'gray'",
            "line 2: \"gray\" has a contrast of 2.9 in the dark theme",
        ),
        ("[colors]\nsurface = 'navy'", "line 2: \"navy\" cannot carry the dark text"),
        ("[theme]\ntiles = 'round'", "line 2: \"round\" is not one of ridged, raised, flat"),
        ("[theme]\nscenery = 'sea'", "mountains, steps, or a picture's file"),
        ("[labels.en]\n2 = 'A name that is too long'", "line 2: the text is over 12 characters"),
        ("[pictures]\n4 = 'game.toml'", "as a tile's picture: it is not a PNG"),
        ("privacy = 'javascript:alert(1)'", "line 1: \"javascript:alert(1)\" is not an address"),
        ("[defaults]\nsize = '9x9'", "line 2: \"9x9\" is not a size"),
        ("[defaults]\nodds = 'half'", "line 2: \"half\" is not odds"),
        ("url = 'javascript:alert(1)'", "line 1: \"javascript:alert(1)\" is not an address"),
        ("url = 'https://example.com/?a'", "line 1: the address must have no ?"),
        ("appid = 'wx12'", "line 1: \"wx12\" is not an AppID"),
        (&notices, "line 2: there are over 8 notices"),
        ("\nicon = 'none.png'", "line 2: cannot use"),
        ("icon = 'game.toml'", "it is not a PNG, JPEG or WebP picture"),
        ("icon = 'small.png'", "it is 64x300, and each side must be from 192"),
        (&" ".repeat(70_000), "it is over 64 KiB"),
    ] {
        let publisher = Publisher::with(config);
        publisher.draw("small.png", 64, 300);
        for host in ["web", "wechat"] {
            publisher.with_arguments(host, |arguments| assert_refused(arguments, b"", cause));
            assert!(!publisher.path(host).exists());
        }
    }
}

#[test]
fn an_accent_that_is_hard_to_read_is_named_with_one_that_is_not() {
    let warning = Publisher::with("[colors]\naccent = 'orange'").export("web");
    assert!(
        warning.contains("line 2: \"orange\" has a contrast of 1.3 in the light theme"),
        "{warning}"
    );
    let advised = warning.rsplit('"').nth(1).unwrap();
    assert_eq!(Publisher::with(format!("[colors]\naccent = '{advised}'")).export("web"), "");
    assert!(Publisher::with("[colors]\ndark_accent = 'navy'").export("web").contains("dark theme"));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = "[name]\r\nzh-CN = ' 熊猫 '\r\n[defaults]\r\nsize = '５×５'\r\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into(), format!("\u{feff}{text}").into_bytes(), utf16] {
        let publisher = Publisher::with(bytes);
        publisher.export("web");
        let brand = publisher.brand("web/index.html");
        assert_eq!([&brand["names"][0][1], &brand["rules"]["size"]], ["熊猫", "5x5"]);
    }
    let gbk = Publisher::with(b"[name]\nzh = '\xd0\xdc\xc3\xa8'");
    gbk.with_arguments("web", |arguments| assert_refused(arguments, b"", "save it as UTF-8"));
}

#[test]
fn a_changed_file_exports_again_as_a_new_version() {
    let publisher = Publisher::with("[name]\nen = 'One'");
    publisher.export("web");
    let worker = publisher.text("web/sw.js");
    fs::write(publisher.path("game.toml"), "[name]\nen = 'Two'").unwrap();
    publisher.export("web");
    assert!(publisher.text("web/index.html").contains("<title>Two"));
    assert_ne!(publisher.text("web/sw.js"), worker);
}

#[test]
fn a_chinese_edition_is_described_in_chinese() {
    let publisher = Publisher::with("defaults.language = 'zh'");
    publisher.export("web");
    assert!(publisher.text("web/index.html").contains(r#"og:description" content="打开就能玩"#));
}

#[test]
fn a_starting_file_that_is_not_given_is_mentioned() {
    let publisher = Publisher::with("");
    let said = |arguments: &[&str]| {
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_tilewise"));
        String::from_utf8(
            program.current_dir(&publisher.0).args(arguments).output().unwrap().stderr,
        )
        .unwrap()
    };
    assert_eq!([said(&["export", "web", "site"]), said(&["config"])], ["", ""]);
    assert!(said(&["export", "web", "site"]).contains("--config tilewise.toml"));
}

#[test]
fn a_file_from_before_themes_keeps_its_colours_and_a_plain_one_keeps_our_preview() {
    let old = Publisher::with(
        "[colors]\naccent = '#1a58a6'\ndark_accent = '#8fbfff'\ntiles.2 = '#e6f0dc'",
    );
    assert_eq!(old.export("web"), "");
    let palettes = &old.brand("web/index.html")["palettes"];
    assert_eq!([&palettes[0]["button"], &palettes[1]["accent"]], [0x1a58_a6ff_u32, 0x8fbf_ffff]);
    assert_eq!([0, 1].map(|at| &palettes[at]["tiles"][0]["fill"]), [0xe6f0_dcff_u32; 2]);
    assert!(!old.path("web/preview.png").exists());

    let plain = Publisher::with("url = 'https://example.com/'");
    plain.export("web");
    assert!(plain.text("web/index.html").contains("https://example.com/preview.png"));
    assert_eq!(image::open(plain.path("web/preview.png")).unwrap().dimensions(), (1200, 630));
}
