//! The files that a write goes to before it is renamed into place.
//!
//! Each is locked while it is in use. One that is not locked was left by a program that was killed.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use super::files;

const PREFIX: &str = ".xrubik-";
const SUFFIX: &str = ".tmp";

/// Has `fill` write a new file, and gives that the name `path`. It comes back still locked.
pub fn put(
    path: &Path,
    mode: u32,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<File> {
    let (temporary, mut file) = create(files::folder_of(path), mode)?;
    let renamed = fill(&mut file).and_then(|()| fs::rename(&temporary, path));
    renamed.inspect_err(|_| _ = fs::remove_file(&temporary)).map(|()| file)
}

pub fn create(folder: &Path, mode: u32) -> io::Result<(PathBuf, File)> {
    remove_stale(folder);
    files::retry_while_locked(|| {
        let path = folder.join(format!("{PREFIX}{:016x}{SUFFIX}", files::unique_number()?));
        let file =
            File::options().read(true).write(true).create_new(true).mode(mode).open(&path)?;
        // Until it is locked, another program may take it for stale.
        Ok(files::claim(&file, &path).then_some((path, file)))
    })
}

/// Removes this user's leftovers. Any that cannot be removed do no harm.
pub fn remove_stale(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let number = name.to_str().and_then(|name| name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX));
        let is_own = |about: fs::Metadata| {
            about.is_file() && about.uid() == rustix::process::geteuid().as_raw()
        };
        if number.is_some_and(|hex| hex.len() == 16 && u64::from_str_radix(hex, 16).is_ok())
            && entry.metadata().is_ok_and(is_own)
            && let Ok(file) = files::open_to_change(&entry.path())
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_removes_what_a_killed_one_left_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let (in_use, _lock) = create(folder.path(), 0o600).unwrap();
        let [stale, foreign] = [".xrubik-00000000000000ff.tmp", ".xrubik-notes.tmp"]
            .map(|name| folder.path().join(name));
        [&stale, &foreign].into_iter().for_each(|path| fs::write(path, "text").unwrap());
        crate::store::replace(&folder.path().join("rubik.log"), b"new").unwrap();
        assert_eq!([in_use, stale, foreign].map(|path| path.exists()), [true, false, true]);
    }
}
