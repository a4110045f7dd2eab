//! A puzzle's stickers as text: facelet strings in the order U R F D L B, and the other orders,
//! lists and nets in which people write them.

mod layouts;
mod stickers;
#[cfg(test)]
mod tests;
mod words;

use itertools::Itertools;
use layouts::FaceletLayout;
use stickers::{TypedSticker, tally};
use words::FaceletWord;

use super::colours::{COLOUR_INITIALS, FACE_LETTERS, SIDE_NAMES};
use super::text_error::TextError;
use crate::cube::{Cube, Direction, Face, Puzzle, Size, Sticker};
use crate::solver::is_possible;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facelets {
    /// In orient mode only if the text draws the lines, as our own net does.
    pub cube: Cube,
    /// The text's own letter for each colour.
    pub letters: [char; 6],
    /// Names the order in which the text was read, if that had to be worked out.
    pub note: Option<String>,
}

impl Facelets {
    /// If the text's letters are the initials of the colours in use, each stands for its colour.
    pub fn in_colours(mut self, initials: [char; 6]) -> Self {
        let colour_of = |letter: &char| {
            Face::ALL.into_iter().find(|face| initials[face.index()].eq_ignore_ascii_case(letter))
        };
        if let Some(meant) = self.letters.iter().filter_map(colour_of).unique().collect_array() {
            self.cube = self.cube.recoloured(meant);
            self.letters = Face::homes(meant).map(|old| self.letters[old.index()]);
        }
        self
    }
}

/// Each sticker by the face that it starts on; None unless the puzzle is a cube.
pub fn write(cube: &Cube) -> Option<String> {
    cube.size().cube_side()?;
    Some(cube.size().facelets().map(|spot| cube.sticker(spot).colour.letter()).collect())
}

/// Comments, a title and a Markdown fence are left out only if the text cannot be read with them,
/// since slashes may also stand between faces.
pub fn read_in_full(text: &str) -> Result<Facelets, TextError> {
    read_all_of(text).or_else(|_| {
        let text = words::without_comments(text);
        read_all_of(&text).or_else(|error| read_below_title(&text).ok_or(error))
    })
}

/// A first line is a title if it has several letters that are none of the cube's.
fn read_below_title(text: &str) -> Option<Facelets> {
    let (title, rest) = text.trim_start().split_once(['\n', '\r'])?;
    let facelets = read_all_of(rest).ok()?;
    let is_foreign = |letter: &char| letter.is_alphabetic() && !facelets.letters.contains(letter);
    let has_several = !title.to_uppercase().chars().filter(is_foreign).all_equal();
    (has_several && !facelets.letters.contains(&'?')).then_some(facelets)
}

/// Takes the usual layout, unless that gives no possible cube and the others agree on one.
fn read_all_of(text: &str) -> Result<Facelets, TextError> {
    let listed = StickerList::of(words::split(text)?.words);
    listed.check(text)?;
    let usual = listed.read_as(listed.layouts[0]);
    if listed.layouts.len() == 1 || is_possible(&usual.cube) {
        return Ok(usual);
    }
    let others =
        listed.layouts[1..].iter().map(|&layout| (layout.description(), listed.read_as(layout)));
    let mut others: Vec<_> = others.filter(|(_, other)| is_possible(&other.cube)).collect();
    // Centres that bear their faces' letters name those faces.
    if others.iter().any(|(_, other)| has_centres_at_home(other)) {
        others.retain(|(_, other)| has_centres_at_home(other));
    }
    let Some((taken, first)) = others.first() else { return Ok(usual) };
    if let Some((rival, _)) = others.iter().find(|(_, other)| !first.cube.is_alike(&other.cube)) {
        return Err(TextError::new(format!(
            "the facelets are one cube {taken}, and another {rival}; \
             name each face, as in \"U: ... F: ... R: ... B: ... L: ... D: ...\", or draw the net"
        )));
    }
    let expected = listed.layouts[0].description();
    let note = format!("the facelets are read {taken}: {expected} they are no possible cube");
    Ok(Facelets { note: Some(note), ..first.clone() })
}

fn has_centres_at_home(Facelets { cube, letters, .. }: &Facelets) -> bool {
    let centre = |face: Face| cube.face(face)[cube.size().area(face) / 2].colour;
    cube.size().longest_side() % 2 == 1
        && Face::ALL.into_iter().all(|face| letters[centre(face).index()] == face.letter())
}

/// Whether a text is meant as facelets, right or wrong. That takes more if it also reads as moves.
pub fn resembles(text: &str, is_moves: bool) -> bool {
    all_resembles(text, is_moves) || all_resembles(&words::without_comments(text), is_moves)
}

fn all_resembles(text: &str, is_moves: bool) -> bool {
    let Ok(split) = words::split(text) else { return false };
    let has_bare_brackets = split.has_brackets && !split.has_quotes;
    let StickerList { stickers, size, is_drawn, .. } = StickerList::of(split.words);
    let tally = tally(&stickers);
    let area = size.area(Face::Up);
    let share = |rank: usize| if rank < 6 { area } else { 0 };
    let count = |rank: usize| tally.get(rank).map_or(0, |&(_, count)| count);
    let slips: usize = (0..tally.len().max(6)).map(|rank| count(rank).abs_diff(share(rank))).sum();
    let strays: usize = (6..tally.len()).map(count).sum();
    let is_colours = (tally.iter().any(|&(symbol, _)| symbol == 'G')
        && 10 * strays <= stickers.len())
        || tally.iter().all(|(symbol, _)| symbol.is_ascii_digit());
    // A few letters may be moves however even their numbers.
    let tolerated = if area > 4 { area } else { 2 };
    let is_even = slips <= tolerated && !has_bare_brackets;
    stickers.len() >= 18 && (is_even || (is_drawn && strays == 0) || (is_colours && !is_moves))
}

/// The stickers of a text, and the places that they may be meant for.
struct StickerList {
    stickers: Vec<TypedSticker>,
    /// The nearest, if the stickers are too many or too few.
    size: Size,
    /// At least one, the likeliest first.
    layouts: Vec<FaceletLayout>,
    /// Whether the text is a net, or names its faces.
    is_drawn: bool,
}

impl StickerList {
    fn of(mut words: Vec<FaceletWord>) -> Self {
        if let Some(order) = labelled_order(&words) {
            words.retain(|word| !word.is_label);
            let listed = Self::of_string(stickers::usual(&words));
            return Self { layouts: vec![FaceletLayout::Faces(order)], is_drawn: true, ..listed };
        }
        let whole = Self::of_unlabelled(&words);
        // One name before them all, as in `state = "UUU..."`.
        match words.iter().position(|word| word.is_label) {
            Some(last @ 0..4) if !whole.fits() => {
                Some(Self::of_unlabelled(&words[last + 1..])).filter(Self::fits).unwrap_or(whole)
            }
            _ => whole,
        }
    }

    fn of_unlabelled(words: &[FaceletWord]) -> Self {
        let usual = stickers::usual(words);
        let has_long_words = words.iter().all(|word| word.letters.len() > 1);
        let as_net = |stickers: Vec<TypedSticker>| {
            let (size, layouts) = layouts::of_net(&stickers)?;
            Some(Self { stickers, size, layouts, is_drawn: true })
        };
        let in_longer_words = || {
            let by_word =
                as_net(stickers::by_word(words)).filter(|net| net.size.longest_side() > 1);
            by_word.filter(Self::fits).or_else(|| as_net(stickers::by_pair(words)?))
        };
        if let Some(net) = as_net(usual.clone()).or_else(|| has_long_words.then(in_longer_words)?) {
            return net;
        }
        // Outside a net, other cuts would make a smaller cube of a string that lacks some letters.
        let is_doubled = |word: &FaceletWord| {
            word.letters.len() == 2 && word.letters.iter().all(|(letter, _)| letter.is_alphabetic())
        };
        let usual = Self::of_string(usual);
        if !usual.fits() && words.len() > 24 && words.iter().all(is_doubled) {
            let by_word = Self::of_string(stickers::by_word(words));
            return if by_word.fits() { by_word } else { usual };
        }
        usual
    }

    fn of_string(stickers: Vec<TypedSticker>) -> Self {
        let cubes = (1..=Size::MAX_SIDE).filter_map(|side| Size::new([side; 3]).ok());
        let size = cubes.min_by_key(|size| size.sticker_count().abs_diff(stickers.len()));
        let layouts = layouts::OF_STRINGS.into();
        Self { stickers, size: size.unwrap_or(Size::STANDARD), layouts, is_drawn: false }
    }

    fn fits(&self) -> bool {
        self.stickers.len() == self.size.sticker_count() && tally(&self.stickers).len() <= 6
    }

    fn check(&self, text: &str) -> Result<(), TextError> {
        let Self { stickers, size, .. } = self;
        if let Some(arrow) = stickers.iter().find(|sticker| "^<>".contains(sticker.symbol)) {
            return Err(words::not_a_facelet(text, arrow.offset));
        }
        let (found, wanted) = (stickers.len(), size.sticker_count());
        if found != wanted {
            let message = format!("{found} facelets do not make a cube: a {size} has {wanted}");
            return Err(TextError::new(message));
        }
        let Some(&(stray, _)) = tally(stickers).get(6..).and_then(<[_]>::last) else {
            return Ok(());
        };
        let at = stickers.iter().position(|sticker| sticker.symbol == stray).unwrap_or(0);
        let places = self.layouts[0].places(*size);
        let face = places[at].0.face;
        let on_face = places[..=at].iter().filter(|(spot, _)| spot.face == face).count();
        let (number, face, offset) = (at + 1, face.letter(), stickers[at].offset);
        let word: String = text[offset..].chars().take_while(|next| next.is_alphabetic()).collect();
        let is_word = stickers.iter().all(|one| one.offset != offset + 1) && word.len() > 2;
        let what = match is_word && word.is_ascii() {
            true => format!("{word}, a seventh colour"),
            false => format!("{stray}, a seventh letter"),
        };
        let message = format!("facelet {number} (number {on_face} of face {face}) is {what}");
        Err(TextError::at(text, offset, message))
    }

    /// The stickers must have passed [`Self::check`].
    fn read_as(&self, layout: FaceletLayout) -> Facelets {
        let size = self.size;
        let mut typed = vec![('?', Direction::Up); size.sticker_count()];
        for (sticker, (spot, spin)) in self.stickers.iter().zip(layout.places(size)) {
            let line = sticker.arrow.unwrap_or(Direction::Up).turned(spin);
            typed[size.index(spot)] = (sticker.symbol, line);
        }
        let middles = Face::FACELET_ORDER.map(|face| {
            let middle = size.facelets_on(face).nth(size.area(face) / 2);
            middle.map_or('?', |spot| typed[size.index(spot)].0)
        });
        let letters = colour_letters(middles, &tally(&self.stickers));
        let orient = self.stickers.iter().all(|sticker| sticker.arrow.is_some());
        let cube = Cube::from_fn(Puzzle { size, orient }, |spot| {
            let (symbol, line) = typed[size.index(spot)];
            let colour = Face::ALL.into_iter().find(|colour| letters[colour.index()] == symbol);
            Sticker { colour: colour.expect("every letter was given a colour"), line }
        });
        Facelets { cube, letters, note: None }
    }
}

/// The order of the faces, if each is named once before as many words or letters as the others.
fn labelled_order(words: &[FaceletWord]) -> Option<[Face; 6]> {
    let named = |word: &FaceletWord| {
        let name = word.lower_case();
        Face::ALL.into_iter().find(|face| {
            SIDE_NAMES[face.index()].contains(&name.as_str())
                || name.eq_ignore_ascii_case(&FACE_LETTERS[face.index()..][..1])
        })
    };
    let faces: [&[FaceletWord]; 6] = words.chunk_by(|_, next| !next.is_label).collect_array()?;
    let counts = faces.map(|face| stickers::usual(&face[1..]).len());
    let total: usize = counts.iter().sum();
    // With a wrong total, the count is the error to report.
    let is_askew = !counts.iter().all_equal() && total.is_multiple_of(6);
    let order: Vec<Face> = faces.iter().filter_map(|face| named(&face[0])).collect();
    let is_whole = words[0].is_label && Face::ALL.iter().all(|face| order.contains(face));
    order.try_into().ok().filter(|_| is_whole && total > 0 && !is_askew)
}

/// Gives each of up to six letters a colour. Letters of a known alphabet keep their meaning, and
/// the rest take, if it is free, the face in whose middle they lie. `middles` is in facelet order.
fn colour_letters(middles: [char; 6], tally: &[(char, usize)]) -> [char; 6] {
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
        *slot = Some(letter).filter(|letter| tally.iter().any(|(symbol, _)| symbol == letter));
    }
    let middles = middles.into_iter().zip(Face::FACELET_ORDER);
    for (symbol, home) in middles.chain(tally.iter().map(|&(symbol, _)| (symbol, Face::Up))) {
        let free = [home]
            .into_iter()
            .chain(Face::FACELET_ORDER)
            .find(|face| letters[face.index()].is_none());
        if let Some(face) = free.filter(|_| !letters.contains(&Some(symbol))) {
            letters[face.index()] = Some(symbol);
        }
    }
    letters.map(|letter| letter.unwrap_or('?'))
}
