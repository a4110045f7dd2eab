//! The hand on the puzzle: turning by pointer and by key, dragging the view, and painting.

use std::time::{Duration, Instant};

use super::context::Context;
use super::events::Pointer;
use super::play::{ActiveGame, Board, Play, ask_for_randomize};
use super::viewport::Viewport;
use super::views::{View, Views};
use crate::cube::{Axis, Move, Size, Spot, Turn};
use crate::draw::scene::Point;
use crate::draw::view::{self, Grip, Heading, Pull, Tilt};
use crate::game::{Game, TimedTurn};
use crate::input::{HandCommand, KeyLayout, Modifiers, WideDepth};
use crate::notation::{self, Dialect};

/// How far dragging across the whole stage spins the puzzle, in radians.
const SPIN: f32 = 4.0;
/// A shorter drag than this turns a layer however little it moved.
const FLICK: Duration = Duration::from_millis(220);

/// What the pressed button is doing to the puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Drag {
    Holding(Hold),
    Looking(Point),
    Panning(View, Point),
    Brushing(View, Point),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Hold {
    view: View,
    grip: Grip,
    since: Instant,
    modifiers: Modifiers,
}

impl Hold {
    /// The pull, if letting go now makes a turn of it.
    fn decisive_pull(&self, now: Instant) -> Option<Pull> {
        self.grip.pull.filter(|pull| pull.is_enough || now - self.since < FLICK)
    }

    /// The turn on which a pull settles. Ctrl takes the whole puzzle along, and on the solid,
    /// Shift takes the layers out to the nearer face.
    fn turn(&self, pull: Pull, size: Size) -> TimedTurn {
        let (spot, whole) = (self.grip.spot, self.modifiers.control());
        let pushed = Move { spot, direction: pull.direction, whole };
        let single = TimedTurn::of_move(size, pushed);
        let is_half = self.view == View::Solid && pull.quarters >= 1.5;
        let timed = TimedTurn::of_moves(size, &[pushed; 2]).filter(|_| is_half).unwrap_or(single);
        let seen = timed.turn.seen(size);
        let block = Turn::from_face(size, seen.face, 0..=*seen.depths.end(), seen.quarters.into());
        match block.filter(|block| *block != timed.turn && self.view == View::Solid) {
            Some(block) if self.modifiers.shift() => TimedTurn::of_turn(size, block),
            _ => timed,
        }
    }

    /// How far the solid's layers have followed the hand.
    fn tilt(&self, size: Size) -> Option<Tilt> {
        let pull = self.grip.pull.filter(|_| self.view == View::Solid)?;
        let pushed = Move { spot: self.grip.spot, direction: pull.direction, whole: false };
        let sign = if pushed.pivot().is_positive() { 1.0 } else { -1.0 };
        Some(Tilt { turn: self.turn(pull, size).turn, quarters: sign * pull.quarters })
    }
}

/// What a hand can touch.
pub struct Reach<'a> {
    pub views: Views,
    pub play: &'a mut Play,
    pub viewport: &'a mut Viewport,
    pub cx: &'a mut Context,
}

#[derive(Default)]
pub struct Hand {
    drag: Option<Drag>,
    wide_depth: WideDepth,
}

impl Hand {
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub fn is_moving_view(&self) -> bool {
        matches!(self.drag, Some(Drag::Looking(_) | Drag::Panning(..)))
    }

    fn hold(&self) -> Option<Hold> {
        if let Some(Drag::Holding(hold)) = self.drag { Some(hold) } else { None }
    }

    pub fn held_sticker(&self, view: View, game: &Game) -> Option<Spot> {
        self.hold().filter(|hold| hold.view == view && !game.is_locked()).map(|hold| hold.grip.spot)
    }

    /// How far the solid's layers have followed the hand, if they may.
    pub fn tilt(&self, game: &Game) -> Option<Tilt> {
        self.hold().filter(|hold| hold.modifiers.control() || !game.is_locked())?.tilt(game.size())
    }

    pub fn end_drag(&mut self) {
        self.drag = None;
    }

    /// Without a pointer, only the commands that need no sticker act.
    pub fn run(&mut self, command: &HandCommand, pointer: Option<Pointer>, reach: &mut Reach) {
        let size = reach.play.active().game().size();
        match *command {
            HandCommand::MoveCw => twist(true, pointer, reach),
            HandCommand::MoveCcw => twist(false, pointer, reach),
            HandCommand::MoveTop => push(Heading::Up, pointer, reach),
            HandCommand::MoveBottom => push(Heading::Down, pointer, reach),
            HandCommand::MoveLeft => push(Heading::Left, pointer, reach),
            HandCommand::MoveRight => push(Heading::Right, pointer, reach),
            HandCommand::MoveTl => push(Heading::UpLeft, pointer, reach),
            HandCommand::MoveTr => push(Heading::UpRight, pointer, reach),
            HandCommand::MoveBl => push(Heading::DownLeft, pointer, reach),
            HandCommand::MoveBr => push(Heading::DownRight, pointer, reach),
            HandCommand::Moves(ref text) => {
                let is_cubers_key = pointer.is_some()
                    && reach.cx.preferences.settings().keys == KeyLayout::Speedcubing;
                match self.turns(text, size, is_cubers_key.then_some(reach.viewport)) {
                    Ok(turns) => turns.into_iter().for_each(|turn| {
                        reach.play.active_mut().make(TimedTurn::of_turn(size, turn), 0.0, reach.cx);
                    }),
                    Err(error) => reach.cx.status.error(error),
                }
            }
            HandCommand::Deeper => self.set_depth(self.wide_depth.deeper(size), size, reach.cx),
            HandCommand::Shallower => {
                self.set_depth(self.wide_depth.shallower(size), size, reach.cx)
            }
            HandCommand::Select => {
                pointer.into_iter().for_each(|pointer| self.select(pointer, reach))
            }
            HandCommand::Release => {
                pointer.into_iter().for_each(|pointer| self.let_go(pointer, reach))
            }
        }
    }

    /// With a viewport, the moves name the layers as they are seen after looking around.
    fn turns(&self, text: &str, size: Size, seen: Option<&Viewport>) -> Result<Vec<Turn>, String> {
        let real = |face| seen.map_or(face, |viewport| viewport.face_in_place_of(face));
        let held = Size::new(Axis::ALL.map(|axis| size.layers(real(axis.face()).axis())))?;
        let turns = notation::parse(&self.wide_depth.fit(text, held), Dialect::Wca, held);
        let turns = turns.map_err(|error| format!("{text}: {error}"))?.into_iter();
        let on_puzzle = turns.map(|turn| turn.seen(held)).filter_map(|turn| {
            Turn::from_face(size, real(turn.face), turn.depths, turn.quarters.into())
        });
        Ok(on_puzzle.collect())
    }

    fn set_depth(&mut self, depth: WideDepth, size: Size, cx: &mut Context) {
        self.wide_depth = depth;
        cx.status.info(format!("Wide turns take {} layers.", depth.layers(size)));
    }

    fn select(&mut self, pointer: Pointer, reach: &mut Reach) {
        let Some(view) = reach.views.under(pointer) else { return };
        let Some((surface, spot)) = reach.views.sticker_at(view, pointer.at) else {
            return self.grab_view(view, pointer.at, reach);
        };
        let grip = Grip::new(surface, spot, pointer.at, reach.cx.preferences.look().slack());
        let hold = Hold { view, grip, since: reach.cx.now, modifiers: pointer.modifiers };
        self.drag = Some(Drag::Holding(hold));
        if reach.play.active().game().is_locked() && !pointer.modifiers.control() {
            ask_for_randomize(reach.cx);
        }
    }

    pub fn grab_view(&mut self, view: View, at: Point, reach: &mut Reach) {
        if asked_rotation(reach.play.active()).is_some() {
            reach.cx.status.notice(
                "That moves only your view. To turn the cube, click the lit arrow in the corner.",
            );
        }
        self.drag = match view {
            _ if reach.viewport.lens(view).is_zoomed() => Some(Drag::Panning(view, at)),
            View::Solid => Some(Drag::Looking(at)),
            View::Net => None,
        };
    }

    pub fn drag_to(&mut self, pointer: Pointer, reach: &mut Reach) {
        match self.drag {
            Some(Drag::Holding(hold)) => {
                let hold = moved_hold(hold, pointer, reach);
                if hold.view == View::Solid && hold.grip.pull.is_some() {
                    reach.play.board_mut().end_animation();
                }
                self.drag = Some(Drag::Holding(hold));
            }
            Some(Drag::Looking(from)) => {
                let area = reach.views.area(View::Solid);
                let per_pixel = SPIN / area.width.min(area.height).max(1) as f32;
                reach.viewport.orbit((pointer.at - from) * per_pixel);
                self.drag = Some(Drag::Looking(pointer.at));
            }
            Some(Drag::Panning(view, from)) => {
                reach.viewport.pan(view, pointer.at - from, reach.views.area(view));
                self.drag = Some(Drag::Panning(view, pointer.at));
            }
            Some(Drag::Brushing(view, from)) => self.brush(view, [from, pointer.at], reach),
            None => {}
        }
    }

    fn let_go(&mut self, pointer: Pointer, reach: &mut Reach) {
        let Some(hold) = self.hold() else { return self.end_drag() };
        let (hold, game) = (moved_hold(hold, pointer, reach), reach.play.active().game());
        let (size, may_turn) = (game.size(), pointer.modifiers.control() || !game.is_locked());
        // In the net the original's rules hold whenever the drag ends on another sticker.
        let end = reach.views.sticker_at(View::Net, pointer.at).filter(|_| hold.view == View::Net);
        if let Some(Err(complaint)) =
            end.map(|(_, end)| view::direction_between(size, hold.grip.spot, end))
        {
            if may_turn {
                reach.cx.status.set_title_comment(complaint);
            }
        } else if let Some(pull) = hold.decisive_pull(reach.cx.now) {
            // A pointer that leapt from press to release has not brought the layer along.
            let from = self.tilt(game).and(hold.tilt(size)).map_or(0.0, |tilt| tilt.quarters);
            reach.play.active_mut().make(hold.turn(pull, size), from, reach.cx);
        } else {
            self.drop_hold(reach.play.board_mut(), reach.cx);
        }
        self.end_drag();
    }

    /// Lets go without a turn. Whether a sticker was held.
    pub fn drop_hold(&mut self, board: &mut Board, cx: &mut Context) -> bool {
        self.tilt(board.game()).into_iter().for_each(|tilt| board.let_fall(tilt, cx));
        self.drag.take_if(|drag| matches!(drag, Drag::Holding(_))).is_some()
    }

    /// The server reports a fast drag in leaps, so the way between is painted too.
    pub fn brush(&mut self, view: View, [from, to]: [Point; 2], reach: &mut Reach) {
        let steps = (to - from).length().ceil().max(1.0) as usize;
        let way = (0..=steps).map(|step| from + (to - from) * (step as f32 / steps as f32));
        let spots: Vec<Spot> =
            way.filter_map(|at| Some(reach.views.sticker_at(view, at)?.1)).collect();
        reach.cx.status.unmark(&spots);
        reach.play.draft_mut().into_iter().for_each(|draft| draft.paint(&spots));
        self.drag = Some(Drag::Brushing(view, to));
    }
}

fn make(made: Move, reach: &mut Reach) {
    let active = reach.play.active_mut();
    active.make(TimedTurn::of_move(active.game().size(), made), 0.0, reach.cx);
}

fn push(heading: Heading, pointer: Option<Pointer>, reach: &mut Reach) {
    if let Some(pointer) = pointer
        && let Some((surface, spot)) = reach.views.pointed(pointer)
        && let Some(direction) = surface.direction(heading)
    {
        make(Move { spot, direction, whole: pointer.modifiers.control() }, reach);
    }
}

fn twist(clockwise: bool, pointer: Option<Pointer>, reach: &mut Reach) {
    if let Some(pointer) = pointer
        && let Some((surface, spot)) = reach.views.pointed(pointer)
    {
        make(Move::twist(surface.size, spot.face, clockwise, pointer.modifiers.control()), reach);
    }
}

fn asked_rotation(active: &ActiveGame) -> Option<Turn> {
    active.hint().filter(|turn| turn.is_rotation(active.game().size()))
}

fn moved_hold(mut hold: Hold, pointer: Pointer, reach: &Reach) -> Hold {
    let (active, under) = (reach.play.active(), reach.views.sticker_at(hold.view, pointer.at));
    hold.grip.moved(pointer.at, under.map(|(_, spot)| spot));
    // Following a lesson's arrows must not need the keyboard, even where they lie on every layer.
    let is_whole = asked_rotation(active).zip(hold.grip.pull).is_some_and(|(asked, pull)| {
        let pushed = Move { spot: hold.grip.spot, direction: pull.direction, whole: true };
        let turn = pushed.turn(active.game().size());
        turn == asked || (asked == asked.inverse() && turn.axis() == asked.axis())
    });
    let modifiers = if is_whole { pointer.modifiers.with_control() } else { pointer.modifiers };
    Hold { modifiers, ..hold }
}
