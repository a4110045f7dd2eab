//! Giving a file new contents, so that a failure or a kill leaves the old ones.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{FileExt, MetadataExt, OpenOptionsExt, fchown};
use std::path::{Path, PathBuf};

use super::files;

/// Writes a file all at once, through any symbolic links, keeping its owner, group and mode.
///
/// The contents must be text to which empty lines at the end make no difference.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    files::check_size_limit(bytes.len() as u64)?;
    let path = follow_links(path)?;
    // Opening for writing also honours a read-only file, which a rename would not.
    let Some(old) = files::if_present(files::open_to_change(&path))? else {
        return swap_in(&path, bytes, None);
    };
    let metadata = old.metadata()?;
    if metadata.nlink() > 1 || has_access_list(&old) {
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

/// A closed folder, an owner that we cannot pass on, or a file that is a mount of its own.
fn forbids_swapping(error: &io::Error) -> bool {
    use ErrorKind::{InvalidInput, PermissionDenied, ReadOnlyFilesystem, ResourceBusy};
    matches!(error.kind(), PermissionDenied | ReadOnlyFilesystem | InvalidInput | ResourceBusy)
}

#[cfg(target_os = "linux")]
fn has_access_list(file: &File) -> bool {
    rustix::fs::fgetxattr(file, "system.posix_acl_access", &mut [0_u8; 0]).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn has_access_list(_: &File) -> bool {
    false
}

/// Writes a file beside the old one and renames it into place.
fn swap_in(path: &Path, bytes: &[u8], old: Option<&Metadata>) -> io::Result<()> {
    let folder = files::folder_of(path);
    let temporary = folder.join(format!(".xrubik-{:016x}.tmp", files::unique_number()?));
    let mode = if old.is_some() { 0o600 } else { 0o666 };
    let mut file = File::options().write(true).create_new(true).mode(mode).open(&temporary)?;
    let swapped = old
        .map_or(Ok(()), |old| inherit(&file, old))
        .and_then(|()| file.write_all(bytes))
        .and_then(|()| file.sync_all())
        .and_then(|()| fs::rename(&temporary, path));
    if swapped.is_err() {
        let _ = fs::remove_file(&temporary);
    }
    swapped?;
    // The file is in place either way; this only hurries its new name to the disk.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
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
fn overwrite(file: &File, bytes: &[u8]) -> io::Result<()> {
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
