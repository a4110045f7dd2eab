//! Hands input to the overlay on top, and does what it asks in return.

use super::App;
use super::commands::Origin;
use super::control::Part;
use super::events::Effect;
use super::model::Model;
use super::overlays::{Overlay, Question, Request};
use crate::cube::Cube;
use crate::draw::view::{Palette, export};
use crate::formats::save;
use crate::game::Aid;
use crate::solver;
use crate::solver::turned_face;

impl App {
    pub(super) fn with_top<T>(
        &mut self,
        act: impl FnOnce(&mut dyn Overlay, &Model) -> T,
    ) -> Option<T> {
        let model = self.state.model(self.overlays.activity());
        self.overlays.top_mut().map(|top| act(&mut *top.overlay, &model))
    }

    pub(super) fn activate_part(&mut self, part: Part) {
        let requests = match part {
            Part::Cancel => Some(vec![Request::Close]),
            _ => self.with_top(|top, model| top.activate(part, model)),
        };
        self.fulfil(requests.unwrap_or_default());
    }

    pub(super) fn fulfil(&mut self, requests: Vec<Request>) {
        for request in requests {
            match request {
                Request::Close => self.close_overlay(),
                Request::Run(command) => self.run(&command, Origin::Widget),
                Request::Confirm(command) => self.perform(&command, Origin::Widget),
                Request::Effect(effect) => self.effects.push(effect),
                Request::Submit(text) => self.submit(text),
                Request::AcceptPainting => self.accept_painting(),
                Request::TakePainted(cube) => self.take_painted(cube),
                Request::Watch { title, attempt } => self.watch(title, &attempt),
                Request::Show(example) => self.show_example(example),
                Request::Drill(choice) => self.start_drill(choice),
                Request::TakeOver => self.take_over(),
                Request::Complain(trouble) => self.state.status.error(trouble),
                Request::Save(path) => {
                    let bytes = save::write(&self.state.play.game().log()).into_bytes();
                    self.effects.push(Effect::Save { path, bytes, may_replace: false });
                }
                Request::Export(path) => {
                    let (cube, look) = (self.state.play.game().cube(), &self.state.look);
                    let Palette { is_mono, faces, letters, .. } = look.palette;
                    let palette = Palette::on_paper(is_mono, faces, letters);
                    let bytes = match path
                        .extension()
                        .is_some_and(|ending| ending.eq_ignore_ascii_case("svg"))
                    {
                        true => export::svg(cube, &palette, &look.fonts).into_bytes(),
                        false => export::png(cube, &palette, &look.fonts),
                    };
                    self.effects.push(Effect::Save { path, bytes, may_replace: false });
                }
            }
        }
    }

    fn accept_painting(&mut self) {
        let Some(cube) = self.overlays.draft().map(|draft| draft.cube.clone()) else { return };
        if let Err(fault) =
            solver::check_with_names(&cube, &self.state.preferences.settings.colour_names())
        {
            if let Some(turned) = turned_face::find(&cube) {
                self.open_above(Question {
                    title: "Turn one face round?",
                    text: format!("As painted this cannot be solved, but {turned}."),
                    yes: "Turn it",
                    no: "Keep painting",
                    if_yes: Request::TakePainted(turned.mended),
                });
                return self.state.status.faulty = fault.spots;
            }
            return self.state.status.show_fault(fault, &cube);
        }
        self.take_painted(cube);
    }

    fn take_painted(&mut self, cube: Cube) {
        self.overlays.pop();
        self.play(|play, cx| play.take_position(cube, Aid::Painted, cx));
        self.state.viewport.wants_cubers_view = true;
    }
}
