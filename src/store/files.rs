//! Opening, reading and locking files without ever hanging on them.

use std::fs::{self, DirBuilder, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rustix::fs::OFlags;
use rustix::process::{Resource, getrlimit};

/// Writers hold a lock for milliseconds, so one that is held this long is stuck.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(2);

/// Opens a regular file. A pipe or a device could block for ever, and is refused.
pub fn open(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    let irregular = || io::Error::other("it is not a regular file");
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return Err(irregular());
    }
    // It may have been replaced by a pipe since that check.
    let file =
        options.custom_flags((OFlags::NONBLOCK | OFlags::NOCTTY).bits() as i32).open(path)?;
    if file.metadata()?.is_file() { Ok(file) } else { Err(irregular()) }
}

pub fn open_to_read(path: &Path) -> io::Result<File> {
    open(path, File::options().read(true))
}

pub fn open_to_change(path: &Path) -> io::Result<File> {
    open(path, File::options().read(true).write(true))
}

/// Opens a file of the player's own, making it if need be, and waits for its lock.
pub fn open_locked(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    make_folder_for(path)?;
    retry_while_locked(|| {
        let file = open(path, options.read(true).create(true))?;
        Ok(claim(&file, path).then_some(file))
    })
}

/// Turns "no such file" into `None`.
pub fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

pub fn read_at_most(file: &File, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if file.metadata()?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit
    {
        return Err(io::Error::other("it is far too large to be one of ours"));
    }
    Ok(bytes)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Writes a new file beside `path`, or else in `fallback_folder`, with the first numbered suffix that is free.
pub fn copy_aside(
    path: &Path,
    fallback_folder: Option<&Path>,
    suffix: impl Fn(usize) -> String,
    (bytes, mode): (&[u8], u32),
) -> io::Result<PathBuf> {
    let beside = |path: &Path| {
        make_folder_for(path)?;
        for copy in (1..1000).map(|number| suffixed(path, &suffix(number))) {
            let mut file = match File::options().write(true).create_new(true).mode(mode).open(&copy)
            {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
                other => other?,
            };
            let written = file.write_all(bytes).and_then(|()| file.sync_all());
            return written.inspect_err(|_| _ = fs::remove_file(&copy)).map(|()| copy);
        }
        Err(io::Error::other("it has too many copies"))
    };
    check_size_limit(bytes.len() as u64)?;
    beside(path).or_else(|error| {
        beside(&fallback_folder.ok_or(error)?.join(path.file_name().unwrap_or_default()))
    })
}

/// Makes the folders above a file of the player's own, private as the XDG rules ask.
pub fn make_folder_for(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(folder_of(path))
}

/// The file is in place either way; this only gets its name onto the disk sooner.
pub fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

/// For a file name that no other program picks, even on another machine.
pub fn unique_number() -> io::Result<u64> {
    getrandom::u64().map_err(|error| io::Error::other(error.to_string()))
}

/// Refuses a length over `ulimit -f` before the kernel cuts the write short and sends a signal.
pub fn check_size_limit(length: u64) -> io::Result<()> {
    match getrlimit(Resource::Fsize).current {
        Some(limit) if length > limit => Err(rustix::io::Errno::FBIG.into()),
        _ => Ok(()),
    }
}

/// Locks an open file until it is closed, unless someone else has. The lock dies with the process.
pub fn claim(file: &File, path: &Path) -> bool {
    // Where the file system has no locks, writing without one beats never writing.
    let free = !matches!(file.try_lock(), Err(TryLockError::WouldBlock));
    // The last holder may have replaced or removed the file, and a lock does not follow the name.
    free && is_at(file, path)
}

pub fn is_at(file: &File, path: &Path) -> bool {
    let identity = |metadata: fs::Metadata| (metadata.dev(), metadata.ino());
    fs::metadata(path).map(identity).ok() == file.metadata().map(identity).ok()
}

/// Repeats a try until it gets its lock, for a bounded time.
pub fn retry_while_locked<T>(try_once: impl FnMut() -> io::Result<Option<T>>) -> io::Result<T> {
    retry_for(LONGEST_WAIT, try_once)
}

pub fn retry_for<T>(
    patience: Duration,
    mut try_once: impl FnMut() -> io::Result<Option<T>>,
) -> io::Result<T> {
    let deadline = Instant::now() + patience;
    loop {
        if let Some(value) = try_once()? {
            return Ok(value);
        }
        if Instant::now() >= deadline {
            return Err(io::Error::new(ErrorKind::TimedOut, "another program keeps it locked"));
        }
        std::thread::sleep(PAUSE);
    }
}
