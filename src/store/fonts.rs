//! The system's fonts, found through fontconfig's commands and only when they are needed.

use std::process::{Command, Stdio};

use fontdb::{Database, ID};

use crate::draw::text::{FontFamily, FontFile, ScalableName};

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

/// The font that fontconfig likes best for a pattern, and its family's names. It always has one.
fn best(pattern: &str) -> Option<(Box<dyn FontFile>, String)> {
    let answer = output("fc-match", &["-f", "%{index}\n%{family}\n%{file}", "--", pattern])?;
    let mut lines = answer.splitn(3, '\n');
    // The high bits name an instance of a variable font.
    let index = lines.next()?.parse::<u32>().ok()? & 0xffff;
    let (families, mut database) = (lines.next()?.to_owned(), Database::new());
    database.load_font_file(lines.next()?).ok()?;
    let id = database.faces().find(|face| face.index == index)?.id;
    Some((Box::new(SystemFont { database, id }), families))
}

/// A font that may have a character.
pub fn covering(character: char) -> Option<Box<dyn FontFile>> {
    Some(best(&format!("sans-serif:charset={:x}", u32::from(character)))?.0)
}

/// None if the system has no such family.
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
    let (bold, _) = best(&format!("{pattern}:bold")).filter(|_| is_meant)?;
    Some(FontFamily::Scalable([regular, bold]))
}

/// The families that can write English, in order.
pub fn families() -> Vec<String> {
    let listed = ["TrueType", "CFF"].map(|format| {
        output("fc-list", &["-f", "%{family[0]}\n", &format!(":lang=en:fontformat={format}")])
    });
    let mut families: Vec<String> =
        listed.iter().flatten().flat_map(|text| text.lines()).map(String::from).collect();
    families.retain(|family| !family.is_empty() && family != EMBEDDED);
    families.sort_by_key(|family| family.to_lowercase());
    families.dedup();
    families
}
