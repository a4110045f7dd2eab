//! The real binary, by topic: on the command line, and in its windows on a private Xvfb.

#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod commands;
mod lessons;
mod manual;
mod notations;
mod options;
mod records;
mod saves;
mod solving;
mod support;
