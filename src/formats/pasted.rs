//! Tells apart the things that people type or paste: moves, a link, facelets or a save file.

use std::io::Read;

use super::colours::FACE_LETTERS;
use super::decode;
use super::facelets::{self, Facelets};
use super::link::{self, AlgLink};
use super::save::{self, Loaded, SaveError};
use super::text_error::TextError;
use crate::cube::Size;
use crate::notation::{self, Annotated, Dialect};
use crate::solver::is_possible;

/// In bytes, for all but a save: room for the largest cube's facelets, spaced out.
pub const LONGEST: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pasted {
    /// For the size that was given. An empty text has no turns.
    Moves(Annotated),
    Link(AlgLink),
    Facelets(Facelets),
    Save(Loaded),
}

/// What a file holds. Only a save is read beyond [`LONGEST`].
pub fn read_file(source: impl Read, dialect: Dialect, size: Size) -> Result<Pasted, TextError> {
    let (mut source, mut start) = (decode::to_utf8(source), Vec::new());
    let read_start = source.by_ref().take(LONGEST as u64 + 1).read_to_end(&mut start);
    if read_start.map_err(|error| TextError::new(format!("cannot read: {error}")))? <= LONGEST {
        return read(&String::from_utf8_lossy(&start), dialect, size);
    }
    save::read_from(&mut start.chain(source)).map(Pasted::Save).map_err(|error| {
        save_fault(&String::from_utf8_lossy(&start), error).unwrap_or_else(too_long)
    })
}

/// `dialect` and `size` apply to bare moves; everything else brings its own.
pub fn read(text: &str, dialect: Dialect, size: Size) -> Result<Pasted, TextError> {
    let save_error = match save::read_from(&mut text.as_bytes()) {
        Ok(loaded) => return Ok(Pasted::Save(loaded)),
        Err(error) => error,
    };
    if text.len() > LONGEST {
        return Err(save_fault(text, save_error).unwrap_or_else(too_long));
    }
    let moves = notation::parse_annotated(text, dialect, size);
    if facelets::resembles(text, moves.is_ok())
        || (dialect == Dialect::Wca && has_sticker_run(text))
    {
        return facelets::read_in_full(text).map(Pasted::Facelets).map_err(|error| match moves {
            Ok(_) => TextError { message: format!("{error}; {AS_MOVES}"), ..error },
            Err(_) => error,
        });
    }
    let error = match moves {
        Ok(moves) => return Ok(Pasted::Moves(moves)),
        Err(error) => error,
    };
    if let Some(fault) = save_fault(text, save_error) {
        return Err(fault);
    }
    if let Some(link) = link::read(text).filter(|_| !is_commented_out(text)) {
        return link.map(Pasted::Link);
    }
    // A very small net, or a string under a title, does not resemble facelets. Six letters on one
    // line are more likely moves with a slip.
    let is_cube = |Facelets { cube, letters, .. }: &Facelets| {
        (text.trim().lines().count() >= 3 || cube.size().longest_side() > 1)
            && !letters.contains(&'?')
            && is_possible(cube)
    };
    if let Some(facelets) = facelets::read_in_full(text).ok().filter(is_cube) {
        return Ok(Pasted::Facelets(facelets));
    }
    let mut headings = Headings::new(dialect);
    let mut body = String::new();
    for line in text.split_inclusive(['\n', '\r']) {
        // A heading leaves its line break, so that errors keep their line numbers.
        body += if headings.include(line) { line.trim_start_matches(|c| c != '\n') } else { line };
    }
    let moves = notation::parse_annotated(&body, dialect, size)?;
    if moves.turns.is_empty() { Err(error.into()) } else { Ok(Pasted::Moves(moves)) }
}

/// How to write moves that would be taken for facelets.
pub const AS_MOVES: &str = "if these are moves, put them in brackets";

fn too_long() -> TextError {
    TextError::new(format!("only a save file may be longer than {} MiB", LONGEST >> 20))
}

/// The save reader's error, if the text was meant as a save or is no text at all.
fn save_fault(text: &str, error: SaveError) -> Option<TextError> {
    let lower_case = text.to_ascii_lowercase();
    let is_meant = ["sizex", "startingposition", "\0"].iter().any(|mark| lower_case.contains(mark));
    is_meant.then(|| TextError { message: format!("line {error}"), place: Some((error.line, 1)) })
}

/// Whether a text is only face letters, with a face's worth in a row and a pair among them.
pub fn has_sticker_run(text: &str) -> bool {
    let mut words = text.split(|mark: char| mark.is_whitespace() || "\",".contains(mark));
    words.clone().all(|word| word.chars().all(|letter| FACE_LETTERS.contains(letter)))
        && words.any(|word| {
            word.len() >= 9 && word.as_bytes().windows(2).any(|pair| pair[0] == pair[1])
        })
}

/// Tells the lines that timers and sheets put above their scrambles, when shown each line in turn.
pub struct Headings {
    count: usize,
    are_over: bool,
}

impl Headings {
    pub fn new(dialect: Dialect) -> Self {
        Self { count: 0, are_over: !dialect.is_standard() }
    }

    pub fn include(&mut self, line: &str) -> bool {
        if self.are_over || line.starts_with("```") || !line.contains(char::is_alphanumeric) {
            return !self.are_over && self.count > 0 && !line.contains('`');
        }
        // Colours' initials and moves make no word.
        let is_words = line.to_lowercase().contains(|letter| "achinptv".contains(letter));
        let is_title = line.trim().contains([':', ';', '\t'])
            || (line.starts_with(char::is_uppercase) && line.trim().contains(' '));
        self.are_over = !(is_words && (is_title || self.count > 0))
            || notation::may_hold_moves(line)
            || link::read(line).is_some()
            || facelets::resembles(line, false);
        self.count += usize::from(!self.are_over);
        !self.are_over
    }

    /// Whether there were headings, and nothing below them.
    pub fn are_all(&self) -> bool {
        self.count > 0 && !self.are_over
    }
}

/// Whether a comment's mark comes before the first link on its line.
fn is_commented_out(text: &str) -> bool {
    let before = text.split("://").next().unwrap_or_default();
    let line = before.rsplit('\n').next().unwrap_or_default();
    before.len() < text.len() && ["//", "/*", "#"].iter().any(|mark| line.contains(mark))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Puzzle, Random};
    use crate::formats::picture::{self, TextLook};

    const SAVE: &str = include_str!("../../tests/data/saves/2x2x2-plain-mixed.log");
    const FACELETS: &str = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";
    const LINK: &str = "https://alg.cubing.net/?setup=L_D2_F-&alg=F_D2";

    const SHARED: &str =
        "Generated By csTimer on 2026-03-04\nsingle: 18.20\n\nTime List:\n1. 18.20   B L2 D' F";

    fn pasted(text: &str) -> Result<Pasted, TextError> {
        read(text, Dialect::Wca, Size::STANDARD)
    }

    fn net(size: &str) -> String {
        picture::net(&Cube::solved(Puzzle::of(size)), &TextLook::default())
    }

    #[test]
    fn each_kind_is_told_from_the_others() {
        let kind = |text: &str| match pasted(text).unwrap() {
            Pasted::Moves(moves) => format!("{} moves", moves.turns.len()),
            Pasted::Link(link) => format!("link with {}", link.setup.len()),
            Pasted::Facelets(facelets) => format!("facelets of {}", facelets.cube.size()),
            Pasted::Save(loaded) => format!("save of {}", loaded.log.start.size()),
        };
        assert_eq!(kind(""), "0 moves");
        assert_eq!(kind("U R F D L B"), "6 moves");
        assert_eq!(kind("Algorithm: R U F D L B R U F // good going"), "9 moves");
        assert_eq!(kind(&format!("R U // {LINK}")), "2 moves");
        assert_eq!(kind(LINK), "link with 3");
        assert_eq!(kind(FACELETS), "facelets of 3x3x3");
        assert_eq!(kind(&format!("'{FACELETS}'")), "facelets of 3x3x3");
        for title in ["// My cube", "My cube", "Cube:", "```json"] {
            assert_eq!(kind(&format!("{title}\n{FACELETS}")), "facelets of 3x3x3", "{title}");
        }
        for size in ["1x1x1", "1x2x2", "2x3x4", "5x5x5"] {
            assert_eq!(kind(&net(size)), format!("facelets of {size}"));
        }
        assert_eq!(kind(SAVE), "save of 2x2x2");
        assert_eq!(kind("R R U F D L B R U F D L B R U F D L B U"), "20 moves");
        assert_eq!(kind("Green: R U F R U F R U F R U F R U F R"), "16 moves");
        assert_eq!(kind(&format!("({FACELETS})")), "54 moves");
        assert_eq!(kind("```csv\nMy times;;\n;-;\nTIME;SCRAMBLE;DATE\n9.10;R U;\n```"), "2 moves");
        assert_eq!(kind(SHARED), "4 moves");
        assert_eq!(kind("No.;Time;Scramble\r\n4;21.07;L2 F D' B\r\n"), "4 moves");
    }

    #[test]
    fn a_file_is_what_its_text_would_be_and_only_a_save_may_be_long() {
        let opened = |bytes: &[u8]| read_file(bytes, Dialect::Wca, Size::STANDARD);
        for text in [SAVE, FACELETS, LINK, SHARED, "R U’", &("# …\n".repeat(300_000) + SAVE)] {
            let wide = "\u{feff}".encode_utf16().chain(text.encode_utf16());
            let wide: Vec<u8> = wide.flat_map(u16::to_be_bytes).collect();
            let meant = Ok(pasted(text).unwrap());
            assert!(opened(text.as_bytes()) == meant && opened(&wide) == meant);
        }
        for (bytes, cause) in [
            (&b"R U\xb2"[..], "column 4: a byte here is not UTF-8"),
            (b"R\0 \0U\0", "line 1: this is not text"),
            (&b"R ".repeat(LONGEST), "only a save file may be longer than 1 MiB"),
        ] {
            assert!(opened(bytes).unwrap_err().message.starts_with(cause), "{cause}");
        }
    }

    #[test]
    fn an_error_is_that_of_the_kind_that_was_meant_and_keeps_its_place() {
        for (text, place, start) in [
            ("R U\nF Q", Some((2, 3)), "line 2, column 3: \"Q\""),
            (&format!("R Q // {LINK}"), Some((1, 3)), "column 3: \"Q\""),
            ("My alg\nR Q", Some((2, 3)), "line 2, column 3: \"Q\""),
            ("Hello world", Some((1, 1)), "column 1: \"H\""),
            ("sexy move\nR U", Some((1, 1)), "column 1: \"sexy\" is a word"),
            ("R U\nSexy move\nF", Some((2, 1)), "line 2, column 1: \"Sexy\" is a word"),
            (&FACELETS[..30], None, "30 facelets"),
            (&FACELETS[1..], None, "53 facelets"),
            (&FACELETS.replacen('D', "S", 1), Some((1, 21)), "facelet 21"),
            (&format!("{LINK}_Q"), Some((1, 1)), "in the link's alg"),
            (&SAVE.replace("sizey: 2", "sizey: 0"), Some((2, 1)), "line 2: a side of 0"),
        ] {
            let error = pasted(text).unwrap_err();
            assert!(error.place == place && error.message.starts_with(start), "{error:?}");
        }
    }

    #[test]
    fn any_bytes_give_a_result_or_an_error_on_one_line_that_lies_in_the_text() {
        let samples = [SAVE, FACELETS, LINK, &net("2"), "1. 9.50 A: ['R', \"U'\"] ^(F) (3f) // é"];
        let marks = b"%&=?#'\"()[]:\n\r 0Rv^\x1b";
        let mut random = Random::from_seed(1);
        for round in 0..10_000 {
            let mut bytes = samples[round % samples.len()].as_bytes().to_vec();
            for _ in 0..random.below(6) {
                let at = random.below(bytes.len());
                match random.below(3) {
                    0 => bytes[at] = random.below(256) as u8,
                    1 => bytes.insert(at, marks[random.below(marks.len())]),
                    _ => _ = bytes.remove(at),
                }
            }
            let text = String::from_utf8_lossy(&bytes);
            if let Err(TextError { message, place }) = pasted(&text) {
                assert!(!message.contains(char::is_control), "{message:?}");
                let lines = text.split(['\n', '\r']).count();
                assert!(place.is_none_or(|(line, _)| line <= lines), "{text:?}: {message}");
            }
        }
    }
}
