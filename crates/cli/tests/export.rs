#![cfg(feature = "hosts")]

mod support;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use sha2::{Digest, Sha256};
use support::{answer, assert_refused};

fn export(folder: &Path) {
    answer(&["export", "web", folder.to_str().unwrap()], b"");
}

fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|e| (e.file_name().into_string().unwrap(), fs::read(e.path()).unwrap())).collect()
}

fn assert_refused_untouched(folder: &Path, name: &str) {
    let before = contents(folder);
    assert_refused(&["export", "web", folder.to_str().unwrap()], b"", name);
    assert!(contents(folder) == before);
}

#[test]
fn writes_a_site_that_holds_no_path_of_the_builder() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("新 folder/site");
    export(&folder);
    let files = contents(&folder);
    assert!(files.contains_key("index.html") && files.contains_key("sw.js"));
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
    for (name, bytes) in &files {
        let text = String::from_utf8_lossy(bytes);
        for path in [checkout.to_str().unwrap(), ".cargo", ".rustup", ".cache"] {
            assert!(!text.contains(path), "{name} holds {path}");
        }
    }
}

#[test]
fn both_hosts_get_each_data_file_of_which_the_program_holds_one_copy() {
    let [site, project] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    export(site.path());
    answer(&["export", "wechat", project.path().to_str().unwrap()], b"");
    let program = fs::read(env!("CARGO_BIN_EXE_tilewise")).unwrap();
    for file in tilewise_engine::DataFile::all() {
        let (name, bytes) = (file.name(), file.built_in());
        let hash = &format!("{:x}", Sha256::digest(bytes))[..12];
        assert!(fs::read(site.path().join(format!("data-{name}.{hash}.bin"))).unwrap() == bytes);
        assert!(fs::read(project.path().join(format!("data/{name}/data.bin"))).unwrap() == bytes);
        let copies = program.windows(bytes.len()).filter(|it| it[0] == bytes[0] && *it == bytes);
        assert_eq!(copies.count(), 1, "{name}");
    }
}

#[test]
fn replaces_an_older_export_and_nothing_else() {
    let [fresh, used] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    export(fresh.path());
    let outside = tempfile::NamedTempFile::new().unwrap();
    let older = ["index.html", "app.old.wasm", "edited.js", outside.path().to_str().unwrap()];
    let mut record = String::from("# Files written by tilewise export\n");
    for name in older {
        fs::write(used.path().join(name), "old").unwrap();
        record += &format!("{:x}  {name}\n", Sha256::digest("old"));
    }
    fs::write(used.path().join(".tilewise-export"), record).unwrap();
    let mut expected = contents(fresh.path());
    for name in ["edited.js", "CNAME"] {
        fs::write(used.path().join(name), "mine").unwrap();
        expected.insert(name.into(), b"mine".into());
    }
    export(used.path());
    assert!(contents(used.path()) == expected);
    assert!(outside.path().exists());
}

#[test]
fn writes_nothing_when_a_file_of_the_users_is_in_the_way() {
    for name in ["sw.js", ".tilewise-export"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), "mine").unwrap();
        assert_refused_untouched(folder.path(), name);
    }
    let folder = tempfile::tempdir().unwrap();
    export(folder.path());
    let page = folder.path().join("index.html");
    fs::write(&page, "edited").unwrap();
    assert_refused_untouched(folder.path(), "index.html");
    assert_refused(&["export", "web", page.to_str().unwrap()], b"", "is not a folder");
}

#[test]
fn one_kind_of_export_does_not_replace_the_other() {
    let folder = tempfile::tempdir().unwrap();
    let dir = folder.path().to_str().unwrap();
    export(folder.path());
    let site = contents(folder.path());
    assert_refused(&["export", "wechat", dir], b"", "another kind of export");
    assert!(contents(folder.path()) == site);

    for name in site.keys().filter(|name| !name.starts_with('.')) {
        fs::remove_file(folder.path().join(name)).unwrap();
    }
    answer(&["export", "wechat", dir], b"");
}

#[cfg(unix)]
#[test]
fn does_not_write_through_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let target = tempfile::NamedTempFile::new().unwrap();
    std::os::unix::fs::symlink(target.path(), folder.path().join("index.html")).unwrap();
    assert_refused_untouched(folder.path(), "index.html");
}

#[test]
fn writes_a_wechat_project_with_the_appid_given() {
    let folder = tempfile::tempdir().unwrap();
    let dir = folder.path().to_str().unwrap();
    let appid = || {
        let config = fs::read(folder.path().join("project.config.json")).unwrap();
        serde_json::from_slice::<serde_json::Value>(&config).unwrap()["appid"].clone()
    };
    assert_refused(&["export", "wechat", dir, "--appid", "wx12\""], b"", "is not an AppID");
    assert!(contents(folder.path()).is_empty());
    answer(&["export", "wechat", dir], b"");
    assert_eq!(appid(), "touristappid");
    answer(&["export", "wechat", dir, "--appid", "wx0123456789abcdef"], b"");
    assert_eq!(appid(), "wx0123456789abcdef");

    fs::write(folder.path().join("game.js"), "mine").unwrap();
    assert_refused(&["export", "wechat", dir], b"", "game.js");
    assert_eq!(appid(), "wx0123456789abcdef");
}

#[test]
fn an_update_keeps_the_project_settings_that_devtools_wrote() {
    let folder = tempfile::tempdir().unwrap();
    let (dir, config) =
        (folder.path().to_str().unwrap(), folder.path().join("project.config.json"));
    let edited = r#"{"appid": "wx0123456789abcdef", "libVersion": "3.8.0"}"#;
    answer(&["export", "wechat", dir], b"");
    fs::write(&config, edited).unwrap();
    fs::remove_file(folder.path().join("game.js")).unwrap();
    answer(&["export", "wechat", dir], b"");
    answer(&["export", "wechat", dir, "--appid", "wx0123456789abcdef"], b"");
    assert_refused(
        &["export", "wechat", dir, "--appid", "wx0000000000000000"],
        b"",
        "project.config.json",
    );
    assert!(folder.path().join("game.js").exists());
    assert_eq!(fs::read_to_string(config).unwrap(), edited);
}
