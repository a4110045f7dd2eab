//! Putting by a copy of a file that is about to be replaced.

use std::path::Path;
use std::{fs, io};

use super::{cannot, files};

/// Copies it to its name with `~`. An earlier copy there makes way; if that is the longer one, it
/// takes a number, as in `rubik.log.~1~`.
pub fn make(path: &Path) -> Result<(), String> {
    let backup = files::suffixed(path, "~");
    let copy = || -> io::Result<()> {
        let length = fs::metadata(path)?.len();
        files::check_size_limit(length)?;
        if fs::symlink_metadata(&backup).is_ok_and(|earlier| earlier.len() > length) {
            let mut numbered =
                (1_u64..).map(|number| files::suffixed(path, &format!(".~{number}~")));
            let free = numbered.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
            fs::rename(&backup, free)?;
        }
        // A link in its place must not lead the copy elsewhere.
        files::if_present(fs::remove_file(&backup))?;
        fs::copy(path, &backup)?;
        files::open_to_read(&backup)?.sync_all()
    };
    copy().map_err(|error| cannot("write", &backup, &error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shorter_copy_never_takes_the_place_of_a_longer() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        for text in ["one", "the longest", "short"] {
            fs::write(path("log"), text).unwrap();
            make(&path("log")).unwrap();
        }
        let texts = ["log~", "log.~1~"].map(|name| fs::read_to_string(path(name)).unwrap());
        assert_eq!(texts, ["short", "the longest"]);
        assert_eq!(path("").read_dir().unwrap().count(), 3);
    }
}
