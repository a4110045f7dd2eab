//! The show command.

use super::position::Position;
use super::{Failure, chosen_format, report};
use crate::config::{Invocation, Settings};
use crate::cube::Turn;
use crate::formats::{facelets, picture, save};
use crate::notation;

#[derive(Clone, Copy)]
enum Format {
    Net,
    Position,
    Facelets,
    Log,
    Moves,
}

const FORMATS: &[(&str, Format)] = &[
    ("net", Format::Net),
    ("position", Format::Position),
    ("facelets", Format::Facelets),
    ("log", Format::Log),
    ("moves", Format::Moves),
];

pub fn run(invocation: &Invocation, settings: &Settings) -> Result<(), Failure> {
    let format = chosen_format(invocation, FORMATS)?;
    let position = Position::new(invocation, settings)?;
    let size = position.log.start.size();
    report::print(&match format {
        Format::Net => picture::net(&position.cube(), &position.look),
        Format::Position => {
            let cube = position.cube();
            let solved = if cube.is_solved() { "yes" } else { "no" };
            format!("{}solved: {solved}\n", save::write_stickers(&cube))
        }
        Format::Facelets => {
            let refusal = || format!("only cubes have facelets; for {size}, try -format position");
            facelets::write(&position.cube()).ok_or_else(|| Failure::Input(refusal()))? + "\n"
        }
        Format::Log => save::write(&position.into_log(std::iter::empty())?),
        Format::Moves => {
            let logged = position.log.moves.iter().map(|one| one.turn(size));
            let turns: Vec<Turn> = logged.chain(position.typed).collect();
            notation::write(&turns, size) + "\n"
        }
    })
}
