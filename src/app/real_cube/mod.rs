//! Solving the cube on the player's desk: entering it, checking it, and following the answer.
//!
//! `Album` has the photos, `CubeInput` the place in the painting, `Following` the route, and `SlipHunt`
//! what may have gone wrong on it. `overlays::real_cube` draws them.

mod album;
mod entry;
mod following;
mod holding;
mod hunt;
mod route;
mod slips;

use std::path::PathBuf;
use std::time::{Duration, Instant};

pub use album::Album;
pub use entry::CubeInput;
pub use following::{CubeInHand, Following, FollowingAction, Moment};
pub use holding::Holding;
pub use hunt::SlipHunt;
pub use route::Leg;

use super::context::Context;
use super::photo_task::{PhotoFindings, Photos};
use super::play::{Draft, Play, is_guided};
use super::tasks::Ticket;
use crate::cube::{Face, Size, Spot};
use crate::game::{KeptGame, KeptId};
use crate::solver::{Solution, SolveError};

/// What the player can do on the pages of a real cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RealAction {
    /// Back to the choice between photos and painting.
    Restart,
    Paint(Size),
    /// Choose photos to add, or one in place of that with this number.
    Photograph(Option<usize>),
    Edit(EditAction),
    /// Follow the cube that was entered, or else the one in play.
    Solve,
    /// Bring back a cube that was left half entered or half solved.
    Resume(KeptId),
    Follow(FollowingAction),
}

/// On stickers that are being entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditAction {
    Select(Spot),
    Colour(Face),
    Undo,
    /// One face, or all six.
    Show(Option<Holding>),
    Mend,
    NextMend,
    /// The other cube that the photos fit.
    Rival,
}

#[derive(Default)]
pub enum RealCubeMode {
    #[default]
    Choosing,
    Entering(CubeInput),
    Following(Box<Following>),
}

#[derive(Default)]
pub struct RealCube {
    phase: RealCubeMode,
    album: Album,
    /// The latest real cube among the kept games, when the first page was opened.
    left: Option<KeptId>,
}

impl RealCube {
    pub fn phase(&self) -> &RealCubeMode {
        &self.phase
    }

    pub fn album(&self) -> &Album {
        &self.album
    }

    pub fn left(&self) -> Option<KeptId> {
        self.left
    }

    /// Whether all six photos are still to come.
    pub fn needs_six_photos(&self) -> bool {
        matches!(self.phase, RealCubeMode::Choosing) && self.album.count() == 0
    }

    /// No photo was chosen after all, so the next to come replaces none.
    pub fn keep_photos(&mut self) {
        self.album.replace_next(None);
    }

    /// A painting that was brought back goes on. Only the first page needs the kept games read.
    pub fn open(&mut self, play: &mut Play, cx: &mut Context) {
        if let Some(draft) = play.draft() {
            return self.phase = RealCubeMode::Entering(CubeInput::new(draft));
        }
        let is_real =
            |game: &KeptGame| is_guided(game.summary.position.size(), game.summary.colours);
        self.left = play.kept_games(cx).into_iter().find(is_real).map(|game| game.id);
        self.phase = RealCubeMode::Choosing;
    }

    pub fn close(&mut self, play: &mut Play, cx: &mut Context) {
        if let RealCubeMode::Following(following) = &mut self.phase {
            following.call_off(cx);
        }
        play.cancel_painting(cx);
        *self = Self::default();
    }

    pub fn act(&mut self, action: RealAction, play: &mut Play, cx: &mut Context) {
        match (action, &mut self.phase) {
            (RealAction::Restart, _) => {
                self.close(play, cx);
                self.open(play, cx);
            }
            (RealAction::Paint(size), _) => {
                self.close(play, cx);
                play.start_painting(Draft::blank(size), cx);
                self.open(play, cx);
            }
            (RealAction::Resume(id), _) => {
                if let Err(trouble) = play.resume(id, cx) {
                    return cx.status.error(trouble);
                }
                // It is followed from here, even if it had a lesson.
                play.take_call_for_following();
                match play.draft() {
                    Some(_) => self.open(play, cx),
                    None => self.act(RealAction::Solve, play, cx),
                }
            }
            (RealAction::Photograph(replaced), _) => self.album.replace_next(replaced),
            (RealAction::Edit(edit), RealCubeMode::Entering(entry)) => {
                play.draft_mut().into_iter().for_each(|draft| entry.edit(edit, draft));
            }
            (RealAction::Edit(edit), RealCubeMode::Following(following)) => {
                following.edit(edit, play, cx)
            }
            (RealAction::Solve, RealCubeMode::Entering(entry)) if !entry.is_possible() => {}
            (RealAction::Solve, _) => {
                play.accept_painting(cx);
                self.album = Album::default();
                self.phase = RealCubeMode::Following(Box::new(Following::new(play, cx)));
            }
            (RealAction::Follow(action), RealCubeMode::Following(following)) => {
                following.act(action, play, cx);
            }
            (RealAction::Edit(_) | RealAction::Follow(_), _) => {}
        }
        // The page says all that there is to say, and a notice would cover it.
        cx.status.clear_message();
    }

    /// While a route is being followed, fewer than six tell how the cube looks now.
    pub fn read(&mut self, paths: Vec<PathBuf>, play: &Play, cx: &mut Context) {
        let suspects = match &mut self.phase {
            RealCubeMode::Following(following) => following.suspects(play),
            RealCubeMode::Choosing | RealCubeMode::Entering(_) => None,
        };
        self.album.read(paths, suspects, cx);
    }

    pub fn take_findings(
        &mut self,
        ticket: Ticket,
        findings: PhotoFindings,
        play: &mut Play,
        cx: &mut Context,
    ) {
        match (self.album.is_answered(ticket).then_some(findings), &mut self.phase) {
            (Some(PhotoFindings::Cube(photos)), _) => self.show(*photos, play, cx),
            (Some(PhotoFindings::Faces(fitting)), RealCubeMode::Following(following)) => {
                following.narrow(fitting, play, cx);
            }
            (Some(PhotoFindings::Faces(_)) | None, _) => {}
        }
        cx.status.clear_message();
    }

    /// Opens their reading to be checked, or says what is missing.
    pub fn show(&mut self, photos: Photos, play: &mut Play, cx: &mut Context) {
        if self.album.reading().is_some() && play.draft().is_some_and(|draft| !draft.can_undo()) {
            play.forget_painting(cx);
        }
        self.close(play, cx);
        self.album = Album::of(photos);
        let Some(reading) = self.album.reading() else { return self.open(play, cx) };
        let draft = Draft::photographed(&reading.cube, reading.cube_colours());
        self.phase = RealCubeMode::Entering(CubeInput::of_reading(&draft, reading));
        play.start_painting(draft, cx);
    }

    /// Gives back an answer that is not for it.
    pub fn found(
        &mut self,
        ticket: Ticket,
        found: Result<Solution, SolveError>,
        play: &Play,
    ) -> Option<Result<Solution, SolveError>> {
        match &mut self.phase {
            RealCubeMode::Following(following) if following.awaits(ticket) => {
                following.found(found, play);
                None
            }
            _ => Some(found),
        }
    }

    pub fn tick(&mut self, play: &mut Play, cx: &mut Context) {
        if self.next_tick_in(cx.now) == Some(Duration::ZERO) {
            self.act(RealAction::Follow(FollowingAction::Next), play, cx);
        }
    }

    pub fn next_tick_in(&self, now: Instant) -> Option<Duration> {
        let RealCubeMode::Following(following) = &self.phase else { return None };
        Some(following.due()?.saturating_duration_since(now))
    }
}
