//! Core fonts, at the screen's scale.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, Font, QueryFontReply};

use super::{Error, Server};
use crate::config::Settings;
use crate::view::Metrics;

/// The label font and the small one. The `font` resource sets both.
pub fn open(
    server: &Server,
    settings: &Settings,
    warnings: &mut Vec<String>,
) -> Result<[(Font, Metrics); 2], Error> {
    if let Some(name) = &settings.font {
        match open_named(server, name)? {
            Some(font) => return Ok([font.clone(), font]),
            None => warnings.push(format!("font: cannot open {name:?}; using the default")),
        }
    }
    let [label, small] = default_names(server.scale(settings));
    Ok([first_of(server, label)?, first_of(server, small)?])
}

/// Bitmap fonts scale well only by whole factors, so each scale has its nearest stock font.
fn default_names(scale: f32) -> [String; 2] {
    let whole = scale.round() as u32;
    let scaled = |weight, pixels: u32, width: u32| {
        format!(
            "-misc-fixed-{weight}-r-normal--{}-*-*-*-c-{}-iso8859-1",
            pixels * whole,
            10 * width * whole
        )
    };
    match scale {
        ..1.2 => ["9x15bold", "7x13"].map(String::from),
        ..1.4 => ["-misc-fixed-bold-r-normal--18-*-*-*-c-90-iso8859-1", "9x15"].map(String::from),
        ..1.9 => ["12x24", "10x20"].map(String::from),
        _ => [scaled("bold", 15, 9), scaled("medium", 13, 7)],
    }
}

/// Every server has `fixed`.
fn first_of(server: &Server, name: String) -> Result<(Font, Metrics), Error> {
    match open_named(server, &name)? {
        Some(font) => Ok(font),
        None => query(server, "fixed"),
    }
}

fn open_named(server: &Server, name: &str) -> Result<Option<(Font, Metrics)>, Error> {
    match query(server, name) {
        Err(Error::X11Error(_)) => Ok(None),
        other => other.map(Some),
    }
}

fn query(server: &Server, name: &str) -> Result<(Font, Metrics), Error> {
    let connection = &server.connection;
    let font = connection.generate_id()?;
    connection.open_font(font, &name.as_bytes()[..name.len().min(1024)])?.ignore_error();
    let reply = connection.query_font(font)?.reply();
    Ok((font, metrics(&reply?)))
}

fn metrics(reply: &QueryFontReply) -> Metrics {
    let width = |code: usize| {
        let info = code
            .checked_sub(reply.min_char_or_byte2.into())
            .and_then(|index| reply.char_infos.get(index));
        info.unwrap_or(&reply.max_bounds).character_width
    };
    Metrics {
        ascent: reply.font_ascent.into(),
        descent: reply.font_descent.into(),
        widths: std::array::from_fn(width),
    }
}
