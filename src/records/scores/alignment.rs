//! Matches the lines of a damaged score file to those that it should have.
//!
//! An entry does not name its puzzle: only its place does. The empty lines between groups of entries
//! show where lines were lost or added, as far as that can be known.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScoreLine {
    Entry,
    Empty,
    Unreadable,
}

/// The cost of a line that was added, deleted or emptied, or of a file's lost end.
const EDIT: usize = 2;
/// With more edits than this, the layout says nothing.
const MOST_EDITS: usize = 8;

/// For each line found, the expected line that it is in every cheapest explanation of the damage.
pub fn align(found: &[ScoreLine], expected: &[ScoreLine]) -> Option<Vec<Option<usize>>> {
    if found.len() > expected.len() + MOST_EDITS {
        return None;
    }
    let (rows, columns) = (found.len(), expected.len());
    let kept = |row: usize, column: usize| match (found[row], expected[column]) {
        (is, wanted) if is == wanted => 0,
        // Most likely an entry spoilt in its place.
        (ScoreLine::Unreadable, ScoreLine::Entry) => 1,
        _ => EDIT,
    };
    // The cheapest explanations of what comes before, and from, each pair of lines.
    let mut before = vec![vec![0; columns + 1]; rows + 1];
    let mut from = before.clone();
    for (row, column) in (0..=rows).flat_map(|row| (0..=columns).map(move |column| (row, column))) {
        before[row][column] = if row == 0 || column == 0 {
            (row + column) * EDIT
        } else {
            let skipped = before[row - 1][column].min(before[row][column - 1]) + EDIT;
            skipped.min(before[row - 1][column - 1] + kept(row - 1, column - 1))
        };
        let (row, column) = (rows - row, columns - column);
        from[row][column] = if column == columns {
            (rows - row) * EDIT
        } else if row == rows {
            EDIT
        } else {
            let skipped = from[row + 1][column].min(from[row][column + 1]) + EDIT;
            skipped.min(from[row + 1][column + 1] + kept(row, column))
        };
    }
    let cheapest = from[0][0];
    let unreadable = found.iter().filter(|&&line| line == ScoreLine::Unreadable).count();
    let certain_line = |row: usize| {
        let is_cheapest = |column: usize, cost: usize, next: usize| {
            before[row][column] + cost + from[row + 1][next] == cheapest
        };
        let may_be_added = (0..=columns).any(|column| is_cheapest(column, EDIT, column));
        let mut lines =
            (0..columns).filter(|&column| is_cheapest(column, kept(row, column), column + 1));
        lines.next().filter(|_| !may_be_added && lines.next().is_none())
    };
    (cheapest <= MOST_EDITS * EDIT + unreadable).then(|| (0..rows).map(certain_line).collect())
}
