//! xrubik: Rubik's cube for the X Window System. `docs/code.md` is the map of the modules.

mod app;
mod cli;
mod config;
mod course;
mod cube;
mod draw;
mod formats;
mod game;
mod guide;
mod input;
mod notation;
mod patterns;
mod photos;
mod records;
mod review;
mod solver;
mod sound;
mod startup;
mod store;
mod window;
mod x11;

use std::process::ExitCode;

fn main() -> ExitCode {
    if let Err(error) = store::group::use_and_give_up() {
        return startup::Failure::Input(format!("cannot give up its group: {error}")).report();
    }
    cli::run(std::env::args_os()).map_or_else(startup::Failure::report, |()| ExitCode::SUCCESS)
}
