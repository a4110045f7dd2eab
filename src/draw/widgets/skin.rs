//! The interface's colours.

use crate::draw::scene::Colour;

/// WCAG's least contrast for text, and a little to spare.
const READABLE: f32 = 4.6;

#[derive(Clone, Debug, PartialEq)]
pub struct Skin {
    /// Whether there are only two colours, so that lines must do what shades otherwise would.
    pub is_mono: bool,
    /// The grounds: of the bars, of panels, and of menus, dialogs and fields.
    pub bar: Colour,
    pub panel: Colour,
    pub raised: Colour,
    pub button: Colour,
    pub hovered: Colour,
    pub pressed: Colour,
    pub line: Colour,
    pub text: Colour,
    pub faint: Colour,
    pub disabled: Colour,
    pub accent: Colour,
    pub on_accent: Colour,
    pub alert: Colour,
}

impl Skin {
    pub fn light() -> Self {
        let [bar, panel, raised, text] = [0xf2f3f8, 0xf9fafd, 0xffffff, 0x1b1e27].map(Colour::hex);
        Self::of_grounds([bar, panel, raised], text, (Colour::hex(0x27366b), 0.09))
    }

    pub fn dark() -> Self {
        let [bar, panel, raised, text] = [0x1a1d25, 0x20242e, 0x262b37, 0xeef0f6].map(Colour::hex);
        Self::of_grounds([bar, panel, raised], text, (Colour::hex(0xb4c4f0), 0.16))
    }

    /// In shades of any background. The foreground is used as far as it can be read.
    pub fn tinted(background: Colour, foreground: Option<Colour>) -> Self {
        let ink = background.opposite();
        let grounds = [0.4, 0.5, 0.45].map(|share| background.mixed(ink.opposite(), share));
        Self::of_grounds(grounds, foreground.unwrap_or(ink.mixed(background, 0.08)), (ink, 0.1))
    }

    pub fn mono(background: Colour, foreground: Colour) -> Self {
        Self {
            is_mono: true,
            bar: background,
            panel: background,
            raised: background,
            button: background,
            hovered: foreground,
            pressed: foreground,
            line: foreground,
            text: foreground,
            faint: foreground,
            disabled: foreground.with_alpha(176),
            accent: foreground,
            on_accent: background,
            alert: foreground,
        }
    }

    /// The grounds of buttons lean towards `tint`, by `lean` when they are at rest.
    fn of_grounds(
        [bar, panel, raised]: [Colour; 3],
        text: Colour,
        (tint, lean): (Colour, f32),
    ) -> Self {
        let ink = bar.opposite();
        let [button, hovered, pressed] = [0.0, 0.06, 0.11].map(|more| bar.mixed(tint, lean + more));
        let readable = |colour: Colour, grounds: &[Colour]| {
            let mut shades = (0..=20u8).map(|step| colour.mixed(ink, f32::from(step) / 20.0));
            let is_readable =
                |shade: &Colour| grounds.iter().all(|g| shade.contrast(*g) >= READABLE);
            shades.find(is_readable).unwrap_or(ink)
        };
        let on_all = |colour| readable(colour, &[bar, panel, raised, button]);
        let text = readable(text, &[bar, panel, raised, pressed]);
        let [accent, alert] =
            if ink == Colour::BLACK { [0x2160d0, 0xc22a1e] } else { [0x5ea8ff, 0xff8f85] };
        let accent = on_all(Colour::hex(accent));
        Self {
            is_mono: false,
            bar,
            panel,
            raised,
            button,
            hovered,
            pressed,
            line: bar.mixed(tint, lean + 0.05),
            text,
            faint: on_all(text.mixed(bar, 0.42)),
            disabled: text.mixed(bar, 0.6),
            accent,
            on_accent: accent.opposite(),
            alert: on_all(Colour::hex(alert)),
        }
    }

    /// For text on something that the pointer or the keys have picked out.
    pub fn on_hovered(&self) -> Colour {
        if self.is_mono { self.bar } else { self.text }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Random;

    #[test]
    fn text_can_be_read_whatever_the_background_and_foreground() {
        let mut random = Random::from_seed(2);
        let mut colour = || Colour::hex(random.below(1 << 24) as u32);
        let tinted =
            (0..2000).map(|round| Skin::tinted(colour(), (round % 2 == 0).then(&mut colour)));
        for skin in tinted.chain([Skin::light(), Skin::dark()]) {
            let mut pairs = vec![(skin.on_accent, skin.accent), (skin.text, skin.hovered)];
            for ground in [skin.bar, skin.panel, skin.raised, skin.button] {
                pairs.extend(
                    [skin.text, skin.faint, skin.accent, skin.alert].map(|ink| (ink, ground)),
                );
            }
            assert!(pairs.iter().all(|(ink, ground)| ink.contrast(*ground) >= 4.5), "{skin:?}");
        }
    }
}
