//! A PostgreSQL of the tests' own, which ends with their process.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;

/// It prints its folder once it is ready, and cleans up when its stdin closes.
const SCRIPT: &str = r#"
set -e
folder=$(mktemp -d /tmp/tilewise-postgres-XXXXXX)
trap '"$0/pg_ctl" -D "$folder" -m immediate stop >/dev/null; rm -rf "$folder"' EXIT
cd "$folder"
"$0/initdb" -D "$folder" -U tilewise -E UTF8 --no-locale --no-sync -A trust >/dev/null
"$0/pg_ctl" -D "$folder" -l "$folder/log" -o "-k $folder -h '' -N 300 $1" start >/dev/null
echo "$folder"
cat
"#;

/// Debian keeps the server's programs off the path.
fn programs() -> Option<PathBuf> {
    let debian = std::fs::read_dir("/usr/lib/postgresql")
        .into_iter()
        .flatten()
        .flatten()
        .map(|it| it.path().join("bin"));
    debian
        .chain(std::env::split_paths(&std::env::var_os("PATH")?))
        .find(|folder| folder.join("initdb").is_file())
}

fn start(options: &str) -> Option<(Child, String)> {
    let Some(programs) = programs() else {
        assert!(std::env::var_os("CI").is_none(), "PostgreSQL is not installed");
        // Past the test harness, which would hide it.
        let _ =
            writeln!(std::io::stderr(), "SKIPPED: the tests on PostgreSQL, which is not installed");
        return None;
    };
    let mut command = Command::new("sh");
    command
        .args(["-c", SCRIPT])
        .arg(programs)
        .arg(options)
        .current_dir("/")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    // It refuses to run as root.
    #[cfg(unix)]
    if Command::new("id").arg("-u").output().unwrap().stdout == b"0\n" {
        std::os::unix::process::CommandExt::uid(&mut command, 65534);
    }
    let mut child = command.spawn().unwrap();
    let folder = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .next()
        .expect("PostgreSQL starts")
        .unwrap();
    Some((child, folder))
}

/// The address of a new, empty database. The server is started with the `options` of the first call.
pub(crate) async fn new_database(options: &str) -> Option<String> {
    use sqlx::{Connection, Executor};
    static CLUSTER: OnceLock<Option<(Child, String)>> = OnceLock::new();
    let (_, folder) = CLUSTER.get_or_init(|| start(options)).as_ref()?;
    let (url, name) = (
        |name: &str| format!("postgres://tilewise@localhost/{name}?host={folder}"),
        format!("d{}", fastrand::u64(..)),
    );
    sqlx::PgConnection::connect(&url("postgres"))
        .await
        .unwrap()
        .execute(&*format!("CREATE DATABASE {name}"))
        .await
        .unwrap();
    Some(url(&name))
}
