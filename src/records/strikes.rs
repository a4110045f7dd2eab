//! Entries that a score file's owner has struck. The ranking file has a line for each strike, or
//! the games would return from their player's history.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::attempts::Entry;
use super::category::Category;
use super::holders::Holder;
use super::name;
use crate::cube::{Puzzle, Size};
use crate::formats::stored;

/// Releases that know only games and holders then skip the line without calling it damaged.
const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strike {
    version: u32,
    /// The player, as in the score file.
    struck: String,
    /// With sorted sides. None stands for all, as it does for the mode.
    size: Option<[usize; 3]>,
    orient: Option<bool>,
    /// Games that ended before this second are struck, and those of the seconds in `also`.
    before: i64,
    also: Vec<i64>,
    /// The size, mode and moves of records, which have no date.
    records: Vec<([usize; 3], bool, u32)>,
    /// Whether the line takes back an earlier one.
    undone: bool,
}

impl Strike {
    pub fn new(user: &str, size: Option<Size>, orient: Option<bool>, now: Timestamp) -> Self {
        Self {
            version: VERSION,
            struck: name::safe(user),
            size: size.map(|size| size.sorted().sides()),
            orient,
            before: now.as_second(),
            also: Vec::new(),
            records: Vec::new(),
            undone: false,
        }
    }

    pub fn read(line: &[u8]) -> Option<Self> {
        serde_json::from_slice(line).ok().filter(|strike: &Self| strike.version == VERSION)
    }

    pub fn write(&self) -> Vec<u8> {
        stored::to_line(self)
    }

    pub fn user(&self) -> String {
        name::safe(&self.struck)
    }

    pub fn is_undoing(&self) -> bool {
        self.undone
    }

    /// The line that takes this one back, or that this one takes back.
    pub fn opposite(&self) -> Self {
        Self { undone: !self.undone, ..self.clone() }
    }

    /// Strikes a game if it is among those meant, whatever date it claims.
    pub fn add_game(&mut self, entry: &Entry) -> bool {
        let is_meant = self.is_meant_for(entry);
        if is_meant && !self.covers(entry) {
            self.also.push(entry.when.as_second());
        }
        is_meant
    }

    /// Strikes a record if it is among those meant, or was set by one of some struck games.
    pub fn add_record(&mut self, holder: &Holder, games: &[Entry]) {
        let category = Category::of(holder.puzzle, None);
        let set_it = |game: &Entry| {
            game.moves == holder.moves && Category::entered_by(game).any(|one| one == category)
        };
        let is_meant = self.includes(category) || games.iter().any(set_it);
        if holder.user == self.struck && is_meant && !self.covers_record(holder) {
            self.records.push((holder.puzzle.size.sides(), holder.puzzle.orient, holder.moves));
        }
    }

    pub fn records(&self) -> impl Iterator<Item = Holder> {
        self.records.iter().filter_map(|&(sides, orient, moves)| {
            let puzzle = Puzzle { size: Size::new(sides).ok()?, orient };
            Some(Holder { user: self.user(), puzzle, moves })
        })
    }

    fn includes(&self, category: Category) -> bool {
        self.size.is_none_or(|sides| sides == category.size.sorted().sides())
            && self.orient.is_none_or(|orient| orient == category.orient)
    }

    fn is_meant_for(&self, entry: &Entry) -> bool {
        entry.user == self.struck && Category::entered_by(entry).any(|one| self.includes(one))
    }

    fn covers(&self, entry: &Entry) -> bool {
        let when = entry.when.as_second();
        self.is_meant_for(entry) && (when < self.before || self.also.contains(&when))
    }

    fn covers_record(&self, holder: &Holder) -> bool {
        holder.user == self.struck && self.records().any(|struck| struck == *holder)
    }
}

/// Those in force.
#[derive(Clone, Debug, Default)]
pub struct Strikes(Vec<Strike>);

impl Strikes {
    /// Takes the lines in the order of their file.
    pub fn take(&mut self, line: Strike) {
        match line.undone {
            true => self.0.retain(|strike| *strike != line.opposite()),
            false => self.0.push(line),
        }
    }

    pub fn has(&self, strike: &Strike) -> bool {
        self.0.contains(strike)
    }

    pub fn cover(&self, entry: &Entry) -> bool {
        self.0.iter().any(|strike| strike.covers(entry))
    }

    pub fn cover_record(&self, holder: &Holder) -> bool {
        self.0.iter().any(|strike| strike.covers_record(holder))
    }
}
