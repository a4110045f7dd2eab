//! Xt's search paths: from a pattern such as `/etc/X11/%T/%N` to the files worth trying.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use itertools::{Itertools, iproduct};

use super::resources::CLASS;

const SYSTEM_ROOTS: [&str; 4] =
    ["/etc/X11", "/usr/share/X11", "/usr/lib/X11", "/usr/local/share/X11"];

/// The values that are substituted into the patterns.
pub struct SearchPath {
    /// `%C`, such as `-color`.
    pub customization: String,
    /// `%L`, such as `de_AT.UTF-8`.
    pub language: String,
}

impl SearchPath {
    /// The places of the system's app-defaults, given `$XFILESEARCHPATH`.
    pub fn system_files(&self, pattern: Option<&OsStr>) -> Vec<PathBuf> {
        let places = iproduct!(SYSTEM_ROOTS, ["%N%C", "%N"], ["/%L", "/%l", ""]);
        let mut usual = places.map(|(root, file, folder)| format!("{root}{folder}/%T/{file}"));
        let usual = usual.join(":").into_bytes();
        self.expand(pattern.map_or(&usual, OsStr::as_bytes), &usual, "app-defaults")
    }

    /// The app-defaults that `make install` puts under the program's own prefix, unless
    /// `$XFILESEARCHPATH` rules out the usual places.
    pub fn installed_file(pattern: Option<&OsStr>, program: &Path) -> Option<PathBuf> {
        let is_usual = pattern.is_none_or(|pattern| pattern.to_string_lossy().contains("%D"));
        let prefix = program.parent()?.parent().filter(|_| is_usual)?;
        Some(prefix.join("share/X11/app-defaults").join(CLASS))
    }

    /// The places of the user's own, given `$XUSERFILESEARCHPATH`, `$XAPPLRESDIR` and `$HOME`.
    pub fn user_files(
        &self,
        pattern: Option<&OsStr>,
        folder: Option<&OsStr>,
        home: Option<&OsStr>,
    ) -> Vec<PathBuf> {
        if let Some(pattern) = pattern {
            return self.expand(pattern.as_bytes(), b"", "");
        }
        let mut files = Vec::new();
        for file in [format!("{CLASS}{}", self.customization), CLASS.to_owned()] {
            if let Some(root) = folder.or(home).map(PathBuf::from) {
                let languages = [&self.language, self.language_parts()[0], ""];
                files.extend(languages.map(|language| root.join(language).join(&file)));
            }
            files.extend(home.map(|home| PathBuf::from(home).join(&file)));
        }
        distinct(files)
    }

    /// Language, territory and codeset.
    fn language_parts(&self) -> [&str; 3] {
        let (rest, codeset) = self.language.split_once('.').unwrap_or((&self.language, ""));
        let (language, territory) = rest.split_once('_').unwrap_or((rest, ""));
        [language, territory, codeset]
    }

    /// `usual` is the pattern that `%D` stands for, and `kind` is `%T`.
    fn expand(&self, mut pattern: &[u8], usual: &[u8], kind: &str) -> Vec<PathBuf> {
        let [language, territory, codeset] = self.language_parts();
        let (mut files, mut file) = (Vec::new(), Vec::new());
        loop {
            pattern = match pattern {
                [b'%', b'D', rest @ ..] if file.is_empty() && matches!(rest, [] | [b':', ..]) => {
                    if !usual.is_empty() {
                        files.extend(self.expand(usual, b"", kind));
                    }
                    let [_, rest @ ..] = rest else { return distinct(files) };
                    rest
                }
                [b'%', code, rest @ ..] => {
                    file.extend(match code {
                        b'N' => CLASS.as_bytes(),
                        b'T' => kind.as_bytes(),
                        b'S' => b"",
                        b'C' => self.customization.as_bytes(),
                        b'L' => self.language.as_bytes(),
                        b'l' => language.as_bytes(),
                        b't' => territory.as_bytes(),
                        b'c' => codeset.as_bytes(),
                        literal => std::slice::from_ref(literal),
                    });
                    rest
                }
                [] | [b':', ..] => {
                    // An empty element stands for the bare name.
                    let path = OsString::from_vec(std::mem::take(&mut file));
                    files.push(if path.is_empty() { CLASS.into() } else { path.into() });
                    match pattern {
                        [_, rest @ ..] if !rest.is_empty() => rest,
                        _ => return distinct(files),
                    }
                }
                [byte, rest @ ..] => {
                    file.push(*byte);
                    rest
                }
            };
        }
    }
}

/// Most patterns collapse into a few paths, and each one tried is a system call.
fn distinct(files: Vec<PathBuf>) -> Vec<PathBuf> {
    files.into_iter().unique().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn austrian() -> SearchPath {
        SearchPath { customization: "-color".into(), language: "de_AT.UTF-8".into() }
    }

    fn paths(list: &[&str]) -> Vec<PathBuf> {
        list.iter().map(PathBuf::from).collect()
    }

    #[test]
    fn patterns_are_filled_in_as_xt_fills_them() {
        let files = austrian().system_files(Some("/a/%L/%T/%N%C%S::/%l-%t-%c/100%%%:".as_ref()));
        let expected = ["/a/de_AT.UTF-8/app-defaults/Rubik-color", "Rubik", "/de-AT-UTF-8/100%:"];
        assert_eq!(files, paths(&expected));
    }

    #[test]
    fn the_usual_places_can_be_part_of_a_pattern() {
        let usual = austrian().system_files(None);
        assert!(usual.contains(&"/etc/X11/app-defaults/Rubik".into()));
        let files = austrian().system_files(Some("/first/%N:%D:/last/%N".as_ref()));
        assert_eq!(files, [paths(&["/first/Rubik"]), usual, paths(&["/last/Rubik"])].concat());
    }

    #[test]
    fn the_users_file_is_sought_in_their_folder_and_then_at_home() {
        let plain = SearchPath { customization: String::new(), language: "C".into() };
        let (folder, home) = (Some("/apps".as_ref()), Some("/home".as_ref()));
        let expected = paths(&["/apps/C/Rubik", "/apps/Rubik", "/home/Rubik"]);
        assert_eq!(plain.user_files(None, folder, home), expected);
        assert_eq!(plain.user_files(Some("/x/%N".as_ref()), folder, home), paths(&["/x/Rubik"]));
    }
}
