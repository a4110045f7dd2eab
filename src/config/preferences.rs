//! The text of the file of remembered choices: resources, under a line that gives its version.

use super::resources::{self, CLASS, ResourceLine, Resources};

const VERSION_PREFIX: &str = "! xrubik preferences, version ";
const VERSION: u32 = 1;

/// The text with a new value for one resource, or with none if `value` is empty. Every other line
/// stays as it is.
pub fn with_choice(text: &[u8], resource: &str, value: &str) -> Result<Vec<u8>, String> {
    let text =
        &resources::with_line_feeds(text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text));
    let mut changed = match version(text) {
        None => format!("{VERSION_PREFIX}{VERSION}\n").into_bytes(),
        Some(..=VERSION) => Vec::new(),
        Some(_) => return Err("a newer xrubik wrote it".to_owned()),
    };
    let mut new_line =
        (!value.is_empty()).then(|| format!("{CLASS}*{resource}: {}\n", escaped(value)));
    for line in whole_lines(text) {
        if sets(&line, resource) {
            changed.extend(new_line.take().unwrap_or_default().bytes());
        } else {
            changed.extend(line);
        }
    }
    changed.extend(new_line.unwrap_or_default().bytes());
    Ok(changed)
}

fn version(text: &[u8]) -> Option<u32> {
    let mut rows = text.split(|byte| *byte == b'\n');
    let number = rows.find_map(|row| row.strip_prefix(VERSION_PREFIX.as_bytes()))?;
    str::from_utf8(number).ok()?.trim().parse().ok()
}

/// Each line with the rows that continue it, and ended so that another can follow.
fn whole_lines(text: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let mut rows = text.split_inclusive(|byte| *byte == b'\n');
    std::iter::from_fn(move || {
        let mut row = rows.next()?;
        let is_entry = !matches!(row.trim_ascii_start(), [b'!' | b'#', ..]);
        let mut line = Vec::new();
        loop {
            let content = row.strip_suffix(b"\n").unwrap_or(row);
            line.extend(content);
            line.push(b'\n');
            if !is_entry || !resources::continues(content.strip_suffix(b"\r").unwrap_or(content)) {
                return Some(line);
            }
            row = rows.next().unwrap_or_default();
        }
    })
}

/// A line for another instance name, such as `speed*keys`, does not.
fn sets(line: &[u8], resource: &str) -> bool {
    matches!(resources::lines(line).next(), Some(ResourceLine::Entry(entry))
        if Resources::new("xrubik", std::slice::from_ref(&entry)).get(resource).is_some())
}

fn escaped(value: &str) -> String {
    let escape = |(index, character): (usize, char)| {
        let would_be_trimmed = character == ' ' && (index == 0 || index + 1 == value.len());
        if would_be_trimmed || character == '\\' || character.is_ascii_control() {
            format!("\\{:03o}", character as u8)
        } else {
            character.to_string()
        }
    };
    value.char_indices().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Random;

    const HEADING: &str = "! xrubik preferences, version 1\n";

    fn changed(text: &str, resource: &str, value: &str) -> String {
        String::from_utf8(with_choice(text.as_bytes(), resource, value).unwrap()).unwrap()
    }

    #[test]
    fn a_choice_takes_the_place_of_the_old_one_and_other_lines_stay() {
        let before =
            "! mine \\\nxrubik*theme: \\\n light\nspeed*theme: light\r\nRubik*future: 1\n*theme: x";
        let after = "! mine \\\nRubik*theme: dark\nspeed*theme: light\r\nRubik*future: 1\n";
        let once = changed(before, "theme", "dark");
        assert_eq!(once, format!("{HEADING}{after}"));
        assert_eq!(changed(&once, "theme", "dark"), once);
        assert_eq!(changed(&once, "theme", ""), once.replace("Rubik*theme: dark\n", ""));
    }

    #[test]
    fn lines_that_end_in_cr_alone_stay_too() {
        let after = changed("*theme: light\r*view: 2\r", "theme", "dark");
        assert_eq!(after, format!("{HEADING}Rubik*theme: dark\n*view: 2\n"));
    }

    #[test]
    fn a_newer_file_is_left_alone() {
        let newer = with_choice(b"! xrubik preferences, version 2\n", "theme", "dark");
        assert!(newer.unwrap_err().contains("newer"));
    }

    #[test]
    fn any_value_put_into_any_text_reads_back_as_itself() {
        let pieces =
            ["\\", "\n", "\r", " ", "\t", "!", "#", "n", "040", "李", "*userName:", "*font:"];
        let mut random = Random::from_seed(1);
        let mut text = |least| -> String {
            (0..least + random.below(8)).map(|_| pieces[random.below(pieces.len())]).collect()
        };
        for _ in 0..5000 {
            let (old, value) = (text(0), text(1));
            let entries = resources::entries(changed(&old, "userName", &value).as_bytes());
            let found = Resources::new("xrubik", &entries).get("userName");
            assert_eq!(found, Some(value.as_bytes()), "{value:?} in {old:?}");
        }
    }
}
