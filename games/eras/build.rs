//! Lists the files in `maps/` and `eras/`, so that adding one takes no code.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut code = String::new();
    for (constant, folder, extension) in [("MAP_FILES", "maps", "json"), ("ERA_FILES", "eras", "toml")] {
        println!("cargo::rerun-if-changed={folder}");
        let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|found| found == extension));
        paths.sort();
        let mut files = String::new();
        for id in paths.iter().filter_map(|path| path.file_stem()?.to_str()) {
            let path = format!("/{folder}/{id}.{extension}");
            write!(files, "({id:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),")
                .map_err(io::Error::other)?;
        }
        writeln!(code, "const {constant}: &[(&str, &str)] = &[{files}];").map_err(io::Error::other)?;
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("files.rs"), code)
}
