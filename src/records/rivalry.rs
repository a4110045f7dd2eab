//! What has happened in a contest since the player was last there, as far as its score file tells.

use super::holders::Holder;
use super::scores::ScoreTable;
use super::venue::Venue;
use crate::cube::{Puzzle, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ContestNews {
    /// The player is new to it, and has played elsewhere.
    FirstMeeting(Venue),
    Fallen(Fallen),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fallen {
    /// Who has the record now.
    pub rival: Holder,
    pub own_moves: u32,
    /// On how many more puzzles one has fallen.
    pub more: usize,
}

/// Of the records that a player `held`, the one whose loss matters most.
pub fn fallen(held: &[Holder], table: &ScoreTable, user: &str) -> Option<Fallen> {
    let beaten = held.iter().filter(|own| own.user == user).filter_map(|own| {
        let now =
            table.record(own.puzzle).filter(|now| now.moves < own.moves && now.user != user)?;
        Some((Holder { user: now.user.clone(), moves: now.moves, ..*own }, own.moves))
    });
    let mut beaten: Vec<(Holder, u32)> = beaten.collect();
    beaten.sort_by_key(|(Holder { puzzle: Puzzle { size, orient }, .. }, _)| {
        (*size != Size::STANDARD, std::cmp::Reverse(*size), *orient)
    });
    beaten.dedup_by_key(|(rival, _)| rival.puzzle.size);
    let more = beaten.len().checked_sub(1)?;
    let (rival, own_moves) = beaten.swap_remove(0);
    Some(Fallen { rival, own_moves, more })
}

/// Brings a player's part of `held` up to date. A record that has fallen stays until that is told.
pub fn update(held: &mut Vec<Holder>, table: &ScoreTable, user: &str, is_told: bool) {
    let own: Vec<Holder> = table.holders().filter(|holder| holder.user == user).collect();
    let is_superseded = |old: &Holder| is_told || own.iter().any(|new| new.puzzle == old.puzzle);
    held.retain(|old| old.user != user || own.contains(old) || !is_superseded(old));
    let new: Vec<Holder> = own.into_iter().filter(|holder| !held.contains(holder)).collect();
    held.extend(new);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fall_is_told_once_and_only_to_whoever_was_beaten() {
        let (mut table, mut held) = (ScoreTable::default(), Vec::new());
        for (size, moves, user) in [
            ("2", 20, "amy"),
            ("3", 50, "amy"),
            ("4", 90, "amy"),
            ("2", 10, "bob"),
            ("3", 40, "bob"),
            ("4", 80, "amy"),
        ] {
            table.merge(&ScoreTable::of_solve(Puzzle::of(size), moves, user));
            update(&mut held, &table, user, false);
        }
        let rival = Holder { user: "bob".into(), puzzle: Puzzle::plain(Size::STANDARD), moves: 40 };
        assert_eq!(fallen(&held, &table, "amy"), Some(Fallen { rival, own_moves: 50, more: 1 }));
        assert_eq!(fallen(&held, &table, "bob"), None);
        update(&mut held, &table, "amy", true);
        assert_eq!(fallen(&held, &table, "amy"), None);
    }
}
