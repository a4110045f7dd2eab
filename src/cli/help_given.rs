//! Asking a command for the way to or from a position is help with any game that has shown it.

use hashbrown::HashMap;

use crate::cube::{Cube, Puzzle, Size};
use crate::game::{Aid, DailyNote, Game, KeptId};
use crate::solver;
use crate::startup::{report, today};
use crate::store::daily;
use crate::store::kept::Folder;

/// For each size that was asked about, the games that can still set a record. Today's puzzles have
/// no id.
#[derive(Default)]
pub struct HelpGiven(HashMap<Size, Vec<(Option<KeptId>, Game)>>);

impl HelpGiven {
    pub fn note(&mut self, position: &Cube) {
        let (folder, size) = (Folder::of_player().ok(), position.size());
        let games = self.0.entry(size).or_insert_with(|| {
            let kept = folder.iter().flat_map(|folder| folder.ranked_games(position));
            let daily = Game::randomized(solver::daily_position(today(), Puzzle::plain(size)));
            kept.map(|(id, game)| (Some(id), game))
                .chain([(None, daily.on_day(today(), &[]))])
                .collect()
        });
        let helped: Vec<_> = games.extract_if(.., |(_, game)| game.has_shown(position)).collect();
        for (id, game) in &helped {
            if let Some((folder, &id)) = folder.as_ref().zip(id.as_ref()) {
                folder.mark_helped(id).err().into_iter().for_each(report::warn);
            }
            let note = game.daily_note().map(|note| DailyNote { aid: Some(Aid::Hint), ..note });
            note.and_then(|note| daily::add(note).err()).into_iter().for_each(report::warn);
        }
        match helped.last() {
            Some((_, game)) if game.day().is_some() => {
                report::warn("this is help with a daily puzzle, so your solve of it is not ranked");
            }
            Some(_) => report::warn("this is help with a game of yours, which now sets no record"),
            None => {}
        }
    }
}
