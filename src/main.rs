//! xrubik: Rubik's cube for the X Window System. `docs/code.md` is the map of the modules.

mod app;
mod commands;
mod config;
mod cube;
mod formats;
mod game;
mod guide;
mod notation;
mod patterns;
mod scene;
mod solver;
mod sound;
mod store;
mod text;
mod view;
mod widgets;
mod x11;

use std::process::ExitCode;

fn main() -> ExitCode {
    store::group::lay_aside();
    commands::run(std::env::args_os())
        .map_or_else(commands::Failure::report, |()| ExitCode::SUCCESS)
}
