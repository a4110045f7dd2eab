//! The game in its windows: start-up, and what is kept at the end.

mod disk;
mod keeper;
mod poller;
mod session;
mod workers;

use std::path::Path;
use std::time::Instant;

use disk::Disk;
use poller::Poller;
use session::{Session, open_font};

use crate::app::{App, Context, Look, Opening, Photos, Preferences};
use crate::config::{Invocation, Settings};
use crate::draw::text::Fonts;
use crate::game::{Aid, Game};
use crate::startup::{Failure, fresh_random, position, report};
use crate::store::kept::{Folder, KeptGames};
use crate::store::{self, daily, exchange, fonts, history};
use crate::x11::{self, Desktop, Server, XSettings};

pub fn run(invocation: &Invocation, settings: &Settings, server: Server) -> Result<(), Failure> {
    let (mut settings, mut xsettings) = (settings.clone(), XSettings::new(&server).map_err(lost)?);
    settings.follow(xsettings.read().map_err(lost)?);
    let mut invocation = invocation.clone();
    let games = invocation.load.take_if(|path| exchange::holds_games(path));
    let (invocation, settings) = (&invocation, &settings);
    let mut start = position::Position::new(invocation, settings)?;
    start.check_length()?;
    let replay =
        invocation.replay.map(|number| history::attempt(number).map(|attempt| (number, attempt)));
    let replay = replay.transpose().map_err(Failure::Input)?;
    // An easy game is practice, as in the menu.
    start.log.practice |= start.par.is_some() || start.drill.is_some();
    let mut game = Game::from_log(start.log, &start.typed, invocation.seed, aid(invocation))
        .with_par(start.par)
        .in_colours(start.real.as_ref().map(|real| real.reading.cube_colours()));
    // With moves made, the photos no longer show it.
    let real = start.real.filter(|_| start.typed.is_empty());
    if let Some(day) = start.day {
        game = game.on_day(day, &daily::notes_of(day));
    }
    let poller = Poller::new(server.socket())
        .map_err(|error| Failure::Input(format!("cannot watch for signals: {error}")))?;

    let mut warnings = Vec::new();
    let (desktop, screen) =
        Desktop::new(&server, xsettings, &invocation.name, settings, &mut warnings)
            .map_err(lost)?;
    let fonts = Fonts::new(screen.is_mono, Box::new(fonts::covering));
    let mut look = Look::new(screen, fonts, settings);
    if let Some(name) = &settings.font {
        match open_font(name, &server, look.screen.scale).map_err(lost)? {
            Some(font) => look.set_font(font),
            None => warnings.push(format!("font: cannot open {name:?}; using the default")),
        }
    }
    warnings.into_iter().for_each(report::warn);
    let preferences =
        Preferences::new(settings.clone(), look, store::user_name(settings), game.size());
    let mailbox = poller.mailbox();
    let kept = KeptGames::new(Folder::of_player(), move |trouble| mailbox.post_trouble(trouble));
    let opening = match (replay, start.drill, real) {
        (Some((number, attempt)), ..) => Opening::Replay(number, Box::new(attempt)),
        (None, Some((choice, case)), _) => Opening::Drill(choice, case),
        (None, None, Some(real)) => {
            let (photos, reading) = (real.photos, Some(real.reading));
            Opening::RealCube(Box::new(Photos { photos, reading, ..Photos::default() }))
        }
        (None, None, None) if invocation.real => Opening::RealCube(Box::default()),
        (None, None, None) if kept.has_any() && game.day().is_some() && game.is_untouched() => {
            Opening::Daily(game.puzzle())
        }
        (None, None, None) if kept.has_any() => Opening::GameOrKept,
        (None, None, None) => Opening::Game,
    };
    let opening = invocation.course.map_or(opening, Opening::Course);
    let cx = Context::new(preferences, Box::new(Disk::default()), Box::new(kept), Instant::now());
    let has_kept_game = matches!(opening, Opening::GameOrKept);
    let is_welcoming = settings.welcome
        && invocation.course.is_none()
        && matches!(opening, Opening::Game | Opening::GameOrKept)
        && (invocation.welcome_given || (settings.menus && !has_position(invocation)));
    let mut app = App::new(game, opening, fresh_random()?, cx);
    if is_welcoming {
        app.welcome(has_kept_game);
    }

    let name = title_prefix(invocation, settings);
    let ending = Session::new(&mut app, desktop, &server, &poller, settings, name).run(games);
    if let Err(trouble) = app.close(Instant::now()) {
        report::warn(format!("an unfinished game was not kept: {trouble}"));
    }
    poller.obey_signal();
    ending.map_err(lost)
}

fn has_position(invocation: &Invocation) -> bool {
    let is_dealt = invocation.seed.is_some() || invocation.shuffle.is_some() || invocation.daily;
    is_dealt || aid(invocation).is_some()
}

fn aid(invocation: &Invocation) -> Option<Aid> {
    if invocation.load.is_some() {
        Some(Aid::Read)
    } else {
        let texts = [&invocation.facelets, &invocation.moves, &invocation.pattern];
        (invocation.photos.is_some() || texts.iter().any(|text| text.is_some()))
            .then_some(Aid::Typed)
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
