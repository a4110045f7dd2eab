//! Xt's translation tables: one line is `[modifiers] <Event>[(count)] [detail] : Action() ...`.

use std::ops::RangeInclusive;

use super::{ALT, ALT_GR, Binding, CONTROL, Event, LOCK, MOD3, NUM_LOCK, SHIFT, SUPER, keysym};
use crate::input::Command;

/// How a table meets the bindings that are already there.
#[derive(Clone, Copy)]
pub enum Merge {
    Replace,
    Override,
    Augment,
}

pub struct TranslationTable {
    pub merge: Merge,
    pub bindings: Vec<Binding>,
    pub faults: Vec<String>,
}

pub fn parse(text: &str) -> TranslationTable {
    let mut faults = Vec::new();
    let (directive, lines) = match text.trim_start().strip_prefix('#') {
        Some(rest) => leading(rest, |letter| letter.is_ascii_alphabetic()),
        None => ("", text),
    };
    let (merge, lines) = match directive {
        "" => (Merge::Replace, text),
        "replace" => (Merge::Replace, lines),
        "override" => (Merge::Override, lines),
        "augment" => (Merge::Augment, lines),
        _ => {
            faults.push(format!("#{directive} is not #override, #augment or #replace; overriding"));
            (Merge::Override, lines)
        }
    };
    let mut bindings = Vec::new();
    for line in lines.lines().map(str::trim).filter(|line| !is_skipped(line)) {
        match binding(line) {
            Ok(binding) => bindings.push(binding),
            Err(cause) => faults.push(format!("{line:?}: {cause}; line ignored")),
        }
    }
    TranslationTable { merge, bindings, faults }
}

/// Blank, a comment, or for one of Motif's virtual keys, which no keyboard sends.
fn is_skipped(line: &str) -> bool {
    let is_virtual = |(_, detail): (_, &str)| detail.trim_start().starts_with("osf");
    line.is_empty() || line.starts_with("# ") || line.split_once('>').is_some_and(is_virtual)
}

/// Splits after the characters that pass a test.
fn leading(text: &str, passes: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !passes(letter)).unwrap_or(text.len()))
}

fn binding(line: &str) -> Result<Binding, String> {
    let (modifiers, rest) = line.split_once('<').ok_or("there is no <event>")?;
    let (kind, rest) = rest.split_once('>').ok_or("the event lacks its \">\"")?;
    let (clicks, rest) = count(rest.trim_start())?;
    let (detail, rest) = detail(rest.trim_start())?;
    let (mut required, forbidden) = masks(modifiers)?;
    let kind = kind.trim();
    let event = match kind {
        "Key" | "KeyDown" | "KeyPress" => key(detail, modifiers.contains(':'))?,
        "Ctrl" | "Meta" | "Shift" => {
            required |= modifier(kind)?;
            key(detail, modifiers.contains(':'))?
        }
        "Enter" | "EnterWindow" | "EnterNotify" => Event::Enter,
        "Leave" | "LeaveWindow" | "LeaveNotify" => Event::Leave,
        _ => button(kind, detail, clicks.clone())?,
    };
    if clicks.is_some() && !matches!(event, Event::Press { .. }) {
        return Err("only the press of a button can have a count".to_owned());
    }
    Ok(Binding {
        event,
        required,
        forbidden: forbidden & !required,
        actions: actions(rest)?,
        by_place: false,
    })
}

/// `(2)` or `(2+)`, if the text starts with one, and what follows.
fn count(text: &str) -> Result<(Option<RangeInclusive<u8>>, &str), String> {
    let is_count = |inside: &&str| inside.starts_with(|first: char| first.is_ascii_digit());
    let Some(inside) = text.strip_prefix('(').filter(is_count) else { return Ok((None, text)) };
    let malformed = "a count is written as (2) or (2+)";
    let (count, rest) = inside.split_once(')').ok_or(malformed)?;
    let least = count.trim_end_matches('+').parse().ok().filter(|least| *least > 0);
    let least = least.ok_or(malformed)?;
    Ok((Some(least..=if count.ends_with('+') { u8::MAX } else { least }), rest))
}

/// The key or button after the event, and what follows the colon.
fn detail(text: &str) -> Result<(&str, &str), String> {
    if let Some(rest) = text.strip_prefix(':').or(text.strip_prefix("\\:"))
        && let Some(rest) = rest.trim_start().strip_prefix(':')
    {
        return Ok((":", rest));
    }
    let (detail, rest) = text.split_once(':').ok_or("there is no \":\" before the actions")?;
    match detail.trim() {
        detail if detail.contains(',') && detail.contains('<') => {
            Err("sequences of events are not supported".to_owned())
        }
        "\\" => Ok(("\\", rest)),
        detail => Ok((detail.strip_prefix('\\').unwrap_or(detail), rest)),
    }
}

/// The modifiers that must be held, and those that must not.
fn masks(text: &str) -> Result<(u16, u16), String> {
    let (mut required, mut forbidden) = (0, 0);
    let mut exclusive = text.contains('!');
    let words = text.replace(['!', ':'], " ").replace('~', " ~");
    for word in words.split_whitespace() {
        match (word, word.strip_prefix('~')) {
            ("None", _) => exclusive = true,
            ("Any", _) => {}
            (_, Some(name)) => forbidden |= modifier(name)?,
            (name, None) => required |= modifier(name)?,
        }
    }
    if exclusive {
        // After a colon, Shift and AltGr are a part of typing the symbol.
        let typing = if text.contains(':') { 0 } else { SHIFT | ALT_GR };
        forbidden |= CONTROL | ALT | MOD3 | SUPER | typing;
    }
    Ok((required, forbidden))
}

fn modifier(name: &str) -> Result<u16, String> {
    Ok(match name {
        "Shift" | "s" => SHIFT,
        "Lock" | "l" | "@Caps_Lock" => LOCK,
        "Ctrl" | "c" => CONTROL,
        "Mod1" | "Alt" | "a" | "Meta" | "m" => ALT,
        "Mod2" | "@Num_Lock" => NUM_LOCK,
        "Mod3" => MOD3,
        "Mod4" | "Super" | "su" | "Hyper" | "h" => SUPER,
        "Mod5" => ALT_GR,
        _ => match name.strip_prefix("Button").map(str::parse::<u8>) {
            Some(Ok(button @ 1..=5)) => ALT_GR << button,
            _ => return Err(format!("{name:?} is not a modifier")),
        },
    })
}

fn key(detail: &str, exact_case: bool) -> Result<Event, String> {
    if detail.is_empty() {
        return Ok(Event::Key { keysym: None, exact_case });
    }
    let keysym = keysym::parse(detail).ok_or_else(|| format!("{detail:?} is not a keysym"))?;
    let keysym = if exact_case { keysym } else { keysym::lower_case(keysym) };
    Ok(Event::Key { keysym: Some(keysym), exact_case })
}

/// `<Btn1Down>`, `<BtnDown>1` and `<ButtonPress>Button1` are all the same.
fn button(kind: &str, detail: &str, clicks: Option<RangeInclusive<u8>>) -> Result<Event, String> {
    let (number, way) = match kind.strip_prefix("Btn") {
        Some(rest) => leading(rest, |digit| digit.is_ascii_digit()),
        None => ("", kind.strip_prefix("Button").unwrap_or_default()),
    };
    let number = if number.is_empty() { detail.trim_start_matches("Button") } else { number };
    let button = (!number.is_empty()).then(|| number.parse()).transpose();
    let button = button.map_err(|_| format!("{number:?} is not a button"));
    match way {
        "Down" | "Press" => Ok(Event::Press { button: button?, clicks }),
        "Up" | "Release" => Ok(Event::Release { button: button? }),
        _ => Err(format!("<{kind}> is not an event that xrubik acts on")),
    }
}

/// None at all is allowed, and takes a key out of use.
fn actions(mut text: &str) -> Result<Vec<Command>, String> {
    let mut actions = Vec::new();
    while !text.trim().is_empty() {
        let unopened = || format!("{:?} lacks its \"()\"", text.trim());
        let (name, rest) = text.split_once('(').ok_or_else(unopened)?;
        let (parameters, rest) = parameters(rest)?;
        actions.push(Command::parse(name.trim(), &parameters)?);
        text = rest;
    }
    Ok(actions)
}

/// The words up to the closing parenthesis, without their quotes, and what follows it.
fn parameters(text: &str) -> Result<(String, &str), String> {
    let (mut words, mut quoted) = (String::new(), false);
    for (index, letter) in text.char_indices() {
        match letter {
            '"' => quoted = !quoted,
            ')' if !quoted => return Ok((words, &text[index + 1..])),
            ',' if !quoted => words.push(' '),
            _ => words.push(letter),
        }
    }
    Err(format!("a closing {} is missing", if quoted { "quote" } else { "parenthesis" }))
}
