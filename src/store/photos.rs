//! Photos of a real cube, in files and folders.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{cannot, files, shown};
use crate::photos::{self, MOST_BYTES, Photo};

pub fn open(path: &Path) -> Result<Photo, String> {
    let mut bytes = Vec::new();
    files::open_to_read(path)
        .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| cannot("read", path, &error))?;
    Photo::new(&name(path), &bytes)
}

pub fn is_picture(path: &Path) -> bool {
    let mut start = [0; 12];
    let read = files::open_to_read(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && photos::is_picture(&start)
}

/// The six pictures in a folder, by name. Hidden files and those of other kinds do not count.
pub fn in_folder(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .map_err(|error| cannot("read", folder, &error))?;
    paths.sort();
    let pictures = photos::pictures_among(&paths);
    let names: Vec<String> = pictures.iter().take(8).map(|path| name(path)).collect();
    let found = match pictures.len() {
        6 => return Ok(pictures),
        0 => "no JPEG or PNG pictures".into(),
        1 => format!("one picture ({})", names[0]),
        count @ ..=8 => format!("{count} pictures ({})", names.join(", ")),
        count => format!("{count} pictures"),
    };
    Err(format!("{} has {found}; six are needed, one of each face", shown(folder)))
}

fn name(path: &Path) -> String {
    shown(path.file_name().map_or(path, Path::new))
}
