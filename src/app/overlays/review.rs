//! The panel beside a solve under review: its stages, our shorter ways, and their drills.

use std::sync::Arc;
use std::time::Duration;

use super::overlay::{Overlay, Placement, Response};
use super::replay;
use crate::app::chrome::panel;
use crate::app::control::{Button, Part, Ui};
use crate::app::model::{Activity, Model};
use crate::app::play::{ActiveGame, Example, GameKind, scripts};
use crate::app::reviews;
use crate::app::status::counted;
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::widgets::{Pen, Scroller};
use crate::game::{Game, TimedTurn, USUAL_CORNER};
use crate::input::{CaseSet, DrillChoice, Key, Start, TimelineCommand};
use crate::records::clock;
use crate::review::{HumanMethod, Reconstruction, Review, StageEffort, StageReview};
use crate::solver::{Syllabus, capitalised};

const PREVIOUS_METHOD: Part = Part::Button(0);
const NEXT_METHOD: Part = Part::Button(1);

pub struct ReviewPanel {
    solve: Arc<Reconstruction>,
    played: Vec<TimedTurn>,
    /// The player's word against what the moves say.
    chosen: Option<HumanMethod>,
    scroller: Scroller,
}

impl ReviewPanel {
    /// Of the game in play. If that is no solve, the status line says why.
    pub fn new(model: &mut Model) -> Option<Self> {
        let (start, played) = reviews::solve_of(model.game());
        let refuse = |cause| model.cx.status.error(format!("No review: {cause}."));
        let solve = Arc::new(Reconstruction::played(start, &played).map_err(refuse).ok()?);
        Some(Self { solve, played, chosen: None, scroller: Scroller::default() })
    }

    /// Puts the solve on the timeline, unless it is there, and waits after so many turns.
    fn show_solve(&self, turns: usize, Model { play, reviews, cx, .. }: &mut Model) {
        if !reviews.is_replayed_by(play.active()) {
            let game =
                ActiveGame::new(Game::practice_on(self.solve.start().clone()), GameKind::Own);
            scripts::replay(play.stand_in(game, cx), &self.played, cx);
            reviews.set_replay(Some(play.active()));
        }
        play.board_mut().stop_playing();
        play.active_mut().seek(turns, cx);
        cx.status.clear_message();
    }

    fn show_our_way(&self, stage: &StageReview, Model { play, cx, .. }: &mut Model) {
        let from =
            self.solve.start().after(self.solve.turns()[..stage.range.start].iter().copied());
        let turns = stage.better.clone().unwrap_or_default();
        let caption = cx.preferences.write(&turns, self.solve.size());
        let caption = format!("{}, our way: {caption}", capitalised(stage.name));
        let game = ActiveGame::new(Game::practice_on(from), GameKind::Example(USUAL_CORNER));
        cx.status.clear_message();
        scripts::play_captioned(play.stand_in(game, cx), turns, caption, Example::LEAD, cx);
    }

    fn drill(&self, review: &Review, stage: &StageReview) -> Option<DrillChoice> {
        let solver = review.method?.solver()?;
        let syllabus = Syllabus::new(solver, self.solve.start().puzzle(), review.first)?;
        let case = stage.case.map(|(case, _)| case);
        Some(DrillChoice { syllabus, stage: stage.number, cases: CaseSet::of(case) })
    }

    /// Steps through the methods, from the one that is shown.
    fn choose_method(&mut self, by: isize, Model { reviews, cx, .. }: &mut Model) {
        let all = HumanMethod::suiting(self.solve.start().puzzle());
        let shown = self.chosen.or_else(|| reviews.review()?.as_ref().ok()?.method);
        let index = all.iter().position(|&method| Some(method) == shown);
        let next = index.map_or(0, |index| (index + all.len()).wrapping_add_signed(by) % all.len());
        self.chosen = all.get(next).copied();
        reviews.ask(&self.solve, self.chosen, cx);
    }

    fn draw_method(&self, ui: &mut Ui, mut row: Rect, method: Option<HumanMethod>) {
        let arrow = |part, icon| {
            let button = Button::of_icon(icon, part).flat();
            button.explained("Split the solve by another method")
        };
        if !HumanMethod::suiting(self.solve.start().puzzle()).is_empty() {
            ui.button(row.take_right(ui.em(1.8)), arrow(NEXT_METHOD, Icon::Right));
            ui.button(row.take_right(ui.em(1.8)), arrow(PREVIOUS_METHOD, Icon::Left));
        }
        let title = method.map_or("No method found", HumanMethod::title);
        ui.label(row, title, ui.text_pen());
    }

    fn draw_stages(&self, ui: &mut Ui, flow: &mut Rect, review: &Review, model: &Model) {
        let habits =
            model.reviews.habits().flatten().filter(|one| Some(one.method) == review.method);
        let usual = |index: usize| Some(habits?.stages.get(index)?.usual);
        let is_timed = review.stages[0].effort.millis.is_some();
        let amount = |effort: StageEffort| match is_timed {
            true => effort.millis.unwrap_or_default() as f32,
            false => effort.turns as f32,
        };
        let efforts = review.stages.iter().map(|stage| stage.effort);
        let most = efforts.chain((0..).map_while(usual)).map(amount).fold(1.0, f32::max);
        let cursor = Some(model.game().timeline().cursor())
            .filter(|_| model.reviews.is_replayed_by(model.active()));
        for (index, stage) in review.stages.iter().enumerate() {
            let details = details(stage, usual(index));
            let height = ui.em(2.5) + ui.paragraph_height(&details, ui.small_pen(), flow.width);
            let mut block = flow.take_top(height);
            let is_in_play = cursor.is_some_and(|cursor| stage.range.contains(&cursor));
            let ground = block.padded(-ui.em(0.45), 0);
            let ink = ui.row(ground, Part::Row(index), false);
            let pen =
                Pen { colour: if is_in_play { ui.skin.accent } else { ink }, ..ui.text_pen() };
            let mut head = block.take_top(ui.em(1.7));
            let turns = counted(stage.effort.turns as u64, "turn");
            ui.label_right(&mut head, &stage.effort.millis.map_or(turns, time), pen);
            ui.label(head, &capitalised(stage.name), pen.bold());
            let shares = (amount(stage.effort) / most, usual(index).map(|one| amount(one) / most));
            draw_bar(ui, block.take_top(ui.em(0.8)), shares);
            ui.paragraph(&mut block, &details, ui.small_pen());
            self.draw_case(ui, flow, review, index);
            flow.take_top(ui.em(0.35));
        }
    }

    /// Its name, beside the buttons for our way and the drill.
    fn draw_case(&self, ui: &mut Ui, flow: &mut Rect, review: &Review, index: usize) {
        let stage = &review.stages[index];
        let our_way = stage.better.as_ref().map(|turns| {
            let count = turns.iter().filter(|turn| !turn.is_rotation(self.solve.size())).count();
            let button = Button::new(format!("In {count}"), Part::Watch(index));
            button.with_icon(Icon::Play).explained("Watch our shorter way from the same point")
        });
        let drill = self.drill(review, stage).filter(|_| stage.effort.turns > 0).map(|_| {
            let what = stage.case.map_or(stage.name, |(_, case)| case);
            let button = Button::new("Drill", Part::Drill(index));
            button.explained(format!("Practise this: {what}"))
        });
        let buttons: Vec<Button> = our_way.into_iter().chain(drill).collect();
        if buttons.is_empty() {
            return;
        }
        let (case, pen) =
            (capitalised(stage.case.unwrap_or_default().1), ui.text_pen().scaled(0.9));
        let beside = flow.width - ui.row_width(&buttons) - ui.em(0.4);
        let height = ui.paragraph_height(&case, pen, beside);
        let mut row = flow.take_top(height.max(ui.button_height()));
        ui.paragraph(&mut row.take_left(beside).centred(beside, height), &case, pen);
        ui.buttons_right(&mut row.centred(row.width, ui.button_height()), buttons);
    }
}

fn time(millis: u32) -> String {
    clock(Duration::from_millis(millis.into()))
}

fn details(stage: &StageReview, usual: Option<StageEffort>) -> String {
    let StageEffort { turns, millis, pause_millis } = stage.effort;
    if turns == 0 {
        return "Skipped".to_owned();
    }
    let usual = usual.filter(|usual| usual.turns > 0).map(|usual| match millis.and(usual.millis) {
        Some(millis) => format!("usually\u{a0}{}", time(millis)),
        None => format!("usually\u{a0}{}", usual.turns),
    });
    let parts = [
        millis.map(|_| counted(turns as u64, "turn").replace(' ', "\u{a0}")),
        pause_millis.filter(|&pause| pause > 0).map(|pause| format!("pause\u{a0}{}", time(pause))),
        usual,
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The stage's share of the longest, and a notch at the player's usual. What lies beyond it is lost.
fn draw_bar(ui: &mut Ui, area: Rect, (share, usual): (f32, Option<f32>)) {
    let track = area.centred(area.width, ui.em(0.35).max(2));
    let up_to = |share: f32| Rect { width: (share * track.width as f32) as i32, ..track };
    ui.rounded(track, track.height, ui.skin.line);
    ui.rounded(up_to(share), track.height, ui.skin.alert);
    ui.rounded(up_to(share.min(usual.unwrap_or(share))), track.height, ui.skin.accent);
    if let Some(usual) = usual {
        let width = 2 * ui.hairline();
        ui.fill(Rect { x: up_to(usual).right() - width, width, ..area }, ui.skin.text);
    }
}

impl Overlay for ReviewPanel {
    fn placement(&self) -> Placement {
        Placement::Side
    }

    fn activity(&self) -> Option<Activity> {
        Some(Activity::Replaying)
    }

    fn opened(&mut self, model: &mut Model) -> Option<Part> {
        self.show_solve(0, model);
        model.reviews.ask(&self.solve, None, &mut model.cx);
        model.reviews.read_habits(self.solve.start().puzzle(), &mut model.cx);
        None
    }

    fn closed(&mut self, Model { play, reviews, cx, .. }: &mut Model) {
        reviews.set_replay(None);
        play.end_stand_in(true, cx);
    }

    fn draw(&self, ui: &mut Ui, area: Rect, model: &Model) {
        let mut body = panel::frame(ui, area, "Review", Part::Cancel);
        let (margin, review) = (panel::margin(ui), model.reviews.review());
        let method = self.chosen.or_else(|| review?.as_ref().ok()?.method);
        if review.is_some() || method.is_some() {
            self.draw_method(ui, body.take_top(ui.button_height()).padded(margin, 0), method);
        }
        self.scroller.draw_flowing(ui, body, margin, |ui, flow| match review {
            Some(Ok(review)) => self.draw_stages(ui, flow, review, model),
            Some(Err(cause)) => ui.paragraph(flow, cause, ui.small_pen()),
            None => ui.paragraph(flow, "Finding the stages…", ui.small_pen()),
        });
    }

    fn activate(&mut self, part: Part, model: &mut Model) -> Response {
        let review = model.reviews.review().and_then(|review| review.as_ref().ok());
        let stage = |index: usize| review?.stages.get(index).cloned();
        match part {
            PREVIOUS_METHOD => self.choose_method(-1, model),
            NEXT_METHOD => self.choose_method(1, model),
            Part::Row(index) => {
                let Some(StageReview { range, .. }) = stage(index) else { return Response::Stay };
                self.show_solve(range.start, model);
                if !range.is_empty() {
                    return Response::run(TimelineCommand::Play);
                }
            }
            Part::Watch(index) => stage(index).iter().for_each(|one| self.show_our_way(one, model)),
            Part::Drill(index) => {
                if let Some(drill) = stage(index).and_then(|stage| self.drill(review?, &stage)) {
                    return Response::close_and_run(Start::Drill(drill));
                }
            }
            _ => {}
        }
        Response::Stay
    }

    fn key(&mut self, key: &Key, focus: Option<Part>, _: &mut Model) -> Option<Response> {
        replay::transport_key(key, focus)
            .or_else(|| self.scroller.key(key).then_some(Response::Stay))
    }
}
