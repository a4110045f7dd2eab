//! The original's score file: the fewest moves for each shape and mode, and the `-scores` listing.

use std::sync::LazyLock;

use super::name;
use crate::cube::Size;

const LONGEST_SIDE: usize = 6;
const ENTRIES: usize = 112;
/// The first line of our own, short form; the number is its version.
const SHORT_FORM: &[u8] = b"xrubik records 1\n";

/// The sorted sides and the orient mode of each entry, in file order.
static PUZZLES: LazyLock<Vec<(Size, bool)>> = LazyLock::new(|| {
    let from = |least| least..=LONGEST_SIDE;
    let sides = from(1).flat_map(|x| from(x).flat_map(move |y| from(y).map(move |z| [x, y, z])));
    let sizes: Vec<Size> = sides.filter_map(|sides| Size::new(sides).ok()).collect();
    [false, true].iter().flat_map(|&orient| sizes.iter().map(move |&size| (size, orient))).collect()
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub moves: u32,
    pub user: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Entry {
    record: Record,
    /// The name as the file has it, which need not be UTF-8.
    spelling: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreTable(Vec<Option<Entry>>);

/// What could be read of a file.
pub struct Reading {
    pub table: ScoreTable,
    /// The first thing wrong, if writing the table back would lose anything.
    pub damage: Option<String>,
}

/// Whether the file has entries for this size.
pub fn is_recorded(size: Size) -> bool {
    size.longest_side() <= LONGEST_SIDE
}

fn place(size: Size, orient: bool) -> Option<usize> {
    let puzzle = (size.sorted(), orient);
    PUZZLES.iter().position(|&known| known == puzzle)
}

/// Only a piece in the middle of a face can be turned without its colours showing it.
fn orient_matters(size: Size) -> bool {
    size.sorted().sides()[1] >= 3
}

/// The empty lines after an entry: one for each side that has reached the end of its range.
fn gap_after(place: usize) -> usize {
    PUZZLES[place].0.sides().iter().filter(|&&side| side == LONGEST_SIDE).count()
}

impl Default for ScoreTable {
    fn default() -> Self {
        Self(vec![None; ENTRIES])
    }
}

impl ScoreTable {
    /// The entries that one solve competes for. Solving with the lines solves without them too.
    pub fn of_solve(size: Size, orient: bool, moves: u32, user: &str) -> Self {
        let mut table = Self::default();
        // The original reads counts as C ints.
        if i32::try_from(moves).is_ok_and(|moves| moves > 0) {
            let modes = [false, orient || !orient_matters(size)];
            for place in modes.into_iter().filter_map(|mode| place(size, mode)) {
                table.0[place] = Some(Entry::new(moves, user.as_bytes()));
            }
        }
        table
    }

    pub fn record(&self, size: Size, orient: bool) -> Option<&Record> {
        self.standing(place(size, orient)?).map(|entry| &entry.record)
    }

    /// Every record with its size and orient mode, in file order.
    pub fn rows(&self) -> impl Iterator<Item = (Size, bool, &Record)> {
        self.entries().map(|(size, orient, entry)| (size, orient, &entry.record))
    }

    /// Takes each strictly better record of another table, and says whether there was one.
    pub fn merge(&mut self, other: &Self) -> bool {
        let mut improved = false;
        for place in 0..ENTRIES {
            if let Some(rival) = other.standing(place)
                && self.standing(place).is_none_or(|held| rival.record.moves < held.record.moves)
            {
                self.0[place] = Some(rival.clone());
                improved = true;
            }
        }
        improved
    }

    /// The original awards entries of no moves, which nobody could beat. They are not records.
    fn standing(&self, place: usize) -> Option<&Entry> {
        self.0[place].as_ref().filter(|entry| entry.record.moves > 0)
    }

    fn entries(&self) -> impl Iterator<Item = (Size, bool, &Entry)> {
        let puzzles = PUZZLES.iter().enumerate();
        puzzles.filter_map(|(place, &(size, orient))| Some((size, orient, self.standing(place)?)))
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
        for (place, entry) in (0..ENTRIES).filter_map(|place| Some((place, self.standing(place)?)))
        {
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
        for (size, orient, Entry { record, spelling }) in self.entries() {
            let [x, y, z] = size.sides();
            let padding = 12_usize.saturating_sub(spelling.len());
            bytes.extend(format!("{:6}{x:4}{y:4}{z:4} ", u8::from(orient)).bytes());
            bytes.extend(spelling);
            bytes.extend(format!("{:padding$}{:9}\n", "", record.moves).bytes());
        }
        bytes
    }
}

impl Entry {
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

/// The entries of a file with lines missing. Each empty line puts the count right again.
fn pairs_by_layout<'a>(lines: &[&'a [u8]]) -> Vec<Option<Pair<'a>>> {
    let mut pairs = Vec::new();
    for line in lines {
        if line.is_empty() {
            while (1..ENTRIES).contains(&pairs.len()) && gap_after(pairs.len() - 1) == 0 {
                pairs.push(None);
            }
        } else if pairs.len() < ENTRIES {
            pairs.push(pair(line));
        }
    }
    pairs
}

fn read_short(bytes: &[u8]) -> Reading {
    let (mut table, mut damage) = (ScoreTable::default(), None);
    let lines = bytes.split(|&byte| byte == b'\n').enumerate().skip(1);
    for (index, line) in lines.filter(|(_, line)| !line.is_empty()) {
        let entered = pair(line).and_then(|(place, rest)| {
            let (moves, name) = pair(rest)?;
            let slot = table.0.get_mut(usize::try_from(place).ok()?.checked_sub(1)?)?;
            *slot = Some(Entry::new(moves.try_into().ok()?, name));
            Some(())
        });
        if entered.is_none() {
            damage.get_or_insert(format!("line {} is not a place, a count and a name", index + 1));
        }
    }
    Reading { table, damage }
}

/// Reads whatever is readable, in either form. An empty file is a table without records.
pub fn read(bytes: &[u8]) -> Reading {
    if bytes.starts_with(SHORT_FORM) {
        return read_short(bytes);
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let lines: Vec<&[u8]> = bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).collect();
    let filled = || lines.iter().filter(|line| !line.is_empty()).map(|line| pair(line));
    let bad_line = || {
        let index = lines.iter().position(|line| !line.is_empty() && pair(line).is_none())?;
        Some(format!("line {} is not a count and a name", index + 1))
    };
    let (found, readable) = (filled().count(), filled().flatten().count());

    let (pairs, mut damage) = if found == 0 || found == ENTRIES {
        (filled().collect(), bad_line())
    } else if let Some((pairs, more)) = pairs_by_words(bytes) {
        (pairs, more.then(|| format!("it goes on after its {ENTRIES} entries")))
    } else if readable == ENTRIES {
        (filled().filter(Option::is_some).collect(), bad_line())
    } else {
        let miscount = || Some(format!("it has {found} entries instead of {ENTRIES}"));
        (pairs_by_layout(&lines), bad_line().or_else(miscount))
    };

    let mut table = ScoreTable::default();
    for (place, pair) in pairs.into_iter().enumerate() {
        let Some((count, name)) = pair else { continue };
        let Ok(moves) = u32::try_from(count) else { continue };
        let entry = Entry::new(moves, name);
        if entry.spelling != name {
            let size = PUZZLES[place].0;
            damage.get_or_insert_with(|| format!("the name for {size} is not one short word"));
        }
        table.0[place] = Some(entry);
    }
    Reading { table, damage }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Random;

    const PLAYED: &str = include_str!("../../tests/data/scores/played_all.scores");

    #[test]
    fn the_short_form_holds_the_same_records_and_a_bad_line_costs_only_itself() {
        let table = read(PLAYED.as_bytes()).table;
        let short = table.to_short_bytes();
        assert!(short.starts_with(b"xrubik records 1\n3 5 averyveryverylongusername\n7 4 alice\n"));
        assert_eq!((read(&short).table.listing(), read(&short).damage), (table.listing(), None));
        let damaged = read(&[&short[..], b"113 1 amy\n"].concat());
        assert_eq!(damaged.table.listing(), table.listing());
        assert!(damaged.damage.unwrap().starts_with("line 10 "));
    }

    fn size(text: &str) -> Size {
        text.parse().unwrap()
    }

    fn table(text: &str) -> ScoreTable {
        read(text.as_bytes()).table
    }

    #[test]
    fn the_originals_file_is_written_back_to_the_byte() {
        let reading = read(PLAYED.as_bytes());
        assert_eq!((reading.table.to_bytes(), reading.damage), (PLAYED.into(), None));
    }

    #[test]
    fn the_solves_that_made_the_originals_file_make_the_same_records() {
        let mut played = ScoreTable::default();
        for (sides, orient, moves, user) in [
            ("2x1x2", false, 4, "alice"),
            ("2", false, 53, "carol"),
            ("3", false, 118, "dave"),
            ("3", true, 434, "erin"),
            ("1x3x1", false, 5, "averyveryverylongusername"),
        ] {
            assert!(played.merge(&ScoreTable::of_solve(size(sides), orient, moves, user)));
        }
        assert!(played.rows().eq(table(PLAYED).rows()));
    }

    #[test]
    fn a_plain_solve_fills_the_orient_entry_unless_a_face_has_a_middle() {
        let filled =
            |sides, orient| ScoreTable::of_solve(size(sides), orient, 9, "a").rows().count();
        assert_eq!(["6x2x2", "1x2x3", "3x1x3", "4"].map(|s| filled(s, false)), [2, 2, 1, 1]);
        assert_eq!(["2", "3", "7x1x1"].map(|s| filled(s, true)), [2, 2, 0]);
    }

    #[test]
    fn an_entry_of_no_moves_does_not_block_a_record() {
        let mut table = table(&PLAYED.replace("53 carol", "0 carol"));
        assert_eq!(table.record(size("2"), false), None);
        assert!(table.merge(&ScoreTable::of_solve(size("2"), false, 80, "amy")));
    }

    #[test]
    fn any_spacing_that_the_original_reads_is_no_damage() {
        for text in [
            PLAYED.replace('\n', "\r\n"),
            PLAYED.replace(' ', " \t"),
            PLAYED.replace('\n', " "),
            PLAYED.replace(' ', "\n"),
            PLAYED.replace("\n\n", "\n").replace("53", "+053"),
            PLAYED.trim_end().to_owned(),
        ] {
            let reading = read(text.as_bytes());
            assert_eq!((reading.table, reading.damage), (table(PLAYED), None));
        }
    }

    #[test]
    fn damage_costs_only_the_entries_that_it_touches() {
        let without_alice = PLAYED.replace("4 alice", "-1 noaccess");
        for (damaged, expected) in [
            (PLAYED.replace("4 alice", "\0\u{1}"), without_alice.as_str()),
            (PLAYED.replace("4 alice", "99999999999 alice"), &without_alice),
            (PLAYED.replace("4 alice\n", ""), &without_alice),
            (PLAYED.replace("4 alice", "4 Al 5 Ice"), &PLAYED.replace("alice", "Al_5_Ice")),
            (PLAYED.replace("dave", &"d".repeat(5000)), &PLAYED.replace("dave", &"d".repeat(119))),
            (format!("# club scores\n{PLAYED}"), PLAYED),
            (format!("{PLAYED}1 more\n"), PLAYED),
            (PLAYED[..PLAYED.find(" erin").unwrap()].to_owned(), &PLAYED.replace("434", "-1")),
        ] {
            let reading = read(damaged.as_bytes());
            assert_eq!(reading.table, table(expected), "{damaged}");
            assert!(reading.damage.is_some(), "{damaged}");
        }
    }

    #[test]
    fn whatever_is_read_is_written_in_a_form_that_needs_no_repair() {
        let mut random = Random::from_seed(1);
        for _ in 0..1000 {
            let mut bytes = PLAYED.replace("-1", "7").into_bytes();
            for _ in 0..random.below(40) {
                let at = random.below(bytes.len());
                bytes[at] = [b'\n', b' ', random.below(256) as u8][random.below(3)];
            }
            let written = read(&bytes).table.to_bytes();
            let (pairs, more) = pairs_by_words(&written).unwrap();
            assert!(!more && pairs.iter().flatten().all(|(_, name)| name.len() <= name::LONGEST));
            assert_eq!(read(&written).damage, None);
        }
    }
}
