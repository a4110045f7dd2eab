//! The settings as they are now.

use std::time::Duration;

use crate::config::Settings;
use crate::input::Command;

pub struct Preferences {
    pub settings: Settings,
    /// Who is playing, in a form that is safe to show.
    pub user: String,
}

impl Preferences {
    /// The time that a quarter turn takes on screen.
    pub fn pace(&self) -> Duration {
        Duration::from_millis(20) * self.settings.delay
    }

    /// "Press ? for help.", or nothing if the command has no key.
    pub fn advice(&self, command: &Command, purpose: &str) -> String {
        let key = self.settings.bindings.key_for(command);
        key.map(|key| format!("Press {key} {purpose}.")).unwrap_or_default()
    }

    /// The resource that makes a command's effect last, once the command has been carried out.
    pub fn resource_for(&self, command: &Command) -> Option<(&'static str, String)> {
        Some(match command {
            Command::Layout(layout) => ("layout", layout.to_string()),
            Command::Menus => ("menus", self.settings.menus.to_string()),
            Command::Theme(theme) => ("theme", theme.to_string()),
            Command::Scheme(scheme) => ("scheme", scheme.to_string()),
            Command::LookFrom(view) => ("view", view.to_string()),
            Command::Delay(delay) => ("delay", delay.to_string()),
            Command::Sound => ("sound", self.settings.sound.to_string()),
            Command::Keys(keys) => ("keys", keys.to_string()),
            Command::Solver(solver) => ("solver", solver.name().to_owned()),
            Command::First(colour) => ("first", colour.clone()),
            Command::UserName(_) => ("userName", self.user.clone()),
            Command::TextSize(percent) => ("textSize", percent.to_string()),
            Command::Font(name) => ("font", name.clone()),
            _ => return None,
        })
    }
}
