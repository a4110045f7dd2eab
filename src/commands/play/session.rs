//! The event loop, which feeds the game and carries out its effects.

use std::path::Path;
use std::sync::mpsc;
use std::time::{Instant, SystemTime};

use super::alarm::Alarm;
use super::searcher::Searcher;
use crate::app::{App, Effect, Input, Pane, Reply};
use crate::commands::{position, report};
use crate::config::Settings;
use crate::cube::Cube;
use crate::formats::records;
use crate::formats::save::{self, Loaded};
use crate::game::{Attempt, Log};
use crate::solver::{SolveError, Solver};
use crate::sound::Player;
use crate::store::{self, Scores, history, unfinished};
use crate::x11::{Desktop, Error};

const SAVE_FILE: &str = "./rubik.log";

pub struct Session<'a> {
    app: &'a mut App,
    desktop: Desktop<'a>,
    alarm: &'a Alarm,
    scores: Scores,
    player: Player,
    sound_troubles: mpsc::Receiver<Reply>,
    /// Started by the first search.
    searcher: Option<Searcher>,
    title_prefix: String,
    user: String,
    is_over: bool,
}

impl<'a> Session<'a> {
    pub fn new(
        app: &'a mut App,
        desktop: Desktop<'a>,
        alarm: &'a Alarm,
        settings: &Settings,
        title_prefix: String,
        user: String,
    ) -> Self {
        let scores = Scores::open(settings.score_file.as_deref());
        let ((to_session, sound_troubles), bell) = (mpsc::channel(), alarm.bell());
        let player = Player::new(settings.move_sound.clone(), move |troubles| {
            troubles.iter().for_each(report::warn);
            let _ = to_session.send(Reply::Trouble(troubles.join("; ")));
            bell.ring();
        });
        Self {
            app,
            desktop,
            alarm,
            scores,
            player,
            sound_troubles,
            searcher: None,
            title_prefix,
            user,
            is_over: false,
        }
    }

    /// Takes all the input that is waiting, draws once, and sleeps.
    pub fn run(mut self, iconic: bool) -> Result<(), Error> {
        for pane in Pane::ALL {
            self.feed(self.desktop.size(pane))?;
        }
        self.publish_scores()?;
        self.show_titles()?;
        self.desktop.open(iconic)?;
        let mut due = Some(Instant::now());
        while !self.is_over {
            let answer = self.searcher.as_ref().and_then(Searcher::answer);
            let answer = answer.or_else(|| self.sound_troubles.try_recv().ok()).map(Input::Reply);
            if let Some(input) =
                answer.map_or_else(|| self.desktop.poll(), |answer| Ok(Some(answer)))?
            {
                self.feed(input)?;
                due = Some(Instant::now());
                continue;
            }
            let now = Instant::now();
            if due.is_some_and(|due| due <= now) {
                self.draw()?;
                due = self.app.patience().and_then(|patience| now.checked_add(patience));
            } else {
                self.alarm.sleep(due.map(|due| due - now));
            }
        }
        Ok(())
    }

    fn draw(&mut self) -> Result<(), Error> {
        if self.scores.refresh() {
            self.publish_scores()?;
        }
        if let Some(percent) = self.searcher.as_ref().map(Searcher::percent) {
            self.reply(Reply::Searching { percent })?;
        }
        self.feed(Input::Tick)?;
        self.show_titles()?;
        self.desktop.show(|pane| self.app.frame(pane))
    }

    fn show_titles(&mut self) -> Result<(), Error> {
        Pane::ALL.into_iter().try_for_each(|pane| {
            self.desktop.set_title(pane, format!("{}{}", self.title_prefix, self.app.title(pane)))
        })
    }

    fn publish_scores(&mut self) -> Result<(), Error> {
        self.scores.take_warnings().into_iter().for_each(report::warn);
        self.reply(Reply::Scores(self.scores.table().clone()))
    }

    fn reply(&mut self, reply: Reply) -> Result<(), Error> {
        self.feed(Input::Reply(reply))
    }

    fn feed(&mut self, input: Input) -> Result<(), Error> {
        self.app
            .handle(input, Instant::now())
            .into_iter()
            .try_for_each(|effect| self.carry_out(effect))
    }

    fn carry_out(&mut self, effect: Effect) -> Result<(), Error> {
        match effect {
            Effect::Quit => self.is_over = true,
            Effect::Iconify => self.desktop.iconify()?,
            Effect::Sound => self.player.play(),
            Effect::CheckSound => self.player.check(),
            Effect::Save(log) => {
                // Whoever sees the file appear finds the titles up to date.
                self.show_titles()?;
                self.desktop.flush()?;
                self.reply(Reply::Saved(
                    write_save(&log).inspect_err(|trouble| report::warn(trouble)),
                ))?;
            }
            Effect::Load => {
                self.reply(Reply::Loaded(read_save().inspect_err(|trouble| report::warn(trouble))))?
            }
            Effect::Recall => self.reply(Reply::Recalled(unfinished::take()))?,
            Effect::Paste(selection) => self.desktop.paste(selection)?,
            Effect::ListBests => {
                let bests = history::list().map(|entries| records::bests(&entries, &self.user));
                self.reply(Reply::Bests(bests))?;
            }
            Effect::Finish(attempt) => self.judge(&attempt)?,
            Effect::Search { ticket, solver, cube } => self.search(ticket, solver, cube)?,
            Effect::CancelSearch => self.searcher.iter().for_each(Searcher::cancel),
        }
        Ok(())
    }

    fn search(&mut self, ticket: u64, solver: Solver, cube: Cube) -> Result<(), Error> {
        if self.searcher.is_none() {
            self.searcher = Searcher::start(self.alarm.bell())
                .inspect_err(|error| report::warn(format!("cannot start the solver: {error}")))
                .ok();
        }
        if self.searcher.as_mut().is_some_and(|searcher| searcher.search(ticket, solver, cube)) {
            return Ok(());
        }
        self.searcher = None;
        self.reply(Reply::Found { ticket, result: Err(SolveError::Stuck) })
    }

    fn judge(&mut self, attempt: &Attempt) -> Result<(), Error> {
        let (size, orient) = (attempt.start.size(), attempt.start.orient());
        let submission =
            attempt.counts().then(|| self.scores.submit(size, orient, attempt.count, &self.user));
        let is_record = submission.as_ref().is_some_and(|submission| submission.is_record);
        let unlisted = history::append(attempt, &self.user, SystemTime::now()).err();
        let troubles: Vec<String> = submission
            .and_then(|submission| submission.trouble)
            .into_iter()
            .chain(unlisted)
            .collect();
        troubles.iter().for_each(report::warn);
        self.publish_scores()?;
        self.reply(Reply::Judged { is_record, trouble: troubles.into_iter().next() })
    }
}

/// The lines on stdout are the original's; the game goes on if nobody reads them.
fn write_save(log: &Log) -> Result<(), String> {
    let path = Path::new(SAVE_FILE);
    store::replace(path, save::write(log).as_bytes())
        .map_err(|error| store::cannot("write", path, &error))?;
    let _ = report::print(&format!("Saved to {SAVE_FILE}.\n"));
    Ok(())
}

fn read_save() -> Result<Loaded, String> {
    let loaded = position::load(Path::new(SAVE_FILE))?;
    loaded.warnings.iter().for_each(report::warn);
    let Log { start, practice, moves } = &loaded.log;
    let ([x, y, z], orient, moves) = (start.size().sides(), start.orient(), moves.len());
    let _ = report::print(&format!(
        "{SAVE_FILE}: sizex {x}, sizey {y}, sizez {z}, orient {orient}, practice {practice}, moves {moves}.\n"
    ));
    Ok(loaded)
}
