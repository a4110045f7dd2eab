//! Where things are in the solid's window, at its default size of 650x620.

use super::Game;

/// The light theme's grounds: of the bars, of panels, and of menus and dialogs.
pub const BAR: u32 = 0xf2f3f8;
pub const PANEL: u32 = 0xf9fafd;
pub const RAISED: u32 = 0xffffff;
pub const STAGE: u32 = 0xaeb2c3;

pub const RANDOMIZE: (i16, i16) = (70, 48);
pub const UNDO: (i16, i16) = (185, 48);
/// The ends of the timeline's slider, and the button that steps on.
pub const TIMELINE: [(i16, i16); 2] = [(104, 575), (548, 575)];
pub const NEXT: (i16, i16) = (77, 575);

/// Each menu's title, its left edge, and its items; a dash is a separator.
const MENUS: [(&str, i16, &str); 5] = [
    (
        "Game",
        5,
        "Randomize,Easy game,Daily,Pause,Clear,-,Unfinished,Open,Save as,More files,-,Quit",
    ),
    ("Edit", 67, "Undo,Redo,Play,-,Copy,Paste,Paint,Type moves"),
    ("Puzzle", 113, "2,3,4,5,6,7,Other size,-,Patterns"),
    ("Records", 298, "Hall of fame,Daily ranking,Your games,Review,-,Daily,Name"),
    ("View", 374, "Window,Colours,Text,Viewpoint,-,Speed,Sound,Keys"),
];
/// Each submenu's item, how far to the side of that it opens, and its own items.
const SUBMENUS: [(&str, i16, &str); 4] = [
    ("More files", 220, "Export picture,Read,Save"),
    ("Copy", 220, "Moves,Scramble,Stickers,Link"),
    ("Window", -120, "Original,Modern,-,Light,Dark,-,One window,Menus"),
    ("Colours", -120, "Classic,Western,Japanese,Contrast"),
];

/// How far an item lies below the first.
fn depth(items: &str, item: &str) -> i16 {
    assert!(items.split(',').any(|name| name == item));
    let above = items.split(',').take_while(|name| *name != item);
    above.map(|name| if name == "-" { 9 } else { 26 }).sum()
}

impl Game<'_> {
    pub fn click_at(&self, place: (i16, i16)) {
        self.desk.point_at(self.place(self.solid, place));
        self.desk.click(1);
    }

    /// Clicks a menu's title and then an item, or two as in "Window/Dark".
    pub fn choose(&self, title: &str, path: &str) {
        let (item, inner) = path.split_once('/').unwrap_or((path, ""));
        let (_, left, items) = MENUS.into_iter().find(|(name, ..)| *name == title).unwrap();
        let (x, y) = (left + 50, 47 + depth(items, item));
        self.click_at((left + 25, 15));
        self.click_at((x, y));
        if let Some((_, aside, items)) = SUBMENUS.into_iter().find(|(name, ..)| *name == item) {
            self.click_at((x + aside, y + depth(items, inner)));
        }
    }

    /// The middle of a sticker of a cube in the first view, on the screen: faces 0 to 2 on the
    /// large figure, and the others on the small one.
    pub fn solid_sticker(&self, face: usize, position: usize) -> (i16, i16) {
        let side = self.size()[0];
        let along = |index: usize| (2 * index + 1) as f32 / side as f32 - 1.0;
        let (down, across) = (along(position / side), along(position % side));
        let [x, y, z] = [
            [across, 1.0, down],
            [-1.0, -down, across],
            [across, -down, 1.0],
            [1.0, -down, -across],
            [across, -1.0, -down],
            [across, down, -1.0],
        ][face];
        let ((left, top), radius, mirror) =
            if face < 3 { ((325.0, 301.0), 207.8, 1.0) } else { ((569.4, 449.0), 68.6, -1.0) };
        let scale = radius / 3f32.sqrt();
        let (right, up) = (mirror * (x + z) / 2f32.sqrt(), (2.0 * y + x - z) / 6f32.sqrt());
        self.place(self.solid, ((left + right * scale) as i16, (top - up * scale) as i16))
    }

    /// Waits for a colour in full light or a little shade.
    pub fn await_lit(&self, place: (i16, i16), expected: u32) {
        super::eventually(|| match self.desk.colour(place) {
            seen if is_shade_of(seen, expected) => Ok(()),
            seen => Err(format!("{place:?} is {seen:06x}, no shade of {expected:06x}")),
        });
    }
}

pub fn is_shade_of(seen: u32, colour: u32) -> bool {
    seen.to_be_bytes()
        .into_iter()
        .zip(colour.to_be_bytes())
        .all(|(seen, full)| seen.abs_diff(full) <= 32)
}
