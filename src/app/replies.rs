//! What comes of effects, and of files dropped on a window.

use std::path::PathBuf;

use super::App;
use super::events::{Effect, Reply};
use super::overlays::{Question, Request};
use crate::formats::save::{
    Loaded, {self},
};
use crate::input::Command;

impl App {
    pub(super) fn reply(&mut self, reply: Reply) {
        self.with_top(|top, _| top.hear(&reply));
        match reply {
            Reply::Saved(Ok(place)) => {
                self.close_dialogs();
                let note = match save::surplus(&self.state.play.game().log()) {
                    0 => String::new(),
                    moves => format!(" The game is so long that a save starts after move {moves}."),
                };
                self.state.status.notice(format!("Saved to {place}.{note}"));
            }
            Reply::Saved(Err(trouble)) => {
                self.state.status.set_title_comment("Not saved");
                self.state.status.error(format!("Not saved: {trouble}"));
            }
            Reply::Exists { path, bytes } => self.open_above(Question {
                title: "Replace the file?",
                text: format!(
                    "{} exists already.",
                    path.file_name().unwrap_or_default().to_string_lossy()
                ),
                yes: "Replace it",
                no: "Keep it",
                if_yes: Request::Effect(Effect::Save { path, bytes, may_replace: true }),
            }),
            Reply::Loaded(Ok((loaded, source))) => self.loaded(loaded, &source),
            Reply::Listed(Ok(_)) => self.state.status.message = None,
            Reply::Recalled(result) => {
                let found = result.clone().ok().flatten();
                if let Some(draft) = self.play(|play, cx| play.recalled(found, cx)) {
                    self.start_painting(draft);
                }
                result.err().into_iter().for_each(|trouble| self.state.status.error(trouble));
            }
            Reply::Pasted(Ok(text)) => self.pasted(text),
            Reply::Scramble(Ok(text)) => self.put_on_clipboard(text),
            Reply::Scores(table) => self.state.scores = table,
            Reply::Records(overview, verdict) => {
                self.state.records = Some(overview);
                verdict.iter().for_each(|verdict| self.show_verdict(verdict));
            }
            Reply::Attempt(number, Ok(attempt)) => self.watch_own(number, &attempt),
            Reply::DailyNotes(notes) => self.state.play.learn_of(notes),
            Reply::Today(day) => self.play(|play, cx| play.start_daily(day, cx)),
            Reply::Judged { is_record, trouble } => self.judged(is_record, trouble),
            Reply::Font(font) => self.state.look.set_font(font),
            Reply::Notice(notice) => self.state.status.notice(notice),
            Reply::FontFamilies(_) => {}
            Reply::Searching { percent } => self.state.play.search_reached(percent),
            Reply::Found { ticket, result } => self.play(|play, cx| play.found(ticket, result, cx)),
            Reply::Loaded(Err(trouble))
            | Reply::Listed(Err(trouble))
            | Reply::Attempt(_, Err(trouble))
            | Reply::Pasted(Err(trouble))
            | Reply::Scramble(Err(trouble))
            | Reply::Trouble(trouble) => self.state.status.error(trouble),
        }
    }

    pub(super) fn dropped(&mut self, path: Result<PathBuf, String>) {
        match self.model().refusal(&Command::Open).map_or(path, Err) {
            Ok(path) => self.effects.push(Effect::Open(path)),
            Err(trouble) => self.state.status.error(trouble),
        }
    }

    fn close_dialogs(&mut self) {
        while self.overlays.is_shielding() {
            self.close_overlay();
        }
    }

    fn loaded(&mut self, Loaded { log, warnings }: Loaded, source: &str) {
        self.close_dialogs();
        if !self.overlays.activity().lets_hands_turn() {
            self.close_overlay();
        }
        self.play(|play, cx| play.load(log, cx));
        let status = &mut self.state.status;
        match warnings.into_iter().next() {
            Some(warning) => status.error(warning),
            None => {
                let advice = status.message.take().map(|(_, advice)| advice).unwrap_or_default();
                status.info(format!("Read {source}. {advice}").trim_end());
            }
        }
    }
}
