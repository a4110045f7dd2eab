//! The show command.

use std::io::{self, IsTerminal};

use crate::cli::help_given::HelpGiven;
use crate::cli::progress::ProgressLine;
use crate::cli::{chosen_format, palette};
use crate::config::{Invocation, Settings};
use crate::cube::Turn;
use crate::draw::text::Fonts;
use crate::draw::view::export;
use crate::formats::{facelets, link, picture, save};
use crate::startup::position::Position;
use crate::startup::{Failure, report, terminal};
use crate::store::fonts;
use crate::{notation, solver};

#[derive(Clone, Copy, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ShowFormat {
    Net,
    Position,
    Facelets,
    Log,
    Moves,
    Link,
    Svg,
    Png,
}

pub fn run(invocation: &Invocation, settings: &Settings) -> Result<(), Failure> {
    let format: ShowFormat = chosen_format(invocation)?;
    if matches!(format, ShowFormat::Png) && io::stdout().is_terminal() {
        return Err(Failure::Input("a PNG is not for a terminal; add > cube.png".into()));
    }
    let position = Position::new(invocation, settings)?;
    let settings = &position.recoloured(settings);
    position.warn_if_inexact();
    let palette = || palette::on_paper(settings, terminal::look(settings).letters);
    let fonts = || Fonts::new(false, Box::new(fonts::covering));
    let size = position.log.start.size();
    report::print(&match format {
        ShowFormat::Net => picture::net(&position.cube(), &position.look),
        ShowFormat::Position => {
            let cube = position.cube();
            let solved = if cube.is_solved() { "yes" } else { "no" };
            format!("{}solved: {solved}\n", save::write_stickers(&cube))
        }
        ShowFormat::Facelets => {
            let refusal = || format!("only cubes have facelets; for {size}, try -format position");
            facelets::write(&position.cube()).ok_or_else(refusal)? + "\n"
        }
        ShowFormat::Log => save::write(&position.into_log(std::iter::empty())?),
        ShowFormat::Moves => notation::write(&all_turns(&position), size) + "\n",
        ShowFormat::Link => as_link(&position)? + "\n",
        ShowFormat::Svg => export::svg(&position.cube(), &palette(), &fonts()),
        ShowFormat::Png => {
            return report::print_bytes(&export::png(&position.cube(), &palette(), &fonts()));
        }
    })
}

fn all_turns(Position { log, typed, .. }: &Position) -> Vec<Turn> {
    let logged = log.moves.iter().map(|one| one.turn(log.start.size()));
    logged.chain(typed.iter().copied()).collect()
}

fn as_link(position @ Position { log, setup_length, .. }: &Position) -> Result<String, Failure> {
    let size = log.start.size();
    let refusal = |cause| Failure::Input(format!("{cause}; for {size}, try -format log"));
    link::check(size).map_err(refusal)?;
    let mut setup = ProgressLine::new()
        .follow("finding a setup", |control| solver::setup_for(&log.start, control))?;
    HelpGiven::default().note(&log.start);
    let mut moves = all_turns(position);
    if log.moves.is_empty() {
        setup.extend(moves.drain(..*setup_length));
    }
    link::write(size, &setup, &moves).map_err(refusal)
}
