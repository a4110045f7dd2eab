//! Text that is being edited, with the keys of a shell.

use std::cell::{Cell, RefCell};
use std::ops::Range;

use xkeysym::key;

use super::text::{Align, Pen};
use super::ui::{Behaviour, Ui};
use crate::draw::scene::{Point, Rect};
use crate::draw::text::is_right_to_left;
use crate::input::Key;

/// In bytes; several times the facelets of the largest cube.
const LONGEST: usize = 1 << 20;
/// In bytes; more than a field shows. Only the cursor's block and its neighbours are laid out.
const BLOCK: usize = 4096;

#[derive(Debug, Default)]
pub struct TextField {
    text: String,
    /// Both in bytes. What lies between them is selected.
    cursor: usize,
    anchor: usize,
    /// The first byte in view, and the lines near the cursor, at the last layout.
    first_shown: Cell<usize>,
    lines: RefCell<Vec<Range<usize>>>,
}

impl TextField {
    /// With all of it selected, so that typing replaces it.
    pub fn selecting(text: &str) -> Self {
        Self { text: text.to_owned(), cursor: text.len(), ..Self::default() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn set_text(&mut self, text: &str) {
        *self = Self::selecting(text);
        self.anchor = self.cursor;
    }

    /// `is_selecting` leaves the anchor where it is.
    pub fn move_to(&mut self, index: usize, is_selecting: bool) {
        self.cursor = self.boundary(index);
        if !is_selecting {
            self.anchor = self.cursor;
        }
    }

    /// The last place between characters that is not past a byte.
    fn boundary(&self, index: usize) -> usize {
        (0..=index.min(self.text.len())).rfind(|&at| self.text.is_char_boundary(at)).unwrap_or(0)
    }

    /// Both count characters from 1.
    pub fn go_to(&mut self, line: usize, column: usize) {
        let earlier = self.text.split_inclusive('\n').take(line.saturating_sub(1));
        let start: usize = earlier.map(str::len).sum();
        let before = self.text[start..].chars().take(column.saturating_sub(1));
        self.move_to(start + before.map(char::len_utf8).sum::<usize>(), false);
    }

    pub fn has_several_lines(&self) -> bool {
        self.lines.borrow().len() > 1
    }

    fn selection(&self) -> Range<usize> {
        self.cursor.min(self.anchor)..self.cursor.max(self.anchor)
    }

    pub fn selected(&self) -> &str {
        &self.text[self.selection()]
    }

    pub fn insert(&mut self, text: &str) -> Result<(), String> {
        let selection = self.selection();
        if self.text.len() - selection.len() + text.len() > LONGEST {
            return Err(format!("That is too long: there is room for {} MiB.", LONGEST >> 20));
        }
        self.text.replace_range(selection.clone(), text);
        self.move_to(selection.start + text.len(), false);
        Ok(())
    }

    /// Deletes the selection, or else from the cursor to a place.
    fn delete_to(&mut self, place: usize) {
        if self.selection().is_empty() {
            self.anchor = place;
        }
        let selection = self.selection();
        self.text.replace_range(selection.clone(), "");
        self.move_to(selection.start, false);
    }

    fn word_start(&self) -> usize {
        let before = self.text[..self.cursor].trim_end();
        before.trim_end_matches(|character: char| !character.is_whitespace()).len()
    }

    /// The place so many lines up or down, if there is such a line.
    fn lines_away(&self, by: isize) -> Option<usize> {
        let lines = self.lines.borrow();
        let current = line_of(&lines, self.cursor);
        let other = lines.get(current.checked_add_signed(by)?)?;
        let column = self.cursor.saturating_sub(lines.get(current)?.start);
        Some((other.start + column).min(other.end.saturating_sub(1)).max(other.start))
    }

    /// Whether the key was one for editing. Typed characters are for the caller to insert.
    pub fn edit(&mut self, key: &Key) -> bool {
        let control = |letter| key.modifiers.control() && key.is(&[letter]);
        let (before, after) = self.text.split_at(self.cursor);
        let previous = self.cursor - before.chars().next_back().map_or(0, char::len_utf8);
        let next = self.cursor + after.chars().next().map_or(0, char::len_utf8);
        let mut arrows = [[key::Left, key::KP_Left], [key::Right, key::KP_Right]];
        if is_right_to_left(&self.text[self.near_cursor()]) {
            arrows.reverse();
        }
        let moves = [
            (key.is(&arrows[0]) || control(key::b), Some(previous)),
            (key.is(&arrows[1]) || control(key::f), Some(next)),
            (key.is(&[key::Home, key::KP_Home]) || control(key::a), Some(0)),
            (key.is(&[key::End, key::KP_End]) || control(key::e), Some(self.text.len())),
            (key.is(&[key::Up, key::KP_Up]), self.lines_away(-1)),
            (key.is(&[key::Down, key::KP_Down]), self.lines_away(1)),
        ];
        let deletions = [
            (control(key::w) || control(key::BackSpace), Some(self.word_start())),
            (key.is(&[key::BackSpace]) || control(key::h), Some(previous)),
            (control(key::u), Some(0)),
            (key.is(&[key::Delete, key::KP_Delete]) || control(key::d), Some(next)),
            (control(key::k), Some(self.text.len())),
        ];
        let meant = |(is_meant, place): (bool, Option<usize>)| place.filter(|_| is_meant);
        if let Some(place) = moves.into_iter().find_map(meant) {
            self.move_to(place, key.modifiers.shift());
        } else if let Some(place) = deletions.into_iter().find_map(meant) {
            self.delete_to(place);
        } else {
            return false;
        }
        true
    }

    fn near_cursor(&self) -> Range<usize> {
        let block = self.cursor / BLOCK;
        self.boundary(block.saturating_sub(1) * BLOCK)..self.boundary((block + 2) * BLOCK)
    }

    fn wrapped<C: Clone + PartialEq>(&self, ui: &Ui<C>, width: i32) -> Vec<Range<usize>> {
        let Range { start, end } = self.near_cursor();
        let mut lines =
            ui.fonts.wrap(&self.text[start..end], ui.text_pen().font, width - ui.em(1.4));
        lines.iter_mut().for_each(|line| *line = start + line.start..start + line.end);
        if self.text.is_empty() || (end == self.text.len() && self.text.ends_with('\n')) {
            lines.push(self.text.len()..self.text.len());
        }
        lines
    }

    /// The height that shows all of it, or so many lines.
    pub fn height<C: Clone + PartialEq>(&self, ui: &Ui<C>, width: i32, most: usize) -> i32 {
        let more = self.wrapped(ui, width).len().min(most.max(1)) as i32 - 1;
        ui.button_height() + more * ui.text_pen().line_height()
    }

    /// `example` shows while there is no text.
    pub fn draw<C: Clone + PartialEq>(
        &self,
        ui: &mut Ui<C>,
        rect: Rect,
        control: C,
        example: &str,
    ) {
        let (skin, pen, has_keys) = (ui.skin, ui.text_pen(), ui.is_focused(&control));
        let rim = if has_keys { skin.accent } else { skin.disabled };
        ui.outlined(
            rect,
            ui.radius(),
            [rim, skin.raised],
            ui.hairline() * (1 + i32::from(has_keys)),
        );
        let mut area = rect.padded(ui.em(0.6), (ui.button_height() - pen.line_height()) / 2);
        if self.text.is_empty() && !skin.is_mono {
            ui.label(area, example, ui.pen(skin.disabled));
        }
        let lines = self.wrapped(ui, rect.width);
        let (shown, current) =
            ((area.height / pen.line_height()).max(1) as usize, line_of(&lines, self.cursor));
        let first = line_of(&lines, self.first_shown.get());
        let first = first.min(current).max((current + 1).saturating_sub(shown));
        self.first_shown.set(lines.get(first).map_or(0, |line| line.start));
        let mut stops = Vec::new();
        for (number, line) in lines.iter().enumerate().skip(first).take(shown) {
            let (row, text) = (area.take_top(pen.line_height()), &self.text[line.clone()]);
            let (align, left) = match is_right_to_left(text) {
                true => (Align::Right, row.right() - ui.width(text, pen)),
                false => (Align::Left, row.x),
            };
            let (spans, on_row) =
                (ui.fonts.spans(text, pen.font), |x: i32| (left + x).max(row.x).min(row.right()));
            // The caret follows the character before it, whichever way that runs.
            let x_of = |index: usize| {
                let before = spans.partition_point(|span| line.start + span.index < index);
                let edge = spans[..before].last().map(|span| span.trailing);
                on_row(edge.or(spans.first().map(|span| span.leading)).unwrap_or(0))
            };
            let end = (number + 1 == lines.len()).then_some(line.end);
            let places = spans.iter().map(|span| line.start + span.index).chain(end);
            stops.extend(
                places.map(|index| (Point::new(x_of(index) as f32, row.centre().y), index)),
            );
            // Where directions mix, a selection is in several parts.
            for span in &spans {
                if has_keys && self.selection().contains(&(line.start + span.index)) {
                    let [one, other] = [span.leading, span.trailing].map(on_row);
                    let part = Rect { x: one.min(other), width: (one - other).abs(), ..row };
                    ui.fill(part, skin.accent.with_alpha(70));
                }
            }
            ui.label(row, text.trim_end(), Pen { align, ..pen });
            if has_keys && number == current {
                ui.fill(Rect { x: x_of(self.cursor), width: ui.hairline(), ..row }, skin.text);
            }
        }
        self.lines.replace(lines);
        ui.region(rect, control, Behaviour::Field(stops));
    }
}

fn line_of(lines: &[Range<usize>], index: usize) -> usize {
    lines.partition_point(|line| line.start <= index).saturating_sub(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Modifiers;

    #[test]
    fn a_full_field_takes_no_more_and_lays_out_only_what_is_near_the_cursor() {
        let mut field = TextField::default();
        field.insert(&"R’ U ".repeat(LONGEST / 7)).unwrap();
        assert_eq!(
            field.insert("R U F").unwrap_err(),
            "That is too long: there is room for 1 MiB."
        );
        for index in (0..LONGEST + BLOCK).step_by(999) {
            field.move_to(index, false);
            let near = field.near_cursor();
            assert!(field.text[near.clone()].len() <= 3 * BLOCK + 2);
            assert!(near.start <= field.cursor.saturating_sub(BLOCK));
            assert!(near.end + 2 >= field.text.len().min(field.cursor + BLOCK));
        }
    }

    #[test]
    fn typing_replaces_the_selection_and_keys_delete_whole_characters_and_words() {
        let mut field = TextField::selecting("guest");
        field.insert("Zoë von Ärger").unwrap();
        field.edit(&Key::typed(key::w, Modifiers(4)));
        assert_eq!(field.text(), "Zoë von ");
        field.go_to(1, 4);
        field.edit(&Key::typed(key::BackSpace, Modifiers(0)));
        field.edit(&Key::typed(key::End, Modifiers(1)));
        field.insert("e").unwrap();
        assert_eq!(field.text(), "Zoe");
    }
}
