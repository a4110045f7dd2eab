//! The interface's icons, which are drawn as glyphs.

use zeno::{Cap, Command, Join, PathData, Stroke, Style, Transform};

use super::glyph::Glyph;
use super::outlines::rasterize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Shuffle,
    Undo,
    Redo,
    Bulb,
    Wand,
    Play,
    Pause,
    Previous,
    Next,
    Tick,
    Ticked,
    Unticked,
    Dot,
    Left,
    Right,
    Down,
    Close,
    Menu,
    Folder,
    File,
    Up,
    Cup,
}

impl Icon {
    /// An SVG path on a square of 16, and whether it is filled rather than stroked.
    fn path(self) -> (&'static str, bool) {
        match self {
            Self::Shuffle => (
                "M1.5 4.5H3C7.5 4.5 6.5 11.5 11 11.5H14M1.5 11.5H3C7.5 11.5 6.5 4.5 11 4.5H14\
                 M12.2 2.3L14.5 4.5L12.2 6.7M12.2 9.3L14.5 11.5L12.2 13.7",
                false,
            ),
            Self::Undo => ("M2.5 6H9.8C14.7 6 14.7 13 9.8 13H6M5.5 3L2.5 6L5.5 9", false),
            Self::Redo => ("M13.5 6H6.2C1.3 6 1.3 13 6.2 13H10M10.5 3L13.5 6L10.5 9", false),
            Self::Bulb => (
                "M6 11.5C6 9.3 3.6 8.8 3.6 6C3.6 0.4 12.4 0.4 12.4 6C12.4 8.8 10 9.3 10 11.5Z\
                 M6.6 14.3H9.4",
                false,
            ),
            Self::Wand => {
                ("M8 1.6L13.7 4.8V11.2L8 14.4L2.3 11.2V4.8ZM2.3 4.8L8 8L13.7 4.8M8 8V14.4", false)
            }
            Self::Play => ("M4 2L14 8L4 14Z", true),
            Self::Pause => ("M3 2H7V14H3ZM9 2H13V14H9Z", true),
            Self::Previous => ("M3 3H5V13H3ZM13 3V13L5 8Z", true),
            Self::Next => ("M11 3H13V13H11ZM3 3L11 8L3 13Z", true),
            Self::Tick => ("M3 8.5L6.5 12L13 4.5", false),
            Self::Ticked => ("M2 2H14V14H2ZM4.8 8.2L7.2 10.6L11.3 5.5", false),
            Self::Unticked => ("M2 2H14V14H2Z", false),
            Self::Dot => ("M8 4.5A3.5 3.5 0 0 1 8 11.5A3.5 3.5 0 0 1 8 4.5Z", true),
            Self::Left => ("M9.5 4L5.5 8L9.5 12", false),
            Self::Right => ("M6.5 4L10.5 8L6.5 12", false),
            Self::Down => ("M4 6.5L8 10.5L12 6.5", false),
            Self::Close => ("M4 4L12 12M12 4L4 12", false),
            Self::Menu => ("M2.5 4H13.5M2.5 8H13.5M2.5 12H13.5", false),
            Self::Folder => ("M1 3H6.5L8 5H15V14H1Z", true),
            Self::File => ("M3.5 1.8H9L12.5 5.3V14.2H3.5ZM8.7 2V5.6H12.3", false),
            Self::Cup => (
                "M4.5 2H11.5V6.5C11.5 11 4.5 11 4.5 6.5ZM4.5 3.5H1.8C1.8 6.5 3 7.3 4.7 7.6\
                 M11.5 3.5H14.2C14.2 6.5 13 7.3 11.3 7.6M8 10V14M5 14H11",
                false,
            ),
            Self::Up => ("M8 13.5V3M3.5 7.5L8 3L12.5 7.5", false),
        }
    }

    /// It fills a square that stands on the baseline.
    pub(super) fn glyph(self, pixels: u16) -> Glyph {
        let ((path, is_filled), side) = (self.path(), f32::from(pixels));
        let placing = Transform::scale(side / 16.0, side / 16.0).then_translate(0.0, -side);
        let path: Vec<Command> = path.commands().map(|part| part.transform(&placing)).collect();
        let mut stroke = Stroke::new((side / 10.5).max(1.2));
        stroke.cap(Cap::Round).join(Join::Round);
        let style = if is_filled { Style::default() } else { stroke.into() };
        Glyph { advance: pixels.into(), ..rasterize(&path, style) }
    }
}
