//! Tells apart the things that people type or paste: moves, a link, facelets or a save file.

use super::facelets::{
    Facelets, {self},
};
use super::link::{
    AlgLink, {self},
};
use super::save::{
    Loaded, {self},
};
use super::text_error::TextError;
use crate::cube::Size;
use crate::notation::{
    Annotated, Dialect, {self},
};
use crate::solver::is_possible;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pasted {
    /// For the size that was given. An empty text has no turns.
    Moves(Annotated),
    Link(AlgLink),
    Facelets(Facelets),
    Save(Loaded),
}

/// `dialect` and `size` apply to bare moves; everything else brings its own.
pub fn read(text: &str, dialect: Dialect, size: Size) -> Result<Pasted, TextError> {
    let save_error = match save::read_from(&mut text.as_bytes()) {
        Ok(loaded) => return Ok(Pasted::Save(loaded)),
        Err(error) => error,
    };
    // Facelets come before moves, because U, R, F, D, L and B spell both.
    if facelets::resembles(text) {
        return facelets::read_in_full(text).map(Pasted::Facelets);
    }
    moves_or_link(text, dialect, size).map(Pasted::from).or_else(|error| {
        let lower_case = text.to_ascii_lowercase();
        if ["sizex", "startingposition"].iter().any(|field| lower_case.contains(field)) {
            let place = Some((save_error.line, 1));
            return Err(TextError { message: format!("line {save_error}"), place });
        }
        // A very small net, or a string under a title, does not resemble facelets. Six letters on
        // one line are more likely moves with a slip.
        let is_cube = |Facelets { cube, letters, .. }: &Facelets| {
            (text.trim().lines().count() >= 3 || cube.size().longest_side() > 1)
                && !letters.contains(&'?')
                && is_possible(cube)
        };
        facelets::read_in_full(text).ok().filter(is_cube).map(Pasted::Facelets).ok_or(error)
    })
}

/// What can be pasted where only turns will do.
pub enum PastedTurns {
    Moves(Annotated),
    Link(AlgLink),
}

impl PastedTurns {
    /// Bare moves are like a link with no setup, for the size that they were read for.
    pub fn into_link(self, size: Size) -> AlgLink {
        match self {
            Self::Moves(moves) => AlgLink { size, setup: Vec::new(), moves },
            Self::Link(link) => link,
        }
    }
}

impl From<PastedTurns> for Pasted {
    fn from(turns: PastedTurns) -> Self {
        match turns {
            PastedTurns::Moves(moves) => Self::Moves(moves),
            PastedTurns::Link(link) => Self::Link(link),
        }
    }
}

/// A link in a comment stays a comment.
pub fn moves_or_link(text: &str, dialect: Dialect, size: Size) -> Result<PastedTurns, TextError> {
    match notation::parse_annotated(text, dialect, size) {
        Ok(moves) => Ok(PastedTurns::Moves(moves)),
        Err(error) => {
            let link = link::read(text).filter(|_| !is_commented_out(text));
            link.map_or(Err(error.into()), |link| link.map(PastedTurns::Link))
        }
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
    use crate::formats::picture::{
        TextLook, {self},
    };

    const SAVE: &str = include_str!("../../tests/data/saves/2x2x2-plain-mixed.log");
    const FACELETS: &str = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";
    const LINK: &str = "https://alg.cubing.net/?setup=L_D2_F-&alg=F_D2";

    fn pasted(text: &str) -> Result<Pasted, TextError> {
        read(text, Dialect::Wca, Size::STANDARD)
    }

    fn net(size: &str) -> String {
        picture::net(&Cube::solved(Puzzle::plain(size.parse().unwrap())), &TextLook::default())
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
    }

    #[test]
    fn an_error_is_that_of_the_kind_that_was_meant_and_keeps_its_place() {
        for (text, place, start) in [
            ("R U\nF Q", Some((2, 3)), "line 2, column 3: \"Q\""),
            (&format!("R Q // {LINK}"), Some((1, 3)), "column 3: \"Q\""),
            (&FACELETS[1..], None, "53 facelets"),
            (&FACELETS.replacen('D', "S", 1), Some((1, 21)), "facelet 21"),
            (&format!("{LINK}_Q"), Some((1, 9)), "in the link's alg"),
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
