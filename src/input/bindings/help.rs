//! The bindings in force, in words: for the help page, the menus and messages.

use itertools::Itertools;

use super::{
    ALT, ALT_GR, Binding, Bindings, CONTROL, Event, LOCK, MOD3, Modifiers, NUM_LOCK, SHIFT, SUPER,
    Trigger, keysym,
};
use crate::input::{Command, GameCommand, HandCommand};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HelpSection {
    pub title: &'static str,
    pub lines: Vec<HelpLine>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HelpLine {
    pub keys: Vec<String>,
    pub meaning: String,
}

impl HelpLine {
    fn new(chords: impl IntoIterator<Item = String>, meaning: &str) -> Self {
        let keys = chords.into_iter().map(|chord| as_on_keycap(&chord)).collect();
        Self { keys, meaning: meaning.to_owned() }
    }
}

/// The user's own lines are listed up to here, and described in so many characters.
const MOST_OWN_LINES: usize = 200;
const LONGEST_MEANING: usize = 60;

/// The actions that share a line, as a table names them, and its meaning.
type HelpTopic = (&'static str, &'static str);
/// Those that the lines on the mouse describe, or that need no words.
const GESTURES: &str =
    "Select Release Enter Leave RandomizeMaybe Randomize2 PracticeMaybe Practice2";

const SECTIONS: &[(&str, &[HelpTopic])] = &[
    (
        "Keys that turn",
        &[
            (
                "MoveTop MoveBottom MoveLeft MoveRight",
                "The row under the pointer; with Ctrl, the whole puzzle",
            ),
            ("MoveTl MoveTr MoveBl MoveBr", "The same, along the solid's slants"),
            ("MoveCw", "Its face, clockwise"),
            ("MoveCcw", "Anticlockwise"),
            ("Deeper", "Deeper wide turns"),
            ("Shallower", "Shallower wide turns"),
        ],
    ),
    (
        "The game",
        &[
            ("Randomize", "Randomize"),
            ("NextScramble", "Randomize, between attempts"),
            ("Pause", "Pause, or go on"),
            ("Clear", "Clear"),
            ("Undo", "Undo"),
            ("Redo", "Redo"),
            ("Play", "Play the timeline, or stop"),
            ("Restore", "Bring back the last game"),
            ("Write", "Save rubik.log"),
            ("Read", "Read rubik.log"),
            ("SaveAs", "Save under a name"),
            ("Open", "Open a game"),
            ("Copy(moves)", "Copy the moves"),
            ("Paste", "Paste moves, stickers or a save"),
            ("Prompt", "Type moves"),
            ("Paint", "Paint stickers"),
            ("Scores", "Hall of fame"),
        ],
    ),
    (
        "The solver",
        &[
            ("Solve", "Solve"),
            ("Hint", "Hint"),
            ("Step", "Make the next move"),
            ("Method", "Change the solver"),
        ],
    ),
    (
        "The puzzle",
        &[
            ("Practice", "Practice mode"),
            ("Orientize", "Orient mode"),
            ("Increment", "More pieces"),
            ("Decrement", "Fewer pieces"),
            ("IncrementX IncrementY IncrementZ", "Grow a side; Shift shrinks it"),
        ],
    ),
    (
        "The window",
        &[
            ("Menu", "Open the menus"),
            ("View", "Next view"),
            ("ZoomIn", "Zoom in"),
            ("ZoomOut", "Zoom out"),
            ("ResetView", "Reset the view"),
            ("Speed", "Faster"),
            ("Slow", "Slower"),
            ("Sound", "Sound"),
            ("Help", "This help"),
            ("Hide", "Iconify"),
            ("Quit", "Quit"),
        ],
    ),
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
    pub fn key_for(&self, command: &Command) -> Option<String> {
        self.chords(command, true).chain(self.chords(command, false)).next()
    }

    /// The first key that does just this, as menus write it.
    pub fn shortcut(&self, command: &Command) -> Option<String> {
        self.chords(command, true).next().map(|chord| as_on_keycap(&chord))
    }

    /// That, and the next key if it is a shortcut with Ctrl.
    fn keys_for(&self, command: &Command) -> Vec<String> {
        let shortcut = self.chords(command, true).nth(1).filter(|chord| chord.starts_with("Ctrl+"));
        self.key_for(command).into_iter().chain(shortcut).collect()
    }

    fn chords(&self, command: &Command, is_key: bool) -> impl Iterator<Item = String> {
        let is_wanted = move |line: &&Binding| {
            line.actions == std::slice::from_ref(command)
                && matches!(line.event, Event::Key { .. }) == is_key
        };
        self.lines.iter().filter(is_wanted).filter_map(|line| self.chord(line))
    }

    /// Most useful first.
    pub fn help(&self) -> Vec<HelpSection> {
        let line = |(actions, meaning): &HelpTopic| {
            HelpLine::new(commands(actions).flat_map(|command| self.keys_for(&command)), meaning)
        };
        let fixed =
            SECTIONS.iter().map(|(title, topics)| (*title, topics.iter().map(line).collect()));
        let all = [("The mouse", self.gestures()), ("Moves and sequences", self.own_lines())]
            .into_iter()
            .chain(fixed);
        let section = |(title, mut lines): (_, Vec<HelpLine>)| {
            lines.retain(|line| !line.keys.is_empty());
            (!lines.is_empty()).then_some(HelpSection { title, lines })
        };
        all.filter_map(section).collect()
    }

    fn gestures(&self) -> Vec<HelpLine> {
        let drag =
            self.key_for(&HandCommand::Select.into()).map(|key| key.replace("click", "drag"));
        let with = |modifier: &str| drag.as_ref().map(|drag| format!("{modifier}+{drag}"));
        let wheel = |button| self.lookup(Trigger::Press { button, clicks: 1 }, Modifiers(0));
        let has_wheel = wheel(4) == [HandCommand::MoveTop.into()]
            && wheel(5) == [HandCommand::MoveBottom.into()];
        let gestures = [
            (drag.clone(), "On a sticker, turn its layer; on the background, look around"),
            (with("Ctrl"), "Turn the whole puzzle"),
            (with("Shift"), "Turn the outer layers too"),
            (
                has_wheel.then(|| "wheel".to_owned()),
                "On a sticker, turn its column; on the background, zoom",
            ),
            (drag.as_ref().map(|_| "double click".to_owned()), "On the background, reset the view"),
            (self.key_for(&GameCommand::RandomizeMaybe.into()), "Randomize; twice in mid-game"),
            (self.key_for(&GameCommand::PracticeMaybe.into()), "Practice mode; twice in mid-game"),
        ];
        gestures.map(|(chord, meaning)| HelpLine::new(chord, meaning)).into()
    }

    /// The lines that no fixed text describes: moves, several commands, and commands with no topic.
    fn own_lines(&self) -> Vec<HelpLine> {
        let topics = SECTIONS.iter().flat_map(|(_, topics)| *topics).map(|(actions, _)| *actions);
        let described: Vec<Command> = topics.chain([GESTURES]).flat_map(commands).collect();
        let is_described = |command: &Command| described.contains(command);
        let is_own =
            |line: &&Binding| line.actions.len() > 1 || !line.actions.iter().all(is_described);
        let line =
            |line: &Binding| Some(HelpLine::new([self.chord(line)?], &describe(&line.actions)));
        let own = self.lines.iter().filter(is_own);
        own.take(MOST_OWN_LINES).filter_map(line).unique_by(|line| line.meaning.clone()).collect()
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
        let held =
            [0, CONTROL, ALT].map(|extra| line.required | extra).into_iter().find(reaches)?;
        let names = MODIFIER_NAMES.iter().filter(|(bit, _)| held & bit != 0);
        Some(names.map(|(_, name)| *name).chain([name.as_str()]).collect())
    }
}

fn commands(actions: &str) -> impl Iterator<Item = Command> {
    actions.split(' ').filter_map(|action| {
        let (name, argument) = action.trim_end_matches(')').split_once('(').unwrap_or((action, ""));
        Command::parse(name, argument).ok()
    })
}

/// With capitals where keycaps have them, and arrows for their names.
fn as_on_keycap(chord: &str) -> String {
    let (modifiers, name) =
        chord.split_at(chord.trim_end_matches('+').rfind('+').map_or(0, |plus| plus + 1));
    let arrows = [("Up", "↑"), ("Down", "↓"), ("Left", "←"), ("Right", "→"), ("Return", "Enter")];
    let name = arrows.into_iter().find(|(word, _)| *word == name).map_or(name, |(_, sign)| sign);
    let mut letters = name.chars();
    let is_capital = modifiers.is_empty() || name.len() == 1;
    let first =
        letters.next().map(|first| if is_capital { first.to_ascii_uppercase() } else { first });
    modifiers.chars().chain(first).chain(letters).collect()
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

fn describe(commands: &[Command]) -> String {
    let words = |command: &Command| command.to_string().trim_start_matches("Moves ").to_owned();
    let text = commands.iter().map(words).join(" ");
    match text.char_indices().nth(LONGEST_MEANING) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
