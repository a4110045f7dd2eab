//! Links that carry a puzzle, a setup and moves in their query, as those of alg.cubing.net do.

use std::ops::Range;

use super::text_error::TextError;
use crate::cube::{Size, Turn};
use crate::notation::{self, Annotated, Dialect, Workload};

/// The site shows a larger cube as a 3x3x3.
const LONGEST_SIDE: usize = 17;
/// What the sites call the setup.
const SETUP_NAMES: [&str; 4] = ["setup", "setup-alg", "scramble", "ini"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlgLink {
    pub size: Size,
    /// From the solved cube to where the moves start.
    pub setup: Vec<Turn>,
    pub moves: Annotated,
}

/// Says why a puzzle has no links.
pub fn check(size: Size) -> Result<(), String> {
    match size.cube_side() {
        Some(..=LONGEST_SIDE) => Ok(()),
        _ => Err(format!("only cubes have links, up to {LONGEST_SIDE} a side")),
    }
}

pub fn write(size: Size, setup: &[Turn], moves: &[Turn]) -> Result<String, String> {
    check(size)?;
    let mut link = format!("https://alg.cubing.net/?puzzle={size}");
    for (name, turns) in [("setup", setup), ("alg", moves)] {
        // The site writes a prime as a dash, and so the dash of `2-3Rw` as `&#45;`.
        let text = notation::write(turns, size).replace('-', "%26%2345%3B");
        if !turns.is_empty() {
            link += &format!("&{name}={}", text.replace('\'', "-").replace(' ', "_"));
        }
    }
    Ok(link)
}

/// None if the text has no link. The link may stand in brackets or quotes, or among other words.
pub fn read(text: &str) -> Option<Result<AlgLink, TextError>> {
    let found = locate(text)?;
    let (before, after) = (&text[..found.start], &text[found.end..]);
    let is_move = |word: &str| {
        word.starts_with(char::is_uppercase)
            && notation::parse(word, Dialect::Wca, Size::STANDARD)
                .is_ok_and(|turns| turns.len() == 1)
    };
    let link = if locate(after).is_some() {
        Err("there are two links; give one at a time".into())
    } else if before.split_whitespace().chain(after.split_whitespace()).any(is_move) {
        Err("there are moves beside the link; give one or the other".into())
    } else {
        read_address(&text[found.clone()])
    };
    Some(link.map_err(|cause| TextError::at(text, found.start, cause)))
}

/// The first word that has `://`, or a site and a query.
fn locate(text: &str) -> Option<Range<usize>> {
    let is_stop = |mark: char| mark.is_whitespace() || "<>\"”»`".contains(mark);
    let mut word_start = 0;
    for word in text.split_inclusive(is_stop) {
        let offset = word_start;
        word_start += word.len();
        let site = word.split('?').next().unwrap_or_default();
        if site.contains("://") || (site.contains('.') && word[site.len()..].contains('=')) {
            let mut address = word.trim_end_matches(is_stop);
            for (open, close) in [('(', ')'), ('\'', '\''), ('‘', '’')] {
                if site.contains(open) {
                    address = address.rsplit_once(close).map_or(address, |(inside, _)| inside);
                }
            }
            return Some(offset..offset + address.len());
        }
    }
    None
}

fn read_address(address: &str) -> Result<AlgLink, String> {
    let (site, query) = address.split_once('?').unwrap_or_default();
    let query = query.replace("&amp;", "&");
    let query = query.trim_end_matches(['.', ',']).split('#').next().unwrap_or_default();
    let field = |wanted: &str| {
        let fields = form_urlencoded::parse(query.as_bytes());
        fields.filter(|(name, _)| name == wanted).last().map(|(_, value)| value.into_owned())
    };
    if let Some(description) = field("puzzle-description") {
        return Err(format!(
            "the link's puzzle is described as {description:?}, and not by a size"
        ));
    }
    let puzzle = field("puzzle").or(field("pzl"));
    let size = puzzle.as_ref().map_or(Ok(Size::STANDARD), |name| {
        let sides: Vec<&str> = name.split('x').collect();
        let size = if sides.len() == 2 && sides[0] == sides[1] { sides[0] } else { name };
        size.parse().map_err(|_| format!("the link's puzzle, {name:?}, is not one of ours"))
    })?;
    let moves_in = |name: &str| {
        let mut text = field(name).unwrap_or_default();
        if !site.contains("twizzle.net") {
            text = text.replace('-', "'").replace('_', " ");
            text = text.replace("&#45;", "-").replace("&#95;", "_").replace("&#2b;", "+");
        }
        notation::parse_strict(&text, size)
            .map_err(|error| format!("in the link's {name}, {error}"))
    };
    let mut setups =
        SETUP_NAMES.into_iter().filter(|name| field(name).is_some_and(|text| !text.is_empty()));
    let setup_name = match (setups.next(), setups.next()) {
        (Some(one), Some(other)) => return Err(format!("the link has both {one} and {other}")),
        (None, _) if field("alg").or(puzzle).is_none() => {
            return Err("the link has no alg and no setup".into());
        }
        (name, _) => name.unwrap_or(SETUP_NAMES[0]),
    };
    let (mut setup, moves) = (moves_in(setup_name)?.turns, moves_in("alg")?);
    // The sites can show an algorithm that ends, rather than starts, with the setup.
    let anchor = field("setup-anchor").or(field("type"));
    if matches!(anchor.as_deref(), Some("end" | "alg" | "reconstruction-end-with-setup")) {
        setup.extend(notation::invert(&moves.turns));
    }
    let all = setup.iter().chain(&moves.turns);
    all.fold(Workload::default(), |sum, &turn| sum + Workload::of_turn(size, turn)).checked()?;
    Ok(AlgLink { size, setup, moves })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Axis, Random};

    fn summary(text: &str) -> String {
        let AlgLink { size, setup, moves } = match read(text).unwrap() {
            Ok(link) => link,
            Err(error) => return error.message,
        };
        let [setup, moves] = [setup, moves.turns].map(|turns| notation::write(&turns, size));
        format!("{size}: {setup} / {moves}")
    }

    #[test]
    fn any_sites_links_are_read_wherever_they_stand() {
        for link in [
            "https://alg.cubing.net/?setup=L_D2_F-&alg=F_D2",
            "alg.cubing.net/?alg=F_%2F%2F_T%26%2345%3Bperm%0AD2&amp;setup=L_D2_F-&title=x#top",
            "https://alpha.twizzle.net/edit/?setup-alg=L+D2+F%27&alg=F%20D2&puzzle=3x3x3",
            "https://alg.cubing.net/?setup=L_D2_F-&alg=(F)_D2",
            "https://cubedb.net/?puzzle=3x3&scramble=L_D2_F-&alg=F_D2",
            "example.org/cube?ini=L_D2_F-&alg=F_D2",
        ] {
            for text in ["@", " <@>\n", "“@”", "'@'", "See [my solve](@).", "Link: @"] {
                let text = text.replace('@', link);
                assert_eq!(summary(&text), "3x3x3: L D2 F' / F D2", "{text}");
            }
        }
    }

    #[test]
    fn a_link_sets_the_size_and_may_end_with_its_setup() {
        assert_eq!(
            summary("alg.cubing.net/?puzzle=4x4x4&alg=r_U&type=alg"),
            "4x4x4: U' Rw' / Rw U"
        );
        let twizzle = "alpha.twizzle.net/edit/?puzzle=2x2x2&alg=R&setup-alg=F&setup-anchor=end";
        assert_eq!(summary(twizzle), "2x2x2: F R' / R");
    }

    #[test]
    fn what_cannot_be_read_whole_is_refused_with_the_cause() {
        for (text, cause) in [
            ("alpha.twizzle.net/edit/?puzzle=megaminx&alg=R", "\"megaminx\", is not one of ours"),
            ("alg.cubing.net/?alg=R_Q", "in the link's alg, column 3: \"Q\""),
            ("alg.cubing.net/?alg=R U R'", "moves beside the link"),
            ("alg.cubing.net/?alg=R alg.cubing.net/?alg=U", "two links"),
            ("alg.cubing.net/?view=playback", "no alg and no setup"),
            ("alg.cubing.net/?setup=(R)6000000&alg=(U)6000000", "10 million moves"),
            ("https://example.org/", "no alg and no setup"),
            ("example.org/?setup=R&scramble=U", "both setup and scramble"),
        ] {
            assert!(summary(text).contains(cause), "{}", summary(text));
        }
        assert_eq!(read("R U R'"), None);
    }

    #[test]
    fn what_is_written_reads_back_on_every_cube() {
        let mut random = Random::from_seed(1);
        for side in 1..=9 {
            let size = Size::cube(side);
            let mut turns = |count| -> Vec<Turn> {
                let mut turn = || {
                    let [a, b, axis, quarters] =
                        [side, side, 3, 3].map(|bound| random.below(bound));
                    Turn::new(size, Axis::ALL[axis], a.min(b)..=a.max(b), quarters as i32 + 1)
                };
                (0..count).map(|_| turn().unwrap()).collect()
            };
            let (setup, moves) = (turns(side - 1), turns(10 * (side % 4)));
            let link = read(&write(size, &setup, &moves).unwrap()).unwrap().unwrap();
            assert_eq!((link.size, link.setup, link.moves.turns), (size, setup, moves));
        }
        for (size, has_link) in [("3x3x2", false), ("17", true), ("18", false)] {
            assert_eq!(write(size.parse().unwrap(), &[], &[]).is_ok(), has_link);
        }
    }

    #[test]
    fn a_links_moves_are_never_ambiguous() {
        let link = "alg.cubing.net/?alg=(R_U)x2_(F)_x3_[r]_rud_(2f)";
        assert_eq!(summary(link), "3x3x3:  / R U x2 F x' Rw Rw Uw Dw Fw");
    }
}
