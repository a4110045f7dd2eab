//! The bar that says whose contest is shown, and leads to the others.

use super::table::button;
use crate::app::control::Ui;
use crate::app::records::RecordsAction;
use crate::draw::scene::Rect;
use crate::records::{Overview, Venue};

/// Cuts it off the bottom.
pub fn draw(ui: &mut Ui, area: &mut Rect, overview: &Overview) {
    let mut row =
        area.take_bottom(ui.button_height() + ui.em(0.7)).padded(ui.em(0.65), ui.em(0.35));
    ui.rule(&mut area.take_bottom(ui.hairline()));
    let choice = |(number, venue): (usize, &Venue)| {
        let hint = match venue {
            Venue::File(path) => path.to_string_lossy().replace(char::is_control, "?"),
            Venue::Private | Venue::Machine => format!("Show {venue}"),
        };
        let button = button(&venue.label(), RecordsAction::Venue(number));
        button.flat().active(*venue == overview.venue).explained(hint)
    };
    if overview.venues.len() > 1 {
        let buttons: Vec<_> = overview.venues.iter().enumerate().map(choice).collect();
        ui.buttons_left(&mut row, buttons);
    }
    let whose = match (&overview.venue, overview.is_in_use()) {
        (Venue::Private, true) => {
            ["Yours alone. Records ▸ Export my games is for friends.", "Yours alone"]
        }
        (Venue::Private, false) => ["All your games. Nobody else sees this.", "Private"],
        (_, false) => ["Your games do not count here now.", "Only looking"],
        (Venue::Machine, true) => ["Every account here competes in it.", "Shared"],
        (Venue::File(_), true) => ["All who use this file compete in it.", "Shared"],
    };
    let (row, pen) = (row.padded(ui.em(0.65), 0), ui.small_pen());
    let whose = match overview.venues.len() == 1 && overview.venue != Venue::Private {
        true => Some(overview.venue.label()),
        false => whose.into_iter().find(|text| ui.width(text, pen) <= row.width).map(str::to_owned),
    };
    ui.label(row, &whose.unwrap_or_default(), pen);
}
