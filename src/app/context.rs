//! What the game in play may use of the rest while it deals with one input.

use std::time::Instant;

use super::events::Effect;
use super::preferences::Preferences;
use super::status::Status;

pub struct Context<'a> {
    pub now: Instant,
    pub preferences: &'a Preferences,
    pub status: &'a mut Status,
    pub effects: &'a mut Vec<Effect>,
}
