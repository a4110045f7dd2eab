//! Shares a window among the puzzle, the chrome and the overlays. One pass does this for both
//! drawing and hit-testing.

use super::chrome::{
    bars, course, curtain, drill, lesson, news, notice, panel, result, rotator, sidebar,
    status_line, timeline, welcome,
};
use super::control::{Control, Part, Region, Ui};
use super::events::WindowRole;
use super::model::{Activity, Model};
use super::overlays::{Overlay, Placement, Stack};
use super::status::Tone;
use super::views::{View, ViewPlace, Views};
use crate::draw::scene::{Point, Rect, Scene};
use crate::draw::widgets::{Attention, Behaviour, Scroller};
use crate::input::Layout;

/// The widths of what stands beside the puzzle: a share of the stage, up to so many ems.
const PAGE: (f32, f32) = (0.52, 32.0);
const PANEL: (f32, f32) = (0.42, 24.0);
const SIDEBAR: (f32, f32) = (0.32, 40.0);

/// A window, laid out.
pub struct Sheet {
    pub scene: Scene,
    pub regions: Vec<Region>,
}

impl Sheet {
    pub fn at(&self, point: Point) -> Option<&Region> {
        self.regions.iter().rfind(|region| region.rect.contains(point))
    }

    pub fn find(&self, control: &Control) -> Option<&Region> {
        self.regions.iter().rfind(|region| region.control == *control)
    }

    /// Those that no dialog or menu shields.
    fn within_reach(&self) -> &[Region] {
        let shield =
            self.regions.iter().rposition(|region| region.control == Control::Own(Part::Outside));
        &self.regions[shield.unwrap_or(0)..]
    }

    /// The topmost that the wheel can move: under a point, or anywhere.
    pub fn scrollable(&self, under: Option<Point>) -> Option<&Region> {
        self.within_reach().iter().rfind(|region| {
            matches!(region.behaviour, Behaviour::Scrolled { .. })
                && under.is_none_or(|at| region.rect.contains(at))
        })
    }

    /// The top overlay's parts that Tab stops at.
    pub fn tab_stops(&self) -> Vec<&Region> {
        let is_stop = |region: &&Region| {
            matches!(region.control, Control::Own(_))
                && region.is_enabled
                && matches!(
                    region.behaviour,
                    Behaviour::Button | Behaviour::Slider { .. } | Behaviour::Field(_)
                )
        };
        self.within_reach().iter().filter(is_stop).collect()
    }
}

#[derive(Clone, Copy)]
pub struct Arrangement<'a> {
    pub model: &'a Model,
    pub overlays: &'a Stack,
    pub panel_scroller: &'a Scroller,
}

type DrawPuzzle<'a> = &'a dyn Fn(&mut Ui, View, Rect);

impl Arrangement<'_> {
    /// The layout without the puzzle's stickers, for finding what is under the pointer.
    pub fn sheet(&self, role: WindowRole) -> Sheet {
        self.lay_out(role, Attention::default(), "", &|_, _, _| {})
    }

    pub fn views(&self) -> Views {
        let (model, main) = (self.model, self.sheet(WindowRole::Solid));
        let area = |sheet: &Sheet, view| {
            sheet.find(&Control::Puzzle(view)).map(|region| region.rect).unwrap_or_default()
        };
        let (window, net) = match model.settings().layout {
            Layout::Two => (WindowRole::Net, area(&self.sheet(WindowRole::Net), View::Net)),
            Layout::One => (WindowRole::Solid, area(&main, View::Net)),
        };
        let (solid, size) = (area(&main, View::Solid), model.shown_cube().size());
        let surfaces = model.viewport.solid(size, solid, model.look().palette.is_mono).surfaces();
        Views([
            ViewPlace { window, area: net, surfaces: model.viewport.net(size, net).surfaces() },
            ViewPlace { window: WindowRole::Solid, area: solid, surfaces },
        ])
    }

    /// `hint` is that of the control under the pointer.
    pub fn lay_out(
        &self,
        role: WindowRole,
        attention: Attention<Control>,
        hint: &str,
        draw_puzzle: DrawPuzzle,
    ) -> Sheet {
        let (look, window) = (self.model.look(), self.model.viewport.window(role));
        // The net's window is smaller by nature, and its text is not.
        let sized_as = if role == WindowRole::Net {
            Rect { width: 2 * window.width, height: 3 * window.height / 2, ..window }
        } else {
            window
        };
        let mut ui = Ui {
            scene: Scene::new(window, look.palette.background),
            regions: Vec::new(),
            skin: &look.skin,
            fonts: &look.fonts,
            text_size: look.text_size(sized_as, self.model.settings()),
            attention,
        };
        match role {
            WindowRole::Net => self.puzzle(&mut ui, View::Net, window, draw_puzzle),
            WindowRole::Solid => self.main_window(&mut ui, window, hint, draw_puzzle),
        }
        Sheet { scene: ui.scene, regions: ui.regions }
    }

    fn main_window(&self, ui: &mut Ui, window: Rect, hint: &str, draw_puzzle: DrawPuzzle) {
        let model = self.model;
        let is_floating = |one: &&dyn Overlay| {
            matches!(one.placement(), Placement::Floating | Placement::Menu(_))
        };
        let (floating, docked): (Vec<_>, Vec<_>) = self.overlays.all().partition(is_floating);
        let docked = docked.last().copied();
        // Only the top overlay reacts to the pointer and the keys.
        let attention = ui.attention.clone();
        if !floating.is_empty() {
            ui.attention = Attention {
                hovered: attention.hovered.clone().filter(|c| matches!(c, Control::Opener(_))),
                ..Attention::default()
            };
        }
        let mut stage = window;
        if model.settings().menus {
            bars::draw(ui, &mut stage, self.overlays.menu(), model);
        }
        let own_hint = self.overlays.top().and_then(|top| top.hint(model)).unwrap_or_default();
        let hint = if hint.is_empty() { &own_hint } else { hint };
        let has_sidebar = model.settings().layout == Layout::One
            && !model.welcome.is_open()
            && !model.active().tutor().has_lesson()
            && model.active().kind().drill().is_none()
            && model.active().kind().study().is_none()
            && docked.is_none_or(|docked| docked.placement() == Placement::Bottom)
            && is_wide(stage)
            && stage.width > ui.em(38.0)
            && stage.height > sidebar::least_height(ui) + ui.em(2.0);
        let is_said = status_line::draw(ui, &mut stage, hint, has_sidebar, model);
        let mut solid = self.stage(ui, stage, docked, has_sidebar, draw_puzzle);
        if docked.is_none_or(|docked| docked.activity().is_some()) {
            result::draw(ui, &mut solid, model);
        }
        let message = model.cx.status.message().filter(|_| !is_said);
        let comment = model.active().board().comment().map(|comment| (Tone::Plain, comment));
        let notice = message.or(comment);
        let is_urgent = notice.is_some_and(|(tone, _)| tone == Tone::Alert) && !floating.is_empty();
        if let Some((tone, text)) = notice.filter(|_| !is_urgent) {
            notice::draw(ui, solid, (tone, text));
        }
        if notice.is_none() && docked.is_none() {
            news::draw(ui, solid, model);
        }
        for (index, overlay) in floating.iter().enumerate() {
            if index + 1 == floating.len() {
                ui.attention = attention.clone();
            }
            overlay.draw(ui, window, model);
        }
        if let Some((tone, text)) = notice.filter(|_| is_urgent) {
            notice::draw(ui, window, (tone, text));
        }
    }

    /// All between the bars and the status line. Returns the solid's part of it.
    fn stage(
        &self,
        ui: &mut Ui,
        mut stage: Rect,
        docked: Option<&dyn Overlay>,
        has_sidebar: bool,
        draw_puzzle: DrawPuzzle,
    ) -> Rect {
        let model = self.model;
        let is_cramped = stage.width < ui.em(40.0);
        match docked.map(|overlay| (overlay, overlay.placement(), overlay.activity())) {
            // A page that has little room takes all of it.
            Some((page, place, activity))
                if place == Placement::Stage || (activity.is_none() && is_cramped) =>
            {
                page.draw(ui, stage, model);
                return stage;
            }
            Some((overlay, Placement::Side, activity)) => {
                let is_page = matches!(activity, None | Some(Activity::Reading));
                let area = side_panel(ui, &mut stage, if is_page { PAGE } else { PANEL });
                overlay.draw(ui, area, model);
            }
            Some((overlay, ..)) => {
                let area = stage.take_bottom(overlay.height(ui, stage));
                ui.rule(&mut stage.take_bottom(ui.hairline()));
                overlay.draw(ui, area, model);
            }
            None if model.welcome.is_open() => {
                let area = side_panel(ui, &mut stage, PANEL);
                welcome::draw(ui, area, self.panel_scroller, model);
            }
            None if model.active().kind().study().is_some() => {
                let area = side_panel(ui, &mut stage, PANEL);
                let draw = |study| course::draw(ui, area, self.panel_scroller, study, model);
                model.active().kind().study().into_iter().for_each(draw);
            }
            None if model.active().tutor().has_lesson() => {
                let area = side_panel(ui, &mut stage, PANEL);
                lesson::draw(ui, area, self.panel_scroller, model);
            }
            None => {
                if let Some(drilling) = model.active().kind().drill() {
                    let area = side_panel(ui, &mut stage, PANEL);
                    drill::draw(ui, area, self.panel_scroller, drilling, model);
                }
            }
        }
        if has_sidebar {
            let mut area = side_panel(ui, &mut stage, SIDEBAR);
            panel::ground(ui, area);
            sidebar::draw(ui, &mut area, model);
            self.puzzle(ui, View::Net, area.inset(ui.em(0.7)), draw_puzzle);
        }
        if model.settings().menus
            && stage.width > ui.em(14.0)
            && matches!(model.activity, Activity::Playing | Activity::Reading | Activity::Replaying)
        {
            timeline::draw(ui, &mut stage, model);
        }
        let mut net = (model.settings().layout == Layout::One && !has_sidebar).then(|| {
            let area = match 4 * stage.width > 5 * stage.height {
                true => stage.take_right(stage.width * 9 / 25),
                false => stage.take_bottom(stage.height * 9 / 25),
            };
            area.inset(ui.em(0.4))
        });
        let ring =
            model.settings().menus.then(|| rotator::place(ui, &mut stage, net.as_mut())).flatten();
        net.into_iter().for_each(|area| self.puzzle(ui, View::Net, area, draw_puzzle));
        self.puzzle(ui, View::Solid, stage, draw_puzzle);
        let is_shielded = docked.is_some_and(|docked| docked.activity().is_none());
        let is_in_reach =
            model.activity.lets_hands_turn() && !is_shielded && !model.active().board().is_paused();
        if let Some(ring) = ring.filter(|_| is_in_reach) {
            rotator::draw(ui, ring, stage, model);
        }
        stage
    }

    fn puzzle(&self, ui: &mut Ui, view: View, area: Rect, draw_puzzle: DrawPuzzle) {
        if self.model.active().board().is_paused() {
            let has_window = self.model.settings().layout == Layout::Two;
            return curtain::draw(
                ui,
                area,
                has_window || view == View::Solid,
                self.model.game().is_ranked(),
            );
        }
        ui.clipped(area, |ui| draw_puzzle(ui, view, area));
        ui.region(area, Control::Puzzle(view), Behaviour::Inert);
        let lens = self.model.viewport.lens(view);
        if lens.is_zoomed() {
            let (large, width, mut rest) = (lens.magnified(area), ui.scrollbar_width(), area);
            let (mut across, down) = (rest.take_bottom(width), rest.take_right(width));
            ui.fill(across, ui.skin.bar);
            ui.fill(down, ui.skin.bar);
            across.take_right(width);
            let pan = |is_upright| Control::Pan { view, is_upright };
            ui.scrollbar(across, pan(false), [area.x - large.x, area.width, large.width]);
            ui.scrollbar(down, pan(true), [area.y - large.y, area.height, large.height]);
        }
    }
}

fn is_wide(area: Rect) -> bool {
    area.width > area.height
}

/// Cuts a panel off the right of the stage, or off the bottom of a tall one.
fn side_panel(ui: &mut Ui, stage: &mut Rect, (share, most): (f32, f32)) -> Rect {
    let (area, line) = if is_wide(*stage) {
        let width = ((stage.width as f32 * share) as i32).clamp(ui.em(14.5), ui.em(most));
        // A very wide window has more room than the puzzle can use.
        let width = width.max((stage.width / 4).min(ui.em(PAGE.1)));
        (stage.take_right(width.min(stage.width * 3 / 5)), stage.take_right(ui.hairline()))
    } else {
        let height = (stage.height * 9 / 20).max(ui.em(13.0)).min(stage.height * 3 / 5);
        (stage.take_bottom(height), stage.take_bottom(ui.hairline()))
    };
    ui.fill(line, ui.skin.line);
    area
}
