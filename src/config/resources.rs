//! X resources: the ones we have, the syntax of their files, and which line wins.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use x11rb::resource_manager::Database;

use crate::cube::Size;

/// The class of the application, and of its one widget.
pub const CLASS: &str = "Rubik";
pub(super) const WIDGET: &str = "rubik";

/// In bytes, with all that it includes.
pub const LARGEST_FILE: u64 = 4 << 20;

/// Name, class and built-in default, which is empty where the program works one out.
pub const RESOURCES: &[(&str, &str, &str)] = &[
    ("sizex", "SizeX", "3"),
    ("sizey", "SizeY", "3"),
    ("sizez", "SizeZ", "3"),
    ("size", "Size", ""),
    ("orient", "Orient", "false"),
    ("practice", "Practice", "true"),
    ("notation", "Notation", "wca"),
    ("solver", "Solver", ""),
    ("first", "First", ""),
    ("userName", "UserName", ""),
    ("scoreFile", "ScoreFile", ""),
    ("scoreOnly", "ScoreOnly", "false"),
    ("versionOnly", "VersionOnly", "false"),
    ("layout", "Layout", "two"),
    ("menus", "Menus", "true"),
    ("welcome", "Welcome", "true"),
    ("theme", "Theme", "light"),
    ("scheme", "Scheme", "classic"),
    ("view", "View", "1"),
    ("delay", "Delay", "10"),
    ("sound", "Sound", "false"),
    ("moveSound", "MoveSound", ""),
    ("mono", "Mono", "false"),
    ("reverseVideo", "ReverseVideo", "false"),
    ("foreground", "Foreground", "black"),
    ("background", "Background", "#AEB2C3"),
    ("pieceBorder", "PieceBorder", "gray25"),
    ("borderColor", "BorderColor", ""),
    ("frameColor", "FrameColor", "cyan"),
    ("faceColor0", "FaceColor0", "Red"),
    ("faceColor1", "FaceColor1", "Yellow"),
    ("faceColor2", "FaceColor2", "White"),
    ("faceColor3", "FaceColor3", "Green"),
    ("faceColor4", "FaceColor4", "Orange"),
    ("faceColor5", "FaceColor5", "Blue"),
    ("font", "Font", ""),
    ("textSize", "TextSize", "100"),
    ("keys", "Keys", "standard"),
    ("translations", "Translations", ""),
    ("multiClickTime", "MultiClickTime", "400"),
    ("geometry", "Geometry", ""),
    ("iconic", "Iconic", "false"),
    ("title", "Title", ""),
    ("customization", "Customization", ""),
    ("xnlLanguage", "XnlLanguage", ""),
];

pub(super) const SIDES: [&str; 3] = ["sizex", "sizey", "sizez"];

pub(super) const FACES: [&str; 6] =
    ["faceColor0", "faceColor1", "faceColor2", "faceColor3", "faceColor4", "faceColor5"];

/// `Xft.dpi`, the one resource of another program that is read.
const DPI: (&str, &str, &str) = ("dpi", "Dpi", "");

/// The row for a name or a class.
fn row(word: &[u8]) -> Option<&'static (&'static str, &'static str, &'static str)> {
    let mut rows = RESOURCES.iter().chain([&DPI]);
    rows.find(|(name, class, _)| name.as_bytes() == word || class.as_bytes() == word)
}

pub fn default(resource: &str) -> &'static str {
    row(resource.as_bytes()).map_or("", |(.., default)| default)
}

/// A line of a resource file that concerns us.
#[derive(Debug)]
pub enum ResourceLine {
    Entry(ResourceEntry),
    Include(PathBuf),
}

#[derive(Clone, Debug)]
pub struct ResourceEntry {
    /// The specifier as it was written, and where.
    origin: String,
    specifier: String,
    resource: &'static str,
    value: Vec<u8>,
}

impl ResourceEntry {
    pub fn found_in(self, source: &str) -> Self {
        Self { origin: format!("{} in {source}", self.origin), ..self }
    }

    /// A good `size` stands for an entry for each side, so that the usual rules rank them.
    fn sides(&self) -> Vec<Self> {
        let text = str::from_utf8(&self.value).ok().filter(|_| self.resource == "size");
        let Some(size) = text.and_then(|text| text.parse::<Size>().ok()) else { return Vec::new() };
        let axes = if self.specifier.ends_with("Size") { "XYZ" } else { "xyz" };
        let side = |index: usize| Self {
            origin: self.origin.clone(),
            specifier: self.specifier.clone() + &axes[index..=index],
            resource: SIDES[index],
            value: size.sides()[index].to_string().into(),
        };
        (0..3).map(side).collect()
    }

    pub fn restates_default(&self) -> bool {
        self.value.eq_ignore_ascii_case(default(self.resource).as_bytes())
    }

    /// The file, if this entry sets `moveSound`.
    pub fn sound_file(&self) -> Option<&Path> {
        (self.resource == "moveSound").then(|| Path::new(OsStr::from_bytes(&self.value)))
    }
}

/// Reads a resource file. Desktops load thousands of lines for other programs: those whose last
/// word is none of our resources are dropped here, before the matcher sees them.
pub fn lines(text: &[u8]) -> impl Iterator<Item = ResourceLine> {
    numbered_lines(text).flat_map(|(_, line)| {
        if let [b'#', directive @ ..] = &*line {
            return Vec::from_iter(include(directive));
        }
        let Some(entry) = entry(&line) else { return Vec::new() };
        let sides = entry.sides();
        [entry].into_iter().chain(sides).map(ResourceLine::Entry).collect()
    })
}

/// Each line that is no comment, with the rows that continue it, under the number of its first.
pub(super) fn numbered_lines(text: &[u8]) -> impl Iterator<Item = (usize, Cow<'_, [u8]>)> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let rows = text.split(|byte| *byte == b'\n').map(|row| row.strip_suffix(b"\r").unwrap_or(row));
    let mut rows = (1..).zip(rows);
    std::iter::from_fn(move || {
        loop {
            let (number, row) = rows.next()?;
            let line = match row.trim_ascii_start() {
                [] | [b'!', ..] => continue,
                directive @ [b'#', ..] => directive.into(),
                first => continued(first, &mut rows.by_ref().map(|(_, row)| row)),
            };
            return Some((number, line));
        }
    })
}

/// The text with a line feed for each CR that ends a line alone.
pub fn with_line_feeds(text: &[u8]) -> Cow<'_, [u8]> {
    let mut mended = Cow::from(text);
    for (index, byte) in text.iter().enumerate() {
        if *byte == b'\r' && text.get(index + 1) != Some(&b'\n') {
            mended.to_mut()[index] = b'\n';
        }
    }
    mended
}

/// Whether a row ends in a backslash that is not itself escaped.
pub(super) fn continues(row: &[u8]) -> bool {
    row.iter().rev().take_while(|byte| **byte == b'\\').count() % 2 == 1
}

/// Joins a row that ends in a backslash to the next.
fn continued<'a>(mut row: &'a [u8], rest: &mut impl Iterator<Item = &'a [u8]>) -> Cow<'a, [u8]> {
    let mut line = Vec::new();
    while continues(row) {
        line.extend(&row[..row.len() - 1]);
        row = rest.next().unwrap_or_default();
    }
    if line.is_empty() { row.into() } else { [&line, row].concat().into() }
}

fn include(directive: &[u8]) -> Option<ResourceLine> {
    let quoted = directive.trim_ascii_start().strip_prefix(b"include")?.trim_ascii_start();
    let path = quoted.strip_prefix(b"\"")?.split(|byte| *byte == b'"').next()?;
    Some(ResourceLine::Include(OsStr::from_bytes(path).into()))
}

fn entry(line: &[u8]) -> Option<ResourceEntry> {
    let colon = line.iter().position(|byte| *byte == b':')?;
    let specifier = line[..colon].trim_ascii();
    let (resource, ..) = row(specifier.rsplit(|byte| b".*".contains(byte)).next()?)?;
    let origin = String::from_utf8_lossy(specifier).into_owned();
    let mut specifier = sanitized(specifier, b".*?");
    // `Rubik.sizex` and `*xrubik.geometry` name the application alone. With the widget put in, one
    // query serves for every resource.
    if let Some((path, last)) = specifier.rsplit_once('.').filter(|(_, last)| !last.contains('*')) {
        let application = path.trim_start_matches(['.', '*']);
        let may_be_widget = path.contains('*') && [WIDGET, CLASS, "?"].contains(&application);
        if !application.is_empty() && !application.contains(['.', '*']) && !may_be_widget {
            specifier = format!("{path}.{WIDGET}.{last}");
        }
    }
    let value = unescape(line[colon + 1..].trim_ascii());
    Some(ResourceEntry { origin, specifier, resource, value })
}

/// Replaces what the matcher does not allow in a name, such as a space.
fn sanitized(name: &[u8], kept: &[u8]) -> String {
    let allowed = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'-' || kept.contains(byte);
    name.iter().map(|byte| if allowed(byte) { char::from(*byte) } else { '_' }).collect()
}

fn unescape(mut text: &[u8]) -> Vec<u8> {
    let mut value = Vec::with_capacity(text.len());
    loop {
        let (byte, rest) = match text {
            [] => return value,
            [b'\\', b'n', rest @ ..] => (b'\n', rest),
            [b'\\', a @ b'0'..=b'3', b @ b'0'..=b'7', c @ b'0'..=b'7', rest @ ..] => {
                (((a - b'0') << 6) | ((b - b'0') << 3) | (c - b'0'), rest)
            }
            [b'\\', byte, rest @ ..] | [byte, rest @ ..] => (*byte, rest),
        };
        value.push(byte);
        text = rest;
    }
}

/// The entries of all sources together, as one instance of the program sees them.
pub struct Resources<'a> {
    name: String,
    entries: &'a [ResourceEntry],
    remembered: &'a [ResourceEntry],
    /// Those of `entries` that beat a remembered choice, however loose their specifiers.
    personal: &'a [ResourceEntry],
}

impl<'a> Resources<'a> {
    /// `entries` run from the weakest source to the strongest.
    pub fn new(name: &str, entries: &'a [ResourceEntry]) -> Self {
        Self { name: sanitized(name.as_bytes(), b""), entries, remembered: &[], personal: &[] }
    }

    pub fn with_remembered(
        self,
        remembered: &'a [ResourceEntry],
        personal: &'a [ResourceEntry],
    ) -> Self {
        Self { remembered, personal, ..self }
    }

    /// Names the entry that beats a remembered choice, if there is one.
    pub(super) fn personal_origin(&self, resource: &str) -> Option<&'a str> {
        query(self.personal, &self.name, CLASS, resource).map(|entry| entry.origin.as_str())
    }

    /// The choice made in a menu, unless it is outranked.
    pub(super) fn remembered(&self, resource: &str) -> Option<&'a [u8]> {
        let entry = query(self.remembered, &self.name, CLASS, resource)?;
        self.personal_origin(resource).is_none().then_some(&entry.value)
    }

    pub(super) fn get(&self, resource: &str) -> Option<&'a [u8]> {
        Some(&query(self.entries, &self.name, CLASS, resource)?.value)
    }

    pub(super) fn dpi(&self) -> Option<&'a [u8]> {
        Some(&query(self.entries, "Xft", "Xft", DPI.0)?.value)
    }
}

/// The most specific entry wins, and of equals the last. x11rb knows those rules, but misreads
/// some values; so it is given each entry's index as its value.
fn query<'a>(
    entries: &'a [ResourceEntry],
    name: &str,
    class: &str,
    resource: &str,
) -> Option<&'a ResourceEntry> {
    let rivals = entries.iter().enumerate().filter(|(_, one)| one.resource == resource);
    let text: String =
        rivals.map(|(index, entry)| format!("{}: {index}\n", entry.specifier)).collect();
    if text.is_empty() {
        return None;
    }
    let (_, resource_class, _) = row(resource.as_bytes())?;
    let names = format!("{name}.{WIDGET}.{resource}");
    let classes = format!("{class}.{CLASS}.{resource_class}");
    let winner = Database::new_from_data(text.as_bytes()).get_value::<usize>(&names, &classes);
    entries.get(winner.ok()??)
}

/// The entries of a text, without those that it includes.
pub(super) fn entries(text: &[u8]) -> Vec<ResourceEntry> {
    let entry = |line| if let ResourceLine::Entry(entry) = line { Some(entry) } else { None };
    lines(text).filter_map(entry).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value_for(name: &str, resource: &str, text: &str) -> Option<String> {
        let entries = entries(text.as_bytes());
        let value = Resources::new(name, &entries).get(resource)?;
        Some(String::from_utf8_lossy(value).into_owned())
    }

    fn side(text: &str) -> Option<String> {
        value_for("xrubik", "sizex", text)
    }

    #[test]
    fn every_usual_form_of_specifier_reaches_the_puzzle() {
        let forms = "Rubik*sizex xrubik*sizex xrubik.rubik.sizex Rubik.rubik.sizex *sizex *.sizex \
            *rubik.sizex Rubik*SizeX Rubik.sizex xrubik.sizex ?.rubik.sizex xrubik*rubik*sizex \
            *xrubik.sizex *.xrubik.sizex *Rubik.sizex *?.sizex";
        for form in forms.split(' ') {
            assert_eq!(side(&format!("{form}: 4")).as_deref(), Some("4"), "{form}");
        }
        let others = "XTerm*sizex XTerm.sizex Rubik*sizeX xrubik.menu.sizex *menu.sizex sizex";
        for form in others.split(' ') {
            assert_eq!(side(&format!("{form}: 4")), None, "{form}");
        }
    }

    #[test]
    fn the_more_specific_entry_wins_and_of_equals_the_later() {
        let rising = ["*SizeX", "*sizex", "Rubik*sizex", "xrubik*sizex", "xrubik.rubik.sizex"];
        for pair in rising.windows(2) {
            let text = format!("{}: 4\n{}: 5", pair[1], pair[0]);
            assert_eq!(side(&text).as_deref(), Some("4"), "{text}");
        }
        assert_eq!(side("*sizex: 4\n*sizex: 5").as_deref(), Some("5"));
    }

    #[test]
    fn files_may_be_indented_continued_and_written_on_other_systems() {
        for text in [
            "  \tRubik*sizex\t:\t4  \n",
            "\u{feff}Rubik*sizex: 4\r\n",
            "Rubik*sizex: \\\r\n  4",
            "! a comment does not continue \\\n*sizex: \\064",
            "*sizex: 4\nXTerm*translations: \\\n*sizex: 5",
            "*title: ends in a backslash \\\\\n*sizex: 4",
        ] {
            assert_eq!(side(text).as_deref(), Some("4"), "{text:?}");
        }
        assert_eq!(value_for("xrubik", "title", r"*title: \ a\nb\777").unwrap(), " a\nb777");
    }

    #[test]
    fn an_instance_name_may_hold_any_character() {
        for name in ["my cube", "xrubik.new", "würfel", "*"] {
            assert_eq!(value_for(name, "sizex", "Rubik*sizex: 4").as_deref(), Some("4"), "{name}");
        }
        assert_eq!(value_for("my cube", "sizex", "my cube*sizex: 4").as_deref(), Some("4"));
    }
}
