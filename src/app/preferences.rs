//! The settings as they are now, the look that follows from them, and which choices last.

use std::time::Duration;

use super::events::{Effect, LoadedFont};
use super::look::Look;
use super::status::Status;
use super::storage::Storage;
use crate::config::{DesktopLook, Settings};
use crate::cube::{CubeColours, Puzzle, Size, Turn};
use crate::input::{Command, Setting, Style, Theme};
use crate::notation;
use crate::records::name;
use crate::solver::{Solver, Syllabus};

const DELAY_STEP: u32 = 5;

pub struct Preferences {
    settings: Settings,
    look: Look,
    /// Who is playing, in a form that is safe to show.
    user: String,
    /// The size that an option chose the solver for, where a misfit is reported.
    insisted_on: Option<Size>,
    /// The method of the last lesson or course, unless a solver has been chosen since.
    studied: Option<Solver>,
    /// The resources that would make the last change last, and their values.
    choice: Vec<(&'static str, String)>,
}

impl Preferences {
    /// `size` is that of the first game.
    pub fn new(settings: Settings, look: Look, user: String, size: Size) -> Self {
        let insisted_on = (!settings.solver_is_remembered).then_some(size);
        Self { settings, look, user, insisted_on, studied: None, choice: Vec::new() }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn look(&self) -> &Look {
        &self.look
    }

    pub fn user(&self) -> &str {
        &self.user
    }

    /// The time that a quarter turn takes on screen.
    pub fn pace(&self) -> Duration {
        Duration::from_millis(20) * self.settings.delay
    }

    /// "Press ? for help.", or nothing if the command has no key.
    pub fn advice(&self, command: impl Into<Command>, purpose: &str) -> String {
        let key = self.settings.bindings.key_for(&command.into());
        key.map(|key| format!("Press {key} {purpose}.")).unwrap_or_default()
    }

    /// Turns in the chosen notation, or in the standard one where that cannot write them.
    pub fn write(&self, turns: &[Turn], size: Size) -> String {
        let chosen = notation::write_in(self.settings.notation, turns, size);
        chosen.unwrap_or_else(|| notation::write(turns, size))
    }

    /// The solver that was asked for, unless it gives way on this puzzle.
    pub fn solver_for(&self, puzzle: Puzzle) -> Option<Solver> {
        let is_firm = self.insisted_on == Some(puzzle.size);
        self.settings.solver.filter(|solver| is_firm || solver.suits(puzzle))
    }

    /// This puzzle if the method suits it, and else a cube that it does.
    pub fn puzzle_for(&self, solver: Solver, puzzle: Puzzle) -> Puzzle {
        let cubes = [3, 4, 2].into_iter().filter_map(|side| Size::new([side; 3]).ok());
        let mut puzzles = [puzzle].into_iter().chain(cubes.map(Puzzle::plain));
        puzzles.find(|&puzzle| solver.suits(puzzle)).unwrap_or(puzzle)
    }

    pub fn syllabus(&self, solver: Solver, puzzle: Puzzle) -> Option<Syllabus> {
        Syllabus::new(solver, self.puzzle_for(solver, puzzle), self.settings.first_for(solver))
    }

    pub fn run(&mut self, setting: &Setting, status: &mut Status) -> Option<Effect> {
        let settings = &mut self.settings;
        let (resource, value, effect) = match *setting {
            Setting::Faster => {
                return self.set_delay(|delay| delay.saturating_sub(DELAY_STEP), status);
            }
            Setting::Slower => {
                return self.set_delay(|delay| delay.saturating_add(DELAY_STEP), status);
            }
            Setting::Delay(delay) => return self.set_delay(|_| delay, status),
            Setting::Sound => {
                settings.sound = !settings.sound;
                status.info(if settings.sound { "Sound on." } else { "Sound off." });
                ("sound", settings.sound.to_string(), settings.sound.then_some(Effect::CheckSound))
            }
            Setting::Layout(layout) => {
                settings.layout = layout;
                ("layout", layout.to_string(), Some(Effect::Arrange(layout)))
            }
            Setting::Style(style) => return Some(self.set_style(style)),
            Setting::Welcome => {
                settings.welcome = !settings.welcome;
                ("welcome", settings.welcome.to_string(), None)
            }
            Setting::Menus => {
                settings.menus = !settings.menus;
                ("menus", settings.menus.to_string(), None)
            }
            Setting::Theme(theme) => {
                (settings.theme, settings.theme_is_chosen) = (theme, true);
                if self.look.screen.background.is_some() {
                    status
                        .notice("The background resource colours the window, whatever the theme.");
                }
                ("theme", theme.to_string(), None)
            }
            Setting::Scheme(scheme) => {
                settings.choose_scheme(scheme);
                ("scheme", scheme.to_string(), None)
            }
            Setting::Keys(keys) => {
                (settings.keys, settings.bindings) = (keys, settings.bindings_for(keys));
                ("keys", keys.to_string(), None)
            }
            Setting::TextSize(percent) => {
                settings.text_size = percent;
                ("textSize", percent.to_string(), None)
            }
            Setting::Font(ref font) => {
                settings.font = Some(font.clone()).filter(|font| !font.is_empty());
                ("font", font.clone(), Some(Effect::LoadFont(font.clone())))
            }
            Setting::UserName(ref user) => {
                self.user = name::spelt(user);
                status.info(format!("You play as {}.", self.user));
                ("userName", self.user.clone(), None)
            }
        };
        self.look.recolour(settings);
        self.choice = vec![(resource, value)];
        effect
    }

    fn set_delay(&mut self, new: impl Fn(u32) -> u32, status: &mut Status) -> Option<Effect> {
        let delay = new(self.settings.delay);
        (self.settings.delay, self.choice) = (delay, vec![("delay", delay.to_string())]);
        status.info(match self.pace().as_secs_f32() {
            0.0 => "Layers turn at once.".to_owned(),
            seconds => format!("A quarter turn takes {seconds:.2} seconds."),
        });
        None
    }

    fn set_style(&mut self, style: Style) -> Effect {
        let settings = &mut self.settings;
        (settings.layout, settings.theme, settings.view) =
            (style.layout(), style.theme(), style.view());
        settings.theme_is_chosen = true;
        settings.choose_scheme(style.scheme());
        self.look.recolour(settings);
        self.choice = vec![
            ("layout", style.layout().to_string()),
            ("theme", style.theme().to_string()),
            ("scheme", style.scheme().to_string()),
            ("view", style.view().map(|view| view.to_string()).unwrap_or_default()),
        ];
        Effect::Arrange(style.layout())
    }

    pub fn follow_desktop(&mut self, theme: Theme) {
        self.settings.follow(DesktopLook { scale: None, theme: Some(theme) });
        self.look.recolour(&self.settings);
    }

    pub fn has_style(&self, style: Style) -> bool {
        let Settings { layout, theme, scheme, .. } = self.settings;
        (layout, theme, scheme) == (style.layout(), style.theme(), style.scheme())
    }

    /// With none, the player's own come back.
    pub fn use_real_colours(&mut self, colours: Option<CubeColours>) {
        if std::mem::replace(&mut self.settings.real_colours, colours) != colours {
            self.look.recolour(&self.settings);
        }
    }

    pub fn set_font(&mut self, font: LoadedFont) {
        self.look.set_font(font);
    }

    pub fn choose_view(&mut self, view: u8) {
        (self.settings.view, self.choice) = (Some(view), vec![("view", view.to_string())]);
    }

    pub fn studied(&self) -> Option<Solver> {
        self.studied
    }

    pub fn study(&mut self, method: Solver) {
        self.studied = Some(method);
    }

    pub fn choose_solver(&mut self, solver: Solver) {
        self.studied = None;
        (self.settings.solver, self.insisted_on) = (Some(solver), None);
        self.choice = vec![("solver", solver.to_string())];
    }

    /// An empty name leaves the choice to the method.
    pub fn choose_first_colour(&mut self, name: &str) -> Result<(), String> {
        let chosen = (!name.is_empty()).then(|| self.settings.colour_named(name)).transpose()?;
        self.settings.first = chosen.map(|_| name.to_owned());
        self.choice = vec![("first", name.to_owned())];
        Ok(())
    }

    /// For a change that is only for this run.
    pub fn forget_choice(&mut self) {
        self.choice.clear();
    }

    pub fn remember_choice(&mut self, storage: &mut dyn Storage, status: &mut Status) {
        for (resource, value) in std::mem::take(&mut self.choice) {
            if let Err(trouble) = storage.remember(resource, &value) {
                status.error(format!("This will not be remembered: {trouble}"));
            } else if let Some(overrider) = self.settings.overrider(resource) {
                status.notice(format!("At the next start, {overrider} will override this."));
            }
        }
    }
}
