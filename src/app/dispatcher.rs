//! Takes each command, reply and response of an overlay to the part that owns it.

use std::path::PathBuf;

use super::control::{Control, MenuId, Part};
use super::events::{Effect, Pointer, Reply, WindowRole};
use super::layout::Arrangement;
use super::model::{Activity, Model};
use super::objection::Objection;
use super::overlays::{Overlay, Painting, Placement, Question, RealCubePage, Response, Stack};
use super::photo_task::Photos;
use super::real_cube::RealAction;
use super::records::RecordsAction;
use super::status::Tone;
use super::tasks::Answer;
use super::{pages, sharing};
use crate::draw::widgets::Scroller;
use crate::input::{
    Command, Layout, Page, Scope, Setting, TimelineCommand, TutorCommand, WindowCommand,
};

pub struct Dispatcher {
    model: Model,
    overlays: Stack,
    /// Of the panel beside a lesson or a drill.
    panel_scroller: Scroller,
    /// Of the game, when the parts were last brought into step with it.
    serial: u64,
}

impl Dispatcher {
    pub fn new(model: Model) -> Self {
        let (overlays, panel_scroller) = Default::default();
        let mut dispatcher = Self { serial: 0, model, overlays, panel_scroller };
        dispatcher.model.viewport.follow(&dispatcher.model.play, &dispatcher.model.cx);
        dispatcher
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    pub fn model_mut(&mut self) -> &mut Model {
        &mut self.model
    }

    pub fn overlays(&self) -> &Stack {
        &self.overlays
    }

    pub fn arrangement(&self) -> Arrangement<'_> {
        let Self { model, overlays, panel_scroller, .. } = self;
        Arrangement { model, overlays, panel_scroller }
    }

    pub fn run_from_widget(&mut self, command: impl Into<Command>) {
        self.run(&command.into(), None);
    }

    /// What a key or a button is bound to. One that uncovers the puzzle must not also turn it.
    pub fn run_bound(&mut self, commands: &[Command], pointer: Pointer) {
        let is_move = |command: &Command| matches!(command.scope(), Scope::Timeline | Scope::Game);
        if !commands.iter().any(is_move) || !self.model.play.board_mut().resume() {
            commands.iter().for_each(|command| self.run(command, Some(pointer)));
        }
    }

    /// A key or click stops the solver and goes no further, unless it only changes the look.
    pub fn stops_solver(&mut self, bound: &[Command]) -> bool {
        let is_passive = !bound.is_empty() && bound.iter().all(|one| one.scope() == Scope::Look);
        !is_passive && self.model.play.active_mut().stop_solver(&mut self.model.cx)
    }

    /// Carries out a command if it can act, asking first if that would cost a record. One that
    /// comes from the bindings has a pointer.
    pub fn run(&mut self, command: &Command, pointer: Option<Pointer>) {
        // The original's `s` acts at once.
        let is_at_stake = self.model.game().is_ranked()
            && self.model.game().is_played()
            && !(pointer.is_some() && *command == TutorCommand::Solve.into());
        match self.model.objection(command) {
            // Undo with nothing to undo has always been silent.
            Some(Objection::Refusal(_)) if command.scope() == Scope::Timeline => {}
            Some(Objection::Refusal(reason)) => self.model.cx.status.info(reason),
            Some(Objection::Forfeit(how)) if is_at_stake => {
                self.open(Box::new(Question::before_forfeit(how, command.clone())));
            }
            Some(Objection::Forfeit(_)) | None => self.perform(command, pointer),
        }
    }

    fn perform(&mut self, command: &Command, pointer: Option<Pointer>) {
        if matches!(command.scope(), Scope::Timeline | Scope::Game) {
            self.make_way(command);
        }
        let is_shifted = pointer.is_some_and(|pointer| pointer.modifiers.shift());
        let Model { play, dealer, sharing, cx, .. } = &mut self.model;
        match command {
            Command::Hand(command) => {
                let views = self.arrangement().views();
                let (hand, mut reach) = self.model.hand_within(views);
                hand.run(command, pointer, &mut reach);
            }
            Command::Timeline(command) => play.active_mut().run(command, pointer.is_some(), cx),
            Command::Game(command) => dealer.run(command, is_shifted, play, cx),
            Command::Start(start) => dealer.start(*start, play, cx),
            Command::Tutor(command) => play.active_mut().run_tutor(command, cx),
            Command::Share(command) => sharing.run(command, play, cx),
            Command::View(command) => {
                let views = self.arrangement().views();
                self.model.viewport.run(command, pointer, &views, &mut self.model.cx);
            }
            Command::Set(setting) => {
                cx.preferences.run(setting, &mut cx.status).into_iter().for_each(|one| cx.ask(one));
            }
            Command::Open(page) => self.open_page(page),
            Command::Photos(paths) => self.read_photos(paths.clone()),
            Command::Window(WindowCommand::Welcome) => {
                let has_kept_game = !play.kept_games(cx).is_empty();
                self.open_welcome(has_kept_game);
            }
            Command::Window(WindowCommand::CloseWelcome) => self.model.welcome.close(),
            Command::Window(WindowCommand::CloseResult) => cx.status.drop_result(),
            Command::Window(WindowCommand::Hide) => cx.ask(Effect::Iconify),
            Command::Window(WindowCommand::Quit) => match play.secure(cx) {
                Ok(()) => cx.ask(Effect::Quit),
                Err(trouble) => self.open(Box::new(Question::before_losing_games(&trouble))),
            },
        }
        if pointer.is_some() {
            self.model.cx.preferences.forget_choice();
        }
        self.settle();
    }

    /// Nothing happens to a puzzle that is covered, or behind the back of the playback.
    fn make_way(&mut self, command: &Command) {
        let stays = |activity| {
            activity == Some(Activity::Reading)
                || (activity == Some(Activity::Replaying) && !command.starts_afresh())
        };
        self.overlays.close_while(|top| !stays(top.activity()), &mut self.model);
        let Model { play, cx, .. } = &mut self.model;
        cx.status.dismiss(&[Tone::News, Tone::Alert]);
        play.heed_outside_help(cx);
        let is_stepping =
            command.scope() == Scope::Timeline || *command == TutorCommand::Step.into();
        if !is_stepping {
            play.active_mut().finish_typed(cx);
        }
        play.board_mut().resume();
        if *command != TimelineCommand::Play.into() {
            play.board_mut().stop_playing();
        }
    }

    fn open_page(&mut self, page: &Page) {
        let sheet = self.arrangement().sheet(WindowRole::Solid);
        let has_bar = sheet.find(&Control::Opener(MenuId::Bar(0))).is_some();
        self.model.cx.status.clear_message();
        if let Some(overlay) = pages::overlay(page, has_bar, &mut self.model) {
            self.model.records.dismiss_news();
            self.overlays.open(overlay, &mut self.model);
        }
    }

    pub fn open_welcome(&mut self, has_kept_game: bool) {
        self.overlays.close_while(|_| true, &mut self.model);
        self.model.welcome.open(has_kept_game, &self.model.play);
    }

    pub fn open(&mut self, overlay: Box<dyn Overlay>) {
        self.model.cx.status.clear_message();
        self.overlays.open(overlay, &mut self.model);
    }

    /// Hands input to the overlay on top. Whether there is one, and it took the input.
    pub fn offer(
        &mut self,
        act: impl FnOnce(&mut dyn Overlay, &mut Model) -> Option<Response>,
    ) -> bool {
        let response = self.overlays.top_mut().and_then(|top| act(top, &mut self.model));
        response.map(|response| self.respond(response)).is_some()
    }

    pub fn activate(&mut self, part: Part) {
        // An alert is about the dialog that is being dismissed.
        if part == Part::Cancel && self.overlays.menu().is_none() {
            self.model.cx.status.dismiss(&[Tone::Alert]);
        }
        self.offer(|top, model| match part {
            Part::Cancel => Some(Response::Close),
            // A dialog waits for its answer.
            Part::Outside => (top.placement() != Placement::Floating).then_some(Response::Close),
            _ => Some(top.activate(part, model)),
        });
    }

    pub fn close_menu(&mut self) {
        if self.overlays.menu().is_some() {
            self.respond(Response::Close);
        }
    }

    pub fn set_focus(&mut self, part: Part) {
        self.overlays.set_focus(part);
    }

    fn respond(&mut self, response: Response) {
        let (overlays, model) = (&mut self.overlays, &mut self.model);
        match response {
            Response::Stay => {}
            Response::Close => overlays.close_top(model),
            Response::CloseDialogs => {
                overlays.close_top(model);
                overlays.close_while(|top| top.activity().is_none(), model);
            }
            Response::Push(overlay) => {
                model.cx.status.clear_message();
                overlays.push(overlay, model);
            }
            Response::Visit(overlay) => overlays.visit(overlay, model),
            Response::Run(command) => self.run(&command, None),
            Response::CloseAndRun(command) => {
                overlays.close_top(model);
                self.run(&command, None);
            }
            Response::Confirm(command) => {
                overlays.close_top(model);
                self.perform(&command, None);
            }
        }
        self.settle();
    }

    pub fn deliver(&mut self, reply: Reply) {
        let Model { play, records, sharing, real_cube, cx, .. } = &mut self.model;
        match reply {
            Reply::Saved(written) => sharing::report_saving(written, play.active().game(), cx),
            Reply::Pasted(Ok(text)) => self.paste(&text),
            Reply::Pasted(Err(trouble)) | Reply::Trouble(trouble) => cx.status.error(trouble),
            Reply::TextIsLate => cx.status.notice("Waiting for the program that has the text…"),
            Reply::NotIconified => cx.status.info("This desktop does not iconify windows."),
            Reply::Crowded => {
                self.perform(&Setting::Layout(Layout::One).into(), None);
                self.model.cx.preferences.forget_choice();
                self.model.cx.status.info("One window, as two would cover each other here.");
            }
            Reply::DesktopTheme(theme) => cx.preferences.follow_desktop(theme),
            Reply::Scores(table) => records.set_scores(table),
            Reply::News(news) => records.tell(news),
            Reply::Judged { is_record, trouble } => {
                records.judged(is_record, trouble, play.active().serial(), cx);
            }
            Reply::Font(font) => cx.preferences.set_font(font),
            Reply::Progress(ticket, percent) => play.active_mut().search_reached(ticket, percent),
            Reply::Done(ticket, Answer::Solution(found)) => {
                let found = real_cube.found(ticket, found, play);
                found.into_iter().for_each(|found| play.active_mut().found(ticket, found, cx));
            }
            Reply::Done(ticket, Answer::Photos(findings)) => {
                real_cube.take_findings(ticket, findings, play, cx)
            }
            Reply::Done(ticket, Answer::Scramble(found)) => {
                sharing.take_scramble(ticket, found, cx)
            }
            Reply::Done(ticket, Answer::Review(one)) => self.model.reviews.take_review(ticket, one),
            Reply::Done(ticket, Answer::Habits(all)) => self.model.reviews.take_habits(ticket, all),
            Reply::Done(_, Answer::Records(overview, verdict)) => {
                if records.take_reading(overview, verdict, play.active(), cx) {
                    self.activate(Part::Records(RecordsAction::Refresh));
                }
            }
            Reply::Done(_, Answer::Entered(outcome)) => records.entered(outcome, cx),
        }
    }

    /// Text that no overlay waits for goes to the prompt, where moves can be read before they play.
    fn paste(&mut self, text: &str) {
        let is_unasked = self.overlays.top().is_none();
        if is_unasked {
            self.open_page(&Page::Prompt);
        }
        if self.insert(text)
            && is_unasked
            && !sharing::is_moves(text, &self.model.play, &self.model.cx)
        {
            self.activate(Part::Accept);
        }
    }

    /// Puts typed or pasted text in the field of the overlay on top. Whether it is there now.
    pub fn insert(&mut self, text: &str) -> bool {
        let Some(field) = self.overlays.top_mut().and_then(|top| top.field()) else { return false };
        let (inserted, status) = (field.insert(text), &mut self.model.cx.status);
        status.clear_message();
        inserted.map_err(|trouble| status.error(trouble)).is_ok()
    }

    /// Several files, a folder or a picture can only be photos.
    pub fn open_dropped(&mut self, paths: Result<Vec<PathBuf>, String>) {
        match paths.as_deref() {
            Ok([path]) if !self.model.cx.storage.holds_pictures(path) => {
                if self.make_way_for_drop() {
                    sharing::open_file(path, &mut self.model.play, &mut self.model.cx);
                }
            }
            Ok(paths) => self.run(&Command::Photos(paths.to_vec()), None),
            Err(trouble) => self.model.cx.status.error(trouble),
        }
    }

    /// It goes into a field if one is open, and is otherwise taken as a file of it would be.
    pub fn take_dropped_text(&mut self, text: &str) {
        if self.overlays.top_mut().is_some_and(|top| top.field().is_some()) {
            self.insert(text);
        } else if self.make_way_for_drop() {
            sharing::open_text(text, &mut self.model.play, &mut self.model.cx);
        }
    }

    /// Whether a game may be opened now. If not, it says why.
    fn make_way_for_drop(&mut self) -> bool {
        let command = Page::OpenFile.into();
        let refusal = self.model.refusal(&command);
        match &refusal {
            Some(reason) => self.model.cx.status.error(reason),
            None => self.make_way(&command),
        }
        refusal.is_none()
    }

    fn read_photos(&mut self, paths: Vec<PathBuf>) {
        if self.model.activity != Activity::RealCube {
            self.perform(&Page::RealCube.into(), None);
        }
        self.overlays.close_while(|top| top.activity().is_none(), &mut self.model);
        let Model { real_cube, play, cx, .. } = &mut self.model;
        real_cube.read(paths, play, cx);
    }

    pub fn show_photos(&mut self, photos: Photos) {
        self.open_page(&Page::RealCube);
        let Model { real_cube, play, cx, .. } = &mut self.model;
        real_cube.show(photos, play, cx);
        self.settle();
    }

    /// Brings the parts into step with whatever one of them has done.
    fn settle(&mut self) {
        let Self { model, overlays, .. } = self;
        if model.play.take_call_for_panel(&mut model.cx) {
            overlays.close_while(|_| true, model);
            model.welcome.close();
            model.cx.ask(Effect::Reveal);
        }
        if model.play.take_call_for_following() {
            overlays.open(Box::new(RealCubePage::default()), model);
            model.real_cube.act(RealAction::Solve, &mut model.play, &mut model.cx);
        }
        model.welcome.follow(&model.play);
        match (model.play.draft().map(|draft| draft.is_guided()), overlays.has(Activity::Painting))
        {
            (Some(true), _) if !overlays.has(Activity::RealCube) => {
                model.cx.status.clear_message();
                overlays.open(Box::new(RealCubePage::default()), model);
            }
            (Some(false), false) => {
                model.cx.status.clear_message();
                overlays.open(Box::new(Painting::default()), model);
            }
            (None, true) => overlays.close(Activity::Painting, model),
            _ => {}
        }
        let Model { play, dealer, hand, viewport, records, cx, .. } = model;
        dealer.follow(play, cx);
        play.settle(cx);
        cx.preferences.use_real_colours(play.colours());
        // A drag does not outlive the game or the picture that it began on.
        let is_another = std::mem::replace(&mut self.serial, play.active().serial()) != self.serial;
        let is_rearranged = cx.effects().iter().any(|effect| matches!(effect, Effect::Arrange(_)));
        if is_another || is_rearranged || play.active().board().is_paused() {
            hand.end_drag();
        }
        if is_another {
            self.panel_scroller.scroll_to(0);
        }
        viewport.follow(play, cx);
        records.follow_stake(play.own_game(), cx);
        records.follow(play.active(), cx);
    }

    /// While a slider is held, only its last value is worth writing down.
    pub fn end_input(&mut self, is_control_held: bool) {
        self.settle();
        let Model { play, hand, viewport, cx, .. } = &mut self.model;
        play.end_input(cx);
        viewport.swing_to_lesson(play, hand.is_dragging(), cx.now);
        if !is_control_held {
            cx.preferences.remember_choice(&mut *cx.storage, &mut cx.status);
        }
    }
}
