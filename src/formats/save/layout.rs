//! Works out from the lengths of the block's lines where its stickers go, or which line is wrong.

use super::SaveError;
use super::header::SaveHeader;
use crate::cube::{Face, Size, Spot};
use crate::formats::picture::{self, CROSS, UPRIGHT};

pub struct StickerLine {
    pub number: usize,
    /// In orient mode a sticker has two.
    pub marks: usize,
}

/// For each sticker as typed: its spot, and the quarter turns that its line needs there.
/// There is at least one line.
pub fn places(lines: &[StickerLine], header: &SaveHeader) -> Result<Vec<(Spot, u8)>, SaveError> {
    let (size, per_sticker) = (header.puzzle.size, 1 + usize::from(header.puzzle.orient));
    for net in [UPRIGHT, CROSS] {
        let rows: Vec<Vec<(Spot, u8)>> =
            net.iter().flat_map(|band| picture::rows(size, band)).map(|row| row.concat()).collect();
        if rows.iter().map(|row| row.len() * per_sticker).eq(lines.iter().map(|line| line.marks)) {
            return Ok(rows.concat());
        }
    }
    check_faces(lines, size, per_sticker)?;
    Ok(size.spots().map(|spot| (spot, 0)).collect())
}

/// A line must lie within one face or hold whole ones. So a sticker too few on one line is
/// noticed even when another line has one too many.
fn check_faces(lines: &[StickerLine], size: Size, per_sticker: usize) -> Result<(), SaveError> {
    let total: usize = lines.iter().map(|line| line.marks).sum();
    let wanted = size.sticker_count() * per_sticker;
    let is_wrapped = lines.split_last().is_some_and(|(last, rest)| {
        rest.iter().all(|line| line.marks == lines[0].marks) && last.marks <= lines[0].marks
    });
    if total == wanted && is_wrapped {
        return Ok(());
    }
    if per_sticker == 2 && total == size.sticker_count() {
        let cause = "with orient: 1, each colour needs an orientation from 0 to 3 after it";
        return Err(SaveError::new(lines[0].number, cause));
    }
    let start = |face: Face| size.offset(face) * per_sticker;
    let end = |face: Face| start(face) + size.area(face) * per_sticker;
    let miscount = |line: &StickerLine, face: Face, found: usize| {
        let unit = if per_sticker == 1 { "stickers" } else { "colours and orientations" };
        let (index, needed) = (face.index(), end(face) - start(face));
        let cause = format!("face {index} has {found} {unit}, but on a {size} it needs {needed}");
        Err(SaveError::new(line.number, cause))
    };
    // Six lines are a face each, even if the size is so wrong that they all fit in one.
    if lines.len() == 6 && total != wanted {
        let mut faces = lines.iter().zip(Face::ALL);
        if let Some((line, face)) =
            faces.find(|&(line, face)| line.marks != end(face) - start(face))
        {
            return miscount(line, face, line.marks);
        }
    }
    let (mut done, mut first_line) = (0, &lines[0]);
    for (index, line) in lines.iter().enumerate() {
        let face = Face::ALL.into_iter().rfind(|&face| start(face) <= done).unwrap_or(Face::Up);
        let before = done - start(face);
        first_line = if before == 0 { line } else { first_line };
        done += line.marks;
        let is_whole = before == 0 && Face::ALL.into_iter().any(|face| end(face) == done);
        let is_last = index + 1 == lines.len();
        if !is_whole && (done > end(face) || (is_last && done < end(face))) {
            // A line that would overflow a face begun earlier starts the next: that face is short.
            let found = if before == 0 || is_last { before + line.marks } else { before };
            return miscount(first_line, face, found);
        }
    }
    if total == wanted {
        return Ok(());
    }
    let faces = Face::ALL.into_iter().filter(|&face| end(face) <= total).count();
    let cause = format!("the stickers end after {faces} of the 6 faces");
    Err(SaveError::new(lines[lines.len() - 1].number, cause))
}
