//! Text in and out: the prompt and the clipboard.

use super::App;
use super::events::Effect;
use super::overlays::Prompt;
use super::play::Play;
use super::tasks::ScrambleTask;
use crate::cube::Turn;
use crate::formats::facelets;
use crate::formats::pasted::{
    Pasted, {self},
};
use crate::formats::text_error::TextError;
use crate::game::Aid;
use crate::input::Copied;
use crate::patterns;

/// The status line quotes so many characters of what was copied.
const QUOTED: usize = 32;

impl App {
    pub(super) fn open_prompt(&mut self) {
        self.play(Play::close_lesson);
        self.open(Prompt::new(self.last_typed.clone()));
    }

    fn read_text(&self, text: &str) -> Result<Pasted, TextError> {
        let model = self.model();
        Ok(match pasted::read(text, model.settings().notation, model.game().size())? {
            Pasted::Facelets(facelets) => {
                Pasted::Facelets(facelets.in_colours(model.look.palette.letters))
            }
            other => other,
        })
    }

    /// Takes what was entered at the prompt. After a mistake that stays open, with the cursor on it.
    pub(super) fn submit(&mut self, text: String) {
        let (size, is_name) = (self.state.play.game().size(), patterns::is_name(&text));
        let outcome = match self.read_text(&text) {
            _ if is_name => patterns::named(&text, size)
                .map(|pattern| self.play(|play, cx| play.show_pattern(pattern, cx))),
            Ok(pasted) => self.play(|play, cx| play.take_pasted(pasted, cx)),
            Err(TextError { message, place }) => {
                if let Some((line, column)) = place {
                    self.with_top(|top, _| top.field().map(|field| field.go_to(line, column)));
                }
                Err(message)
            }
        };
        self.last_typed = text;
        match outcome {
            Ok(()) => drop(self.overlays.pop()),
            Err(trouble) => self.state.status.error(trouble),
        }
    }

    /// Moves that no field waits for go to the prompt, to be read before they are played.
    pub(super) fn pasted(&mut self, text: String) {
        if self.overlays.top().is_some() {
            return self.insert(&text);
        }
        let read = self.read_text(&text);
        self.open_prompt();
        self.insert(&text);
        if !matches!(read, Ok(Pasted::Moves(_))) {
            self.submit(text);
        }
    }

    pub(super) fn copy(&mut self, copied: Copied) {
        let model = self.model();
        let game = model.game();
        let turns: Vec<Turn> =
            game.timeline().made().iter().map(|entry| entry.timed.turn).collect();
        match copied {
            Copied::Moves => self.put_on_clipboard(model.write(&turns)),
            Copied::Facelets => {
                self.put_on_clipboard(facelets::write(game.cube()).unwrap_or_default())
            }
            Copied::Scramble | Copied::Link => {
                let task = ScrambleTask {
                    start: game.start().clone(),
                    moves: (copied == Copied::Link).then_some(turns),
                };
                // Backwards, the scramble is a solution.
                self.state.play.forfeit(Aid::Hint, self.state.now);
                self.state.status.info("Finding the scramble…");
                self.effects.push(Effect::FindScramble(task));
            }
        }
    }

    pub(super) fn put_on_clipboard(&mut self, text: String) {
        let start: String = text.chars().take(QUOTED).collect();
        let more = if start.len() < text.len() { "…" } else { "" };
        self.state.status.notice(format!("Copied: {start}{more}"));
        self.effects.push(Effect::Copy(text));
    }
}
