//! Gathers resources from files and the server, where Xt would look and in its order.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use crate::config::resources::{self, LARGEST_FILE, ResourceEntry, ResourceLine, Resources};
use crate::config::{Arguments, SearchPath, Settings, Subcommand, mistakes};
use crate::store::preferences;
use crate::x11::Server;

/// For one file and all that it includes, which also bounds the depth.
const MOST_INCLUDES: usize = 100;

/// The settings, and warnings about what could not be used.
pub fn load(arguments: &Arguments, server: Option<&Server>) -> (Settings, Vec<String>) {
    let name = &arguments.invocation.name;
    let home = variable("HOME");
    let mut reader = Reader { instance: name.clone(), ..Reader::default() };

    // These come first because they may say which app-defaults to read.
    let personal = reader.personal(arguments, server, home.as_deref().map(Path::new));
    let lang = env::var("LANG").ok();
    let search = SearchPath::resolve(arguments, &Resources::new(name, &personal), lang);

    let pattern = variable("XFILESEARCHPATH");
    let program = env::current_exe().unwrap_or_default();
    let mut entries = reader.first_of(SearchPath::installed_file(pattern.as_deref(), &program));
    entries.extend(reader.first_of(search.system_files(pattern.as_deref())));
    entries.retain(is_deliberate);
    entries.extend(reader.first_of(search.user_files(
        variable("XUSERFILESEARCHPATH").as_deref(),
        variable("XAPPLRESDIR").as_deref(),
        home.as_deref(),
    )));
    entries.extend(personal.iter().cloned());

    // A click in a menu must not change what a script gets.
    let is_for_scripts =
        matches!(arguments.invocation.command, Subcommand::Solve | Subcommand::Scramble);
    let remembered = reader.first_of(preferences::path().filter(|_| !is_for_scripts));

    let resources = Resources::new(name, &entries).with_remembered(&remembered, &personal);
    let (settings, warnings) = Settings::resolve(arguments, &resources);
    (settings, [reader.warnings, warnings].concat())
}

/// The original's app-defaults spell out every default, which would beat a user's `*sizex`, and
/// name a sound that was never installed.
fn is_deliberate(entry: &ResourceEntry) -> bool {
    !entry.restates_default() && entry.sound_file().is_none_or(Path::exists)
}

/// A path as people write it, with `~` for their home.
fn shown(path: &Path) -> String {
    let inside = variable("HOME").and_then(|home| path.strip_prefix(home).ok());
    inside.map_or(path.display().to_string(), |rest| format!("~/{}", rest.display()))
}

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

#[derive(Default)]
struct Reader {
    instance: String,
    warnings: Vec<String>,
    /// The device and inode of each file that is being read, outermost first.
    open_files: Vec<(u64, u64)>,
    /// What the source being read has used of the limits, with all that it includes.
    includes: usize,
    bytes: u64,
}

impl Reader {
    /// Everything stronger than app-defaults and remembered choices, weakest first.
    fn personal(
        &mut self,
        arguments: &Arguments,
        server: Option<&Server>,
        home: Option<&Path>,
    ) -> Vec<ResourceEntry> {
        let mut entries = match server.and_then(Server::resource_manager) {
            Some(text) => self.text(&text, "what xrdb has loaded"),
            None => self.first_of(home.map(|home| home.join(".Xdefaults"))),
        };
        if let Some(text) = server.and_then(Server::screen_resources) {
            entries.extend(self.text(&text, "what xrdb has loaded for this screen"));
        }
        let for_this_host = variable("XENVIRONMENT").map(PathBuf::from).or_else(|| {
            let mut name = OsString::from(".Xdefaults-");
            name.push(OsStr::from_bytes(rustix::system::uname().nodename().to_bytes()));
            Some(home?.join(name))
        });
        entries.extend(self.first_of(for_this_host));
        // One source, so that many lines cannot multiply the limits.
        (self.includes, self.bytes) = (0, 0);
        for line in arguments.resource_lines() {
            entries.extend(self.entries(line, "-xrm", Path::new("")));
        }
        entries
    }

    /// The entries of the first file that can be read. As in Xt, there need be none.
    fn first_of(&mut self, paths: impl IntoIterator<Item = PathBuf>) -> Vec<ResourceEntry> {
        let read = |path: PathBuf| {
            (self.includes, self.bytes) = (0, 0);
            self.file(&path)
        };
        paths.into_iter().find_map(read).unwrap_or_default()
    }

    fn text(&mut self, text: &[u8], source: &str) -> Vec<ResourceEntry> {
        (self.includes, self.bytes) = (0, 0);
        self.entries(text, source, Path::new(""))
    }

    fn file(&mut self, path: &Path) -> Option<Vec<ResourceEntry>> {
        let metadata = fs::metadata(path).ok().filter(|metadata| !metadata.is_dir())?;
        // Any other pipe or device may never end. A shell writes `<(command)` as `/dev/fd/N`.
        let was_handed_over = self.includes == 0 && path.starts_with("/dev/fd");
        if !metadata.is_file() && !was_handed_over && path != Path::new("/dev/null") {
            return self.refuse(path, "it is not a regular file");
        }
        let identity = (metadata.dev(), metadata.ino());
        if self.open_files.contains(&identity) {
            return self.refuse(path, "a file cannot include itself");
        }
        let (mut text, room) = (Vec::new(), LARGEST_FILE - self.bytes);
        File::open(path).ok()?.take(room + 1).read_to_end(&mut text).ok()?;
        if text.len() as u64 > room {
            let cause = format!("it takes the resources over {} MiB", LARGEST_FILE >> 20);
            return self.refuse(path, &cause);
        }
        self.bytes += text.len() as u64;
        self.open_files.push(identity);
        let entries = self.entries(&text, &shown(path), path.parent().unwrap_or(path));
        self.open_files.pop();
        Some(entries)
    }

    fn refuse(&mut self, path: &Path, cause: &str) -> Option<Vec<ResourceEntry>> {
        self.warn(format!("{path:?} is not read: {cause}"));
        None
    }

    /// Once, though a file may be read twice.
    fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// `folder` is where relative includes start from.
    fn entries(&mut self, text: &[u8], source: &str, folder: &Path) -> Vec<ResourceEntry> {
        for (number, mistake) in mistakes::find(text, &self.instance) {
            self.warn(format!("{source}, line {number}: {mistake}"));
        }
        let mut entries = Vec::new();
        for line in resources::lines(&resources::with_line_feeds(text)) {
            match line {
                ResourceLine::Entry(entry) => entries.push(entry.found_in(source)),
                ResourceLine::Include(path) => {
                    entries.extend(self.include(&folder.join(path)).unwrap_or_default());
                }
            }
        }
        entries
    }

    fn include(&mut self, path: &Path) -> Option<Vec<ResourceEntry>> {
        self.includes += 1;
        match self.includes.checked_sub(MOST_INCLUDES + 1) {
            None => self.file(path),
            Some(0) => self.refuse(path, &format!("there are over {MOST_INCLUDES} includes")),
            Some(_) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_in_the_systems_app_defaults_counts_only_if_it_exists() {
        let sound = tempfile::NamedTempFile::new().unwrap();
        let text = format!("Rubik*moveSound: {}", sound.path().display());
        let entries = Reader::default().text(text.as_bytes(), "");
        assert!(is_deliberate(&entries[0]));
        drop(sound);
        assert!(!is_deliberate(&entries[0]));
    }

    /// The number of entries in a file that includes another many times, and the warnings.
    fn including(times: usize, included: &str) -> (usize, Vec<String>) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("outer"), "#include \"inner\"\n".repeat(times)).unwrap();
        fs::write(folder.path().join("inner"), included).unwrap();
        let mut reader = Reader::default();
        (reader.first_of([folder.path().join("outer")]).len(), reader.warnings)
    }

    #[test]
    fn the_limits_count_what_is_included() {
        let mebibyte = format!("*sizex: 4\n!{}", " ".repeat(1 << 20));
        for (times, included, entries, cause) in [
            (50, mebibyte.as_str(), 3, "over 4 MiB"),
            (500, "*sizex: 4", 100, "over 100 includes"),
            (1, "*sizex: 4\n#include \"./outer\"", 1, "cannot include itself"),
        ] {
            let (found, warnings) = including(times, included);
            assert_eq!((found, warnings.len()), (entries, 1), "{warnings:?}");
            assert!(warnings[0].ends_with(cause), "{warnings:?}");
        }
    }
}
