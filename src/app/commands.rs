//! What each command does. Keys, buttons and menus all come through here.

use super::App;
use super::control::MenuId;
use super::events::{Effect, Pointer, Selection, WindowRole};
use super::model::Activity;
use super::overlays::{
    About, FileChooser, FontChooser, Gallery, HelpPage, Menu, NameDialog, Overlay, Painting,
    Purpose, Question, RecordsPage, RecordsTab, Request, SizeChooser,
};
use super::play::{Assistance, Draft, Play};
use super::status::Tone;
use crate::app::control::Control;
use crate::cube::Puzzle;
use crate::draw::view::Heading;
use crate::input::{Command, Copied, KeyLayout, Scope};
use crate::patterns;
use crate::records::name;

const DELAY_STEP: u32 = 5;

/// Where a command came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// A key or a button of the pointer, by the bindings.
    Binding(Pointer),
    Widget,
}

impl App {
    /// Carries out a command if it can act, asking first if that would cost a record.
    pub(super) fn run(&mut self, command: &Command, origin: Origin) {
        if let Some(reason) = self.model().refusal(command) {
            // Undo with nothing to undo has always been silent.
            if command.scope() != Scope::Timeline {
                self.state.status.info(reason);
            }
        } else if let Some(what) = self.forfeiting(command, origin) {
            self.open(Question {
                title: "Give up the record attempt?",
                text: format!("This game counts for a record. {what}, it no longer will."),
                yes: "Give it up",
                no: "Keep playing",
                if_yes: Request::Confirm(command.clone()),
            });
        } else {
            self.perform(command, origin);
        }
    }

    /// How a command would end a record attempt that is under way. The original's `s` acts at once.
    fn forfeiting(&self, command: &Command, origin: Origin) -> Option<&'static str> {
        let game = self.state.play.game();
        let what = match command {
            Command::Hint | Command::Lesson(_) => "With a hint",
            Command::Step => "With a move by the solver",
            Command::Solve if origin == Origin::Widget => "With the solver's help",
            Command::Prompt | Command::Paste => "With typed or pasted moves",
            Command::Copy(Copied::Scramble | Copied::Link) => "Once its scramble is known",
            Command::SolveTo(_) => "With the solver's help",
            Command::Paint => "Once stickers are painted",
            _ => return None,
        };
        (game.is_ranked() && game.is_played()).then_some(what)
    }

    pub(super) fn perform(&mut self, command: &Command, origin: Origin) {
        match command.scope() {
            Scope::Look => self.change_look(command, origin),
            Scope::Page => self.show_page(command),
            Scope::Timeline | Scope::Game => {
                self.make_way(command);
                self.change_game(command, origin);
            }
        }
        if origin == Origin::Widget {
            self.remember(command);
        }
    }

    /// Nothing happens to a puzzle that is covered, or behind the back of the playback.
    fn make_way(&mut self, command: &Command) {
        let stays = |activity| matches!(activity, Some(Activity::Replaying | Activity::Reading));
        while self.overlays.top().is_some_and(|top| !stays(top.activity())) {
            self.close_overlay();
        }
        self.state.status.message.take_if(|(tone, _)| *tone != Tone::Plain);
        let is_stepping = command.scope() == Scope::Timeline || *command == Command::Step;
        // Typed moves count as made, so that what follows them finds them done.
        if self.state.play.is_playing() && self.model().has_typed_ahead() && !is_stepping {
            self.play(|play, cx| play.seek(usize::MAX, cx));
        }
        self.state.play.resume();
        if *command != Command::Play {
            self.state.play.stop_playing();
        }
    }

    /// Puts an overlay on top of what the player is in the middle of.
    pub(super) fn open(&mut self, overlay: impl Overlay + 'static) {
        while self.overlays.is_shielding() {
            self.close_overlay();
        }
        self.open_above(overlay);
    }

    pub(super) fn open_above(&mut self, overlay: impl Overlay + 'static) {
        self.overlays.push(Box::new(overlay));
        self.state.viewport.drag = None;
        self.state.status.message = None;
        self.effects.push(Effect::Reveal);
    }

    pub(super) fn close_overlay(&mut self) {
        let Some(overlay) = self.overlays.pop() else { return };
        self.state
            .status
            .message
            .take_if(|(tone, _)| *tone == Tone::Alert && overlay.menu().is_none());
        let goes_back = match overlay.activity() {
            Some(Activity::Replaying) => Some(overlay.goes_back()),
            Some(Activity::Reading) => Some(self.state.play.has_shelved_work()),
            _ => None,
        };
        match goes_back {
            Some(true) => drop(self.play(Play::unshelve)),
            Some(false) => {
                self.state.play.stop_playing();
                self.play(Play::take_over);
            }
            None => {}
        }
        if let Some((draft, is_as_restored)) = overlay.draft() {
            self.state.status.faulty.clear();
            self.state.viewport.drag = None;
            if draft.is_begun() {
                self.state.play.discard_painting(draft.clone(), is_as_restored);
                let advice =
                    self.state.preferences.advice(&Command::Restore, "to bring back the painting");
                self.state.status.info(advice);
            }
        }
    }

    pub(super) fn start_painting(&mut self, draft: Draft) {
        self.play(|play, cx| {
            play.close_lesson(cx);
            play.end_animation();
        });
        self.state.status.faulty.clear();
        self.state.viewport.wants_cubers_view = true;
        self.open(Painting::new(draft));
    }

    fn change_look(&mut self, command: &Command, origin: Origin) {
        let settings = &mut self.state.preferences.settings;
        let (viewport, status) = (&mut self.state.viewport, &mut self.state.status);
        let is_in_net =
            matches!(origin, Origin::Binding(pointer) if pointer.window == WindowRole::Net);
        match *command {
            Command::Quit => self.effects.push(Effect::Quit),
            Command::Speed | Command::Slow | Command::Delay(_) => {
                settings.delay = match *command {
                    Command::Delay(delay) => delay,
                    Command::Speed => settings.delay.saturating_sub(DELAY_STEP),
                    _ => settings.delay.saturating_add(DELAY_STEP),
                };
                let (delay, pace) = (settings.delay, self.state.preferences.pace());
                status.info(format!("Delay {delay}: {} ms for a quarter turn.", pace.as_millis()));
            }
            Command::Sound => {
                settings.sound = !settings.sound;
                status.info(if settings.sound { "Sound on." } else { "Sound off." });
                self.effects.extend(settings.sound.then_some(Effect::CheckSound));
            }
            Command::Pause => {
                viewport.drag = None;
                self.play(Play::toggle_pause);
            }
            Command::View => {
                viewport.next_view();
                status.comment.clear();
            }
            Command::LookFrom(view) => viewport.look_from(view),
            Command::ZoomIn | Command::ZoomOut => {
                self.zoom_by_command(*command == Command::ZoomIn, origin)
            }
            Command::ResetView => viewport.reset(),
            Command::Layout(layout) => {
                (settings.layout, viewport.drag) = (layout, None);
                self.effects.push(Effect::Arrange(layout));
            }
            Command::Menus => settings.menus = !settings.menus,
            Command::Theme(theme) => {
                settings.theme = theme;
                self.state.look.recolour(settings);
                if self.state.look.screen.background.is_some() {
                    status
                        .notice("The background resource colours the window, whatever the theme.");
                }
            }
            Command::Scheme(scheme) => {
                settings.choose_scheme(scheme);
                self.state.look.recolour(settings);
            }
            Command::Keys(keys) => {
                (settings.keys, settings.bindings) = (keys, settings.bindings_for(keys));
                viewport.wants_cubers_view = keys == KeyLayout::Speedcubing;
            }
            Command::TextSize(percent) => settings.text_size = percent,
            Command::Font(ref font) => {
                settings.font = Some(font.clone()).filter(|font| !font.is_empty());
                self.effects.push(Effect::LoadFont(font.clone()));
            }
            Command::UserName(ref user) => {
                self.state.preferences.user = name::spelt(user);
                self.effects.extend(self.state.records.take().map(|_| Effect::ReadRecords));
                status.info(format!("You play as {}.", self.state.preferences.user));
            }
            Command::Enter | Command::Leave if is_in_net => {
                viewport.is_net_lit = *command == Command::Enter
            }
            Command::Release => {
                if let Origin::Binding(pointer) = origin {
                    self.let_go(pointer);
                }
            }
            _ => {}
        }
    }

    fn show_page(&mut self, command: &Command) {
        let (settings, user) = (&self.state.preferences.settings, &self.state.preferences.user);
        match command {
            Command::Hide => self.effects.push(Effect::Iconify),
            Command::Menu => {
                let first = Control::Opener(MenuId::Bar(0));
                let has_bar = self.sheet(WindowRole::Solid).find(&first).is_some();
                self.open(Menu::at_first_item(if has_bar { MenuId::Bar(0) } else { MenuId::All }));
            }
            Command::Help => self.open(HelpPage::new(settings.bindings.help())),
            Command::Scores => self.open_records(RecordsTab::HallOfFame),
            Command::DailyScores => self.open_records(RecordsTab::Daily),
            Command::YourGames => self.open_records(RecordsTab::YourGames),
            Command::Guide(solver) => self.open_guide(*solver, None),
            Command::Why => self.open_guide(self.state.play.solver(), self.lesson_topic()),
            Command::Notation => self.open_notation(),
            Command::Practise(solver) => self.choose_stage(*solver),
            Command::ChooseCase => {
                let cases = self.state.play.drill().map(Gallery::of_cases);
                cases.into_iter().for_each(|cases| self.open(cases));
            }
            Command::About => self.open(About),
            Command::ChooseName => self.open(NameDialog::new(user)),
            Command::ChooseFont => {
                self.open(FontChooser::new(settings.font.as_deref()));
                self.effects.push(Effect::ListFonts);
            }
            _ => {}
        }
    }

    fn open_records(&mut self, tab: RecordsTab) {
        self.open(RecordsPage::new(tab, &self.model()));
        self.effects.push(Effect::ReadRecords);
    }

    fn change_game(&mut self, command: &Command, origin: Origin) {
        let pointer = if let Origin::Binding(pointer) = origin { Some(pointer) } else { None };
        let grow = if pointer.is_some_and(|pointer| pointer.modifiers.shift()) { -1 } else { 1 };
        let game = self.state.play.game();
        let (size, orient) = (game.size(), game.cube().orient());
        match *command {
            Command::Undo => self.play(Play::undo),
            Command::Redo => self.play(Play::redo),
            Command::Play if self.state.play.is_playing() => self.state.play.stop_playing(),
            Command::Play => self.play(|play, cx| {
                // At the end the button starts again, but a stray Enter must not rewind a game.
                if origin == Origin::Widget && play.game().timeline().ahead().is_empty() {
                    play.seek(0, cx);
                }
                play.start_playing(cx);
            }),
            Command::Seek(target) => self.play(|play, cx| play.seek(target, cx)),
            Command::MoveCw | Command::MoveCcw => self.twist(pointer, *command == Command::MoveCw),
            Command::MoveTop => self.push(pointer, Heading::Up),
            Command::MoveBottom => self.push(pointer, Heading::Down),
            Command::MoveLeft => self.push(pointer, Heading::Left),
            Command::MoveRight => self.push(pointer, Heading::Right),
            Command::MoveTl => self.push(pointer, Heading::UpLeft),
            Command::MoveTr => self.push(pointer, Heading::UpRight),
            Command::MoveBl => self.push(pointer, Heading::DownLeft),
            Command::MoveBr => self.push(pointer, Heading::DownRight),
            Command::Moves(ref text) => self.play(|play, cx| play.make_bound(text, cx)),
            Command::Deeper | Command::Shallower => {
                self.play(|play, cx| play.change_wide_depth(*command == Command::Deeper, cx));
            }
            Command::Select => pointer.into_iter().for_each(|pointer| self.select(pointer)),
            Command::PracticeMaybe if !game.is_untouched() => {
                self.state.status.info("Click twice to switch practice mode and start afresh.");
            }
            Command::RandomizeMaybe if !game.is_untouched() => {
                self.state.status.info("Click twice to leave this game and randomize.");
            }
            Command::Practice | Command::Practice2 | Command::PracticeMaybe => {
                self.play(Play::toggle_practice)
            }
            Command::Randomize | Command::Randomize2 | Command::RandomizeMaybe => {
                self.play(Play::randomize)
            }
            Command::Daily => self.effects.push(Effect::AskDate),
            Command::Clear => self.play(|play, cx| play.clear(Puzzle { size, orient }, cx)),
            Command::Orientize => {
                self.play(|play, cx| play.clear(Puzzle { size, orient: !orient }, cx))
            }
            Command::Restore => {
                self.play(Play::restore).into_iter().for_each(|draft| self.start_painting(draft))
            }
            Command::Read => self.effects.push(Effect::Read),
            Command::Write => self.effects.push(Effect::Write(game.log())),
            Command::Open => self.choose_file(Purpose::Open, ""),
            Command::SaveAs => self.choose_file(Purpose::Save, &format!("{size}.log")),
            Command::Increment => self.play(|play, cx| play.resize([1; 3], cx)),
            Command::Decrement => self.play(|play, cx| play.resize([-1; 3], cx)),
            Command::IncrementX => self.play(|play, cx| play.resize([grow, 0, 0], cx)),
            Command::IncrementY => self.play(|play, cx| play.resize([0, grow, 0], cx)),
            Command::IncrementZ => self.play(|play, cx| play.resize([0, 0, grow], cx)),
            Command::Size(size) => self.play(|play, cx| play.set_size(size, cx)),
            Command::ChooseSize => self.open(SizeChooser::new(size)),
            Command::Copy(copied) => self.copy(copied),
            Command::Paste => self.effects.push(Effect::Paste(Selection::Clipboard)),
            Command::Export => self.choose_file(Purpose::Export, &format!("{size}.png")),
            Command::Shuffle(turns) => self.play(|play, cx| play.shuffle(turns, cx)),
            Command::Pattern(ref name) | Command::SolveTo(ref name) => {
                match patterns::named(name, size) {
                    Ok(pattern) if matches!(command, Command::SolveTo(_)) => {
                        self.play(|play, cx| play.solve_to(&pattern, cx))
                    }
                    Ok(pattern) => self.play(|play, cx| play.show_pattern(pattern, cx)),
                    Err(trouble) => self.state.status.error(trouble),
                }
            }
            Command::ChoosePattern => {
                self.open(Gallery::of_patterns("Patterns", Command::Pattern, size))
            }
            Command::ChooseTarget => {
                self.open(Gallery::of_patterns("Solve to a pattern", Command::SolveTo, size))
            }
            Command::Prompt => self.open_prompt(),
            Command::Paint => self.start_painting(Draft::over(game.cube())),
            Command::Solve => self.play(|play, cx| play.ask_for(Assistance::Solve, cx)),
            Command::Hint => self.teach(0),
            Command::Step if self.model().has_typed_ahead() => self.play(Play::redo),
            Command::Step => self.teach(1),
            Command::Method => self.play(Play::next_solver),
            Command::Solver(solver) => self.play(|play, cx| play.choose_solver(solver, cx)),
            Command::Lesson(solver) => {
                self.play(|play, cx| {
                    if play.game().cube().is_solved() {
                        play.randomize(cx);
                    }
                    play.choose_solver(solver, cx);
                });
                self.teach(0);
            }
            Command::TakeBack => self.play(Play::take_back_slip),
            Command::First(ref colour) => self.choose_first_colour(colour),
            Command::Drill(stage) => self.drill_stage(stage - 1),
            Command::NextDrill => self.play(Play::next_drill),
            Command::EndDrill => drop(self.state.play.end_drill()),
            Command::CloseLesson => drop(self.play(Play::close_lesson)),
            _ => {}
        }
    }

    /// Makes so many of the solver's turns, and explains the next.
    fn teach(&mut self, steps: u32) {
        self.play(Play::take_over);
        self.close_guide();
        self.play(|play, cx| play.ask_for(Assistance::Steps(steps), cx));
        self.state.viewport.wants_cubers_view |= self.model().has_lesson();
        self.effects.push(Effect::Reveal);
    }

    fn choose_file(&mut self, purpose: Purpose, name: &str) {
        self.open(FileChooser::new(purpose, name));
        self.effects.push(Effect::ListFolder);
    }

    /// While a slider is held, only its last value is worth writing down.
    fn remember(&mut self, command: &Command) {
        let Some((resource, value)) = self.state.preferences.resource_for(command) else { return };
        let effect = Effect::Remember { resource, value };
        match &mut self.mouse.held {
            Some(held) => held.on_release = Some(effect),
            None => self.effects.push(effect),
        }
    }
}
