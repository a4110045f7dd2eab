//! The system's fonts, found through fontconfig's commands and only when they are needed.

use std::process::{Command, Stdio};

use fontdb::{Database, ID};

use crate::draw::text::{FontFamily, FontFile, ScalableName, has_signs_for_letters};

const EMBEDDED: &str = "DejaVu Sans";
/// Names that stand for whatever the system prefers.
const GENERIC: [&str; 6] = ["sans-serif", "sans", "serif", "monospace", "mono", "system-ui"];

/// The file is mapped while it is read, so that a font of many megabytes costs few.
struct SystemFont {
    database: Database,
    id: ID,
}

impl FontFile for SystemFont {
    fn read(&self, reader: &mut dyn FnMut(&[u8], u32)) {
        self.database.with_face_data(self.id, reader);
    }
}

fn output(program: &str, arguments: &[&str]) -> Option<String> {
    let mut command = Command::new(program);
    let output =
        command.args(arguments).stdin(Stdio::null()).stderr(Stdio::null()).output().ok()?;
    String::from_utf8(output.stdout).ok()
}

/// How fontconfig is to describe a font, for [`open`].
const DESCRIPTION: &str = "%{family}\t%{index}\t%{file}\n";

fn open(description: &str) -> Option<Box<dyn FontFile>> {
    let mut fields = description.trim_end_matches('\n').splitn(3, '\t').skip(1);
    // The high bits name an instance of a variable font.
    let index = fields.next()?.parse::<u32>().ok()? & 0xffff;
    let mut database = Database::new();
    database.load_font_file(fields.next()?).ok()?;
    let id = database.faces().find(|face| face.index == index)?.id;
    Some(Box::new(SystemFont { database, id }))
}

/// The font that fontconfig likes best for a pattern, and its family's names. It always has one.
fn best(pattern: &str) -> Option<(Box<dyn FontFile>, String)> {
    let description = output("fc-match", &["-f", DESCRIPTION, "--", pattern])?;
    Some((open(&description)?, description.split('\t').next()?.to_owned()))
}

/// A font that may have a character.
pub fn covering(character: char) -> Option<Box<dyn FontFile>> {
    Some(best(&format!("sans-serif:charset={:x}", u32::from(character)))?.0)
}

/// None if the system has no such family, or if text in it could not be read.
pub fn family(name: &ScalableName) -> Option<FontFamily> {
    let plain = |family: &str| family.replace(' ', "").to_lowercase();
    let wanted = plain(&name.family);
    if (wanted.is_empty() || wanted == plain(EMBEDDED)) && name.traits.is_empty() {
        return Some(FontFamily::Embedded);
    }
    let pattern = name.family.replace('\\', "\\\\").replace('-', "\\-");
    let (regular, families) = best(&format!("{pattern}{}", name.traits))?;
    let is_meant =
        GENERIC.contains(&wanted.as_str()) || families.split(',').any(|one| plain(one) == wanted);
    let (bold, _) = best(&format!("{pattern}:bold"))
        .filter(|_| is_meant && !has_signs_for_letters(&*regular))?;
    Some(FontFamily::Scalable([regular, bold]))
}

/// The families that can write English, in order.
pub fn families() -> Vec<String> {
    let listed = ["TrueType", "CFF"].map(|format| {
        output("fc-list", &["-f", DESCRIPTION, &format!(":lang=en:fontformat={format}")])
    });
    let descriptions = listed.iter().flatten().flat_map(|text| text.lines());
    let mut fonts: Vec<(&str, &str)> =
        descriptions.filter_map(|line| Some((line.split([',', '\t']).next()?, line))).collect();
    fonts.sort_by_cached_key(|(family, _)| family.to_lowercase());
    fonts.dedup_by_key(|(family, _)| *family);
    fonts.retain(|&(family, description)| {
        !["", EMBEDDED].contains(&family)
            && open(description).is_some_and(|font| !has_signs_for_letters(&*font))
    });
    fonts.into_iter().map(|(family, _)| family.to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_fonts_with_letters_are_listed_and_opened() {
        let listed = families();
        for (name, has_letters) in [
            ("DejaVu Serif", true),
            ("Nimbus Sans", true),
            ("Z003", true),
            ("WenQuanYi Micro Hei", true),
            ("D050000L", false),
            ("Standard Symbols PS", false),
        ] {
            assert!(best(name).unwrap().1.contains(name), "{name} is not installed");
            assert_eq!(listed.iter().any(|family| family == name), has_letters, "{name}");
            assert_eq!(family(&ScalableName::parse(name).unwrap()).is_some(), has_letters);
        }
    }
}
