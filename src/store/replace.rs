//! Giving a file new contents, so that a failure or a kill leaves the old ones.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Seek, Write};
use std::os::unix::fs::{FileExt, MetadataExt, fchown};
use std::path::{Path, PathBuf};

use super::{access, files, temporary};

/// Writes a file all at once, through any symbolic links, keeping its owner, group and mode.
///
/// A file that must stay the same file is written over, and a kill may leave line breaks at its end.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    files::check_size_limit(bytes.len() as u64)?;
    let path = follow_links(path)?;
    // Opening for writing also honours a read-only file, which a rename would not.
    let Some(old) = files::if_present(files::open_to_change(&path))? else {
        return swap_in(&path, bytes, None);
    };
    let metadata = old.metadata()?;
    if metadata.nlink() > 1 || access::list_of(&path).is_some() {
        return overwrite(&old, bytes);
    }
    match swap_in(&path, bytes, Some(&metadata)) {
        Err(error) if forbids_swapping(&error) => overwrite(&old, bytes),
        other => other,
    }
}

/// Where a chain of links ends, whether or not a file is there yet.
pub(super) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..40 {
        match fs::read_link(&path) {
            Ok(target) => path = files::folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(rustix::io::Errno::LOOP.into())
}

/// The one name that a file has however it is reached, as far as its folder exists.
pub(super) fn resolve(path: &Path) -> PathBuf {
    let path = follow_links(path).unwrap_or_else(|_| path.to_owned());
    match (files::folder_of(&path).canonicalize(), path.file_name()) {
        (Ok(folder), Some(name)) => folder.join(name),
        _ => std::path::absolute(&path).unwrap_or(path),
    }
}

/// A closed folder, an owner that we cannot pass on, a file that is a mount of its own, or a file
/// system without `chmod` or `chown`.
fn forbids_swapping(error: &io::Error) -> bool {
    use ErrorKind::*;
    matches!(
        error.kind(),
        PermissionDenied | ReadOnlyFilesystem | InvalidInput | ResourceBusy | Unsupported
    )
}

/// Writes a file beside the old one and renames it into place.
fn swap_in(path: &Path, bytes: &[u8], old: Option<&Metadata>) -> io::Result<()> {
    let file = temporary::put(path, if old.is_some() { 0o600 } else { 0o666 }, |file| {
        old.map_or(Ok(()), |old| inherit(file, old))?;
        file.write_all(bytes).and_then(|()| file.sync_all())
    })?;
    // The lock is now on the real file, and closing alone would leave it with any child just forked.
    let _ = file.unlock();
    files::sync_folder_of(path);
    Ok(())
}

fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    let new = file.metadata()?;
    if (new.uid(), new.gid()) != (old.uid(), old.gid()) {
        fchown(file, Some(old.uid()), Some(old.gid()))?;
    }
    file.set_permissions(old.permissions())
}

/// Writes over a file that must stay the same file. It reads as the old or the new text throughout:
/// room is claimed with empty lines, one write changes the text, and the surplus is cut off.
pub(super) fn overwrite(mut file: &File, bytes: &[u8]) -> io::Result<()> {
    file.rewind()?;
    let old = files::read_at_most(file, 1 << 28)?;
    let length = old.len().max(bytes.len());
    files::check_size_limit(length as u64)?;
    let mut padded = bytes.to_vec();
    padded.resize(length, b'\n');
    let written = file
        .write_all_at(&vec![b'\n'; length - old.len()], old.len() as u64)
        .and_then(|()| file.write_all_at(&padded, 0))
        .and_then(|()| file.set_len(bytes.len() as u64))
        .and_then(|()| file.sync_all());
    if written.is_err() {
        // The first error is the one to report, even if this fails too.
        let _ = file.set_len(old.len() as u64).and_then(|()| file.write_all_at(&old, 0));
    }
    written
}

#[cfg(test)]
mod tests {
    use std::fs::Permissions;
    use std::os::unix::fs::{PermissionsExt, chown, symlink};
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::store::own_process;

    fn set_mode(path: &Path, mode: u32) {
        fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    }

    fn old_file(folder: &Path) -> PathBuf {
        let path = folder.join("rubik.log");
        fs::write(&path, "old text").unwrap();
        path
    }

    #[test]
    fn owner_group_mode_and_links_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let (path, link) = (old_file(folder.path()), folder.path().join("link"));
        symlink("rubik.log", &link).unwrap();
        // Only root can give a file away.
        let _ = chown(&path, Some(5), Some(60));
        set_mode(&path, 0o664);
        let rights = || fs::metadata(&path).map(|file| (file.uid(), file.gid(), file.mode()));
        let before = rights().unwrap();
        replace(&link, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(rights().unwrap(), before);
        assert!(link.is_symlink());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }

    #[test]
    fn a_file_with_two_names_changes_under_both() {
        let folder = tempfile::tempdir().unwrap();
        let (path, twin) = (old_file(folder.path()), folder.path().join("twin"));
        fs::hard_link(&path, &twin).unwrap();
        for text in ["a much longer text", "short"] {
            replace(&path, text.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&twin).unwrap(), text);
        }
    }

    #[test]
    fn a_file_is_written_exactly_when_its_own_mode_allows() {
        let folder = tempfile::tempdir().unwrap();
        let path = old_file(folder.path());
        set_mode(&path, 0o444);
        let is_root = rustix::process::geteuid().is_root();
        assert_eq!(replace(&path, b"new").is_ok(), is_root);
        set_mode(&path, 0o644);
        set_mode(folder.path(), 0o555);
        replace(&path, b"newer").unwrap();
        set_mode(folder.path(), 0o755);
        assert_eq!(fs::read(&path).unwrap(), b"newer");
    }

    #[test]
    fn a_loop_of_links_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        symlink("loop", folder.path().join("loop")).unwrap();
        assert!(replace(&folder.path().join("loop"), b"new").is_err());
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        own_process::run(|folder| {
            let path = old_file(folder);
            own_process::limit_file_size(Some(10));
            let too_long = b"more than ten bytes";
            assert_eq!(replace(&path, too_long).unwrap_err().kind(), ErrorKind::FileTooLarge);
            // Past the early check, the write fails half way, as on a full disk.
            static SIGNALLED: AtomicBool = AtomicBool::new(false);
            signal_hook::flag::register(signal_hook::consts::SIGXFSZ, &SIGNALLED).unwrap();
            assert!(swap_in(&path, too_long, None).is_err());
            assert!(overwrite(&files::open_to_change(&path).unwrap(), too_long).is_err());
            assert_eq!(fs::read(&path).unwrap(), b"old text");
            assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
        });
    }
}
