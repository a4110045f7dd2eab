//! The choices made in the menus, kept for later runs as resources.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::{cannot, files, replace};
use crate::config::preferences::with_choice;
use crate::config::resources::{CLASS, LARGEST_FILE};

/// Where they are kept. The file need not exist yet.
pub fn path() -> Option<PathBuf> {
    Some(dirs::config_dir()?.join("xrubik").join(CLASS))
}

/// Keeps a value for a resource; an empty value forgets the choice.
pub fn remember(resource: &str, value: &str) -> Result<(), String> {
    let path = path().ok_or("there is no home directory to keep choices in")?;
    change(&path, resource, value).map_err(|error| cannot("write", &path, &error))
}

fn change(path: &Path, resource: &str, value: &str) -> io::Result<()> {
    // Held until the new file is in place, so that two games do not undo each other's choices.
    let locked = files::open_locked(path, File::options().write(true))?;
    let old = files::read_at_most(&locked, LARGEST_FILE)?;
    let new = with_choice(&old, resource, value).map_err(io::Error::other)?;
    if new == old { Ok(()) } else { replace(path, &new) }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::store::own_process;

    #[test]
    fn choices_are_kept_in_the_configuration_directory() {
        own_process::run(|home| {
            remember("theme", "dark").unwrap();
            remember("userName", "Zoë").unwrap();
            assert_eq!(
                fs::read_to_string(home.join(".config/xrubik/Rubik")).unwrap(),
                "! xrubik preferences, version 1\nRubik*theme: dark\nRubik*userName: Zoë\n"
            );
        });
    }

    #[test]
    fn choices_made_at_the_same_time_are_all_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("Rubik");
        let resources = ["view", "delay", "sound", "menus"];
        std::thread::scope(|scope| {
            for resource in resources {
                let path = &path;
                scope.spawn(move || change(path, resource, "1").unwrap());
            }
        });
        let text = fs::read_to_string(&path).unwrap();
        assert!(resources.iter().all(|name| text.contains(&format!("*{name}: 1\n"))), "{text}");
    }
}
