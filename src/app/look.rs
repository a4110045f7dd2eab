//! From the theme, the scheme and the user's colours and font to what is drawn with.

use super::events::LoadedFont;
use crate::config::Settings;
use crate::cube::{CubeColours, StickerColour};
use crate::draw::scene::{Colour, Rect};
use crate::draw::text::Fonts;
use crate::draw::view::Palette;
use crate::draw::widgets::Skin;
use crate::input::{Scheme, Style, Theme};

/// At 96 dots an inch: the size of text, and of the solid's window when it opens.
const TEXT_SIZE: f32 = 14.0;
pub const WINDOW_SIZE: [f32; 2] = [650.0, 620.0];

/// What the X edge has found out about the screen, and about the colours that were asked for.
#[derive(Debug, Default)]
pub struct Screen {
    /// Its dots an inch, over 96.
    pub scale: f32,
    /// As asked for, or because it has no colours to give.
    pub is_mono: bool,
    pub low_bandwidth: bool,
    pub foreground: Option<Colour>,
    pub background: Option<Colour>,
    pub border: Option<Colour>,
    pub frame: Option<Colour>,
    /// Each with its letter.
    pub faces: [Option<(Colour, char)>; 6],
}

pub struct Look {
    pub screen: Screen,
    pub palette: Palette,
    pub skin: Skin,
    pub fonts: Fonts,
    /// The size that the font's name gave.
    font_size: Option<f32>,
}

impl Look {
    pub fn new(screen: Screen, fonts: Fonts, settings: &Settings) -> Self {
        let (palette, skin) = screen.colours(settings, settings.real_colours);
        Self { screen, palette, skin, fonts, font_size: None }
    }

    pub fn recolour(&mut self, settings: &Settings) {
        (self.palette, self.skin) = self.screen.colours(settings, settings.real_colours);
    }

    /// For a picture of a game that is not in play, and may have colours of its own.
    pub fn palette_for(&self, real: Option<CubeColours>, settings: &Settings) -> Palette {
        self.screen.colours(settings, real).0
    }

    /// For a picture of a style.
    pub fn palette_in(&self, style: Style) -> Palette {
        if self.palette.is_mono {
            return self.palette.clone();
        }
        let [background, _, body] = theme_colours(style.theme());
        let faces = style.scheme().colours().map(|(_, rgb)| Colour::from_wide(rgb.0));
        Palette { background, body, faces, ..self.palette.clone() }
    }

    pub fn set_font(&mut self, font: LoadedFont) {
        self.fonts.set_family(font.family);
        self.font_size = font.size;
    }

    /// In pixels. Text grows somewhat with a large window, and gives way a little in a small one.
    pub fn text_size(&self, window: Rect, settings: &Settings) -> f32 {
        let (scale, [width, height]) = (self.screen.scale, WINDOW_SIZE);
        let room = (window.width as f32 / width).min(window.height as f32 / height) / scale;
        let growth = if room < 1.0 { (0.62 + 0.45 * room).min(1.0) } else { 0.7 + 0.3 * room };
        let size = self.font_size.unwrap_or(TEXT_SIZE * scale * growth.clamp(0.85, 1.4));
        (size * f32::from(settings.text_size) / 100.0).round().clamp(4.0, 120.0)
    }

    /// How far the pointer can wander, in pixels, without meaning anything by it.
    pub fn slack(&self) -> f32 {
        4.0 * self.screen.scale
    }
}

/// The background, the foreground and the puzzle's plastic.
fn theme_colours(theme: Theme) -> [Colour; 3] {
    match theme {
        Theme::Light => [0xaeb2c3, 0x000000, 0x1d1f26].map(Colour::hex),
        Theme::Dark => [0x2b303d, 0xeef0f6, 0x0b0c10].map(Colour::hex),
    }
}

/// Whoever needs high contrast keeps it on a real cube.
fn shade_of(colour: StickerColour, scheme: Scheme) -> Colour {
    let usual = if scheme == Scheme::Contrast { scheme } else { Scheme::Western }.colours();
    let rare = [0x3a3c44, 0xff7eb6, 0x8a45c4].map(Colour::hex);
    [&usual.map(|(_, rgb)| Colour::from_wide(rgb.0))[..], &rare].concat()[colour as usize]
}

impl Screen {
    fn colours(&self, settings: &Settings, real: Option<CubeColours>) -> (Palette, Skin) {
        let theme_skin = match settings.theme {
            Theme::Light => Skin::light(),
            Theme::Dark => Skin::dark(),
        };
        let [background, foreground, body] = theme_colours(settings.theme);
        let mut background = self.background.unwrap_or(background);
        let mut foreground = self.foreground.unwrap_or(foreground);
        if settings.reverse_video {
            (background, foreground) = (foreground, background);
        }
        let is_chosen = self.foreground.is_some() || settings.reverse_video;
        let skin = Skin::tinted(background, is_chosen.then_some(foreground));
        let skin = if is_chosen || self.background.is_some() { skin } else { theme_skin };
        if foreground.contrast(background) < 3.0 {
            foreground = background.opposite();
        }
        let border = self.border.unwrap_or(Colour::hex(0x404040));
        // The original writes Front and Back in the border's colour, which needs a light ground.
        let is_border_readable = !is_chosen && border.contrast(background) >= 4.5;
        let faces: [(Colour, char); 6] = std::array::from_fn(|face| {
            if let Some(real) = real {
                return (shade_of(real.0[face], settings.scheme), real.0[face].letter());
            }
            let (name, rgb) = settings.scheme.colours()[face];
            self.faces[face]
                .filter(|_| settings.faces[face].is_set)
                .unwrap_or((Colour::from_wide(rgb.0), name.chars().next().unwrap_or('?')))
        });
        let or_mono = |colour| if self.is_mono { foreground } else { colour };
        let palette = Palette {
            is_mono: self.is_mono,
            background,
            foreground,
            border: or_mono(border),
            body: or_mono(self.border.unwrap_or(body)),
            frame: or_mono(self.frame.unwrap_or(Colour::hex(0x00ffff))),
            label: or_mono(if is_border_readable { border } else { foreground }),
            faces: faces.map(|(colour, _)| or_mono(colour)),
            letters: faces.map(|(_, letter)| letter),
        };
        (palette, if self.is_mono { Skin::mono(background, foreground) } else { skin })
    }

    /// For the icon, and for a window's background before it is first painted.
    pub fn palette(&self, settings: &Settings) -> Palette {
        self.colours(settings, settings.real_colours).0
    }
}
