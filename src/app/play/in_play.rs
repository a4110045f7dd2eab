//! Which game or painting is in play: setting one aside, keeping it, and bringing it back.

use std::time::Duration;

use jiff::civil::Date;

use super::active::ActiveGame;
use super::board::Board;
use super::discarded::{Discard, Discards, Pile};
use super::draft::{Draft, is_guided};
use super::kind::GameKind;
use super::tracked::TrackedGame;
use super::{scripts, starts};
use crate::app::context::Context;
use crate::app::events::Effect;
use crate::cube::{Cube, CubeColours, Puzzle};
use crate::game::{Aid, DailyNote, Game, KeptGame, KeptId};
use crate::input::GameCommand;
use crate::{patterns, solver};

pub struct Play {
    current: TrackedGame,
    /// Where the player's game waits while a replay or a guide's example stands in for it.
    shelved: Option<TrackedGame>,
    /// What is being painted, in the game's place.
    draft: Option<Draft>,
    discards: Discards,
    /// Those that the storage has.
    daily_notes: Vec<DailyNote>,
    /// Whether any window is on the screen.
    is_on_screen: bool,
    /// A real cube has just been brought back.
    calls_for_following: bool,
}

impl Play {
    pub fn new(first: ActiveGame, cx: &mut Context) -> Self {
        let mut current = TrackedGame::new(first);
        current.enter(0, cx);
        let (shelved, draft, discards, daily_notes, calls_for_following) = Default::default();
        let is_on_screen = !cx.preferences.settings().iconic;
        Self { current, shelved, draft, discards, daily_notes, is_on_screen, calls_for_following }
    }

    pub fn active(&self) -> &ActiveGame {
        self.current.active()
    }

    pub fn active_mut(&mut self) -> &mut ActiveGame {
        self.current.active_mut()
    }

    /// The player's own, though a replay or an example may be standing in for it.
    pub fn own_game(&self) -> &Game {
        self.shelved.as_ref().unwrap_or(&self.current).game()
    }

    pub fn board_mut(&mut self) -> &mut Board {
        self.active_mut().board_mut()
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.draft.as_ref()
    }

    pub fn draft_mut(&mut self) -> Option<&mut Draft> {
        self.draft.as_mut()
    }

    /// Those of the real cube that is painted or played. A guide's examples are shown in them too.
    pub fn colours(&self) -> Option<CubeColours> {
        let own = self.shelved.as_ref().unwrap_or(&self.current).game();
        self.draft.as_ref().map_or(own.colours(), Draft::colours)
    }

    pub fn set_on_screen(&mut self, is_on_screen: bool) {
        self.is_on_screen = is_on_screen;
    }

    /// Makes a pattern on a fresh puzzle, turn by turn.
    pub fn show_pattern(&mut self, name: &str, cx: &mut Context) -> Result<(), String> {
        let puzzle = self.active().game().puzzle();
        let pattern = patterns::named(name, puzzle.size)?;
        self.wipe(ActiveGame::new(Game::cleared(puzzle, true), GameKind::Pattern), cx);
        scripts::play_captioned(
            self.active_mut(),
            pattern.turns,
            pattern.title,
            Duration::ZERO,
            cx,
        );
        Ok(())
    }

    pub fn start_painting(&mut self, draft: Draft, cx: &mut Context) {
        self.active_mut().close_lesson(cx);
        self.board_mut().end_animation();
        cx.status.mark(Vec::new());
        self.draft = Some(draft);
    }

    pub fn cancel_painting(&mut self, cx: &mut Context) {
        let Some(draft) = self.draft.take() else { return };
        cx.status.mark(Vec::new());
        if !draft.is_begun() {
            return Discard::Painting(draft).forget(cx);
        }
        // The next BackSpace must reach what lies beyond one that came back and was left alone.
        let pile = if draft.is_touched() { Pile::Wiped } else { Pile::Passed };
        self.discards.add(Discard::Painting(draft), pile, cx);
        cx.status.info(cx.preferences.advice(GameCommand::Restore, "to bring back the painting"));
    }

    pub fn forget_painting(&mut self, cx: &mut Context) {
        self.draft.take().into_iter().for_each(|draft| Discard::Painting(draft).forget(cx));
    }

    /// Plays on from the painted cube. One that is to be followed is no attempt, so it is practice.
    pub fn accept_painting(&mut self, cx: &mut Context) {
        let Some(draft) = &self.draft else { return };
        let chosen = CubeColours::named(cx.preferences.settings().colour_names());
        let (cube, colours) = draft.in_own_colours(chosen);
        let practice = draft.is_guided() || self.active().game().is_practice();
        let game = starts::entered(cube, practice, Aid::Painted).in_colours(colours);
        // The draft may be a copy of this game, and the solver may now be asked about it.
        self.active_mut().accept_help(Aid::Painted, cx.now);
        self.take_entered(ActiveGame::new(game, GameKind::RealCube), cx);
        self.current.keep(true, cx);
        self.forget_painting(cx);
    }

    /// Starts a game from a position that the player has typed.
    pub fn take_position(&mut self, start: Cube, cx: &mut Context) {
        let game = starts::entered(start, self.active().game().is_practice(), Aid::Typed);
        self.take_entered(ActiveGame::new(game.in_colours(self.colours()), GameKind::Own), cx);
    }

    fn take_entered(&mut self, entered: ActiveGame, cx: &mut Context) {
        self.wipe(entered, cx);
        let cube = self.current.game().cube();
        match solver::check(cube) {
            Ok(()) if cube.is_solved() => {}
            Ok(()) => cx.status.notice("Solve shows the way from here, and Hint teaches it."),
            Err(fault) => cx.status.show_fault(fault, cube),
        }
    }

    /// Starts a game of the player's own.
    pub fn begin(&mut self, game: Game, cx: &mut Context) {
        self.wipe(ActiveGame::new(game, GameKind::Own), cx);
    }

    /// Starts another game, and keeps the one in play within reach.
    pub fn wipe(&mut self, new: ActiveGame, cx: &mut Context) {
        let old = self.switch_to(TrackedGame::new(new), cx);
        self.set_aside(old, cx);
        self.take_over(cx);
    }

    fn set_aside(&mut self, old: TrackedGame, cx: &mut Context) {
        if old.active().is_under_way() {
            cx.status.info(
                cx.preferences.advice(GameCommand::Restore, "to bring back the game you had"),
            );
        }
        self.discards.add(Discard::Game(Box::new(old)), Pile::Wiped, cx);
    }

    /// Returns the game that was in play.
    fn switch_to(&mut self, mut new: TrackedGame, cx: &mut Context) -> TrackedGame {
        self.settle(cx);
        new.find_family(self.all_games());
        let mut old = std::mem::replace(&mut self.current, new);
        old.active_mut().leave(cx);
        cx.status.set_title_comment("");
        cx.status.drop_result();
        self.current.enter(old.active().serial() + 1, cx);
        old
    }

    fn all_games(&mut self) -> impl Iterator<Item = &mut TrackedGame> {
        self.discards.games().chain(&mut self.shelved).chain([&mut self.current])
    }

    /// Puts a replay or an example in play. What is on the shelf already stays there.
    pub fn stand_in(&mut self, stand_in: ActiveGame, cx: &mut Context) -> &mut ActiveGame {
        let old = self.switch_to(TrackedGame::new(stand_in), cx);
        self.shelved.get_or_insert(old);
        self.active_mut()
    }

    /// Whether going back to the shelf would be better than staying with what stands in.
    pub fn has_shelved_work(&self) -> bool {
        self.shelved.as_ref().is_some_and(|shelved| shelved.game().is_worth_keeping())
    }

    /// Goes back to the game on the shelf, or else stays with the stand-in.
    pub fn end_stand_in(&mut self, goes_back: bool, cx: &mut Context) {
        match self.shelved.take_if(|_| goes_back) {
            Some(shelved) => drop(self.switch_to(shelved, cx)),
            None if self.shelved.is_some() => {
                self.board_mut().stop_playing();
                self.take_over(cx);
            }
            None => {}
        }
    }

    /// The stand-in stays for good.
    fn take_over(&mut self, cx: &mut Context) {
        self.shelved.take().into_iter().for_each(|shelved| self.set_aside(shelved, cx));
    }

    /// Whether a lesson or a drill has just been asked for. It takes the place of any guide.
    pub fn take_call_for_panel(&mut self, cx: &mut Context) -> bool {
        let is_called = self.active_mut().tuition_mut().take_call_for_panel();
        if is_called {
            self.take_over(cx);
        }
        is_called
    }

    /// Whether the game is a real cube that is yet to be solved.
    pub fn can_be_followed(&self) -> bool {
        let game = self.current.game();
        is_guided(game.size(), game.colours()) && game.is_practice() && !game.cube().is_solved()
    }

    pub fn take_call_for_following(&mut self) -> bool {
        std::mem::take(&mut self.calls_for_following)
    }

    pub(super) fn restore(&mut self, cx: &mut Context) {
        if self.has_shelved_work() {
            return self.end_stand_in(true, cx);
        }
        self.take_over(cx);
        match self.discards.take_next(self.current.kept_id(), cx) {
            Ok(Some(discard)) => self.bring_back(discard, cx),
            Ok(None) => cx.status.info("There is no game to bring back."),
            Err(trouble) => cx.status.error(trouble),
        }
    }

    /// All but the one in play, the latest first.
    pub fn kept_games(&mut self, cx: &mut Context) -> Vec<KeptGame> {
        self.keep(cx);
        let own = self.shelved.as_ref().unwrap_or(&self.current).kept_id();
        cx.kept.list().into_iter().filter(|game| Some(game.id) != own).collect()
    }

    /// Goes on with a daily game that was begun, in this run or another. Whether there is one.
    pub(super) fn return_to_daily(&mut self, day: Date, puzzle: Puzzle, cx: &mut Context) -> bool {
        let is_wanted = |game: &Game| {
            game.day() == Some(day) && game.puzzle() == puzzle && !game.cube().is_solved()
        };
        self.take_over(cx);
        let has_work = |KeptGame { summary, .. }: &KeptGame| {
            summary.day == Some(day) && summary.position.puzzle() == puzzle && summary.work > 0
        };
        let is_in_play = is_wanted(self.current.game());
        let kept = match is_in_play && self.current.game().is_played() {
            true => None,
            false => self.kept_games(cx).into_iter().find(has_work),
        };
        let found = match kept {
            Some(kept) => self.discards.take(kept.id, cx).map_err(|why| cx.status.error(why)).ok(),
            None if is_in_play => {
                cx.status.info("This is today's puzzle.");
                return true;
            }
            None => self.discards.take_if(|one| one.game().is_some_and(is_wanted)),
        };
        found.map(|discard| self.bring_back(discard, cx)).is_some()
    }

    /// Takes the record from the game in play if a command has been asked about it.
    pub fn heed_outside_help(&mut self, cx: &mut Context) {
        self.current.heed_outside_help(cx);
    }

    pub fn resume(&mut self, id: KeptId, cx: &mut Context) -> Result<(), String> {
        let discard = self.discards.take(id, cx)?;
        self.take_over(cx);
        self.bring_back(discard, cx);
        Ok(())
    }

    pub fn delete(&mut self, id: KeptId, cx: &mut Context) {
        self.discards.take_if(|one| one.kept_id() == Some(id));
        cx.kept.remove(id);
    }

    fn bring_back(&mut self, discard: Discard, cx: &mut Context) {
        let game = match discard {
            Discard::Painting(draft) => return self.start_painting(draft.resumed(), cx),
            Discard::Game(game) => *game,
        };
        let old = self.switch_to(game, cx);
        self.discards.add(Discard::Game(Box::new(old)), Pile::Passed, cx);
        cx.status.info("Your game is back.");
        let has_lesson = self.active().tutor().mark(self.current.game()).is_some();
        self.calls_for_following = self.can_be_followed() && !has_lesson;
    }

    /// Passes on what has happened in the game in play. Its copies share its help and its time.
    pub fn settle(&mut self, cx: &mut Context) {
        let (family, help) = (self.current.family(), self.active_mut().take_help());
        if let Some((aid, position)) = help {
            self.all_games().for_each(|held| held.share_help(aid, family, &position, cx.now));
            cx.kept.note_help(position);
        }
        let (serial, is_shown) =
            (self.active().serial(), self.is_on_screen && !self.active().board().is_paused());
        let mut notes = Vec::new();
        for held in self.all_games() {
            let (is_seen, is_in_play) =
                (is_shown && held.family() == family, held.active().serial() == serial);
            held.active_mut().keep_time(is_seen, is_in_play, cx.now);
            notes.extend(held.game().daily_note().filter(|note| note.aid != Some(Aid::Restored)));
        }
        for note in notes {
            if !self.daily_notes.contains(&note) {
                self.daily_notes.push(note.clone());
                cx.storage.add_daily_note(note);
            }
        }
    }

    pub fn end_input(&mut self, cx: &mut Context) {
        self.active_mut().end_input(cx);
        // A game that is solved stays kept until its attempt is in the history.
        if !cx.effects().iter().any(|effect| matches!(effect, Effect::Finish(_))) {
            self.keep(cx);
        }
    }

    /// Tells the store what has changed. The player's own game comes last, to be offered first.
    fn keep(&mut self, cx: &mut Context) {
        let own = self.shelved.as_mut().unwrap_or(&mut self.current);
        if self.discards.keep(cx) {
            own.touch();
        }
        own.keep(true, cx);
        self.draft.iter_mut().for_each(|draft| draft.keep(cx));
    }

    /// Returns once all is on disk. It fails only if work would be lost.
    pub fn secure(&mut self, cx: &mut Context) -> Result<(), String> {
        self.active().keep_study(cx);
        self.shelved.as_mut().unwrap_or(&mut self.current).touch();
        self.keep(cx);
        let has_painting =
            self.draft.as_ref().is_some_and(Draft::is_begun) || self.discards.has_painting();
        let has_work = has_painting || self.all_games().any(|game| game.active().is_under_way());
        cx.kept.flush().or_else(|trouble| if has_work { Err(trouble) } else { Ok(()) })
    }

    pub fn close(&mut self, cx: &mut Context) -> Result<(), String> {
        self.discards.forget_unplayed(cx);
        self.secure(cx)
    }
}
