//! Games that were wiped and paintings that were cancelled, until they are brought back.

use std::collections::VecDeque;

use super::active::ActiveGame;
use super::draft::Draft;
use super::kind::GameKind;
use super::tracked::TrackedGame;
use crate::app::context::Context;
use crate::game::{Game, KeptId};

/// In each pile. Beyond that, the store alone has them.
const MOST_HELD: usize = 20;

pub enum Discard {
    Game(Box<TrackedGame>),
    Painting(Draft),
}

impl Discard {
    pub fn game(&self) -> Option<&Game> {
        if let Self::Game(game) = self { Some(game.game()) } else { None }
    }

    pub fn kept_id(&self) -> Option<KeptId> {
        match self {
            Self::Game(game) => game.kept_id(),
            Self::Painting(draft) => draft.kept_id(),
        }
    }

    fn is_under_way(&self) -> bool {
        match self {
            Self::Game(game) => game.active().is_under_way(),
            Self::Painting(_) => true,
        }
    }

    /// Whether the store has heard of a change. A scramble that was wiped unplayed is worth keeping
    /// only while it could come back and set a record, so that `solve` knows of it.
    fn keep(&mut self, is_wiped: bool, cx: &mut Context) -> bool {
        match self {
            Self::Game(game) => {
                game.keep(!is_wiped || game.active().is_under_way() || game.game().is_ranked(), cx)
            }
            Self::Painting(draft) => {
                draft.keep(cx);
                false
            }
        }
    }

    pub fn forget(self, cx: &mut Context) {
        self.kept_id().into_iter().for_each(|id| cx.kept.remove(id));
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pile {
    Wiped,
    /// Brought back, and left again on the way to another.
    Passed,
}

/// BackSpace goes through what was wiped, then the games in the store, then round what it has passed.
#[derive(Default)]
pub struct Discards {
    /// The latest last.
    wiped: VecDeque<Discard>,
    passed: VecDeque<Discard>,
    /// Those that were passed in this round, and that only the store has now.
    released: Vec<KeptId>,
}

impl Discards {
    pub fn add(&mut self, mut discard: Discard, pile: Pile, cx: &mut Context) {
        let is_wiped = pile == Pile::Wiped;
        if matches!(&discard, Discard::Game(game) if !game.is_worth_keeping()) {
            return discard.forget(cx);
        }
        discard.keep(is_wiped, cx);
        let pile = if is_wiped { &mut self.wiped } else { &mut self.passed };
        pile.push_back(discard);
        // A key held down must not push out a game that is under way.
        let least = pile.iter().position(|one| is_wiped && !one.is_under_way());
        match (pile.len() > MOST_HELD).then(|| pile.remove(least.unwrap_or(0))).flatten() {
            Some(unplayed) if least.is_some() => unplayed.forget(cx),
            Some(oldest) => {
                oldest.kept_id().into_iter().for_each(|id| cx.kept.release(id));
                self.released.extend(oldest.kept_id().filter(|_| !is_wiped));
            }
            None => {}
        }
    }

    /// What BackSpace brings, while the game in play has this id.
    pub fn take_next(
        &mut self,
        own: Option<KeptId>,
        cx: &mut Context,
    ) -> Result<Option<Discard>, String> {
        if let Some(discard) = self.wiped.pop_back() {
            return Ok(Some(discard));
        }
        let is_held =
            |id| Some(id) == own || self.passed.iter().any(|one| one.kept_id() == Some(id));
        let stored: Vec<KeptId> =
            cx.kept.list().iter().map(|game| game.id).filter(|&id| !is_held(id)).collect();
        if stored.iter().all(|id| self.released.contains(id)) {
            self.released.clear();
        }
        match stored.into_iter().find(|id| !self.released.contains(id)) {
            // One that cannot be had must not bar the way to the others.
            Some(id) => self.take(id, cx).map(Some).inspect_err(|_| self.released.push(id)),
            None => Ok(self.passed.pop_front()),
        }
    }

    pub fn take(&mut self, id: KeptId, cx: &mut Context) -> Result<Discard, String> {
        if let Some(discard) = self.take_if(|one| one.kept_id() == Some(id)) {
            return Ok(discard);
        }
        let mut snapshot = cx.kept.take(id)?;
        if let Some(painted) = snapshot.painted.take() {
            return Ok(Discard::Painting(Draft::restored(&snapshot, painted, id)));
        }
        let lesson = snapshot.progress.lesson;
        let mut game = Game::restored(snapshot);
        game.heed(&cx.storage.today().1);
        Ok(Discard::Game(Box::new(
            TrackedGame::new(ActiveGame::new(game, GameKind::Own).with_lesson(lesson)).kept_as(id),
        )))
    }

    pub fn take_if(&mut self, is_wanted: impl Fn(&Discard) -> bool) -> Option<Discard> {
        let piles = [&mut self.wiped, &mut self.passed];
        piles.into_iter().find_map(|pile| pile.remove(pile.iter().position(&is_wanted)?))
    }

    pub fn games(&mut self) -> impl Iterator<Item = &mut TrackedGame> {
        self.wiped.iter_mut().chain(&mut self.passed).filter_map(|discard| match discard {
            Discard::Game(game) => Some(&mut **game),
            Discard::Painting(_) => None,
        })
    }

    pub fn has_painting(&self) -> bool {
        self.wiped.iter().chain(&self.passed).any(|one| one.game().is_none())
    }

    /// Whether the store has heard of a change.
    pub fn keep(&mut self, cx: &mut Context) -> bool {
        let passed = self.passed.iter_mut().map(|one| (one, false));
        let all = passed.chain(self.wiped.iter_mut().map(|one| (one, true)));
        all.fold(false, |any, (one, is_wiped)| one.keep(is_wiped, cx) | any)
    }

    /// Scrambles that were wiped unplayed end with the program.
    pub fn forget_unplayed(&mut self, cx: &mut Context) {
        let (played, unplayed) = self.wiped.drain(..).partition(Discard::is_under_way);
        self.wiped = played;
        VecDeque::into_iter(unplayed).for_each(|one| one.forget(cx));
    }
}
