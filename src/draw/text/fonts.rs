//! Sets lines of text, measures them and breaks them.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use super::cache::{Finder, FontFamily, GlyphCache};
use super::glyph::GlyphRun;
use super::icons::Icon;
use super::pieces::{OrderedPiece, Piece, is_virama, ordered, pieces};
use super::style::{Font, FontStyle};

pub struct Fonts(RefCell<GlyphCache>);

/// Where a character lies in its line, in pixels from the left.
#[derive(Clone, Copy, Debug)]
pub struct CharacterSpan {
    /// In bytes.
    pub index: usize,
    /// The side on which its reader enters it, which in Arabic is the right.
    pub leading: i32,
    pub trailing: i32,
}

impl Fonts {
    /// `is_sharp` is for a screen whose pixels are on or off.
    pub fn new(is_sharp: bool, finder: Finder) -> Self {
        let mut fonts = Self(RefCell::new(GlyphCache::new(is_sharp, finder)));
        fonts.set_family(FontFamily::Embedded);
        fonts
    }

    #[cfg(test)]
    pub fn for_tests() -> Self {
        Self::new(false, Box::new(|_| None))
    }

    pub fn set_family(&mut self, family: FontFamily) {
        self.0.get_mut().set_family(family);
    }

    pub fn run(&self, text: &str, font: Font) -> GlyphRun {
        let (cache, mut glyphs) = (&mut *self.0.borrow_mut(), Vec::with_capacity(text.len()));
        for OrderedPiece { piece, .. } in ordered(text) {
            match piece {
                Piece::Character(character) => glyphs.push(Rc::clone(cache.glyph(character, font))),
                Piece::Word(word) => glyphs.extend_from_slice(&cache.word(word, font).glyphs),
            }
        }
        GlyphRun { text: text.to_owned(), font, glyphs }
    }

    /// Each character of a line, in reading order. Those of a ligature share its width.
    pub fn spans(&self, text: &str, font: Font) -> Vec<CharacterSpan> {
        let (mut spans, mut left) = (Vec::new(), 0);
        for OrderedPiece { start, piece, is_right_to_left } in ordered(text) {
            let whole = self.piece_width(piece, font);
            let x = |along| left + if is_right_to_left { whole - along } else { along };
            let clusters = match piece {
                Piece::Character(character) => vec![(character.len_utf8(), whole)],
                Piece::Word(word) => self.0.borrow_mut().word(word, font).clusters.clone(),
            };
            let (mut from, mut along) = (start, 0);
            for (end, width) in clusters {
                let cluster = &text[from..start + end];
                let edge = |number| x(along + width * number / cluster.chars().count() as i32);
                spans.extend(cluster.char_indices().zip(0..).map(|((at, _), number)| {
                    CharacterSpan {
                        index: from + at,
                        leading: edge(number),
                        trailing: edge(number + 1),
                    }
                }));
                (from, along) = (start + end, along + width);
            }
            left += whole;
        }
        spans.sort_by_key(|span| span.index);
        spans
    }

    /// A square of `side` pixels that stands on the baseline.
    pub fn icon(&self, icon: Icon, side: i32) -> GlyphRun {
        let font = Font::new(side as f32, FontStyle::Regular);
        let glyph = self.0.borrow_mut().icon(icon, font.size);
        GlyphRun { text: String::new(), font, glyphs: vec![glyph] }
    }

    fn piece_width(&self, piece: Piece, font: Font) -> i32 {
        match piece {
            Piece::Character(character) => self.0.borrow_mut().glyph(character, font).advance,
            Piece::Word(word) => self.0.borrow_mut().word(word, font).width(),
        }
    }

    pub fn width(&self, text: &str, font: Font) -> i32 {
        pieces(text).fold(0, |sum, (_, piece)| sum.saturating_add(self.piece_width(piece, font)))
    }

    /// How far below the middle of a box the baseline lies, for text to look centred in it.
    pub fn baseline(&self, font: Font) -> i32 {
        (self.0.borrow_mut().glyph('H', font).top + 1) / 2
    }

    /// The text, or as much of it as fits before an ellipsis.
    pub fn fitted(&self, text: &str, font: Font, width: i32) -> GlyphRun {
        if self.fitting(text, font, width) == text.len() {
            return self.run(text, font);
        }
        match width - self.width("…", font) {
            ..0 => self.run("", font),
            room => {
                self.run(&format!("{}…", text[..self.fitting(text, font, room)].trim_end()), font)
            }
        }
    }

    /// The length in bytes of the longest start of a text that fits.
    fn fitting(&self, text: &str, font: Font, width: i32) -> usize {
        let mut room = width;
        for (start, piece) in pieces(text) {
            match (self.piece_width(piece, font), piece) {
                (needed, _) if needed <= room => room -= needed,
                (_, Piece::Character(_)) => return start,
                (_, Piece::Word(word)) => return start + self.fitting_clusters(word, font, room),
            }
        }
        text.len()
    }

    fn fitting_clusters(&self, word: &str, font: Font, width: i32) -> usize {
        let (shaped, mut used) = (self.0.borrow_mut().word(word, font), 0);
        let within = shaped.clusters.iter().take_while(|(_, more)| {
            used += more;
            used <= width
        });
        let mut ends = shaped.clusters[..within.count()].iter().map(|&(end, _)| end);
        // The letter before a cut takes its final form, which may be wider.
        let fits = |kept: &str| !kept.ends_with(is_virama) && self.width(kept, font) <= width;
        ends.rfind(|&end| fits(&word[..end])).unwrap_or(0)
    }

    /// Breaks a text into lines, at line ends and spaces where it can. Every byte is in one line.
    pub fn wrap(&self, text: &str, font: Font, width: i32) -> Vec<Range<usize>> {
        let (mut lines, mut start) = (Vec::new(), 0);
        while let Some(first) = text[start..].chars().next() {
            let rest = &text[start..];
            let fits = self.fitting(rest, font, width).max(first.len_utf8());
            let length = match rest[..fits].find('\n') {
                Some(end) => end + 1,
                None if fits == rest.len() => fits,
                None if rest[fits..].starts_with([' ', '\n']) => fits + 1,
                None => rest[..fits].rfind(' ').map_or(fits, |space| space + 1),
            };
            lines.push(start..start + length);
            start += length;
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    const FONT: Font = Font { size: 13, style: FontStyle::Regular };

    #[test]
    fn text_wraps_at_spaces_and_cuts_only_words_longer_than_a_line() {
        let fonts = Fonts::for_tests();
        let wrap = |text: &'static str, line: &str| -> Vec<&str> {
            let lines = fonts.wrap(text, FONT, fonts.width(line, FONT));
            lines.into_iter().map(|line| &text[line]).collect()
        };
        assert_eq!(wrap("turn the top\nlayer", "turn the"), ["turn the ", "top\n", "layer"]);
        assert_eq!(wrap("anticlockwise", "anticloc"), ["anticloc", "kwise"]);
        assert_eq!(wrap("é′", ""), ["é", "′"]);
    }

    #[test]
    fn text_that_does_not_fit_ends_in_an_ellipsis_within_its_room() {
        let fonts = Fonts::for_tests();
        let run = fonts.fitted("гость и его рекорд", FONT, 70);
        assert!(run.text.ends_with('…') && (50..=70).contains(&run.width()), "{}", run.text);
    }

    /// With the system's fonts, as the embedded one has no Indic letters, and few for Urdu.
    fn all_fonts() -> Fonts {
        Fonts::new(false, Box::new(crate::store::fonts::covering))
    }

    fn pictures(fonts: &Fonts, text: &str) -> Vec<Vec<u8>> {
        fonts.run(text, FONT).glyphs.iter().map(|glyph| glyph.coverage.clone()).collect()
    }

    #[test]
    fn letters_join_combine_and_change_places() {
        let fonts = all_fonts();
        let each = |letters: &[&str]| -> Vec<_> {
            letters.iter().flat_map(|letter| pictures(&fonts, letter)).collect()
        };
        // Unicode has the joined forms of Arabic as characters of their own.
        assert_eq!(pictures(&fonts, "علي"), each(&["\u{fef2}", "\u{fee0}", "\u{fecb}"]));
        assert_eq!(pictures(&fonts, "لا"), each(&["\u{fefb}"]));
        assert_eq!(pictures(&fonts, "שרה"), each(&["ה", "ר", "ש"]));
        // The vowel is typed after its consonant, and written before it.
        for (syllable, consonant) in [("कि", "क"), ("কি", "ক"), ("கெ", "க")] {
            assert_eq!(pictures(&fonts, syllable)[1..], pictures(&fonts, consonant), "{syllable}");
        }
        assert_eq!(pictures(&fonts, "क्ष").len(), 1);
        assert!(!pictures(&fonts, "عائشہ").contains(&pictures(&fonts, "\u{fffd}")[0]));
    }

    #[test]
    fn shaped_text_is_measured_cut_and_wrapped_as_it_is_drawn() {
        for fonts in [all_fonts(), Fonts::for_tests()] {
            for text in
                ["مُحَمَّد بن يوسف", "record 9, שָׂרָה (לוי)", "लक्ष्मी त्रिपाठी", "\u{94d}\u{200d}ـ؟\n١a"]
            {
                let whole = fonts.width(text, FONT);
                assert_eq!(fonts.run(text, FONT).width(), whole);
                let spans = fonts.spans(text, FONT);
                assert!(
                    spans.iter().map(|span| span.index).eq(text.char_indices().map(|(at, _)| at))
                );
                let covered = spans.iter().map(|span| (span.trailing - span.leading).abs());
                assert_eq!(covered.sum::<i32>(), whole);
                for room in 0..whole {
                    assert!(fonts.fitted(text, FONT, room).width() <= room, "{text} in {room}");
                    let lines = fonts.wrap(text, FONT, room).into_iter().map(|line| &text[line]);
                    assert_eq!(lines.collect::<String>(), text);
                }
            }
        }
    }

    #[test]
    fn a_cut_falls_between_syllables() {
        let (fonts, name) = (all_fonts(), "लक्ष्मीनारायण");
        for room in 0..fonts.width(name, FONT) {
            let kept = fonts.fitted(name, FONT, room).text.replace('…', "");
            assert!(
                ["", "ल", "लक्ष्मी", "लक्ष्मीना", "लक्ष्मीनारा", "लक्ष्मीनाराय"].contains(&&*kept),
                "{kept}"
            );
        }
    }

    #[test]
    fn the_system_is_asked_only_for_missing_characters_and_once_for_each() {
        let asked = Rc::new(Cell::new(0));
        let counter = Rc::clone(&asked);
        let finder = move |_| {
            counter.set(counter.get() + 1);
            None
        };
        let fonts = Fonts::new(false, Box::new(finder));
        fonts.run("Zoë, гость, 3×3", FONT);
        assert_eq!(asked.get(), 0);
        let [small, large] = [13, 20].map(|size| fonts.run("李李", Font { size, ..FONT }));
        assert_eq!(asked.get(), 1);
        assert!(0 < small.width() && small.width() < large.width());
    }
}
