#![cfg(feature = "hosts")]

mod support;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;

use support::{assert_refused, tilewise};

struct Server {
    child: Child,
    address: String,
}

struct Reply {
    head: String,
    body: Vec<u8>,
}

impl Server {
    fn start(command: &[&str]) -> Self {
        let child = tilewise(command).args(["--port", "0", "--no-open"]).spawn().unwrap();
        let mut server = Self { child, address: String::new() };
        let url = BufReader::new(server.child.stdout.as_mut().unwrap()).lines().next();
        server.address = url.unwrap().unwrap().replace("http://", "").replace('/', "");
        assert!(server.address.starts_with("127.0.0.1:"), "{}", server.address);
        server
    }

    fn ask(&self, request: &str, headers: &[&str]) -> Reply {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        write!(stream, "{request} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n{headers}\r\n")
            .unwrap();
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let body = bytes.split_off(bytes.windows(4).position(|w| w == b"\r\n\r\n").unwrap() + 4);
        Reply { head: String::from_utf8(bytes).unwrap(), body }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

impl Reply {
    fn status(&self) -> &str {
        &self.head[9..12]
    }

    fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

#[test]
fn sends_each_file_with_its_type_and_lifetime() {
    let server = Server::start(&[]);
    let page = String::from_utf8(server.ask("GET /", &[]).body).unwrap();
    let app = page.split('"').find(|it| it.starts_with("app.") && it.ends_with(".wasm")).unwrap();
    for (name, media_type, caching) in [
        ("?seed=1", "text/html; charset=utf-8", "no-cache"),
        (app, "application/wasm", "max-age=31536000, immutable"),
        ("sw.js", "text/javascript; charset=utf-8", "no-cache"),
        ("manifest.webmanifest", "application/manifest+json", "no-cache"),
        ("icon.svg", "image/svg+xml", "no-cache"),
        ("icon-192.png", "image/png", "no-cache"),
    ] {
        let reply = server.ask(&format!("GET /{name}"), &[]);
        assert_eq!(reply.header("content-type"), Some(media_type), "{name}");
        assert_eq!(reply.header("cache-control"), Some(caching), "{name}");
        let known = format!("If-None-Match: {}", reply.header("etag").unwrap());
        assert_eq!(server.ask(&format!("GET /{name}"), &[&known]).status(), "304");
    }
}

/// Undoes the reply's encoding.
fn unpacked(reply: &Reply) -> Vec<u8> {
    let mut reader: Box<dyn Read> = match reply.header("content-encoding") {
        Some("br") => Box::new(brotli_decompressor::Decompressor::new(&reply.body[..], 4096)),
        Some("gzip") => Box::new(flate2::read::GzDecoder::new(&reply.body[..])),
        _ => Box::new(&reply.body[..]),
    };
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).unwrap();
    bytes
}

#[test]
fn all_code_is_smaller_in_brotli_than_in_gzip() {
    let server = Server::start(&["serve"]);
    let page = String::from_utf8(server.ask("GET /", &[]).body).unwrap();
    let is_code = |it: &&str| it.ends_with(".wasm") || it.ends_with(".js");
    let names: Vec<&str> = page.split('"').filter(is_code).collect();
    assert!(names.len() >= 4, "{names:?}");
    for name in names {
        let [brotli, gzip] = ["br", "gzip"]
            .map(|it| server.ask(&format!("GET /{name}"), &[&format!("Accept-Encoding: {it}")]));
        assert!(brotli.body.len() < gzip.body.len(), "{name}");
        assert!(unpacked(&brotli) == unpacked(&gzip), "{name}");
    }
}

#[test]
fn compresses_for_those_who_accept_it() {
    let server = Server::start(&["serve"]);
    let plain = server.ask("GET /", &[]);
    for (accepted, encoding) in [
        ("gzip, deflate, br, zstd", Some("br")),
        ("BR", Some("br")),
        ("gzip", Some("gzip")),
        ("br;q=0, gzip", Some("gzip")),
        ("br; q=0.5, gzip; q=0.8", Some("gzip")),
        ("br;Q=0.0, gzip;q=0", None),
        ("zstd", None),
    ] {
        let reply = server.ask("GET /", &[&format!("Accept-Encoding: {accepted}")]);
        assert_eq!(reply.header("content-encoding"), encoding, "{accepted}");
        assert!(unpacked(&reply) == plain.body, "{accepted}");
    }

    let head = server.ask("HEAD /", &[]);
    assert_eq!(head.header("content-length"), Some(plain.body.len().to_string().as_str()));
    assert!(head.body.is_empty());
}

#[test]
fn serves_only_its_own_files() {
    let server = Server::start(&["serve"]);
    // The server runs in this crate's folder, which has these.
    for path in ["/Cargo.toml", "/../cli/Cargo.toml", "/%2e%2e/cli/Cargo.toml", "/src/"] {
        assert_eq!(server.ask(&format!("GET {path}"), &[]).status(), "404", "{path}");
    }
    assert_eq!(server.ask("POST /", &[]).status(), "405");
}

#[test]
fn explains_a_busy_or_impossible_port() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port().to_string();
    assert_refused(&["serve", "--no-open", "--port", &port], b"", "already in use");
    assert_refused(&["serve", "--no-open", "--port", "70000"], b"", "70000");
}
