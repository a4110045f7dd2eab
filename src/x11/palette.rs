//! The colour and the pixel of every ink.

use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::{ConnectionExt, VisualClass};

use super::{Error, Server};
use crate::config::colour::{self, Rgb};
use crate::config::{ColourSetting, Settings};
use crate::cube::Face;
use crate::view::Ink;

const BLACK: Rgb = Rgb([0; 3]);
const WHITE: Rgb = Rgb([0xffff; 3]);

#[derive(Clone, Copy, Debug)]
pub struct Colour {
    pub ink: Ink,
    pub rgb: Rgb,
    pub pixel: u32,
}

pub struct Palette {
    pub colours: Vec<Colour>,
    /// As asked for, or because the screen has no colours to give.
    pub mono: bool,
    /// The initial of each face's colour.
    pub letters: [char; 6],
}

impl Palette {
    pub fn new(
        server: &Server,
        settings: &Settings,
        warnings: &mut Vec<String>,
    ) -> Result<Self, Error> {
        let wanted =
            [&settings.foreground, &settings.background, &settings.piece_border, &settings.frame];
        let wanted: Vec<&ColourSetting> = wanted.into_iter().chain(&settings.faces).collect();
        let found = look_up(server, &wanted, warnings)?;
        let letters =
            Face::ALL.map(|face| initial(found[4 + face.index()].0).unwrap_or(face.letter()));
        let mut rgbs: Vec<Rgb> = found.iter().map(|&(_, rgb)| rgb).collect();
        for face in (0..6).filter(|&face| !settings.faces[face].is_set) {
            rgbs[4 + face] = settings.scheme.colours()[face].1;
        }
        let is_grey =
            matches!(server.visual_class(), VisualClass::STATIC_GRAY | VisualClass::GRAY_SCALE);
        let mut mono = settings.mono || is_grey;
        let (mut colours, is_exact) = allocate(server, inks(settings, &rgbs, mono))?;
        if !is_exact && !mono {
            warnings.push("the colour map is full; drawing as with -mono".to_owned());
            mono = true;
            colours = allocate(server, inks(settings, &rgbs, mono))?.0;
        }
        Ok(Self { colours, mono, letters })
    }

    pub fn index(&self, ink: Ink) -> usize {
        self.colours.iter().position(|colour| colour.ink == ink).expect("the palette has every ink")
    }

    pub fn colour(&self, ink: Ink) -> Colour {
        self.colours[self.index(ink)]
    }
}

/// A colour given in numbers has no name, and so no initial.
fn initial(spelling: &str) -> Option<char> {
    spelling.chars().next().filter(|first| first.is_ascii_alphabetic() && !spelling.contains(':'))
}

/// The spelling that worked and its colour, for each setting, in one round trip.
fn look_up<'a>(
    server: &Server,
    wanted: &[&'a ColourSetting],
    warnings: &mut Vec<String>,
) -> Result<Vec<(&'a str, Rgb)>, Error> {
    let ask = |spelling: &str| {
        let name = &spelling.as_bytes()[..spelling.len().min(255)];
        server.connection.lookup_color(server.screen().default_colormap, name)
    };
    let mut cookies = Vec::new();
    for setting in wanted {
        cookies.push(match colour::parse(&setting.spelling) {
            Some(rgb) => Ok(rgb),
            None => Err(ask(&setting.spelling)?),
        });
    }
    let exact = |reply: x11rb::protocol::xproto::LookupColorReply| {
        Rgb([reply.exact_red, reply.exact_green, reply.exact_blue])
    };
    let mut found = Vec::new();
    for (ColourSetting { resource, spelling, default, .. }, cookie) in wanted.iter().zip(cookies) {
        found.push(match cookie.or_else(|cookie| cookie.reply().map(exact)) {
            Ok(rgb) => (spelling.as_str(), rgb),
            Err(ReplyError::X11Error(_)) => {
                warnings.push(format!(
                    "{resource}: color name {spelling:?} is not defined; using {default}"
                ));
                match colour::parse(default) {
                    Some(rgb) => (*default, rgb),
                    None => (*default, exact(ask(default)?.reply()?)),
                }
            }
            Err(lost) => return Err(lost.into()),
        });
    }
    Ok(found)
}

/// `found` is foreground, background, border, frame and the six faces.
fn inks(settings: &Settings, found: &[Rgb], mono: bool) -> Vec<(Ink, Rgb)> {
    let (foreground, background) =
        if settings.reverse_video { (found[1], found[0]) } else { (found[0], found[1]) };
    let (border, frame) = (found[2], found[3]);
    // The original writes Front and Back in the border's colour, which vanishes on a dark ground.
    let is_stock = (foreground, settings.reverse_video) == (BLACK, false);
    let rgb = |hex: u32| Rgb([16, 8, 0].map(|shift| ((hex >> shift) & 0xff) as u16 * 0x101));
    let faces = Face::ALL.map(|face| (Ink::Face(face), found[4 + face.index()], foreground));
    // Each ink in colour, and in mono.
    let table = [
        (Ink::Background, background, background),
        (Ink::Foreground, foreground, foreground),
        (Ink::Border, border, foreground),
        (Ink::Frame, frame, foreground),
        (Ink::Label, if is_stock { border } else { foreground }, foreground),
        (Ink::Dark, rgb(0x14161c), foreground),
        (Ink::Light, WHITE, background),
        (Ink::Mark, rgb(0xff2bd6), foreground),
        (Ink::Panel, rgb(0x232733), foreground),
        (Ink::Text, rgb(0xf2f3f7), background),
        (Ink::Faint, rgb(0xa3a9bd), background),
        (Ink::Accent, rgb(0xffd75e), background),
        (Ink::Alert, rgb(0xff9087), background),
    ];
    table
        .into_iter()
        .chain(faces)
        .map(|(ink, colour, grey)| (ink, if mono { grey } else { colour }))
        .collect()
}

/// Also says whether every colour could be had; black or white stands in for one that could not.
fn allocate(server: &Server, inks: Vec<(Ink, Rgb)>) -> Result<(Vec<Colour>, bool), Error> {
    let screen = server.screen();
    let ask = |&(_, Rgb([red, green, blue])): &(Ink, Rgb)| {
        server.connection.alloc_color(screen.default_colormap, red, green, blue)
    };
    let cookies = inks.iter().map(ask).collect::<Result<Vec<_>, _>>()?;
    let (mut colours, mut is_exact) = (Vec::new(), true);
    for ((ink, rgb), cookie) in inks.into_iter().zip(cookies) {
        let pixel = match cookie.reply() {
            Ok(reply) => reply.pixel,
            Err(ReplyError::X11Error(_)) => {
                is_exact = false;
                if rgb.0[1] < 0x8000 { screen.black_pixel } else { screen.white_pixel }
            }
            Err(lost) => return Err(lost.into()),
        };
        colours.push(Colour { ink, rgb, pixel });
    }
    Ok((colours, is_exact))
}
