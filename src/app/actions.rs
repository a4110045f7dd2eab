//! What each named action does.

use super::pages::Page;
use super::prompt::Prompt;
use super::{App, Effect, Mode, Pane, Pointer};
use crate::config::{Command, Modifiers};
use crate::cube::{Cube, Size};
use crate::formats::save::Loaded;
use crate::game::{Aid, Game};
use crate::view::{Camera, Heading};

const DELAY_STEP: u32 = 5;

impl App {
    pub(super) fn perform(&mut self, action: &Command, modifiers: Modifiers, pointer: Pointer) {
        let (whole, grow) = (modifiers.control(), if modifiers.shift() { -1 } else { 1 });
        match action {
            Command::Quit => self.effects.push(Effect::Quit),
            Command::Hide => self.effects.push(Effect::Iconify),
            Command::Speed => self.set_delay(self.delay.saturating_sub(DELAY_STEP)),
            Command::Slow => self.set_delay(self.delay.saturating_add(DELAY_STEP)),
            Command::Sound => {
                self.sound = !self.sound;
                self.tell(if self.sound { "Sound on." } else { "Sound off." });
                self.effects.extend(self.sound.then_some(Effect::CheckSound));
            }
            Command::MoveCw => self.twist(pointer, true, whole),
            Command::MoveCcw => self.twist(pointer, false, whole),
            Command::MoveTop => self.push(pointer, Heading::Up, whole),
            Command::MoveBottom => self.push(pointer, Heading::Down, whole),
            Command::MoveLeft => self.push(pointer, Heading::Left, whole),
            Command::MoveRight => self.push(pointer, Heading::Right, whole),
            Command::MoveTl => self.push(pointer, Heading::UpLeft, whole),
            Command::MoveTr => self.push(pointer, Heading::UpRight, whole),
            Command::MoveBl => self.push(pointer, Heading::DownLeft, whole),
            Command::MoveBr => self.push(pointer, Heading::DownRight, whole),
            Command::Moves(text) => self.make_bound(text),
            Command::Deeper | Command::Shallower => {
                let (depth, size) = (self.wide_depth, self.game.size());
                self.wide_depth = if *action == Command::Deeper {
                    depth.deeper(size)
                } else {
                    depth.shallower(size)
                };
                self.tell(format!("Wide turns take {} layers.", self.wide_depth.layers(size)));
            }
            Command::Select => self.select(pointer, whole),
            Command::Release => self.let_go(pointer, whole),
            Command::PracticeMaybe | Command::RandomizeMaybe if !self.game.is_untouched() => {}
            Command::Practice | Command::Practice2 | Command::PracticeMaybe => {
                self.toggle_practice()
            }
            Command::Randomize | Command::Randomize2 | Command::RandomizeMaybe => self.randomize(),
            Command::Read => self.effects.push(Effect::Load),
            Command::Write => self.effects.push(Effect::Save(self.game.log())),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Clear => self.clear(self.game.size(), self.game.cube().orient()),
            Command::Orientize => self.clear(self.game.size(), !self.game.cube().orient()),
            Command::Increment => self.resize([1; 3]),
            Command::Decrement => self.resize([-1; 3]),
            Command::IncrementX => self.resize([grow, 0, 0]),
            Command::IncrementY => self.resize([0, grow, 0]),
            Command::IncrementZ => self.resize([0, 0, grow]),
            Command::View => self.next_view(),
            Command::Enter | Command::Leave if pointer.pane == Pane::Solid => {}
            Command::Enter => self.net_lit = true,
            Command::Leave => self.net_lit = false,
            Command::Help => self.page = Some(Page::help()),
            Command::Scores => self.effects.push(Effect::ListBests),
            Command::Restore => self.restore(),
            Command::Prompt => self.enter(Mode::Typing(Prompt::default())),
            Command::Paint => self.start_painting(),
            Command::Solve => self.solve(),
            Command::Method => self.next_method(),
            Command::Hint => self.hint(),
            Command::Step => self.step(),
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
