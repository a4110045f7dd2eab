//! The table of moves below the stickers.

use super::SaveError;
use super::header::{SaveHeader, flag};
use super::vocabulary::{HEADING, is_stickers};
use super::words::{SaveWord, SaveWords};
use crate::cube::{Direction, Face, Move, Size, Spot};
use crate::notation::Workload;

pub fn read(words: &mut SaveWords, header: &SaveHeader) -> Result<Vec<Move>, SaveError> {
    let size = header.puzzle.size;
    if has_more_stickers(words) {
        words.skip(1);
        let orient = u8::from(header.puzzle.orient);
        return Err(words.error(format!("more stickers than a {size} with orient: {orient} has")));
    }
    let mut moves = Vec::new();
    let mut workload = Workload::default();
    // Whether rows without a colon have a number in front. All must agree, or a row that has lost
    // a value would pass for one that has no number.
    let mut is_numbered = None;
    while reach_row(words) {
        if header.count == Some(moves.len()) {
            words.skip(1);
            let cause = format!(
                "left over and ignored from here on: the header has moves: {}",
                moves.len()
            );
            words.warn(words.error(cause));
            break;
        }
        let one = read_row(words, size, &mut is_numbered)?;
        workload = (workload + Workload::of_turn(size, one.turn(size)))
            .checked()
            .map_err(|limit| words.error(limit))?;
        moves.push(one);
        words.allow_another_move();
    }
    match header.count {
        Some(count) if count > moves.len() => {
            Err(words.error(format!("the file ends after {} of its {count} moves", moves.len())))
        }
        _ => Ok(moves),
    }
}

/// Whether the block is followed at once by a line like its own, that cannot be a move.
fn has_more_stickers(words: &mut SaveWords) -> bool {
    let mut count = 0;
    while count < 6
        && words.has(count, |word| is_stickers(word) && (count == 0 || !word.starts_line))
    {
        count += 1;
    }
    let is_all_stickers = count == 6 || !words.has(count, |word| !word.starts_line);
    let could_be_move = (4..=5).contains(&count) && words.has(0, SaveWord::is_number);
    count > 0 && is_all_stickers && !could_be_move
}

/// Whether it is a number on the line of the word before it.
fn is_further_number(word: &SaveWord) -> bool {
    !word.starts_line && word.is_number()
}

/// Skips headings and other text; false at the end of the file.
fn reach_row(words: &mut SaveWords) -> bool {
    loop {
        if words.has(0, SaveWord::is_number)
            || (words.has(0, SaveWord::is_colon) && words.has(1, is_further_number))
        {
            return true;
        }
        let Some(word) = words.take() else { return false };
        if !(word.is_any_of(HEADING) || word.is_colon()) {
            words.warn(word.error(format!("{:?} is not a move, and is ignored", word.shown())));
            // Numbers in a remark are not moves either, unless a colon announces them.
            while words.take_if(|word| !word.starts_line && !word.is_colon()).is_some() {}
        }
    }
}

fn read_row(
    words: &mut SaveWords,
    size: Size,
    is_numbered: &mut Option<bool>,
) -> Result<Move, SaveError> {
    let label = if words.has(0, SaveWord::is_colon) {
        1
    } else if words.has_colon(1) {
        2
    } else {
        0
    };
    if label > 0 {
        words.skip(label);
    } else {
        let has_five = (1..5).all(|skip| words.has(skip, is_further_number));
        words.skip(usize::from(*is_numbered.get_or_insert(has_five)));
    }
    let mut next = |name: &str, may_start_line: bool| {
        let labels_next_row = words.has(0, |word| word.starts_line) && words.has_colon(1);
        let belongs = |word: &SaveWord| {
            !word.is_colon() && !labels_next_row && (may_start_line || !word.starts_line)
        };
        words
            .take_if(belongs)
            .ok_or_else(|| words.error(format!("the move ends before its {name}")))
    };
    let face = next("face", true)?;
    let position = next("position", label > 0)?;
    let direction = next("direction", label > 0)?;
    let control = next("control", label > 0)?;
    if words.has(0, is_further_number) && !words.has_colon(1) {
        return Err(control.error("a move has four numbers: face, position, direction and control"));
    }
    let whole = flag(words, &control, "control")?;
    let face = Face::ALL[face.number_up_to("face", 5)?];
    let position = match position.number_up_to("position", size.area(face) - 1) {
        Ok(position) => position as u16,
        // The manual says that it does not matter when the whole puzzle moves.
        Err(_) if whole && position.is_number() => 0,
        Err(error) => return Err(error),
    };
    let direction = match direction.number {
        Some(index @ 0..=3) => Direction::ALL[index as usize],
        Some(twist @ (5 | 7)) => return Ok(Move::twist(size, face, twist == 5, whole)),
        _ => {
            let cause = format!("direction {} is not 0, 1, 2, 3, 5 or 7", direction.shown());
            return Err(direction.error(cause));
        }
    };
    Ok(Move { spot: Spot { face, position }, direction, whole })
}
