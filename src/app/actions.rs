//! What each named action does.

use super::pages::Page;
use super::prompt::Prompt;
use super::{App, Effect, Mode, Pane, Pointer};
use crate::config::{Action, Modifiers};
use crate::cube::{Cube, Size};
use crate::formats::save::Loaded;
use crate::game::{Aid, Game};
use crate::view::{Camera, Heading};

const DELAY_STEP: u32 = 5;

impl App {
    pub(super) fn perform(&mut self, action: &Action, modifiers: Modifiers, pointer: Pointer) {
        let (whole, grow) = (modifiers.control(), if modifiers.shift() { -1 } else { 1 });
        match action {
            Action::Quit => self.effects.push(Effect::Quit),
            Action::Hide => self.effects.push(Effect::Iconify),
            Action::Speed => self.set_delay(self.delay.saturating_sub(DELAY_STEP)),
            Action::Slow => self.set_delay(self.delay.saturating_add(DELAY_STEP)),
            Action::Sound => {
                self.sound = !self.sound;
                self.tell(if self.sound { "Sound on." } else { "Sound off." });
            }
            Action::MoveCw => self.twist(pointer, true, whole),
            Action::MoveCcw => self.twist(pointer, false, whole),
            Action::MoveTop => self.push(pointer, Heading::Up, whole),
            Action::MoveBottom => self.push(pointer, Heading::Down, whole),
            Action::MoveLeft => self.push(pointer, Heading::Left, whole),
            Action::MoveRight => self.push(pointer, Heading::Right, whole),
            Action::MoveTl => self.push(pointer, Heading::UpLeft, whole),
            Action::MoveTr => self.push(pointer, Heading::UpRight, whole),
            Action::MoveBl => self.push(pointer, Heading::DownLeft, whole),
            Action::MoveBr => self.push(pointer, Heading::DownRight, whole),
            Action::Moves(text) => self.make_bound(text),
            Action::Select => self.select(pointer, whole),
            Action::Release => self.let_go(pointer, whole),
            Action::PracticeMaybe | Action::RandomizeMaybe if !self.game.is_untouched() => {}
            Action::Practice | Action::Practice2 | Action::PracticeMaybe => self.toggle_practice(),
            Action::Randomize | Action::Randomize2 | Action::RandomizeMaybe => self.randomize(),
            Action::Read => self.effects.push(Effect::Load),
            Action::Write => self.effects.push(Effect::Save(self.game.log())),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Clear => self.clear(self.game.size(), self.game.cube().orient()),
            Action::Orientize => self.clear(self.game.size(), !self.game.cube().orient()),
            Action::Increment => self.resize([1; 3]),
            Action::Decrement => self.resize([-1; 3]),
            Action::IncrementX => self.resize([grow, 0, 0]),
            Action::IncrementY => self.resize([0, grow, 0]),
            Action::IncrementZ => self.resize([0, 0, grow]),
            Action::View => self.next_view(),
            Action::Enter | Action::Leave if pointer.pane == Pane::Solid => {}
            Action::Enter => self.net_lit = true,
            Action::Leave => self.net_lit = false,
            Action::Help => self.page = Some(Page::help()),
            Action::Scores => self.effects.push(Effect::ListBests),
            Action::Restore => self.restore(),
            Action::Prompt => self.enter(Mode::Typing(Prompt::default())),
            Action::Paint => self.start_painting(),
            Action::Solve => self.solve(),
            Action::Method => self.next_method(),
            Action::Hint => self.hint(),
            Action::Step => self.step(),
        }
    }

    pub(super) fn enter(&mut self, mode: Mode) {
        self.close_lesson();
        self.mode = mode;
        self.message = None;
        self.faulty.clear();
        self.drag = None;
    }

    fn set_delay(&mut self, delay: u32) {
        self.delay = delay;
        self.tell(format!("Delay {delay}: {} ms for a quarter turn.", self.pace().as_millis()));
    }

    /// After looking around, returns to the view that was left.
    fn next_view(&mut self) {
        if self.camera == Camera::isometric(self.view) {
            self.view = (self.view + 1) % 4;
        }
        self.camera = Camera::isometric(self.view);
        self.comment.clear();
    }

    fn toggle_practice(&mut self) {
        let practice = !self.game.is_practice();
        self.wipe(Game::cleared(self.game.size(), self.game.cube().orient(), practice));
        if !practice {
            self.ask_for_randomize();
        }
    }

    fn randomize(&mut self) {
        let scramble =
            Cube::scrambled(self.game.size(), self.game.cube().orient(), &mut self.random);
        self.wipe(Game::randomized(scramble));
    }

    fn clear(&mut self, size: Size, orient: bool) {
        self.wipe(Game::cleared(size, orient, self.game.is_practice()));
    }

    fn resize(&mut self, by: [isize; 3]) {
        let sides = self.game.size().sides();
        match Size::new([0, 1, 2].map(|axis| sides[axis].saturating_add_signed(by[axis]).max(1))) {
            Ok(size) if size == self.game.size() => {}
            Ok(size) => self.clear(size, self.game.cube().orient()),
            Err(refusal) => self.complain(format!("Too big: {refusal}.")),
        }
    }

    pub(super) fn saved(&mut self, result: Result<(), String>) {
        match result {
            Ok(()) => self.tell("Saved to rubik.log."),
            Err(trouble) => {
                self.announce("Not saved");
                self.complain(format!("Not saved: {trouble}"));
            }
        }
    }

    pub(super) fn loaded(&mut self, result: Result<Loaded, String>) {
        match result {
            Ok(Loaded { log, warnings }) => {
                self.wipe(Game::from_log(log, None, Some(Aid::Read)));
                match warnings.into_iter().next() {
                    Some(warning) => self.complain(warning),
                    None if self.message.is_none() => self.tell("Read rubik.log."),
                    None => {}
                }
            }
            Err(trouble) => self.complain(trouble),
        }
    }
}
