//! The parts of the game, each of which owns its state, and how the interface reads them.

use super::context::Context;
use super::control::{Button, Site};
use super::hand::{Hand, Reach};
use super::look::Look;
use super::objection::Objection;
use super::play::{ActiveGame, Dealer, GameKind, Play};
use super::real_cube::RealCube;
use super::records::Records;
use super::reviews::Reviews;
use super::sharing::Sharing;
use super::viewport::Viewport;
use super::views::Views;
use super::welcome::Welcome;
use crate::config::Settings;
use crate::cube::{Cube, Random, Turn};
use crate::draw::view::Picture;
use crate::game::Game;
use crate::input::{Command, Page, Scope, TimelineCommand, WindowCommand};
use crate::patterns;
use crate::records::Category;

/// What the player is in the middle of. It lasts while menus and pages come and go above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Playing,
    /// Playing, with a guide open beside the puzzle.
    Reading,
    Typing,
    Painting,
    /// Entering a real cube, or following its solution.
    RealCube,
    Replaying,
}

impl Activity {
    pub fn lets_hands_turn(self) -> bool {
        matches!(self, Self::Playing | Self::Reading)
    }

    fn objection(self, command: &Command) -> Option<Objection> {
        match (self, command.scope()) {
            (Self::Painting, Scope::Game | Scope::Timeline) => {
                Objection::refuse("Finish or cancel the painting first.")
            }
            (Self::RealCube, Scope::Game | Scope::Timeline) => {
                Objection::refuse("Close the real cube first.")
            }
            (Self::Replaying, Scope::Game) if !command.starts_afresh() => {
                Objection::refuse("This is a replay. Leave it to play on.")
            }
            (Self::Painting | Self::RealCube | Self::Typing, _)
                if *command == TimelineCommand::Pause.into() =>
            {
                Objection::refuse("Only a game can be paused.")
            }
            _ => None,
        }
    }
}

pub struct Model {
    pub play: Play,
    pub dealer: Dealer,
    pub hand: Hand,
    pub viewport: Viewport,
    pub records: Records,
    pub reviews: Reviews,
    pub sharing: Sharing,
    pub welcome: Welcome,
    pub real_cube: RealCube,
    /// The stack of overlays keeps it true.
    pub activity: Activity,
    pub cx: Context,
}

impl Model {
    pub fn new(game: Game, random: Random, mut cx: Context) -> Self {
        let (hand, viewport, records, reviews, sharing, welcome, real_cube) = Default::default();
        let play = Play::new(ActiveGame::new(game, GameKind::Own), &mut cx);
        let dealer = Dealer::new(random);
        Self {
            play,
            dealer,
            hand,
            viewport,
            records,
            reviews,
            sharing,
            welcome,
            real_cube,
            activity: Activity::Playing,
            cx,
        }
    }

    pub fn active(&self) -> &ActiveGame {
        self.play.active()
    }

    pub fn game(&self) -> &Game {
        self.active().game()
    }

    /// The painting if there is one, or else the game's puzzle.
    pub fn shown_cube(&self) -> &Cube {
        self.play.draft().map_or(self.game().cube(), |draft| draft.cube())
    }

    pub fn settings(&self) -> &Settings {
        self.cx.preferences.settings()
    }

    pub fn look(&self) -> &Look {
        self.cx.preferences.look()
    }

    pub fn user(&self) -> &str {
        self.cx.preferences.user()
    }

    pub fn hand_within(&mut self, views: Views) -> (&mut Hand, Reach<'_>) {
        let Self { hand, play, viewport, cx, .. } = self;
        (hand, Reach { views, play, viewport, cx })
    }

    /// What the owner of a command has against it now.
    pub fn objection(&self, command: &Command) -> Option<Objection> {
        self.activity.objection(command).or_else(|| match command {
            Command::Timeline(command) => self.active().objection(command),
            Command::Game(command) => Dealer::objection(command, self.active()),
            Command::Tutor(command) => {
                self.active().tutor().objection(command, self.game(), self.active().kind().study())
            }
            Command::Share(command) => Sharing::objection(command, self.game()),
            Command::View(command) => self.viewport.objection(command, self.game().size()),
            Command::Open(page) => self.objection_to_page(page),
            Command::Photos(_) if self.activity == Activity::RealCube => None,
            Command::Photos(_) => self.objection(&Page::RealCube.into()),
            Command::Window(WindowCommand::Welcome) if self.activity != Activity::Playing => {
                Objection::refuse("Finish what is open first.")
            }
            Command::Hand(_) | Command::Set(_) | Command::Window(_) | Command::Start(_) => None,
        })
    }

    fn objection_to_page(&self, page: &Page) -> Option<Objection> {
        use Page::*;
        let (active, game) = (self.active(), self.game());
        match *page {
            Courses | Guide(_) | Notation | Why | ChooseDrill(_)
                if !self.activity.lets_hands_turn() =>
            {
                Objection::refuse("Finish what is open first.")
            }
            Guide(solver) | ChooseDrill(solver) => Objection::to_learning(solver),
            Why => Objection::to_learning(active.tutor().solver()),
            Review if self.activity == Activity::Painting => {
                Objection::refuse("Finish or cancel the painting first.")
            }
            Review => Reviews::objection(game),
            ChooseCase if active.kind().drill().is_none() => Objection::refuse("No drill is open."),
            ChooseTarget if patterns::for_size(game.size()).is_empty() => {
                Objection::refuse("This size has no patterns.")
            }
            ChooseTarget if game.is_locked() => {
                Objection::refuse("Randomize first, or switch to practice mode.")
            }
            RealCube => Objection::forfeit("Once another cube is entered"),
            Standings | WatchRecord | ExportGames | EnterGames => None,
            Prompt => Objection::forfeit("With typed or pasted moves"),
            Menu | Help | About | HallOfFame | DailyRanking | YourGames | Courses | Notation
            | ChooseCase | ChooseFont | ChooseName | KeptGames | OpenFile | SaveAs | Export
            | ChooseSize | ChoosePattern | ChooseTarget => None,
        }
    }

    /// Why a command cannot act now; None if it can.
    pub fn refusal(&self, command: &Command) -> Option<String> {
        match self.objection(command)? {
            Objection::Refusal(reason) => Some(reason),
            Objection::Forfeit(_) => None,
        }
    }

    /// The key for a command, as a menu shows it.
    pub fn key_for(&self, command: &Command) -> Option<String> {
        self.settings().bindings.shortcut(command)
    }

    /// A button that is greyed when its command cannot act, and then says why.
    pub fn button(
        &self,
        label: &str,
        command: impl Into<Command>,
        site: Site,
        hint: &str,
    ) -> Button {
        let command = command.into();
        let refusal = self.refusal(&command);
        let key = self.key_for(&command).map(|key| format!(" ({key})")).unwrap_or_default();
        let button = Button::new(label, site.send(command)).enabled(refusal.is_none());
        button.explained(refusal.unwrap_or_else(|| format!("{hint}{key}")))
    }

    /// What `Learn` leads to: "Layer by layer: first corners".
    pub fn next_chapter(&self) -> String {
        let method = self.cx.progress().method_ahead();
        let chapter = self.cx.progress().place(method).chapter;
        format!("{}: {}", method.title(), crate::course::chapter_names(method)[chapter])
    }

    /// The all-time ranking of this puzzle.
    pub fn category(&self) -> Category {
        Category::new(self.game().size(), self.game().cube().orient(), None)
    }

    /// One turn, with a true prime.
    pub fn spell(&self, turn: Turn) -> String {
        self.cx.preferences.write(&[turn], self.game().size()).replace('\'', "′")
    }

    pub fn picture_of<'a>(&'a self, cube: &'a Cube) -> Picture<'a> {
        let Look { screen, palette, fonts, .. } = self.look();
        Picture { low_bandwidth: screen.low_bandwidth, ..Picture::plain(cube, palette, fonts) }
    }
}
