//! The web client, which the build script has built and which is embedded here.

use std::borrow::Cow;

use parlor_server::ClientFile;

#[cfg(feature = "client")]
pub fn file(path: &str) -> Option<ClientFile> {
    #[derive(rust_embed::Embed)]
    #[folder = "$OUT_DIR/web/dist"]
    struct Built;

    Built::get(path).map(|file| served(path, file.data))
}

/// A build without the client serves one from the folder that `PARLOR_CLIENT_DIR` names, such as `web/dist`. Work on the
/// client can then be tried in the browser tests with no Rust compiled in between.
#[cfg(not(feature = "client"))]
pub fn file(path: &str) -> Option<ClientFile> {
    use std::path::{Component, Path};

    let inside = Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
    let folder = std::env::var_os("PARLOR_CLIENT_DIR").filter(|_| inside)?;
    let bytes = std::fs::read(Path::new(&folder).join(path)).ok()?;
    Some(served(path, bytes.into()))
}

fn served(path: &str, bytes: Cow<'static, [u8]>) -> ClientFile {
    ClientFile { content_type: mime_guess::from_path(path).first_or_octet_stream().to_string(), bytes }
}
