//! Facelet strings: a cube's stickers, face by face in the order U R F D L B.

use std::cmp::Reverse;

use crate::cube::{Cube, Face, Size, Spot, Sticker};

/// The letters for the colours, in the order of [`Face::ALL`].
pub const FACE_LETTERS: &str = "ULFRDB";
pub const COLOUR_INITIALS: &str = "RYWGOB";

const ORDER: [Face; 6] = [Face::Up, Face::Right, Face::Front, Face::Down, Face::Left, Face::Back];
/// Ignored wherever they stand, as is white space.
const SEPARATORS: &str = ",;:|/-_.\"\u{feff}\u{200b}";

/// Each sticker by the face that it starts on; None unless the puzzle is a cube.
pub fn write(cube: &Cube) -> Option<String> {
    cube.size().cube_side()?;
    Some(spots(cube.size()).map(|spot| cube.sticker(spot).colour.letter()).collect())
}

pub fn read(text: &str) -> Result<Cube, String> {
    read_with_letters(text).map(|(cube, _)| cube)
}

/// The cube, and the text's own letter for each colour.
pub fn read_with_letters(text: &str) -> Result<(Cube, [char; 6]), String> {
    let symbols = symbols(text)?;
    let side = nearest_side(symbols.len());
    let size = Size::new([side; 3])?;
    if symbols.len() != size.sticker_count() {
        let (found, wanted) = (symbols.len(), size.sticker_count());
        return Err(format!("{found} facelets do not make a cube: a {size} has {wanted}"));
    }
    let tally = tally(&symbols);
    if let Some(&(stray, _)) = tally.get(6..).and_then(<[_]>::last) {
        let at = symbols.iter().position(|&symbol| symbol == stray).unwrap_or(0);
        let face = ORDER[at / (side * side)].letter();
        let (at, on_face) = (at + 1, at % (side * side) + 1);
        return Err(format!(
            "facelet {at} (number {on_face} of face {face}) is {stray}, a seventh letter"
        ));
    }
    let letters = assign(&symbols, &tally);
    let mut cube = Cube::solved(size, false);
    for (spot, symbol) in spots(size).zip(symbols) {
        let colour = Face::ALL.into_iter().find(|colour| letters[colour.index()] == symbol);
        cube.set_sticker(spot, Sticker::plain(colour.expect("every letter was given a colour")));
    }
    Ok((cube, letters))
}

/// Whether a text is more likely meant as facelets, right or wrong, than as moves.
pub fn resembles(text: &str) -> bool {
    let Ok(symbols) = symbols(text) else { return false };
    let tally = tally(&symbols);
    let area = nearest_side(symbols.len()).pow(2);
    let share = |rank: usize| if rank < 6 { area } else { 0 };
    let count = |rank: usize| tally.get(rank).map_or(0, |&(_, count)| count);
    let slips: usize = (0..tally.len().max(6)).map(|rank| count(rank).abs_diff(share(rank))).sum();
    // No notation has a G, or only digits. A few letters may be moves however even their numbers.
    let is_colours = symbols.contains(&'G') || symbols.iter().all(char::is_ascii_digit);
    let tolerated = if area > 4 { area } else { 2 };
    symbols.len() >= 18 && (is_colours || slips <= tolerated)
}

/// The back is read as seen by walking round the cube, which is the net's back upside down.
fn spots(size: Size) -> impl Iterator<Item = Spot> {
    ORDER.into_iter().flat_map(move |face| {
        let last = size.area(face) as u16 - 1;
        (0..=last)
            .map(move |n| Spot { face, position: if face == Face::Back { last - n } else { n } })
    })
}

fn nearest_side(count: usize) -> usize {
    (1..=Size::MAX_SIDE).min_by_key(|side| count.abs_diff(6 * side * side)).unwrap_or(1)
}

/// The letters in capitals, unless it takes their case to make six, as with Blue and black.
fn symbols(text: &str) -> Result<Vec<char>, String> {
    let most = 6 * Size::MAX_SIDE.pow(2);
    let mut typed = Vec::new();
    for (column, symbol) in (1..).zip(text.chars()) {
        if typed.len() > most {
            return Err(format!("too many facelets: the largest cube has {most}"));
        } else if symbol.is_alphanumeric() {
            typed.push(symbol);
        } else if !(symbol.is_whitespace() || SEPARATORS.contains(symbol)) {
            return Err(format!("column {column}: {:?} is not a facelet", symbol.to_string()));
        }
    }
    let capitals: Vec<char> =
        typed.iter().map(|&symbol| symbol.to_uppercase().next().unwrap_or(symbol)).collect();
    let as_typed = tally(&typed);
    let is_even = as_typed.len() == 6 && as_typed[0].1 == as_typed[5].1;
    Ok(if is_even && tally(&capitals).len() < 6 { typed } else { capitals })
}

/// Each symbol with its count, the commonest first; among equals, the usual letters first.
fn tally(symbols: &[char]) -> Vec<(char, usize)> {
    let mut sorted = symbols.to_vec();
    sorted.sort_unstable();
    let mut tally: Vec<_> = sorted.chunk_by(char::eq).map(|run| (run[0], run.len())).collect();
    let is_usual = |symbol| FACE_LETTERS.contains(symbol) || COLOUR_INITIALS.contains(symbol);
    tally.sort_by_key(|&(symbol, count)| Reverse((count, is_usual(symbol))));
    tally
}

/// Gives each of up to six letters a colour. Letters of a known alphabet keep their meaning, and
/// the rest take, if it is free, the face in whose middle they lie.
fn assign(symbols: &[char], tally: &[(char, usize)]) -> [char; 6] {
    let known =
        |alphabet: &str| tally.iter().filter(|(symbol, _)| alphabet.contains(*symbol)).count();
    let mut letters = [None; 6];
    let fits = |alphabet: &&str| known(alphabet) == tally.len();
    let alphabets = [FACE_LETTERS, COLOUR_INITIALS, "012345", "123456"];
    // A real cube may have black for white, or pink for red.
    let alphabet = alphabets
        .into_iter()
        .find(fits)
        .or((known(COLOUR_INITIALS) >= 4).then_some(COLOUR_INITIALS));
    for (slot, letter) in letters.iter_mut().zip(alphabet.unwrap_or("").chars()) {
        *slot = Some(letter).filter(|letter| symbols.contains(letter));
    }
    let area = symbols.len() / 6;
    let middles = (0..6).map(|index| (symbols[index * area + area / 2], ORDER[index]));
    for (symbol, home) in middles.chain(tally.iter().map(|&(symbol, _)| (symbol, Face::Up))) {
        let free = [home].into_iter().chain(ORDER).find(|face| letters[face.index()].is_none());
        if let Some(face) = free.filter(|_| !letters.contains(&Some(symbol))) {
            letters[face.index()] = Some(symbol);
        }
    }
    letters.map(|letter| letter.unwrap_or('?'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Random;

    const AFTER_R: &str = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";

    fn respelled(letters: &str) -> String {
        AFTER_R
            .chars()
            .map(|face| letters.chars().nth("URFDLB".find(face).unwrap()).unwrap())
            .collect()
    }

    #[test]
    fn what_is_written_reads_back_on_every_cube() {
        let mut random = Random::from_seed(1);
        for side in 1..=9 {
            let cube = Cube::scrambled(Size::new([side; 3]).unwrap(), false, &mut random);
            let text = write(&cube).unwrap();
            assert_eq!(resembles(&text), side > 1);
            assert_eq!(read(&text), Ok(cube));
        }
        assert_eq!(write(&Cube::solved("3x3x2".parse().unwrap(), false)), None);
    }

    #[test]
    fn case_and_separators_do_not_matter() {
        let spaced: String = AFTER_R.to_lowercase().chars().flat_map(|c| [c, ',', '\n']).collect();
        assert_eq!(read(&spaced).unwrap(), read(AFTER_R).unwrap());
        assert_eq!(read(&AFTER_R.replacen('U', "u", 2)), read(AFTER_R));
    }

    #[test]
    fn colour_initials_get_their_colours() {
        let (cube, letters) = read_with_letters(&respelled("wrgyob")).unwrap();
        assert_eq!(String::from_iter(letters), "RYWGOB");
        assert_eq!(cube.face(Face::Up)[4].colour, Face::Front);
        let (_, letters) = read_with_letters(&respelled("KRGYOB")).unwrap();
        assert_eq!(String::from_iter(letters), "RYKGOB");
    }

    #[test]
    fn other_letters_take_the_faces_of_their_centres() {
        for letters in ["qaxmzt", "AaCcEe", "бжзкос"] {
            assert_eq!(write(&read(&respelled(letters)).unwrap()).unwrap(), AFTER_R);
        }
    }

    #[test]
    fn a_slip_is_named_and_the_text_still_resembles_facelets() {
        let seventh = AFTER_R.replacen('D', "S", 1);
        assert_eq!(
            read(&seventh).unwrap_err(),
            "facelet 21 (number 3 of face F) is S, a seventh letter"
        );
        assert_eq!(
            read(&AFTER_R[1..]).unwrap_err(),
            "53 facelets do not make a cube: a 3x3x3 has 54"
        );
        assert_eq!(read("UU?").unwrap_err(), "column 3: \"?\" is not a facelet");
        assert!(
            resembles(&seventh)
                && resembles(&AFTER_R[9..])
                && resembles(&respelled("wrgyob")[..30])
        );
    }

    #[test]
    fn algorithms_do_not_resemble_facelets() {
        let long = ["RU".repeat(27), "R2 U2 F2 D2 L2 B2 ".repeat(2), "urauarauafuf".repeat(2)];
        for text in
            ["", "U R F D L B", "R U R' U'"].into_iter().chain(long.iter().map(String::as_str))
        {
            assert!(!resembles(text), "{text}");
        }
    }

    #[test]
    fn any_text_gives_a_cube_of_its_letters_or_an_error() {
        let marks: Vec<char> = "URwGb05ßéX ".chars().collect();
        let mut random = Random::from_seed(2);
        let mut cubes = 0;
        for _ in 0..20_000 {
            let (length, kinds) = (random.below(28), 1 + random.below(marks.len()));
            let text: String = (0..length).map(|_| marks[random.below(kinds)]).collect();
            assert!(length >= 18 || !resembles(&text));
            if let Ok((cube, letters)) = read_with_letters(&text) {
                let shown =
                    spots(cube.size()).map(|spot| letters[cube.sticker(spot).colour.index()]);
                assert_eq!(shown.collect::<Vec<_>>(), symbols(&text).unwrap());
                cubes += 1;
            }
        }
        assert!(cubes > 500);
    }
}
