//! The group of a program that is installed set-group-id, as games often are.
//!
//! It is laid aside at start, and taken up only for the system's score file. Otherwise the player's
//! own files would belong to it, and any file of that group could be written through `-scoreFile`.

use std::sync::OnceLock;

use rustix::process::{Gid, getegid, getgid};

static INSTALLED: OnceLock<Gid> = OnceLock::new();

/// To be called before any thread is started.
pub fn lay_aside() {
    if getegid() != getgid() {
        INSTALLED.get_or_init(getegid);
        act_as(getgid());
    }
}

/// Does some work with the installed group if `is_needed`, and otherwise with the player's.
pub fn with_installed<T>(is_needed: bool, work: impl FnOnce() -> T) -> T {
    let Some(&installed) = INSTALLED.get() else { return work() };
    let before = getegid();
    act_as(if is_needed { installed } else { getgid() });
    let result = work();
    act_as(before);
    result
}

#[cfg(target_os = "linux")]
fn act_as(group: Gid) {
    // A switch between the real and the saved group is always permitted.
    let _ = rustix::thread::set_thread_res_gid(None, group, None);
}

#[cfg(not(target_os = "linux"))]
fn act_as(_: Gid) {}
