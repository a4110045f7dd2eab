//! Files that only save time, in the user's cache directory. Whoever reads one checks it, so a
//! failure here is passed over in silence and nothing is forced to the disk.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{files, temporary};

fn path(name: &str) -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("xrubik").join(name))
}

pub fn load(name: &str, most_bytes: usize) -> Option<Vec<u8>> {
    files::read_at_most(&files::open_to_read(&path(name)?).ok()?, most_bytes as u64).ok()
}

pub fn save(name: &str, parts: &[&[u8]]) {
    if let Some(path) = path(name) {
        let _ = write(&path, parts);
    }
}

/// By way of another name, so that a program that reads it meanwhile gets all or nothing.
fn write(path: &Path, parts: &[&[u8]]) -> io::Result<()> {
    files::check_size_limit(parts.iter().map(|part| part.len() as u64).sum())?;
    files::make_folder_for(path)?;
    temporary::put(path, 0o666, |file| parts.iter().try_for_each(|part| file.write_all(part)))
        .map(drop)
}
