//! What ties a game to its copies, and to its file.

use std::time::Instant;

use super::active::ActiveGame;
use crate::app::context::Context;
use crate::cube::Cube;
use crate::game::{Aid, Game, KeptId};

pub struct TrackedGame {
    active: ActiveGame,
    /// The same for a game and its copies, which share their help and their time in view.
    family: Option<u64>,
    kept: Option<KeptId>,
}

impl TrackedGame {
    pub fn new(active: ActiveGame) -> Self {
        Self { active, family: None, kept: None }
    }

    pub fn active(&self) -> &ActiveGame {
        &self.active
    }

    pub fn active_mut(&mut self) -> &mut ActiveGame {
        &mut self.active
    }

    pub fn game(&self) -> &Game {
        self.active.game()
    }

    fn game_mut(&mut self) -> &mut Game {
        self.active.board_mut().game_mut()
    }

    /// A game that starts where another has been is its copy: saving and reading makes one.
    pub fn find_family<'a>(&mut self, mut others: impl Iterator<Item = &'a mut Self>) {
        let game = self.game();
        let is_fresh = game.is_ranked() && game.day().is_none() && self.kept.is_none();
        if self.family.is_none() && !is_fresh {
            self.family = others
                .find(|other| other.game().has_shown(game.start()))
                .and_then(|one| one.family);
        }
    }

    pub fn enter(&mut self, serial: u64, cx: &mut Context) {
        self.family.get_or_insert(serial);
        self.active.enter(serial, cx);
    }

    pub fn heed_outside_help(&mut self, cx: &mut Context) {
        let is_unaided = self.game().timer().is_some() && self.game().aid().is_none();
        if is_unaided && self.kept.is_some_and(|id| cx.kept.was_helped(id)) {
            self.game_mut().forfeit(Aid::Hint, cx.now);
        }
    }

    pub fn kept_as(self, id: KeptId) -> Self {
        Self { kept: Some(id), ..self }
    }

    /// A game of some family has had help at a position.
    pub fn share_help(&mut self, aid: Aid, family: Option<u64>, position: &Cube, now: Instant) {
        let is_served = || self.family == family || self.game().has_shown(position);
        if self.game().timer().is_some() && self.game().aid().is_none() && is_served() {
            self.game_mut().forfeit(aid, now);
        }
    }

    pub fn family(&self) -> Option<u64> {
        self.family
    }

    /// Whether wiping it would lose anything.
    pub fn is_worth_keeping(&self) -> bool {
        !self.active.kind().is_exercise() && self.game().is_worth_keeping()
    }

    pub fn kept_id(&self) -> Option<KeptId> {
        self.kept
    }

    /// Makes it the latest in the store, with its clock as it is now.
    pub fn touch(&mut self) {
        self.game_mut().touch();
    }

    /// Brings the store up to date. Whether that made it the latest there.
    pub fn keep(&mut self, is_wanted: bool, cx: &mut Context) -> bool {
        let lesson = self.active.tutor().mark(self.game());
        self.game_mut().note_lesson(lesson);
        if !self.game().is_changed() {
            return false;
        }
        match (
            self.kept,
            is_wanted && !self.active.kind().is_exercise() && self.game().is_unfinished(),
        ) {
            (Some(id), true) => {
                cx.kept.update(id, self.game_mut().take_update(cx.now), self.game().summary())
            }
            (None, true) => {
                self.kept =
                    Some(cx.kept.add(self.game_mut().take_snapshot(cx.now), self.game().summary()));
            }
            (_, false) => self.kept.take().into_iter().for_each(|id| cx.kept.remove(id)),
        }
        self.kept.is_some()
    }
}
