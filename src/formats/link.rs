//! Links to alg.cubing.net and Twizzle, which carry a puzzle, a setup and moves in their query.

use std::fmt::Write;
use std::ops::Range;

use super::text_error::TextError;
use crate::cube::{Size, Turn};
use crate::notation::{
    Annotated, Dialect, Workload, {self},
};

const CUBING_NET: &str = "alg.cubing.net";
const TWIZZLE: &str = "twizzle.net";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlgLink {
    pub size: Size,
    /// From the solved cube to where the moves start.
    pub setup: Vec<Turn>,
    pub moves: Annotated,
}

/// None unless the puzzle is a cube.
pub fn write(size: Size, setup: &[Turn], moves: &[Turn]) -> Option<String> {
    size.cube_side()?;
    let mut link = format!("https://{CUBING_NET}/?puzzle={size}");
    for (name, turns) in [("setup", setup), ("alg", moves)] {
        // The site writes a prime as a dash, and so the dash of `2-3Rw` as `&#45;`.
        let text = notation::write(turns, size).replace('-', "%26%2345%3B");
        if !turns.is_empty() {
            write!(link, "&{name}={}", text.replace('\'', "-").replace(' ', "_")).ok()?;
        }
    }
    Some(link)
}

/// None if the text has no link. The link may stand in brackets or quotes, or among other words.
pub fn read(text: &str) -> Option<Result<AlgLink, TextError>> {
    let Some(found) = locate(text) else {
        let cause = format!("only links to {CUBING_NET} and Twizzle can be read");
        let start = ["https://", "http://"].iter().find_map(|scheme| text.find(scheme))?;
        return Some(Err(TextError::at(text, start, cause)));
    };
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

/// From the name of the site to the end of the query.
fn locate(text: &str) -> Option<Range<usize>> {
    let is_stop = |mark: char| mark.is_whitespace() || "<>\"”»`".contains(mark);
    let mut word_start = 0;
    for word in text.split_inclusive(is_stop) {
        let offset = word_start;
        word_start += word.len();
        let Some(query) = word.find('?') else { continue };
        let sites = [CUBING_NET, TWIZZLE].into_iter();
        let Some(site) = sites.filter_map(|site| word[..query].rfind(site)).max() else { continue };
        let mut address = word.trim_end_matches(is_stop);
        for (open, close) in [('(', ')'), ('\'', '\''), ('‘', '’')] {
            if word[..site].contains(open) {
                address = address.rsplit_once(close).map_or(address, |(inside, _)| inside);
            }
        }
        if address.len() > query {
            return Some(offset + site..offset + address.len());
        }
    }
    None
}

fn read_address(address: &str) -> Result<AlgLink, String> {
    let is_twizzle = address.starts_with(TWIZZLE);
    let query = address.split_once('?').map_or("", |(_, query)| query).replace("&amp;", "&");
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
    let size = field("puzzle").map_or(Ok(Size::STANDARD), |name| {
        let sides: Vec<&str> = name.split('x').collect();
        let size = if sides.len() == 2 && sides[0] == sides[1] { sides[0] } else { &name };
        size.parse().map_err(|_| format!("the link's puzzle, {name:?}, is not one of ours"))
    })?;
    let moves_in = |name: &str| {
        let mut text = field(name).unwrap_or_default();
        if !is_twizzle {
            text = text.replace('-', "'").replace('_', " ");
            text = text.replace("&#45;", "-").replace("&#95;", "_").replace("&#2b;", "+");
        }
        notation::parse_annotated(&text, Dialect::Wca, size)
            .map_err(|error| format!("in the link's {name}, {}", error.without_suggestions()))
    };
    let setup_name = if is_twizzle { "setup-alg" } else { "setup" };
    if field("alg").or(field(setup_name)).or(field("puzzle")).is_none() {
        return Err(format!("the link has no alg and no {setup_name}"));
    }
    let (mut setup, moves) = (moves_in(setup_name)?.turns, moves_in("alg")?);
    // Both sites can show an algorithm that ends, rather than starts, with the setup.
    let anchor = field(if is_twizzle { "setup-anchor" } else { "type" });
    if matches!(anchor.as_deref(), Some("end" | "alg" | "reconstruction-end-with-setup")) {
        setup.extend(moves.turns.iter().rev().map(|turn| turn.inverse()));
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
        read(text).unwrap().map_or_else(
            |error| error.message,
            |AlgLink { size, setup, moves }| {
                let [setup, moves] =
                    [setup, moves.turns].map(|turns| notation::write(&turns, size));
                format!("{size}: {setup} / {moves}")
            },
        )
    }

    #[test]
    fn both_sites_links_are_read_wherever_they_stand() {
        for link in [
            "https://alg.cubing.net/?setup=L_D2_F-&alg=F_D2",
            "alg.cubing.net/?alg=F_%2F%2F_T%26%2345%3Bperm%0AD2&amp;setup=L_D2_F-&title=x#top",
            "https://alpha.twizzle.net/edit/?setup-alg=L+D2+F%27&alg=F%20D2&puzzle=3x3x3",
            "https://alg.cubing.net/?setup=L_D2_F-&alg=(F)_D2",
        ] {
            for text in ["@", " <@>\n", "“@”", "'@'", "See [my solve](@).", "Link: @"] {
                assert_eq!(
                    summary(&text.replace('@', link)),
                    "3x3x3: L D2 F' / F D2",
                    "{text} {link}"
                );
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
            ("https://example.org/?alg=R", "only links to"),
        ] {
            assert!(summary(text).contains(cause), "{}", summary(text));
        }
        assert_eq!(read("R U R'"), None);
    }

    #[test]
    fn what_is_written_reads_back_on_every_cube() {
        let mut random = Random::from_seed(1);
        for side in 1..=9 {
            let size = Size::new([side; 3]).unwrap();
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
        assert_eq!(write("3x3x2".parse().unwrap(), &[], &[]), None);
    }
}
