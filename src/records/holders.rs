//! Records known only from the score file. The ranking file has a line for each, so that whoever
//! is beaten does not vanish.

use serde::{Deserialize, Serialize};

use crate::cube::{Puzzle, Size};
use crate::formats::stored::{self, Unreadable};
use crate::records::name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holder {
    pub user: String,
    pub puzzle: Puzzle,
    pub moves: u32,
}

#[derive(Serialize, Deserialize)]
struct HolderLine {
    version: u32,
    holder: String,
    size: [usize; 3],
    orient: bool,
    moves: u32,
}

impl Holder {
    pub fn write(&self) -> Vec<u8> {
        stored::to_line(&HolderLine {
            version: stored::VERSION,
            holder: self.user.clone(),
            size: self.puzzle.size.sides(),
            orient: self.puzzle.orient,
            moves: self.moves,
        })
    }

    pub fn read(line: &[u8]) -> Result<Self, Unreadable> {
        let line = stored::from_line(line, |line: &HolderLine| line.version)?;
        let puzzle = Puzzle { size: Size::new(line.size)?.sorted(), orient: line.orient };
        Ok(Self { user: name::safe(&line.holder), puzzle, moves: line.moves })
    }
}
