//! Records known only from the score file. The ranking file has a line for each, so that whoever
//! is beaten does not vanish.

use serde::{Deserialize, Serialize};

use crate::cube::{Puzzle, Size};
use crate::formats::stored::{
    Unreadable, {self},
};
use crate::records::name;
use crate::records::scores::ScoreTable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holder {
    pub user: String,
    pub size: Size,
    pub orient: bool,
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
    pub fn all_in(table: &ScoreTable) -> impl Iterator<Item = Self> {
        table.rows().map(|(size, orient, record)| Self {
            user: name::safe(&record.user),
            size,
            orient,
            moves: record.moves,
        })
    }

    pub fn write(&self) -> Vec<u8> {
        stored::to_line(&HolderLine {
            version: stored::VERSION,
            holder: self.user.clone(),
            size: self.size.sides(),
            orient: self.orient,
            moves: self.moves,
        })
    }

    pub(super) fn read(line: &[u8]) -> Result<Self, Unreadable> {
        let line = stored::from_line(line, |line: &HolderLine| line.version)?;
        let size = Size::new(line.size)?.sorted();
        Ok(Self { user: name::safe(&line.holder), size, orient: line.orient, moves: line.moves })
    }

    /// There are no moves to replay, so such a line is believed only where it beats no record.
    pub(super) fn is_credible(&self, table: &ScoreTable) -> bool {
        table
            .record(Puzzle { size: self.size, orient: self.orient })
            .is_some_and(|record| record.moves <= self.moves)
    }
}
