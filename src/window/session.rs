//! The event loop, which feeds the game and carries out its effects.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::disk;
use super::keeper::{self, RecordKeeper, Solve};
use super::poller::Poller;
use super::workers::{Work, Workers};
use crate::app::{Answer, App, Effect, Input, LoadedFont, Reply, Task, Ticket, WindowRole};
use crate::config::Settings;
use crate::draw::scene::Frame;
use crate::draw::text::{FontFamily, ScalableName};
use crate::records::name;
use crate::review::Review;
use crate::sound::Player;
use crate::startup::report;
use crate::store::{self, fonts, own_records};
use crate::x11::{self, Desktop, Error, Server};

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
    /// The game that has just ended, for the next reading of the records.
    solve: Option<Solve>,
    player: Player,
    workers: Workers,
    title_prefix: String,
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
        let mailbox = poller.mailbox();
        let player = Player::new(settings.move_sound.clone(), move |troubles| {
            troubles.iter().for_each(report::warn);
            mailbox.post(Reply::Trouble(troubles.join("; ")));
        });
        Self {
            app,
            desktop,
            server,
            poller,
            settings,
            keeper,
            solve: None,
            player,
            workers: Workers::new(poller.mailbox()),
            title_prefix,
            is_over: false,
        }
    }

    /// `games` is a file of them to enter first.
    pub fn run(mut self, games: Option<PathBuf>) -> Result<(), Error> {
        let ending = self.serve(games);
        self.keeper.list().err().into_iter().for_each(report::warn);
        // What stands in the way has been said.
        let _ = self.keeper.rank();
        ending?;
        self.desktop.hand_over_clipboard(|most| _ = self.poller.sleep(Some(most)))
    }

    /// Takes all the input that is waiting, draws once, and sleeps. So however long a frame takes,
    /// the next shows where the pointer is now.
    fn serve(&mut self, games: Option<PathBuf>) -> Result<(), Error> {
        for window in WindowRole::ALL {
            self.feed(self.desktop.size(window))?;
        }
        self.publish_scores()?;
        self.show_titles()?;
        self.desktop.windows.open()?;
        if let Some(news) = own_records::news(&self.keeper.scores, &name::safe(self.app.user())) {
            self.reply(Reply::News(news))?;
        }
        games.into_iter().try_for_each(|path| self.feed(Input::Dropped(Ok(vec![path]))))?;
        let (mut due, mut earliest) = (None, Instant::now());
        while !self.is_over {
            if let Some(input) = self.next_input()? {
                self.feed(input)?;
                continue;
            }
            if self.app.take_staleness() {
                due = Some(earliest);
            }
            let is_due = || due.is_some_and(|due| due <= Instant::now());
            let waking = due.into_iter().chain(self.desktop.deadline()).min();
            let wait = waking.map(|waking| waking.saturating_duration_since(Instant::now()));
            let is_ready = is_due() || (self.poller.sleep(wait) && is_due());
            if is_ready && !self.desktop.await_frame()? {
                let now = Instant::now();
                self.draw()?;
                self.app.take_staleness();
                earliest = now + SHORTEST_FRAME;
                due = self.app.next_tick_in().and_then(|wait| now.checked_add(wait));
            }
        }
        Ok(())
    }

    fn next_input(&mut self) -> Result<Option<Input>, Error> {
        let Some(reply) = self.poller.take_reply() else { return self.desktop.poll() };
        if let Reply::Done(_, Answer::Records(overview, _)) = &reply
            && self.keeper.learn(overview)
        {
            self.publish_scores()?;
        }
        Ok(Some(Input::Reply(reply)))
    }

    fn draw(&mut self) -> Result<(), Error> {
        self.workers.progress().into_iter().try_for_each(|progress| self.reply(progress))?;
        self.feed(Input::Tick)?;
        // Others' records can wait for the end of a turn.
        if !self.app.is_turning() && self.keeper.scores.refresh() {
            self.publish_scores()?;
        }
        let is_only_moving = self.app.is_only_moving();
        if !is_only_moving {
            self.show_titles()?;
        }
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
            self.desktop.windows.window_mut(window).set_title(format!("{prefix}{rest}"))
        })
    }

    fn publish_scores(&mut self) -> Result<(), Error> {
        self.keeper.scores.take_warnings().into_iter().for_each(report::warn);
        self.reply(Reply::Scores(self.keeper.scores.table().clone()))
    }

    fn reply(&mut self, reply: Reply) -> Result<(), Error> {
        self.feed(Input::Reply(reply))
    }

    fn feed(&mut self, input: Input) -> Result<(), Error> {
        let effects = self.app.handle(input, Instant::now());
        effects.into_iter().try_for_each(|effect| self.carry_out(effect))?;
        self.desktop.set_menu_open(self.app.is_menu_open())
    }

    fn carry_out(&mut self, effect: Effect) -> Result<(), Error> {
        match effect {
            Effect::Quit => self.is_over = true,
            Effect::Iconify => {
                self.desktop.windows.iconify()?.into_iter().try_for_each(|no| self.reply(no))?
            }
            Effect::Sound => self.player.play(),
            Effect::CheckSound => self.player.check(),
            Effect::Reveal => self.desktop.reveal()?,
            Effect::Arrange(layout) => self.desktop.windows.arrange(layout)?,
            Effect::Write(log) => {
                // Whoever sees the file appear finds the titles up to date.
                self.show_titles()?;
                self.desktop.flush()?;
                self.reply(Reply::Saved(disk::write_log(&log)))?;
            }
            Effect::LoadFont(name) => {
                let font = open_font(&name, self.server, self.server.scale(self.settings))?;
                let missing = || Reply::Trouble(format!("The font {name} cannot be opened."));
                self.reply(font.map_or_else(missing, Reply::Font))?;
            }
            Effect::Paste(selection) => self.desktop.paste(selection)?,
            Effect::Copy(text) => {
                if let Some(cause) = self.desktop.copy(text)? {
                    self.reply(Reply::Trouble(format!("Not copied: {cause}.")))?;
                }
            }
            Effect::Finish(attempt) => {
                let judged;
                (judged, self.solve) = self.keeper.enter(&attempt, self.app.user());
                self.reply(judged)?;
            }
            Effect::Start(ticket, task) => self.start(ticket, &task)?,
            Effect::Cancel(ticket) => self.workers.cancel(ticket),
        }
        Ok(())
    }

    fn start(&mut self, ticket: Ticket, task: &Task) -> Result<(), Error> {
        let work: Work = match task.clone() {
            Task::Search(task) => Box::new(move |control| Answer::Solution(task.run(control))),
            Task::FindScramble(task) => {
                Box::new(move |control| Answer::Scramble(task.run(control)))
            }
            Task::ReadPhotos(task) => {
                Box::new(move |_| Answer::Photos(task.run(disk::photo_files, store::photos::open)))
            }
            Task::Enter(entrants) => {
                let enter = self.keeper.entering(entrants, self.app.user());
                Box::new(|_| enter())
            }
            Task::Review(solve, by) => Box::new(move |_| Answer::Review(Review::new(&solve, by))),
            Task::ReadHabits(puzzle) => {
                let user = self.app.user().to_owned();
                Box::new(move |_| Answer::Habits(keeper::habits(&user, puzzle)))
            }
            Task::ReadRecords(query) => {
                self.keeper.scores.refresh();
                self.publish_scores()?;
                let read = self.keeper.reading(query, self.app.user(), self.solve.take());
                Box::new(|_| read())
            }
        };
        match self.workers.start(ticket, task, work) {
            Ok(()) => Ok(()),
            Err(error) => self.reply(Reply::Trouble(format!("cannot start a thread: {error}"))),
        }
    }
}

/// A core font if the server has one of that name, or else a scalable one; None if neither.
pub fn open_font(name: &str, server: &Server, scale: f32) -> Result<Option<LoadedFont>, Error> {
    if name.is_empty() {
        return Ok(Some(LoadedFont { family: FontFamily::Embedded, size: None }));
    }
    if let Some(font) = x11::open_core_font(server, name)? {
        return Ok(Some(font));
    }
    Ok(ScalableName::parse(name).and_then(|name| {
        Some(LoadedFont { family: fonts::family(&name)?, size: name.pixels(scale) })
    }))
}
