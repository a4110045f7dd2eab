//! The real binary, by topic: on the command line, and in its windows on a private Xvfb.

#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod commands;
mod completions;
mod contest;
mod debian;
mod desktops;
mod entering;
mod exchange;
mod guides;
mod interface;
mod keeping;
mod keyboards;
mod layers;
mod lessons;
mod machine;
mod managers;
mod manual;
mod neighbours;
mod notations;
mod options;
mod patterns;
mod photos;
mod playing;
mod ranking;
mod records;
mod released;
mod review;
mod saves;
mod screenshots;
mod scripts;
mod solving;
#[cfg(feature = "sound")]
mod sounds;
mod support;
mod timeline;
mod welcome;
