//! Has the linker put the code that the windows open without after all the rest.
//!
//! Linux pages a program in by pieces of 64 kB to 2 MB, so unused code that lies among used code
//! takes memory too. `cargo bench --bench window -- start` shows what the list below saves.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// Modules, ours and our libraries', that neither start-up nor a turn calls.
const RARELY_CALLED: &[&str] = &[
    "xrubik::app::menus",
    "xrubik::app::overlays::files",
    "xrubik::app::overlays::gallery",
    "xrubik::app::overlays::guide",
    "xrubik::app::overlays::painting",
    "xrubik::app::overlays::records",
    "xrubik::commands::guide",
    "xrubik::commands::ranking",
    "xrubik::commands::records",
    "xrubik::commands::scramble",
    "xrubik::commands::show",
    "xrubik::commands::solve",
    "xrubik::formats::attempts",
    "xrubik::formats::facelets",
    "xrubik::formats::lesson",
    "xrubik::formats::link",
    "xrubik::formats::records",
    "xrubik::formats::save",
    "xrubik::guide",
    "xrubik::solver",
    "xrubik::view::diagram",
    "xrubik::view::export",
    // Short slices are sorted by other code.
    "core::slice::sort::shared::pivot",
    "core::slice::sort::stable",
    "core::slice::sort::unstable",
    "std::backtrace_rs",
    "addr2line",
    "cpal",
    "gimli",
    "jiff",
    "jiff_core",
    "kbvm",
    "miniz_oxide",
    "read_fonts::ps",
    "read_fonts::tables::variations",
    "rodio",
    "rustc_demangle",
    "skrifa::outline::autohint",
    "skrifa::outline::cff",
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let script = folder.join("layout.ld");
    let sections: Vec<String> = RARELY_CALLED.iter().map(|module| sections_of(module)).collect();
    let sections = sections.join(" ");
    fs::write(
        &script,
        format!("SECTIONS {{ .text.rare : {{ *({sections}) }} }} INSERT AFTER .text;\n"),
    )?;
    let argument = format!("-T{}", script.display());
    if links_with(&argument, &folder)? {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    Ok(())
}

/// Each function has a section named after its symbol, which spells a path in one of two ways.
fn sections_of(module: &str) -> String {
    let counted: String = module.split("::").map(|name| format!("{}{name}", name.len())).collect();
    format!(".text.*{counted}* .text.*{}..*", module.replace("::", ".."))
}

/// Some linkers, such as gold and mold, take no such script; the game then only uses more memory.
fn links_with(argument: &str, folder: &Path) -> io::Result<bool> {
    let setting = |name| env::var(name).ok().filter(|value| !value.is_empty());
    fs::write(folder.join("probe.rs"), "fn main() {}")?;
    let probe = Command::new(setting("RUSTC").unwrap_or("rustc".to_owned()))
        .arg(folder.join("probe.rs"))
        .arg("--out-dir")
        .arg(folder)
        .arg(format!("-Clink-arg={argument}"))
        .args(setting("TARGET").map(|target| format!("--target={target}")))
        .args(setting("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")))
        .args(setting("CARGO_ENCODED_RUSTFLAGS").iter().flat_map(|flags| flags.split('\x1f')))
        .output()?;
    Ok(probe.status.success())
}
