//! Gathers resources from files and the server, where Xt would look and in its order.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use crate::config::resources::{self, Entry, Line, Resources};
use crate::config::{Arguments, SearchPath, Settings};
use crate::x11::Server;

const LARGEST_FILE: u64 = 4 << 20;
/// In all, not in depth: this also ends every cycle.
const MOST_INCLUDES: usize = 100;

/// The settings, and warnings about what could not be used.
pub fn load(arguments: &Arguments, server: Option<&Server>) -> (Settings, Vec<String>) {
    let name = &arguments.invocation.name;
    let home = variable("HOME");
    let mut reader = Reader::default();

    // These come first because they may say which app-defaults to read.
    let personal = reader.personal(arguments, server, home.as_deref().map(Path::new));
    let lang = env::var("LANG").ok();
    let search = SearchPath::resolve(arguments, &Resources::new(name, &personal), lang);

    let mut entries = reader.first_of(search.system_files(variable("XFILESEARCHPATH").as_deref()));
    entries.retain(is_deliberate);
    entries.extend(reader.first_of(search.user_files(
        variable("XUSERFILESEARCHPATH").as_deref(),
        variable("XAPPLRESDIR").as_deref(),
        home.as_deref(),
    )));
    entries.extend(personal);

    let (settings, warnings) = Settings::resolve(arguments, &Resources::new(name, &entries));
    (settings, [reader.warnings, warnings].concat())
}

/// The original's app-defaults spell out every default, which would beat a user's `*sizex`, and
/// name a sound that was never installed.
fn is_deliberate(entry: &Entry) -> bool {
    !entry.restates_default() && entry.sound_file().is_none_or(Path::exists)
}

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

#[derive(Default)]
struct Reader {
    includes: usize,
    warnings: Vec<String>,
}

impl Reader {
    /// Everything stronger than app-defaults, weakest first.
    fn personal(
        &mut self,
        arguments: &Arguments,
        server: Option<&Server>,
        home: Option<&Path>,
    ) -> Vec<Entry> {
        let here = Path::new("");
        let mut entries = match server.and_then(Server::resource_manager) {
            Some(text) => self.text(&text, here),
            None => self.first_of(home.map(|home| home.join(".Xdefaults"))),
        };
        if let Some(text) = server.and_then(Server::screen_resources) {
            entries.extend(self.text(&text, here));
        }
        let for_this_host = variable("XENVIRONMENT").map(PathBuf::from).or_else(|| {
            let mut name = OsString::from(".Xdefaults-");
            name.push(OsStr::from_bytes(rustix::system::uname().nodename().to_bytes()));
            Some(home?.join(name))
        });
        entries.extend(self.first_of(for_this_host));
        for line in arguments.resource_lines() {
            entries.extend(self.text(line, here));
        }
        entries
    }

    /// The entries of the first file that can be read. As in Xt, there need be none.
    fn first_of(&mut self, paths: impl IntoIterator<Item = PathBuf>) -> Vec<Entry> {
        paths.into_iter().find_map(|path| self.file(&path)).unwrap_or_default()
    }

    fn file(&mut self, path: &Path) -> Option<Vec<Entry>> {
        let mut text = Vec::new();
        File::open(path).ok()?.take(LARGEST_FILE + 1).read_to_end(&mut text).ok()?;
        if text.len() as u64 > LARGEST_FILE {
            let megabytes = LARGEST_FILE >> 20;
            self.warnings
                .push(format!("{path:?} is over {megabytes} MiB; its resources are ignored"));
            return None;
        }
        Some(self.text(&text, path.parent()?))
    }

    /// `folder` is where relative includes start from.
    fn text(&mut self, text: &[u8], folder: &Path) -> Vec<Entry> {
        let mut entries = Vec::new();
        for line in resources::lines(text) {
            match line {
                Line::Entry(entry) => entries.push(entry),
                Line::Include(path) => entries.extend(self.include(folder.join(path))),
            }
        }
        entries
    }

    fn include(&mut self, path: PathBuf) -> Vec<Entry> {
        self.includes += 1;
        if self.includes == MOST_INCLUDES + 1 {
            self.warnings.push(format!(
                "{path:?} is not read: over {MOST_INCLUDES} includes; does a file include itself?"
            ));
        }
        self.first_of((self.includes <= MOST_INCLUDES).then_some(path))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_in_the_systems_app_defaults_counts_only_if_it_exists() {
        let sound = tempfile::NamedTempFile::new().unwrap();
        let text = format!("Rubik*moveSound: {}", sound.path().display());
        let entries = Reader::default().text(text.as_bytes(), Path::new(""));
        assert!(is_deliberate(&entries[0]));
        drop(sound);
        assert!(!is_deliberate(&entries[0]));
    }
}
