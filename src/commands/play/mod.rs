//! The game in its windows: start-up, and what is kept at the end.

mod alarm;
mod searcher;
mod session;

use std::path::Path;
use std::time::Instant;

use alarm::Alarm;
use session::Session;

use super::{Failure, fresh_random, position, report};
use crate::app::App;
use crate::config::{Invocation, Settings};
use crate::game::{Aid, Game};
use crate::store::{self, history, unfinished};
use crate::x11::{self, Desktop, Server};

pub fn run(invocation: &Invocation, settings: &Settings, server: Server) -> Result<(), Failure> {
    let log = position::starting_log(invocation, settings)?;
    let replay =
        invocation.replay.map(|number| history::attempt(number).map(|attempt| (number, attempt)));
    let replay = replay.transpose().map_err(Failure::Input)?;
    let game = Game::from_log(log, invocation.seed, aid(invocation));
    let alarm = Alarm::new(server.socket())
        .map_err(|error| Failure::Input(format!("cannot watch for signals: {error}")))?;

    let mut warnings = Vec::new();
    let (desktop, style) =
        Desktop::new(&server, &invocation.name, settings, &mut warnings).map_err(lost)?;
    warnings.into_iter().for_each(report::warn);
    let user = store::user_name(settings);
    let mut app = App::new(settings, game, user.clone(), style, fresh_random()?, Instant::now());
    match replay {
        Some((number, attempt)) => app.start_replay(number, attempt),
        None if unfinished::exists() => app.offer_unfinished(),
        None => {}
    }

    let name = title_prefix(invocation, settings);
    let ending = Session::new(&mut app, desktop, &alarm, settings, name, user).run(settings.iconic);
    if let Err(trouble) = unfinished::keep(&app.unfinished(Instant::now())) {
        report::warn(format!("an unfinished game was not kept: {trouble}"));
    }
    alarm.obey_signal();
    ending.map_err(lost)
}

fn aid(invocation: &Invocation) -> Option<Aid> {
    if invocation.load.is_some() {
        Some(Aid::Read)
    } else {
        (invocation.facelets.is_some() || invocation.moves.is_some()).then_some(Aid::Typed)
    }
}

/// What stands before `2d:` and `3d:`.
fn title_prefix(invocation: &Invocation, settings: &Settings) -> String {
    match (&settings.title, Path::new(&invocation.program).file_name()) {
        (Some(title), _) => format!("{title} "),
        (None, Some(program)) => program.to_string_lossy().into_owned(),
        (None, None) => invocation.name.clone(),
    }
}

fn lost(error: x11::Error) -> Failure {
    Failure::Input(match error {
        x11::Error::ConnectionError(_) => "the connection to the X server was lost".to_owned(),
        other => format!("the X server failed: {other}"),
    })
}
