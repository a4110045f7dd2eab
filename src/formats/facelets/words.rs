//! Splits facelet text into words, dropping the quotes, brackets and frames around them.

use crate::formats::text_error::TextError;
use crate::notation::ParseError;

/// Ignored wherever they stand, as are white space and box-drawing characters.
const SEPARATORS: &str = ",;:|/-_.\"\u{feff}\u{200b}\u{fe0f}";
/// Ignored too, but moves are often written with them.
const BRACKETS: &str = "[](){}+*=";
const DOUBLE_QUOTES: &str = "\"“”„«»";
const APOSTROPHES: &str = "'‘’`";
/// The lines of orient mode, in the order of `Direction::ALL`.
pub const ARROWS: &str = "^>v<";
const SQUARES: [(char, char); 7] =
    [('🟥', 'R'), ('🟨', 'Y'), ('⬜', 'W'), ('🟩', 'G'), ('🟧', 'O'), ('🟦', 'B'), ('⬛', 'K')];

pub struct FaceletWord {
    /// Each with its offset in the text, in bytes.
    pub letters: Vec<(char, usize)>,
    /// Counts line ends, so only differences matter.
    pub row: usize,
    /// From 0, in the characters that take room on a terminal.
    pub column: usize,
    /// Whether a colon or an equals sign follows.
    pub is_label: bool,
}

impl FaceletWord {
    pub fn lower_case(&self) -> String {
        self.letters.iter().flat_map(|(letter, _)| letter.to_lowercase()).collect()
    }
}

pub struct FaceletText {
    pub words: Vec<FaceletWord>,
    pub has_brackets: bool,
    pub has_quotes: bool,
}

pub fn split(text: &str) -> Result<FaceletText, TextError> {
    let mut split = FaceletText { words: Vec::new(), has_brackets: false, has_quotes: false };
    let (mut row, mut column, mut in_word, mut in_quotes) = (0, 0, false, false);
    let mut marks = text.char_indices().peekable();
    while let Some((offset, mark)) = marks.next() {
        let square = SQUARES.iter().find(|&&(square, _)| square == mark);
        let letter = square.map_or(mark, |&(_, letter)| letter);
        let is_letter = letter.is_alphanumeric() || (in_word && ARROWS.contains(mark));
        if is_letter {
            match split.words.last_mut().filter(|_| in_word) {
                Some(word) => word.letters.push((letter, offset)),
                None => {
                    let letters = vec![(letter, offset)];
                    split.words.push(FaceletWord { letters, row, column, is_label: false });
                }
            }
        } else if mark == '\x1b' && marks.next_if(|&(_, next)| next == '[').is_some() {
            // A terminal's colour, as in a net that was painted.
            marks.find(|(_, next)| next.is_ascii_alphabetic());
            continue;
        } else if "\n\r\u{85}\u{2028}".contains(mark) {
            (row, column, in_word) = (row + 1, 0, false);
            continue;
        } else if APOSTROPHES.contains(mark) && (in_quotes || !in_word) {
            // One that follows a letter and closes nothing is a prime.
            (in_quotes, split.has_quotes) = (!in_quotes, true);
        } else if DOUBLE_QUOTES.contains(mark) {
            split.has_quotes = true;
        } else if BRACKETS.contains(mark) {
            split.has_brackets = true;
        } else if !(mark.is_whitespace()
            || SEPARATORS.contains(mark)
            || ('─'..='╿').contains(&mark))
        {
            return Err(not_a_facelet(text, offset));
        }
        if let (':' | '=', Some(word)) = (mark, split.words.last_mut()) {
            word.is_label |= word.row == row;
        }
        (column, in_word) = (column + usize::from(mark != '\u{feff}'), is_letter);
    }
    Ok(split)
}

/// Cuts each line at `#`, `//` or a Markdown fence. What is left keeps its line and column.
pub fn without_comments(text: &str) -> String {
    let cut = |line: &str| {
        let start = ["#", "//", "```"].iter().filter_map(|mark| line.find(mark)).min();
        let end = line.trim_end_matches(['\n', '\r']).len();
        format!("{}{}", &line[..start.unwrap_or(end)], &line[end..])
    };
    text.split_inclusive(['\n', '\r']).map(cut).collect()
}

pub fn not_a_facelet(text: &str, offset: usize) -> TextError {
    let mark: String = text[offset..].chars().take(1).collect();
    ParseError::at(text, offset, format!("{mark:?} is not a facelet")).into()
}
