//! Finds the end of moves in quotes, where the closing quote may look like a prime.

use super::cursor::TextCursor;

/// Takes a quotation, and returns a cursor over its inside. In a list, `closer` is the bracket that
/// ends the list. `Some(None)` is a quote that is never closed.
pub fn quotation<'a>(
    cursor: &mut TextCursor<'a>,
    closer: Option<char>,
) -> Option<Option<TextCursor<'a>>> {
    let closing_quotes = cursor.take_as(|opening| match opening {
        '"' | '“' | '”' | '„' => Some("\"”“"),
        '«' | '»' => Some("»«"),
        '\'' => Some("'"),
        _ => None,
    })?;
    let inside = *cursor;
    loop {
        let before = *cursor;
        let Some(next) = cursor.take() else { return Some(None) };
        if closing_quotes.contains(next) && (next != '\'' || ends_item(*cursor, closer)) {
            return Some(Some(inside.up_to(before)));
        }
    }
}

/// An apostrophe is a closing quote if only the next item, or the end, comes after it.
fn ends_item(mut ahead: TextCursor, closer: Option<char>) -> bool {
    let start = ahead.offset();
    while ahead.eat(" \n,;.") {}
    match ahead.peek() {
        None | Some('#' | '/') => true,
        Some('\'' | '"') => ahead.offset() > start,
        next => next == closer,
    }
}
