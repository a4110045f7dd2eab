//! The one-line prompt for moves or a facelet string.

use xkeysym::key;

use super::turning::Hand;
use super::{App, Effect, Key, Mode, Selection};
use crate::config::Command;
use crate::cube::Cube;
use crate::formats::facelets;
use crate::game::{Aid, Game, Log};
use crate::notation::{self, Workload};
use crate::solver;
use crate::view::Ink;
use crate::view::panel::{Line, Panel, Span};

/// In characters; several times the facelets of the largest cube.
const LONGEST: usize = 1 << 20;

#[derive(Debug, Default)]
pub struct Prompt {
    /// Pasted line ends stay, since they end comments.
    text: Vec<char>,
    cursor: usize,
}

impl Prompt {
    fn insert(&mut self, text: &str) -> Result<(), String> {
        if self.text.len() + text.chars().count() > LONGEST {
            return Err(format!("That is too long: the prompt holds {LONGEST} characters."));
        }
        let before = self.text.len();
        self.text.splice(self.cursor..self.cursor, text.chars());
        self.cursor += self.text.len() - before;
        Ok(())
    }

    fn delete_back_to(&mut self, start: usize) {
        self.text.drain(start..self.cursor);
        self.cursor = start;
    }

    fn word_start(&self) -> usize {
        let before = &self.text[..self.cursor];
        let end = before.iter().rposition(|c| !c.is_whitespace()).unwrap_or(0);
        before[..end].iter().rposition(|c| c.is_whitespace()).map_or(0, |space| space + 1)
    }

    /// Whether the key was one for editing.
    fn edit(&mut self, key: &Key) -> bool {
        let control = |letter| key.modifiers.control() && key.is(&[letter]);
        let (previous, next) =
            (self.cursor.saturating_sub(1), self.text.len().min(self.cursor + 1));
        if key.is(&[key::Left, key::KP_Left]) || control(key::b) {
            self.cursor = previous;
        } else if key.is(&[key::Right, key::KP_Right]) || control(key::f) {
            self.cursor = next;
        } else if key.is(&[key::Home, key::KP_Home]) || control(key::a) {
            self.cursor = 0;
        } else if key.is(&[key::End, key::KP_End]) || control(key::e) {
            self.cursor = self.text.len();
        } else if control(key::w) || control(key::BackSpace) {
            self.delete_back_to(self.word_start());
        } else if key.is(&[key::BackSpace]) || control(key::h) {
            self.delete_back_to(previous);
        } else if control(key::u) {
            self.delete_back_to(0);
        } else if key.is(&[key::Delete, key::KP_Delete]) || control(key::d) {
            self.text.drain(self.cursor..next);
        } else if control(key::k) {
            self.text.truncate(self.cursor);
        } else {
            return false;
        }
        true
    }

    /// Both count from 1.
    fn go_to(&mut self, line: usize, column: usize) {
        let earlier = self.text.split_inclusive(|&c| c == '\n').take(line.saturating_sub(1));
        let start: usize = earlier.map(<[char]>::len).sum();
        self.cursor = self.text.len().min(start + column.saturating_sub(1));
    }

    pub fn line(&self, panel: Panel) -> Line {
        // No more than could fit, whatever the font.
        let reach = panel.text_width().max(0) as usize / 3;
        let first = self.cursor.saturating_sub(reach);
        let shown = self.text[first..].iter().chain([&' ']).take(2 * reach + 1);
        let span = |(index, character): (usize, &char)| Span {
            marked: first + index == self.cursor,
            ..Span::new(Ink::Text, if *character == '\n' { '¶' } else { *character })
        };
        let spans = [Span::new(Ink::Accent, "> ")].into_iter().chain(shown.enumerate().map(span));
        panel.scrolled(spans.collect(), 1 + self.cursor - first)
    }
}

impl App {
    pub(super) fn type_key(&mut self, key: &Key) {
        let Mode::Typing(prompt) = &mut self.mode else { return };
        let control = key.modifiers.control();
        self.message = None;
        if let (Some(character), false) = (key.text, control) {
            self.pasted(Ok(character.to_string()));
        } else if key.is(&[key::Return, key::KP_Enter]) {
            self.last_typed = prompt.text.iter().collect();
            self.submit();
        } else if key.is(&[key::Escape]) || (control && key.is(&[key::c])) {
            self.mode = Mode::Playing;
        } else if control && key.is(&[key::v]) {
            self.effects.push(Effect::Paste(Selection::Clipboard));
        } else if key.modifiers.shift() && key.is(&[key::Insert, key::KP_Insert]) {
            self.effects.push(Effect::Paste(Selection::Primary));
        } else if !prompt.edit(key) && key.is(&[key::Up, key::KP_Up]) {
            prompt.text = self.last_typed.chars().collect();
            prompt.cursor = prompt.text.len();
        }
    }

    pub(super) fn pasted(&mut self, result: Result<String, String>) {
        let Mode::Typing(prompt) = &mut self.mode else { return };
        match result.and_then(|text| prompt.insert(&text)) {
            Ok(()) => self.message = None,
            Err(trouble) => self.complain(trouble),
        }
    }

    /// After a mistake the prompt stays open, with the cursor on it.
    fn submit(&mut self) {
        let (text, size) = (&self.last_typed, self.game.size());
        if facelets::resembles(text) {
            return match facelets::read(text) {
                Ok(cube) => self.take_position(cube, Aid::Typed),
                Err(trouble) => self.complain(trouble),
            };
        }
        let turns = match notation::parse(text, self.notation, size) {
            Ok(turns) => turns,
            Err(error) => {
                if let Mode::Typing(prompt) = &mut self.mode {
                    prompt.go_to(error.line, error.column);
                }
                return self.complain(error.to_string());
            }
        };
        // The game must stay one that can be saved and read again.
        let so_far = Workload::of_moves(size, &self.game.log().moves);
        let total = turns.iter().fold(so_far, |sum, &turn| sum + Workload::of_turn(size, turn));
        if let Err(refusal) = total.checked() {
            return self.complain(format!("With the moves already made, that is {refusal}"));
        }
        self.mode = Mode::Playing;
        for turn in turns {
            self.game.forfeit(Aid::Typed);
            self.make_turn(turn, Hand::Player);
        }
    }

    pub(super) fn game_from(&self, start: Cube, aid: Aid) -> Game {
        let log = Log { start, practice: self.game.is_practice(), moves: Vec::new() };
        Game::from_log(log, None, Some(aid))
    }

    /// Starts a game from a position that the player has entered.
    pub(super) fn take_position(&mut self, start: Cube, aid: Aid) {
        self.mode = Mode::Playing;
        self.wipe(self.game_from(start, aid));
        match solver::check(self.game.cube()) {
            Ok(()) if self.game.cube().is_solved() => {}
            Ok(()) => {
                let solve = self.advice(&Command::Solve, "to solve it");
                let hint = self.advice(&Command::Hint, "for a hint");
                self.tell(format!("{solve} {hint}"));
            }
            Err(fault) => self.show_fault(fault),
        }
    }
}
