//! The words on screen: the titles and the status strip.

use std::cmp::Ordering;

use super::plan::Focus;
use super::replay::Replay;
use super::{App, Mode, Pane};
use crate::config::Command;
use crate::cube::{Axis, Size, Turn};
use crate::formats::{records, scores};
use crate::notation;
use crate::solver::{Solver, place};
use crate::view::panel::{Line, Span};
use crate::view::{Ink, swatches};

/// The characters in a stage's aim or a step's reason, and in a turn put into words, at most.
const SENTENCE: usize = 100;
const PHRASE: usize = 50;
/// A longer message is cut; it is on stderr too if it comes from a file.
const MESSAGE_LINES: usize = 5;

impl App {
    /// What follows the program's name in a title.
    pub fn title(&self, pane: Pane) -> String {
        let dimensions = if pane == Pane::Net { 2 } else { 3 };
        let (size, count) = (self.game.size(), self.game.count());
        let record = match self.record() {
            _ if self.game.is_practice() => "practice".to_owned(),
            _ if !scores::is_recorded(size) => "NOT RECORDED".to_owned(),
            Some(record) => record,
            None => "NEVER noaccess".to_owned(),
        };
        format!("{dimensions}d: {size} @ ({count}/{record}) - {}", self.comment)
    }

    fn record(&self) -> Option<String> {
        let record = self.scores.record(self.game.size(), self.game.cube().orient())?;
        Some(format!("{} {}", record.moves, record.user))
    }

    /// The lines that the puzzle leaves free. A long message takes more, over the picture, so that
    /// stickers do not move under the pointer.
    pub(super) fn strip_length(&self) -> usize {
        match self.mode {
            Mode::Painting(_) => 2 + swatches::LINES,
            _ if self.tutor.has_lesson() => {
                self.lesson_length() + self.panel().paragraph(Ink::Faint, &self.lesson_keys()).len()
            }
            _ => 3,
        }
    }

    pub(super) fn strip_lines(&self) -> Vec<Line> {
        match &self.mode {
            Mode::Typing(prompt) => {
                let title = format!("Moves ({}) or a facelet string", self.notation.name());
                let keys = "Enter plays, Esc cancels, Ctrl+V pastes, Up recalls";
                [
                    vec![Line::plain(Ink::Faint, title), prompt.line(self.panel())],
                    self.message_or(keys),
                ]
                .concat()
            }
            Mode::Painting(_) => {
                let mut lines = self.message_or("Pick a colour, then click or drag over stickers. Enter checks the cube, Esc cancels.");
                lines.resize(lines.len().max(2) + swatches::LINES, Line::default());
                lines
            }
            Mode::Replaying(replay) => {
                [vec![self.puzzle_line()], self.replay_lines(replay)].concat()
            }
            Mode::Playing if self.tutor.has_lesson() => self.lesson_lines(),
            Mode::Playing => {
                let last = match self.tutor.percent() {
                    Some(percent) => vec![self.search_line(percent, "Any key")],
                    None => self.message_or(&self.advice(&Command::Help, "for help")),
                };
                [vec![self.puzzle_line(), self.count_line()], last].concat()
            }
        }
    }

    fn message_or(&self, otherwise: &str) -> Vec<Line> {
        let (ink, text) =
            self.message.as_ref().map_or((Ink::Faint, otherwise), |(ink, text)| (*ink, text));
        let mut lines = self.panel().paragraph(ink, text);
        lines.resize(lines.len().clamp(1, MESSAGE_LINES), Line::default());
        lines
    }

    fn puzzle_line(&self) -> Line {
        let game = &self.game;
        let mode = match (game.seed(), game.aid()) {
            _ if matches!(self.mode, Mode::Replaying(_)) => "replay".to_owned(),
            _ if game.is_practice() => "practice".to_owned(),
            (_, Some(_)) => "no record".to_owned(),
            (Some(seed), None) => format!("seed {seed}"),
            (None, None) if game.is_worth_keeping() => "competing".to_owned(),
            (None, None) => "not randomized".to_owned(),
        };
        let orient = if game.cube().orient() { " orient" } else { "" };
        let puzzle = Span::new(Ink::Text, format!("{}{orient}  {mode}", game.size()));
        let solver = self.tutor.solver(game.size());
        let has_any = Solver::suiting(game.size()).next().is_some();
        Line {
            left: vec![puzzle],
            right: labelled("Solver ", if has_any { solver.name() } else { "none" }),
        }
    }

    fn count_line(&self) -> Line {
        let mut left = labelled("Moves ", self.game.count());
        if let Some(clock) = self.game.clock() {
            let time = clock.elapsed(self.now);
            let seconds = time.as_secs();
            // Hundredths would keep the program awake for nothing while the clock runs.
            let coarse = format!("{}:{:02}", seconds / 60, seconds % 60);
            let is_final = !clock.is_running() && !time.is_zero();
            left.extend(labelled("  Time ", if is_final { records::clock(time) } else { coarse }));
        }
        Line { left, right: labelled("Record ", self.record().as_deref().unwrap_or("none")) }
    }

    fn replay_lines(&self, replay: &Replay) -> Vec<Line> {
        let progress = format!("{} of {}", replay.made, replay.timeline.len());
        let left =
            [labelled("Move ", progress), labelled("  Time ", records::clock(replay.time()))]
                .concat();
        let space = if replay.is_paused() { "plays" } else { "pauses" };
        let keys = format!("Space {space}, Left and Right step, Esc takes over");
        vec![
            Line { left, right: labelled("Attempt ", replay.number) },
            Line::plain(Ink::Faint, keys),
        ]
    }

    fn search_line(&self, percent: u8, canceller: &str) -> Line {
        let solver = self.tutor.solver(self.game.size());
        Line::plain(
            Ink::Accent,
            format!("Searching with {solver}: {percent}%. {canceller} cancels."),
        )
    }

    fn lesson_lines(&self) -> Vec<Line> {
        let mut lines = match self.tutor.focus() {
            Some(focus) => self.focus_lines(&focus),
            None => vec![self.search_line(self.tutor.percent().unwrap_or(0), "Esc")],
        };
        lines.resize(lines.len().max(self.lesson_length()), Line::default());
        let keys =
            if self.tutor.is_playing() { "Any key stops.".to_owned() } else { self.lesson_keys() };
        lines.extend(self.message_or(&keys));
        lines.resize(lines.len().max(self.strip_length()), Line::default());
        lines
    }

    fn lesson_keys(&self) -> String {
        let verbs = [
            (Command::Step, "move"),
            (Command::Undo, "back"),
            (Command::Solve, "play on"),
            (Command::Method, "method"),
        ];
        let key = |(action, verb)| Some(format!("{} {verb}, ", self.bindings.key_for(&action)?));
        verbs.into_iter().filter_map(key).collect::<String>() + "Esc close"
    }

    fn lines_for(&self, characters: usize) -> usize {
        let panel = self.panel();
        let columns = panel.text_width() / panel.metrics.advance('n').max(1);
        characters.div_ceil(columns.max(1) as usize)
    }

    /// The lines set aside for a lesson's heading, aim and reason.
    fn prose_length(&self) -> usize {
        1 + 2 * self.lines_for(SENTENCE)
    }

    /// With the algorithm, and its next turn in words.
    fn lesson_length(&self) -> usize {
        self.prose_length() + 1 + self.lines_for(PHRASE)
    }

    fn focus_lines(&self, focus: &Focus) -> Vec<Line> {
        let (panel, size) = (self.panel(), self.game.size());
        let ((stage, stages), (turn, turns)) = (focus.stage_number, focus.turn_number);
        let heading = Span::new(Ink::Accent, format!("{stage} of {stages}: {}", focus.stage.name));
        let progress = Span::new(Ink::Faint, format!("{} {turn}/{turns}", self.tutor.solver(size)));
        let mut lines = vec![Line { left: vec![heading], right: vec![progress] }];
        lines.extend(panel.paragraph(Ink::Faint, focus.stage.aim));
        lines.extend(panel.paragraph(Ink::Text, &focus.step.why));
        lines.resize(lines.len().max(self.prose_length()), Line::default());
        let spell = |turn| {
            notation::write_in(self.notation, &[turn], size)
                .unwrap_or_else(|| notation::write(&[turn], size))
        };
        let spans = focus.step.turns.iter().enumerate().flat_map(|(index, &turn)| {
            let span = match index.cmp(&focus.index) {
                Ordering::Less => Span::new(Ink::Faint, spell(turn)),
                Ordering::Equal => Span::marked(Ink::Accent, spell(turn)),
                Ordering::Greater => Span::new(Ink::Text, spell(turn)),
            };
            [span, Span::new(Ink::Text, " ")]
        });
        lines.push(panel.scrolled(spans.collect(), 2 * focus.index));
        if let Some(turn) = self.tutor.hint() {
            lines.extend(
                panel.paragraph(Ink::Text, &format!("{}: {}", spell(turn), in_words(size, turn))),
            );
        }
        lines
    }
}

fn labelled(label: &str, value: impl ToString) -> Vec<Span> {
    vec![Span::new(Ink::Faint, label), Span::new(Ink::Text, value.to_string())]
}

/// A turn for someone who cannot read notation yet.
fn in_words(size: Size, turn: Turn) -> String {
    let (axis, (first, last)) = (turn.axis(), turn.layers().into_inner());
    let beyond = size.layers(axis) - 1 - last;
    // Central slices go by the faces that M, E and S follow.
    let is_positive = beyond < first || (beyond == first && axis == Axis::Z);
    let (face, depth) =
        if is_positive { (axis.face(), beyond) } else { (axis.face().opposite(), first) };
    let name = place::face_name(face);
    let way = match (turn.quarters(), is_positive) {
        (2, _) => "a half turn",
        (1, true) | (3, false) => "clockwise",
        _ => "anticlockwise",
    };
    match (depth, last - first + 1) {
        _ if turn.is_rotation(size) => "Ctrl+drag the whole cube along the arrows".to_owned(),
        (0, 1) => format!("the {name} face {way}"),
        (0, count) => format!("the {count} {name} layers {way}"),
        (_, 1) => format!("layer {} from the {name}, {way}", depth + 1),
        (_, count) => format!("layers {}-{} from the {name}, {way}", depth + 1, depth + count),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Dialect;

    #[test]
    fn turns_are_put_in_the_words_of_their_notation() {
        for (text, words) in [
            ("L'", "the left face anticlockwise"),
            ("Uw2", "the 2 top layers a half turn"),
            ("M", "layer 2 from the left, clockwise"),
            ("S", "layer 2 from the front, clockwise"),
            ("y'", "Ctrl+drag the whole cube along the arrows"),
        ] {
            let turn = notation::parse(text, Dialect::Wca, Size::STANDARD).unwrap()[0];
            assert_eq!(in_words(Size::STANDARD, turn), words);
        }
    }
}
