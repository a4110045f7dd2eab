//! The event loop, which feeds the game and carries out its effects.

use std::path::PathBuf;
use std::sync::mpsc;
use std::thread::{
    JoinHandle, {self},
};
use std::time::{Duration, Instant};

use super::keeper::{RecordKeeper, Solve};
use super::poller::Poller;
use super::searcher::Searcher;
use super::{files, font};
use crate::app::{App, Effect, Input, Reply, SearchTask, WindowRole};
use crate::config::Settings;
use crate::draw::scene::Frame;
use crate::game::Attempt;
use crate::solver::{SearchControl, SolveError};
use crate::sound::Player;
use crate::startup::{report, today};
use crate::store::{daily, fonts, history, preferences, unfinished};
use crate::x11::{Desktop, Error, Server};

/// A pointer can report a thousand times a second; no screen shows so many frames.
const SHORTEST_FRAME: Duration = Duration::from_millis(8);

pub struct Session<'a> {
    app: &'a mut App,
    desktop: Desktop<'a>,
    server: &'a Server,
    poller: &'a Poller,
    /// As they were at the start.
    settings: &'a Settings,
    keeper: RecordKeeper,
    /// The latest reading of the records.
    reading: Option<JoinHandle<()>>,
    player: Player,
    /// From threads other than the solver's.
    news: mpsc::Receiver<Reply>,
    to_news: mpsc::Sender<Reply>,
    /// Started by the first search.
    searcher: Option<Searcher>,
    title_prefix: String,
    /// Where the file dialog was last.
    folder: PathBuf,
    is_over: bool,
}

impl<'a> Session<'a> {
    pub fn new(
        app: &'a mut App,
        desktop: Desktop<'a>,
        server: &'a Server,
        poller: &'a Poller,
        settings: &'a Settings,
        title_prefix: String,
    ) -> Self {
        let keeper = RecordKeeper::open(settings.score_file.as_deref());
        let ((to_session, news), waker) = (mpsc::channel(), poller.waker());
        let to_news = to_session.clone();
        let player = Player::new(settings.move_sound.clone(), move |troubles| {
            troubles.iter().for_each(report::warn);
            let _ = to_session.send(Reply::Trouble(troubles.join("; ")));
            waker.wake();
        });
        Self {
            app,
            desktop,
            server,
            poller,
            settings,
            keeper,
            reading: None,
            player,
            news,
            to_news,
            searcher: None,
            title_prefix,
            folder: PathBuf::from("."),
            is_over: false,
        }
    }

    pub fn run(mut self) -> Result<(), Error> {
        let ending = self.serve();
        self.keeper.list().err().into_iter().for_each(report::warn);
        // What stands in the way has been said.
        let _ = self.keeper.rank();
        ending
    }

    /// Takes all the input that is waiting, draws once, and sleeps. So however long a frame takes,
    /// the next shows where the pointer is now.
    fn serve(&mut self) -> Result<(), Error> {
        for window in WindowRole::ALL {
            self.feed(self.desktop.size(window))?;
        }
        self.publish_scores()?;
        self.show_titles()?;
        self.desktop.open()?;
        let (mut due, mut earliest) = (None, Instant::now());
        while !self.is_over {
            if let Some(input) = self.next_input()? {
                self.feed(input)?;
                continue;
            }
            if self.app.take_staleness() {
                due = Some(earliest);
            }
            let now = Instant::now();
            if due.is_none_or(|due| now < due) {
                self.poller.sleep(due.map(|due| due - now));
            } else if !self.desktop.await_frame()? {
                self.draw()?;
                self.app.take_staleness();
                earliest = now + SHORTEST_FRAME;
                due = self.app.next_tick_in().and_then(|wait| now.checked_add(wait));
            }
        }
        Ok(())
    }

    fn next_input(&mut self) -> Result<Option<Input>, Error> {
        let answer = self.searcher.as_ref().and_then(Searcher::answer);
        match answer.or_else(|| self.news.try_recv().ok()) {
            Some(reply) => {
                if let Reply::Records(overview, _) = &reply
                    && self.keeper.learn(overview)
                {
                    self.publish_scores()?;
                }
                Ok(Some(Input::Reply(reply)))
            }
            None => self.desktop.poll(),
        }
    }

    fn draw(&mut self) -> Result<(), Error> {
        if let Some(percent) = self.searcher.as_ref().map(Searcher::percent) {
            self.reply(Reply::Searching { percent })?;
        }
        self.feed(Input::Tick)?;
        // Others' records can wait for the end of a turn.
        if !self.app.is_turning() && self.keeper.scores.refresh() {
            self.publish_scores()?;
        }
        self.show_titles()?;
        let is_only_moving = self.app.is_only_moving();
        self.desktop.show(|window, has_scene| match is_only_moving && has_scene {
            true => self.app.moved_frame(window),
            false => Frame::Whole(self.app.frame(window)),
        })
    }

    fn show_titles(&mut self) -> Result<(), Error> {
        WindowRole::ALL.into_iter().try_for_each(|window| {
            let rest = self.app.title(window);
            let prefix = if rest.starts_with(':') {
                self.title_prefix.trim_end()
            } else {
                &self.title_prefix
            };
            self.desktop.set_title(window, format!("{prefix}{rest}"))
        })
    }

    fn publish_scores(&mut self) -> Result<(), Error> {
        self.keeper.scores.take_warnings().into_iter().for_each(report::warn);
        self.reply(Reply::Scores(self.keeper.scores.table().clone()))
    }

    fn reply(&mut self, reply: Reply) -> Result<(), Error> {
        if let Reply::Listed(Ok(listing)) = &reply {
            self.folder.clone_from(&listing.folder);
        }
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
            Effect::Reveal => self.desktop.reveal()?,
            Effect::Arrange(layout) => self.desktop.arrange(layout)?,
            Effect::Write(log) => {
                // Whoever sees the file appear finds the titles up to date.
                self.show_titles()?;
                self.desktop.flush()?;
                self.reply(files::write_log(&log))?;
            }
            Effect::Read => self.reply(files::read_log())?,
            Effect::Save { path, bytes, may_replace } => {
                self.reply(files::save(&path, bytes, may_replace))?
            }
            Effect::Open(path) => self.reply(files::open(&path))?,
            Effect::ListFolder => self.reply(files::list(&self.folder))?,
            Effect::LoadFont(name) => {
                let font = font::open(&name, self.server, self.server.scale(self.settings))?;
                let missing = || Reply::Trouble(format!("The font {name} cannot be opened."));
                self.reply(font.map_or_else(missing, Reply::Font))?;
            }
            Effect::ListFonts => self.reply(Reply::FontFamilies(fonts::families()))?,
            Effect::Remember { resource, value } => self.remember(resource, &value)?,
            Effect::Recall => {
                self.reply(Reply::DailyNotes(daily::notes_of(today())))?;
                self.reply(Reply::Recalled(unfinished::take()))?;
            }
            Effect::Paste(selection) => self.desktop.paste(selection)?,
            Effect::Copy(text) => {
                if !self.desktop.copy(text)? {
                    self.reply(Reply::Trouble("Another program kept the clipboard.".to_owned()))?;
                }
            }
            Effect::FindScramble(task) => {
                self.spawn(move || Reply::Scramble(task.run(&SearchControl::default())), None)?;
            }
            Effect::ReadRecords => self.read_records(None)?,
            Effect::FetchAttempt(number) => {
                self.reply(Reply::Attempt(number, history::attempt(number)))?;
            }
            Effect::AskDate => {
                let today = today();
                self.reply(Reply::DailyNotes(daily::notes_of(today)))?;
                self.reply(Reply::Today(today))?;
            }
            Effect::KeepDailyNote(note) => {
                daily::add(note).err().into_iter().for_each(report::warn)
            }
            Effect::Finish(attempt) => self.judge(&attempt)?,
            Effect::Search { ticket, task } => self.search(ticket, task)?,
            Effect::CancelSearch => self.searcher.iter().for_each(Searcher::cancel),
        }
        Ok(())
    }

    fn remember(&mut self, resource: &str, value: &str) -> Result<(), Error> {
        match preferences::remember(resource, value) {
            Err(trouble) => {
                self.reply(Reply::Trouble(format!("This will not be remembered: {trouble}")))
            }
            Ok(()) => self.settings.overrider(resource).map_or(Ok(()), |overrider| {
                self.reply(Reply::Notice(format!(
                    "At the next start, {overrider} will override this."
                )))
            }),
        }
    }

    fn search(&mut self, ticket: u64, task: SearchTask) -> Result<(), Error> {
        if self.searcher.is_none() {
            self.searcher = Searcher::start(self.poller.waker())
                .inspect_err(|error| report::warn(format!("cannot start the solver: {error}")))
                .ok();
        }
        if self.searcher.as_mut().is_some_and(|searcher| searcher.search(ticket, task)) {
            return Ok(());
        }
        self.searcher = None;
        self.reply(Reply::Found { ticket, result: Err(SolveError::Stuck) })
    }

    /// Does slow work on a thread of its own, once `earlier` has replied.
    fn spawn(
        &mut self,
        work: impl FnOnce() -> Reply + Send + 'static,
        earlier: Option<JoinHandle<()>>,
    ) -> Result<Option<JoinHandle<()>>, Error> {
        let (to_news, waker) = (self.to_news.clone(), self.poller.waker());
        let spawned = thread::Builder::new().spawn(move || {
            earlier.map(JoinHandle::join);
            if to_news.send(work()).is_ok() {
                waker.wake();
            }
        });
        if let Err(error) = &spawned {
            self.reply(Reply::Trouble(format!("cannot start a thread: {error}")))?;
        }
        Ok(spawned.ok())
    }

    fn read_records(&mut self, solve: Option<Solve>) -> Result<(), Error> {
        self.keeper.scores.refresh();
        self.publish_scores()?;
        let (work, earlier) = (self.keeper.reading(self.app.user(), solve), self.reading.take());
        self.reading = self.spawn(work, earlier)?;
        Ok(())
    }

    fn judge(&mut self, attempt: &Attempt) -> Result<(), Error> {
        let (judged, solve) = self.keeper.enter(attempt, self.app.user());
        self.reply(judged)?;
        self.read_records(solve)
    }
}
