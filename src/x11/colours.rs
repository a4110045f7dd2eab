//! Asks the server for the colours that the user has named.

use x11rb::protocol::xproto::ConnectionExt;

use super::{Error, Server, unless_refused};
use crate::app::Screen;
use crate::config::{ColourSetting, Settings, colour};
use crate::cube::Face;
use crate::draw::scene::Colour;

/// A screen with only the colours filled in. A name that the server lacks is as if not given.
pub fn look_up(
    server: &Server,
    settings: &Settings,
    warnings: &mut Vec<String>,
) -> Result<Screen, Error> {
    let wanted =
        [&settings.foreground, &settings.background, &settings.piece_border, &settings.frame];
    let wanted: Vec<&ColourSetting> = wanted.into_iter().chain(&settings.faces).collect();
    // All are asked for before any answer is awaited, which takes one round trip.
    let mut cookies = Vec::new();
    for setting in &wanted {
        let is_name = setting.is_set && colour::parse(&setting.spelling).is_none();
        let name = &setting.spelling.as_bytes()[..setting.spelling.len().min(255)];
        let ask = || server.connection.lookup_color(server.screen().default_colormap, name);
        cookies.push(is_name.then(ask).transpose()?);
    }
    let mut found = Vec::new();
    for (setting, cookie) in wanted.iter().zip(cookies) {
        let rgb = match cookie.map(|cookie| unless_refused(cookie.reply())).transpose()? {
            None => colour::parse(&setting.spelling).filter(|_| setting.is_set).map(|rgb| rgb.0),
            Some(Some(reply)) => Some([reply.exact_red, reply.exact_green, reply.exact_blue]),
            Some(None) => {
                warnings.push(setting.undefined());
                None
            }
        };
        found.push(rgb.map(Colour::from_wide));
    }
    let faces = Face::ALL.map(|face| {
        let letter = initial(&settings.faces[face.index()].spelling).unwrap_or(face.letter());
        found[4 + face.index()].map(|colour| (colour, letter))
    });
    let [foreground, background, border, frame] = [0, 1, 2, 3].map(|index| found[index]);
    Ok(Screen { foreground, background, border, frame, faces, ..Screen::default() })
}

/// A colour given in numbers has no name, and so no initial.
fn initial(spelling: &str) -> Option<char> {
    spelling.chars().next().filter(|first| first.is_ascii_alphabetic() && !spelling.contains(':'))
}
