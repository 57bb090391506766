//! The web client, which the build script has built and which is embedded here.

use parlor_server::ClientFile;

#[cfg(feature = "client")]
pub fn file(path: &str) -> Option<ClientFile> {
    #[derive(rust_embed::Embed)]
    #[folder = "$OUT_DIR/web/dist"]
    struct Built;

    Built::get(path).map(|file| ClientFile { content_type: file.metadata.mimetype().into(), bytes: file.data })
}

#[cfg(not(feature = "client"))]
pub fn file(_path: &str) -> Option<ClientFile> {
    None
}
