//! The pages that cover the solid view: help, and the hall of fame.

use xkeysym::key;

use super::{App, Key, Pane};
use crate::config::{Command, HelpLine};
use crate::cube::Size;
use crate::formats::records::{self, Bests};
use crate::view::panel::{Line, Span};
use crate::view::{Ink, Tile};

#[derive(Debug)]
enum Topic {
    Help,
    Scores(Result<Vec<Bests>, String>),
}

#[derive(Debug)]
pub struct Page {
    topic: Topic,
    /// Which windowful is shown, from 0.
    sheet: usize,
}

impl Page {
    pub fn help() -> Self {
        Self { topic: Topic::Help, sheet: 0 }
    }

    pub fn scores(bests: Result<Vec<Bests>, String>) -> Self {
        Self { topic: Topic::Scores(bests), sheet: 0 }
    }
}

impl App {
    /// Any key but those that leaf closes the page; most then do what the page says they do.
    pub(super) fn page_takes(&mut self, key: &Key, actions: &[Command]) -> bool {
        let Some(page) = &self.page else { return false };
        let opener =
            if matches!(page.topic, Topic::Help) { Command::Help } else { Command::Scores };
        if key.is(&[key::space, key::Down, key::Next]) {
            self.leaf(1);
        } else if key.is(&[key::Up, key::Prior]) {
            self.leaf(-1);
        } else {
            self.page = None;
            return key.is(&[key::Escape]) || actions == [opener];
        }
        true
    }

    pub(super) fn page_click(&mut self, button: u8) {
        self.leaf(if button == 4 { -1 } else { 1 });
    }

    /// Leafing past the end closes the page.
    fn leaf(&mut self, by: isize) {
        let Some(mut page) = self.page.take() else { return };
        page.sheet = page.sheet.saturating_add_signed(by);
        self.page = (page.sheet < self.sheets(&page).len()).then_some(page);
    }

    fn sheets(&self, page: &Page) -> Vec<Vec<Line>> {
        let lines = match &page.topic {
            Topic::Help => self.help_lines(),
            Topic::Scores(bests) => self.score_lines(bests),
        };
        lines.chunks(self.sheet_length()).map(<[Line]>::to_vec).collect()
    }

    /// The lines above the footer.
    fn sheet_length(&self) -> usize {
        self.panel().lines_in(self.areas[Pane::Solid as usize].height).max(2) - 1
    }

    pub(super) fn draw_page(&self, page: &Page) -> Tile {
        let mut sheets = self.sheets(page);
        let (count, sheet) = (sheets.len(), page.sheet.min(sheets.len().saturating_sub(1)));
        let mut lines = sheets.drain(..).nth(sheet).unwrap_or_default();
        lines.resize(self.sheet_length(), Line::default());
        let more = if count > 1 {
            format!("Page {} of {count}. Space turns it.", sheet + 1)
        } else {
            String::new()
        };
        lines.push(Line {
            left: vec![Span::new(Ink::Faint, more)],
            right: vec![Span::new(Ink::Faint, "Esc closes")],
        });
        self.panel().draw(self.areas[Pane::Solid as usize], &lines)
    }

    fn help_lines(&self) -> Vec<Line> {
        let help = self.bindings.help();
        let width = help.iter().map(|line| line.keys.chars().count()).max().unwrap_or(0);
        let line = |line: HelpLine| {
            let keys = Span::new(Ink::Accent, format!("{:width$}  ", line.keys));
            Line::of(vec![keys, Span::new(Ink::Text, line.meaning)])
        };
        let heading = [Line::plain(Ink::Faint, "Keys and mouse; man xrubik says more")];
        heading.into_iter().chain(help.into_iter().map(line)).collect()
    }

    fn score_lines(&self, bests: &Result<Vec<Bests>, String>) -> Vec<Line> {
        let puzzle = |size: Size, orient| format!("{size}{}", if orient { " orient" } else { "" });
        let mut lines = vec![Line::plain(Ink::Accent, "Hall of fame")];
        let records = self.scores.rows().map(|(size, orient, record)| {
            let ink = if record.user == self.user { Ink::Accent } else { Ink::Text };
            Line::plain(
                ink,
                format!("{:14}{:>5}  {}", puzzle(size, orient), record.moves, record.user),
            )
        });
        let heading = format!("{:14}{:>5}  Player", "Puzzle", "Moves");
        lines.extend(table(heading, records.collect()));
        lines
            .extend([Line::default(), Line::plain(Ink::Accent, format!("Bests of {}", self.user))]);
        let row = |puzzle: &str, moves: &str, [time, five, twelve]: [String; 3]| {
            format!("{puzzle:14}{moves:>5}{time:>10}{five:>10}{twelve:>10}")
        };
        let best = |best: &Bests| {
            let times = [Some(best.best_time), best.average_of_5, best.average_of_12];
            let times = times.map(|time| time.map_or("-".to_owned(), records::clock));
            Line::plain(
                Ink::Text,
                row(&puzzle(best.size, best.orient), &best.best_moves.to_string(), times),
            )
        };
        let heading = row("Puzzle", "Moves", ["Time", "Avg of 5", "of 12"].map(String::from));
        lines.extend(match bests {
            Ok(bests) => table(heading, bests.iter().map(best).collect()),
            Err(trouble) => self.panel().paragraph(Ink::Alert, trouble),
        });
        lines
    }
}

fn table(heading: String, mut rows: Vec<Line>) -> Vec<Line> {
    let first = if rows.is_empty() {
        "None yet: randomize, then solve by hand.".to_owned()
    } else {
        heading
    };
    rows.insert(0, Line::plain(Ink::Faint, first));
    rows
}
