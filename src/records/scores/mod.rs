//! The original's score file: the fewest moves for each shape and mode, and the `-scores` listing.

mod alignment;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use alignment::ScoreLine;
use itertools::{Itertools, iproduct};

use crate::cube::{Puzzle, Size};
use crate::records::{Holder, name};

const LONGEST_SIDE: usize = 6;
const ENTRIES: usize = 112;
/// The first line of our own, short form; the number is its version.
const SHORT_FORM: &[u8] = b"xrubik records 1\n";

/// The sorted sides and the orient mode of each entry, in file order.
static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let sorted = (1..=LONGEST_SIDE).combinations_with_replacement(3);
    let sizes = sorted.filter_map(|sides| Size::new(sides.try_into().ok()?).ok());
    iproduct!([false, true], sizes).map(|(orient, size)| Puzzle { size, orient }).collect()
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub moves: u32,
    pub user: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct ScoreEntry {
    record: Record,
    /// The name as the file has it, which need not be UTF-8.
    spelling: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreTable(Vec<Option<ScoreEntry>>);

/// What could be read of a file.
pub struct ScoreReading {
    pub table: ScoreTable,
    /// The first thing wrong, if writing the table back would lose anything.
    pub damage: Option<String>,
}

/// Whether the file has entries for this size.
pub fn is_recorded(size: Size) -> bool {
    size.longest_side() <= LONGEST_SIDE
}

fn place(puzzle: Puzzle) -> Option<usize> {
    let sorted = Puzzle { size: puzzle.size.sorted(), ..puzzle };
    PUZZLES.iter().position(|&known| known == sorted)
}

/// Orient mode is harder only on shapes with centre pieces, whose colour hides their turning.
pub fn orient_matters(size: Size) -> bool {
    size.sorted().sides()[1] >= 3
}

/// The empty lines after an entry: one for each side that has reached the end of its range.
fn gap_after(place: usize) -> usize {
    PUZZLES[place].size.sides().iter().filter(|&&side| side == LONGEST_SIDE).count()
}

impl Default for ScoreTable {
    fn default() -> Self {
        Self(vec![None; ENTRIES])
    }
}

impl ScoreTable {
    /// The entries that one solve competes for. One in orient mode competes in plain mode too.
    pub fn of_solve(Puzzle { size, orient }: Puzzle, moves: u32, user: &str) -> Self {
        let mut table = Self::default();
        // The original reads counts as C ints.
        if i32::try_from(moves).is_ok_and(|moves| moves > 0) {
            let modes = [false, orient || !orient_matters(size)];
            for place in modes.into_iter().filter_map(|orient| place(Puzzle { size, orient })) {
                table.0[place] = Some(ScoreEntry::new(moves, user.as_bytes()));
            }
        }
        table
    }

    pub fn record(&self, puzzle: Puzzle) -> Option<&Record> {
        self.standing(place(puzzle)?).map(|entry| &entry.record)
    }

    /// Takes each strictly better record of another table, and says whether there was one.
    pub fn merge(&mut self, other: &Self) -> bool {
        let mut improved = false;
        for (place, rival) in other.entries() {
            if self.standing(place).is_none_or(|own| rival.record.moves < own.record.moves) {
                self.0[place] = Some(rival.clone());
                improved = true;
            }
        }
        improved
    }

    /// Gives a record back to whoever held it, who was there before any that equals it.
    pub fn reinstate(&mut self, holder: &Holder) {
        let stands = self.record(holder.puzzle).is_none_or(|best| holder.moves <= best.moves);
        if let Some(place) = place(holder.puzzle).filter(|_| stands) {
            self.0[place] = Some(ScoreEntry::new(holder.moves, holder.user.as_bytes()));
        }
    }

    /// Every record, in file order.
    pub fn holders(&self) -> impl Iterator<Item = Holder> {
        self.entries().map(|(place, ScoreEntry { record, .. })| Holder {
            user: name::safe(&record.user),
            puzzle: PUZZLES[place],
            moves: record.moves,
        })
    }

    /// A holder has no moves to replay, and so is believed only where they beat no record.
    pub fn believes(&self, holder: &Holder) -> bool {
        self.record(holder.puzzle).is_some_and(|record| record.moves <= holder.moves)
    }

    /// Empties a puzzle's entry, if it is that holder's.
    pub fn remove(&mut self, holder: &Holder) {
        let record = Record { moves: holder.moves, user: holder.user.clone() };
        if let Some(place) = place(holder.puzzle) {
            self.0[place].take_if(|entry| entry.record == record);
        }
    }

    /// The original awards entries of no moves, which nobody could beat. They are not records.
    fn standing(&self, place: usize) -> Option<&ScoreEntry> {
        self.0[place].as_ref().filter(|entry| entry.record.moves > 0)
    }

    /// Those that are records, each with its place.
    fn entries(&self) -> impl Iterator<Item = (usize, &ScoreEntry)> {
        (0..ENTRIES).filter_map(|place| Some((place, self.standing(place)?)))
    }

    /// The contents of a score file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (place, entry) in self.0.iter().enumerate() {
            match entry {
                Some(entry) => {
                    bytes.extend(format!("{} ", entry.record.moves).bytes());
                    bytes.extend(&entry.spelling);
                }
                None => bytes.extend(b"-1 noaccess"),
            }
            bytes.extend(std::iter::repeat_n(b'\n', 1 + gap_after(place)));
        }
        bytes
    }

    /// Only the records, each after its place from 1. This may fit where a score file does not.
    pub fn to_short_bytes(&self) -> Vec<u8> {
        let mut bytes = SHORT_FORM.to_vec();
        for (place, entry) in self.entries() {
            bytes.extend(format!("{} {} ", place + 1, entry.record.moves).bytes());
            bytes.extend(&entry.spelling);
            bytes.push(b'\n');
        }
        bytes
    }

    /// The output of `-scores`. Like the original, it pads names by bytes.
    pub fn listing(&self) -> Vec<u8> {
        let mut bytes = b"                RUBIK  HALL OF FAME\n\n".to_vec();
        bytes.extend(b"ORIENT   X   Y   Z USER            MOVES\n");
        for (place, ScoreEntry { record, spelling }) in self.entries() {
            let Puzzle { size, orient } = PUZZLES[place];
            let [x, y, z] = size.sides();
            let padding = 12_usize.saturating_sub(spelling.len());
            bytes.extend(format!("{:6}{x:4}{y:4}{z:4} ", u8::from(orient)).bytes());
            bytes.extend(spelling);
            bytes.extend(format!("{:padding$}{:9}\n", "", record.moves).bytes());
        }
        bytes
    }
}

impl ScoreEntry {
    fn new(moves: u32, name: &[u8]) -> Self {
        if let Ok(name) = str::from_utf8(name) {
            let user = name::safe(name);
            return Self { spelling: user.clone().into_bytes(), record: Record { moves, user } };
        }
        let latin1 = name.iter().take(name::LONGEST).map(|&byte| name::visible(char::from(byte)));
        let user: String = latin1.collect();
        let spelling = user.chars().map(|letter| letter as u8).collect();
        Self { record: Record { moves, user }, spelling }
    }
}

/// A count and a name, as they stand in the file.
type Pair<'a> = (i32, &'a [u8]);

fn count(word: &[u8]) -> Option<i32> {
    str::from_utf8(word).ok()?.parse().ok()
}

fn pair(line: &[u8]) -> Option<Pair<'_>> {
    let (first, rest) = line.split_at(line.iter().position(u8::is_ascii_whitespace)?);
    Some((count(first)?, rest.trim_ascii()))
}

/// The entries as the original finds them, by words alone, and whether more words follow.
fn pairs_by_words(bytes: &[u8]) -> Option<(Vec<Option<Pair<'_>>>, bool)> {
    let mut words = bytes.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    let pairs = (0..ENTRIES).map(|_| Some(Some((count(words.next()?)?, words.next()?))));
    Some((pairs.collect::<Option<_>>()?, words.next().is_some()))
}

/// For each line, the place of its entry if that is certain. None if the layout is no guide.
fn places_by_layout(lines: &[&[u8]]) -> Option<Vec<Option<usize>>> {
    let with_gap =
        |place| [Some(place)].into_iter().chain(std::iter::repeat_n(None, gap_after(place)));
    let layout: Vec<Option<usize>> =
        (0..ENTRIES - 1).flat_map(with_gap).chain([Some(ENTRIES - 1)]).collect();
    let expected: Vec<ScoreLine> =
        layout.iter().map(|place| place.map_or(ScoreLine::Empty, |_| ScoreLine::Entry)).collect();
    let kind = |line: &&[u8]| match pair(line) {
        Some(_) => ScoreLine::Entry,
        None if line.is_empty() => ScoreLine::Empty,
        None => ScoreLine::Unreadable,
    };
    let aligned = alignment::align(&lines.iter().map(kind).collect::<Vec<_>>(), &expected)?;
    Some(aligned.into_iter().map(|line| layout[line?]).collect())
}

/// For a file that is spaced in another way: the places, if just the right number of lines count.
fn places_by_count(lines: &[&[u8]], counts: fn(&[u8]) -> bool) -> Option<Vec<Option<usize>>> {
    let mut next = 0..;
    let places = lines.iter().map(|line| counts(line).then(|| next.next()).flatten()).collect();
    (next.start == ENTRIES).then_some(places)
}

/// The entry for each place, and what is wrong with the file.
fn placed_pairs(bytes: &[u8]) -> (Vec<Option<Pair<'_>>>, Option<String>) {
    let lines = bytes.trim_ascii_end().split(|&byte| byte == b'\n');
    let lines: Vec<&[u8]> = lines.map(<[u8]>::trim_ascii).collect();
    let found = lines.iter().filter(|line| !line.is_empty()).count();
    if found == 0 {
        return (Vec::new(), None);
    }
    if let Some((pairs, false)) = pairs_by_words(bytes).filter(|_| found != ENTRIES) {
        return (pairs, None);
    }
    let places = places_by_layout(&lines)
        .or_else(|| places_by_count(&lines, |line| !line.is_empty()))
        .or_else(|| places_by_count(&lines, |line| pair(line).is_some()))
        .unwrap_or_else(|| vec![None; lines.len()]);
    let (mut pairs, mut unplaced) = (vec![None; ENTRIES], Vec::new());
    for ((number, line), place) in (1..).zip(&lines).zip(places) {
        match (place, pair(line)) {
            (Some(place), pair) => pairs[place] = pair,
            (None, Some((moves @ 1.., name))) => unplaced.push((number, moves, name)),
            (None, _) => {}
        }
    }
    let bad_line = lines.iter().position(|line| !line.is_empty() && pair(line).is_none());
    let fault = match bad_line {
        Some(index) => Some(format!("line {} is not a count and a name", index + 1)),
        None => (found != ENTRIES).then(|| format!("it has {found} entries instead of {ENTRIES}")),
    };
    let doubt = unplaced.split_first().map(|(&(number, moves, name), rest)| {
        let user = ScoreEntry::new(0, name).record.user;
        let more = if rest.is_empty() { "".into() } else { format!(" and {} more", rest.len()) };
        format!("no puzzle is certain for \"{moves} {user}\" on line {number}{more}")
    });
    (pairs, fault.into_iter().chain(doubt).reduce(|fault, doubt| format!("{fault}, and {doubt}")))
}

fn read_short(bytes: &[u8]) -> ScoreReading {
    let (mut table, mut damage) = (ScoreTable::default(), None);
    let lines = bytes.split(|&byte| byte == b'\n').enumerate().skip(1);
    for (index, line) in lines.filter(|(_, line)| !line.is_empty()) {
        let entered = pair(line).and_then(|(place, rest)| {
            let (moves, name) = pair(rest)?;
            let slot = table.0.get_mut(usize::try_from(place).ok()?.checked_sub(1)?)?;
            *slot = Some(ScoreEntry::new(moves.try_into().ok()?, name));
            Some(())
        });
        if entered.is_none() {
            damage.get_or_insert(format!("line {} is not a place, a count and a name", index + 1));
        }
    }
    ScoreReading { table, damage }
}

/// Reads whatever is readable, in either form. An empty file is a table without records.
pub fn read(bytes: &[u8]) -> ScoreReading {
    if bytes.starts_with(SHORT_FORM) {
        return read_short(bytes);
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let (pairs, mut damage) = placed_pairs(bytes);
    let mut table = ScoreTable::default();
    for (place, pair) in pairs.into_iter().enumerate() {
        let Some((count, name)) = pair else { continue };
        let Ok(moves) = u32::try_from(count) else { continue };
        let entry = ScoreEntry::new(moves, name);
        if entry.spelling != name {
            let size = PUZZLES[place].size;
            damage.get_or_insert_with(|| format!("the name for {size} is not one short word"));
        }
        table.0[place] = Some(entry);
    }
    ScoreReading { table, damage }
}
