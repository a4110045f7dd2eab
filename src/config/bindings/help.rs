//! The bindings in force, in words: for the help panel and for messages.

use super::{ALT, ALT_GR, Binding, Bindings, CONTROL, Event, LOCK, MOD3, Modifiers, NUM_LOCK};
use super::{SHIFT, SUPER, Trigger, keysym};
use crate::config::Command::{self, *};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HelpLine {
    pub keys: String,
    pub meaning: String,
}

/// Entries share a line only while it stays within these widths.
const KEYS_WIDTH: usize = 12;
const MEANING_WIDTH: usize = 32;

/// Actions that belong on one line, each with its meaning.
type Topic = &'static [(Command, &'static str)];

const SLIDE: &str = "turn the row under the pointer";
const SLANT: &str = "the same, along the 3D slants";
const GROW: &str = "grow a side; Shift shrinks it";

/// What Ctrl applies to the whole puzzle.
const TURNING: &[Topic] = &[
    &[(MoveTop, SLIDE), (MoveBottom, SLIDE), (MoveLeft, SLIDE), (MoveRight, SLIDE)],
    &[(MoveTl, SLANT), (MoveTr, SLANT), (MoveBl, SLANT), (MoveBr, SLANT)],
    &[(MoveCw, "face clockwise"), (MoveCcw, "anticlockwise")],
];

const OTHERS: &[Topic] = &[
    &[(Randomize, "randomize"), (Clear, "clear")],
    &[(Undo, "undo"), (Redo, "redo")],
    &[(Solve, "solve"), (Hint, "hint"), (Step, "solver's next move")],
    &[(Deeper, "deeper wide turns"), (Shallower, "shallower")],
    &[(Method, "change the solver")],
    &[(Restore, "bring back the last game")],
    &[(Write, "save"), (Read, "read")],
    &[(Prompt, "type moves"), (Paint, "paint stickers")],
    &[(Practice, "practice mode"), (Orientize, "orient mode")],
    &[(Increment, "more pieces"), (Decrement, "fewer pieces")],
    &[(IncrementX, GROW), (IncrementY, GROW), (IncrementZ, GROW)],
    &[(View, "next view"), (Scores, "hall of fame")],
    &[(Speed, "faster"), (Slow, "slower"), (Sound, "sound")],
    &[(RandomizeMaybe, "randomize (mid-game: twice)")],
    &[(PracticeMaybe, "practice mode (mid-game: twice)")],
    &[(Help, "this help"), (Hide, "iconify"), (Quit, "quit")],
];

const MODIFIER_NAMES: [(u16, &str); 8] = [
    (CONTROL, "Ctrl+"),
    (ALT, "Alt+"),
    (SUPER, "Super+"),
    (MOD3, "Mod3+"),
    (ALT_GR, "AltGr+"),
    (LOCK, "CapsLock+"),
    (NUM_LOCK, "NumLock+"),
    (SHIFT, "Shift+"),
];

impl Bindings {
    /// The first key that does just this, or failing that a button.
    pub fn key_for(&self, action: &Command) -> Option<String> {
        let mut lines: Vec<&Binding> =
            self.lines.iter().filter(|line| line.actions == std::slice::from_ref(action)).collect();
        lines.sort_by_key(|line| !matches!(line.event, Event::Key { .. }));
        lines.into_iter().find_map(|line| self.chord(line))
    }

    /// Most useful first, in ASCII.
    pub fn help(&self) -> Vec<HelpLine> {
        let mut lines = pack(self.sequences());
        let own = lines.len();
        let drag = self.key_for(&Select).map(|key| key.replace("click", "drag"));
        lines.extend(drag.iter().map(|drag| HelpLine::new(drag, "turn a row or column")));
        lines.extend(TURNING.iter().flat_map(|topic| self.explain(topic)));
        if lines.len() > own {
            lines.push(HelpLine::new("with Ctrl", "turn the whole puzzle instead"));
        }
        lines.extend(drag.iter().map(|drag| HelpLine::new(drag, "3D background: look around")));
        lines.extend(OTHERS.iter().flat_map(|topic| self.explain(topic)));
        let has_caret =
            |line: &HelpLine| line.keys.split(' ').any(|key| key.len() > 1 && key.starts_with('^'));
        if let Some(first) = lines.iter().position(has_caret) {
            lines.insert(first, HelpLine::new("^", "means Ctrl"));
        }
        lines
    }

    fn explain(&self, topic: Topic) -> Vec<HelpLine> {
        let entry = |(action, meaning): &(Command, &str)| {
            Some(HelpLine::new(&self.key_for(action)?, meaning))
        };
        let entries: Vec<HelpLine> = topic.iter().filter_map(entry).collect();
        if entries.iter().map(|entry| &entry.keys).eq(["Up", "Down", "Left", "Right"]) {
            let wheel = |button| self.lookup(Trigger::Press { button, clicks: 1 }, Modifiers(0));
            let has_wheel = wheel(4) == [MoveTop] && wheel(5) == [MoveBottom];
            return vec![HelpLine::new(if has_wheel { "arrows wheel" } else { "arrows" }, SLIDE)];
        }
        pack(entries)
    }

    /// The lines that make moves or run several actions, which no fixed text can describe.
    fn sequences(&self) -> Vec<HelpLine> {
        let mut entries: Vec<HelpLine> = Vec::new();
        for line in
            self.lines.iter().filter(|line| matches!(line.actions[..], [Moves(_)] | [_, _, ..]))
        {
            let meaning = describe(&line.actions);
            if entries.iter().all(|entry| entry.meaning != meaning) {
                entries.extend(self.chord(line).map(|key| HelpLine::new(&key, &meaning)));
            }
        }
        entries
    }

    /// What to press for a line, unless stronger lines have taken every way to it.
    fn chord(&self, line: &Binding) -> Option<String> {
        let (trigger, name) = match line.event {
            Event::Key { keysym, .. } => (Trigger::Key(keysym?), keysym::label(keysym?)),
            Event::Press { button, .. } => {
                let (button, clicks) = (button?, line.clicks_needed());
                (Trigger::Press { button, clicks }, button_label(button, clicks))
            }
            Event::Release { button } => {
                (Trigger::Release { button: button? }, button_label(button?, 1))
            }
            Event::Enter | Event::Leave => return None,
        };
        let reaches = |held: &u16| {
            self.winner(trigger, Modifiers(*held)).is_some_and(|winner| std::ptr::eq(winner, line))
        };
        let held = [line.required, line.required | CONTROL].into_iter().find(reaches)?;
        let names = MODIFIER_NAMES.iter().filter(|(bit, _)| held & bit != 0);
        Some(names.map(|(_, name)| *name).chain([name.as_str()]).collect())
    }
}

impl HelpLine {
    fn new(keys: &str, meaning: &str) -> Self {
        Self { keys: keys.replace("Ctrl+", "^"), meaning: meaning.to_owned() }
    }

    /// Both on one line, if they fit.
    fn joined(&self, next: &Self) -> Option<Self> {
        let keys = match (self.keys.starts_with("pad "), next.keys.strip_prefix("pad ")) {
            (true, Some(key)) => format!("{} {key}", self.keys),
            _ => format!("{} {}", self.keys, next.keys),
        };
        let meaning = if self.meaning == next.meaning {
            self.meaning.clone()
        } else {
            format!("{}, {}", self.meaning, next.meaning)
        };
        (keys.len() <= KEYS_WIDTH && meaning.len() <= MEANING_WIDTH)
            .then_some(Self { keys, meaning })
    }
}

fn pack(entries: Vec<HelpLine>) -> Vec<HelpLine> {
    let mut lines: Vec<HelpLine> = Vec::new();
    for entry in entries {
        match lines.last_mut().and_then(|last| Some((last.joined(&entry)?, last))) {
            Some((joined, last)) => *last = joined,
            None => lines.push(entry),
        }
    }
    lines
}

fn button_label(button: u8, clicks: u8) -> String {
    let name = match button {
        1 => "click".to_owned(),
        2 => "middle click".to_owned(),
        3 => "right click".to_owned(),
        4 => "wheel up".to_owned(),
        5 => "wheel down".to_owned(),
        _ => format!("button {button}"),
    };
    if clicks > 1 { format!("{name} x{clicks}") } else { name }
}

fn describe(actions: &[Command]) -> String {
    let words = actions.iter().map(|action| match action {
        Moves(text) => text,
        _ => action.name(),
    });
    let ascii = |letter: char| match letter {
        '’' | '′' => '\'',
        '²' => '2',
        ' '..='~' => letter,
        _ => '?',
    };
    let text: String = words.collect::<Vec<_>>().join(" ").chars().map(ascii).collect();
    if text.len() > MEANING_WIDTH { format!("{}...", &text[..MEANING_WIDTH - 3]) } else { text }
}
