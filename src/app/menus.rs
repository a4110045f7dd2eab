//! What the menus hold.

use super::control::MenuId;
use super::model::Model;
use super::play::Lesson;
use super::status::{capitalized, counted, shape};
use crate::cube::Size;
use crate::input::{
    Command, Copied, GameCommand, KeyLayout, Layout, Page, Scheme, Setting, ShareCommand, Theme,
    TimelineCommand, TutorCommand, ViewCommand, WindowCommand,
};
use crate::solver::Solver;

pub const TITLES: [&str; 7] = ["Game", "Puzzle", "Solve", "Learn", "Records", "View", "Help"];
/// The delays that the speed slider stops at, slowest first.
pub const DELAYS: [u32; 11] = [50, 36, 26, 20, 14, 10, 8, 6, 4, 2, 0];

#[derive(Clone, Debug)]
pub struct MenuItem {
    pub label: String,
    /// A second line.
    pub detail: &'static str,
    /// For the status line.
    pub hint: &'static str,
    pub kind: ItemKind,
    pub mark: Mark,
}

#[derive(Clone, Debug)]
pub enum ItemKind {
    Command(Command),
    Submenu(Vec<MenuItem>),
    Speed,
    Separator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    None,
    /// It is switched on.
    Tick,
    /// It is the one chosen of several.
    Dot,
}

impl MenuItem {
    fn new(label: impl Into<String>, kind: ItemKind, hint: &'static str) -> Self {
        Self { label: label.into(), detail: "", hint, kind, mark: Mark::None }
    }

    fn ticked(self, is_on: bool) -> Self {
        Self { mark: if is_on { Mark::Tick } else { Mark::None }, ..self }
    }

    fn chosen(self, is_chosen: bool) -> Self {
        Self { mark: if is_chosen { Mark::Dot } else { Mark::None }, ..self }
    }
}

fn item(label: impl Into<String>, command: impl Into<Command>, hint: &'static str) -> MenuItem {
    MenuItem::new(label, ItemKind::Command(command.into()), hint)
}

fn submenu(label: &str, items: impl Into<Vec<MenuItem>>, hint: &'static str) -> MenuItem {
    MenuItem::new(label, ItemKind::Submenu(items.into()), hint)
}

fn separator() -> MenuItem {
    MenuItem::new("", ItemKind::Separator, "")
}

pub fn items(id: MenuId, model: &Model) -> Vec<MenuItem> {
    const MENUS: [fn(&Model) -> Vec<MenuItem>; TITLES.len()] =
        [game, puzzle, solve, learn, records, view, help];
    match id {
        MenuId::Bar(index) => MENUS[index](model),
        MenuId::All => {
            TITLES.iter().zip(MENUS).map(|(title, menu)| submenu(title, menu(model), "")).collect()
        }
        MenuId::Sizes => sizes(model),
    }
}

fn daily() -> MenuItem {
    item("Daily puzzle", GameCommand::Daily, "Today's scramble, the same for everyone")
}

fn game(model: &Model) -> Vec<MenuItem> {
    let easy = [1, 2, 3, 4, 5, 6, 8, 10, 15].map(|turns| {
        item(
            counted(turns, "turn"),
            GameCommand::Shuffle(turns),
            "Solve it in as few turns as it was mixed with",
        )
    });
    let copies = [
        item("The moves", ShareCommand::Copy(Copied::Moves), "The turns made so far"),
        item(
            "The scramble",
            ShareCommand::Copy(Copied::Scramble),
            "Turns that lead from solved to this game's start",
        ),
        item(
            "The facelets",
            ShareCommand::Copy(Copied::Facelets),
            "The stickers as they are now, in letters",
        ),
        item(
            "A link",
            ShareCommand::Copy(Copied::Link),
            "The scramble and the moves, for alg.cubing.net",
        ),
    ];
    vec![
        item("Randomize", GameCommand::Randomize, "Scramble the puzzle and start a game"),
        daily(),
        submenu("Easy game", easy, "A puzzle only a few turns from solved"),
        item("Pause", TimelineCommand::Pause, "Hide the puzzle and stop the clock")
            .ticked(model.active().board().is_paused()),
        item("Clear", GameCommand::Clear, "Go back to a solved puzzle"),
        item("Bring back…", Page::KeptGames, "Every game that you left or wiped unfinished"),
        separator(),
        item("Undo", TimelineCommand::Undo, "Take back the last move"),
        item("Redo", TimelineCommand::Redo, "Make the next move again"),
        item("Play the moves", TimelineCommand::Play, "Play the moves on the timeline"),
        separator(),
        item("Open…", Page::OpenFile, "Choose a saved game"),
        item("Save as…", Page::SaveAs, "Save the game under a name"),
        item("Read rubik.log", ShareCommand::Read, "Open rubik.log in the current folder"),
        item(
            "Save rubik.log",
            ShareCommand::Write,
            "Save the game as rubik.log in the current folder",
        ),
        item("Export picture…", Page::Export, "Save the puzzle as a PNG or SVG picture"),
        separator(),
        submenu("Copy", copies, "Put the game on the clipboard"),
        item(
            "Paste",
            ShareCommand::Paste,
            "Take moves, stickers, a link or a save from the clipboard",
        ),
        separator(),
        item("Quit", WindowCommand::Quit, "An unfinished game is kept for next time"),
    ]
}

fn sizes(model: &Model) -> Vec<MenuItem> {
    let common = [[2; 3], [3; 3], [4; 3], [5; 3], [6; 3], [7; 3], [2, 3, 2], [3, 2, 3]];
    let sizes = common.into_iter().filter_map(|sides| Size::new(sides).ok());
    let choice = |size| {
        item(shape(size), GameCommand::Size(size), "Start on a solved puzzle of this size")
            .chosen(size == model.game().size())
    };
    let mut items: Vec<MenuItem> = sizes.map(choice).collect();
    let is_other = items.iter().all(|item| item.mark == Mark::None);
    items
        .push(item("Other size…", Page::ChooseSize, "Any block up to 100 a side").chosen(is_other));
    items
}

fn puzzle(model: &Model) -> Vec<MenuItem> {
    let game = model.game();
    let more = vec![
        separator(),
        item("Orient mode", GameCommand::ToggleOrient, "Stickers must also point the same way")
            .ticked(game.cube().orient()),
        item("Practice mode", GameCommand::TogglePractice, "Turn freely, for no record")
            .ticked(game.is_practice()),
        separator(),
        item("Patterns…", Page::ChoosePattern, "Pretty positions, and the turns that make them"),
        item("Type moves…", Page::Prompt, "Type or paste an algorithm, or a cube's stickers"),
        item("Copy a real cube…", GameCommand::Paint, "Paint the stickers of a cube in your hands"),
    ];
    [sizes(model), more].concat()
}

fn solve(model: &Model) -> Vec<MenuItem> {
    let mut items = vec![
        item("Solve", TutorCommand::Solve, "Watch the puzzle being solved"),
        item("Hint", TutorCommand::Hint, "Show the next move, and why"),
        item("Next move", TutorCommand::Step, "Let the solver make one move"),
        item(
            "Solve to a pattern…",
            Page::ChooseTarget,
            "Go from this position straight to a pattern",
        ),
        item(
            "Solve a real cube…",
            Page::RealCube,
            "Enter the cube on your desk, and follow the turns",
        ),
        separator(),
    ];
    items.extend(Solver::suiting(model.game().puzzle()).map(|solver| {
        let choice =
            item(solver.name(), TutorCommand::Solver(solver), "Solve and hint by this method");
        MenuItem {
            detail: solver.audience(),
            ..choice.chosen(solver == model.active().tutor().solver())
        }
    }));
    items
}

fn learn(model: &Model) -> Vec<MenuItem> {
    let is_teaching = model.active().tutor().lesson() == Lesson::Teaching;
    let lesson = |solver: Solver| {
        let hint = "Be led through this method, move by move";
        let lesson = item(format!("Lesson: {solver}"), GameCommand::Lesson(solver), hint);
        MenuItem {
            detail: solver.audience(),
            ..lesson.chosen(is_teaching && solver == model.active().tutor().solver())
        }
    };
    let methods = || Solver::methods().into_iter();
    let for_each_method = |command: fn(Solver) -> Page, hint| {
        let choice = |solver: Solver| MenuItem {
            detail: solver.audience(),
            ..item(solver.name(), command(solver), hint)
        };
        methods().map(choice).collect::<Vec<_>>()
    };
    let (guide, practise) =
        ("Read the whole method, with every case", "Get position after position for one stage");
    let mut items: Vec<MenuItem> = methods().map(lesson).collect();
    items.extend([
        separator(),
        item(model.next_chapter(), GameCommand::Learn, "Go on with your course"),
        item("Courses…", Page::Courses, "See the path, and how far you have come"),
        submenu("Guide", for_each_method(Page::Guide, guide), guide),
        submenu("Practise a stage", for_each_method(Page::ChooseDrill, practise), practise),
        item("Notation", Page::Notation, "What each letter means, in pictures"),
        submenu("First colour", first_colours(model), "The colour that a method starts with"),
        separator(),
        item("Close the lesson", TutorCommand::CloseLesson, "Play on by yourself"),
    ]);
    items
}

fn first_colours(model: &Model) -> Vec<MenuItem> {
    let chosen = model.settings().first.as_deref().unwrap_or_default();
    let choice = |label: String, name: String, hint| {
        let is_chosen = chosen.eq_ignore_ascii_case(&name);
        item(label, GameCommand::FirstColour(name), hint).chosen(is_chosen)
    };
    let usual = "White for beginner and cfop; the other methods take whichever is nearest";
    let colours = model.settings().colour_names();
    let colours =
        colours.map(|name| choice(capitalized(&name), name, "Start every method with it"));
    [choice("The method's own".to_owned(), String::new(), usual)]
        .into_iter()
        .chain(colours)
        .collect()
}

fn records(_: &Model) -> Vec<MenuItem> {
    vec![
        item("Hall of fame", Page::HallOfFame, "Everyone's best games, to compare and to watch"),
        item("Daily ranking", Page::DailyRanking, "Who has solved today's puzzle, and how well"),
        item("Your games", Page::YourGames, "Your attempts, and how you are getting on"),
        separator(),
        daily(),
        item("Player's name…", Page::ChooseName, "The name that your records go under"),
    ]
}

fn view(model: &Model) -> Vec<MenuItem> {
    let settings = model.settings();
    let views = [
        (4, "Top, front and right"),
        (1, "Top, left and front"),
        (0, "The same, leaning"),
        (3, "Right, bottom and back"),
        (2, "The same, leaning over"),
    ];
    let views = views.map(|(view, label)| {
        item(label, ViewCommand::LookFrom(view), "The faces that the large puzzle shows")
            .chosen(view == model.viewport.view_number())
    });
    let is_one = settings.layout == Layout::One;
    let other_layout = Setting::Layout(if is_one { Layout::Two } else { Layout::One });
    let themes = [(Theme::Light, "Light"), (Theme::Dark, "Dark")].map(|(theme, label)| {
        item(label, Setting::Theme(theme), "The colours of the window")
            .chosen(theme == settings.theme)
    });
    let schemes = [
        (Scheme::Classic, "Classic", "The colours that xrubik has always had"),
        (Scheme::Western, "Western", "Today's cubes: white on top, green in front"),
        (Scheme::Japanese, "Japanese", "With blue opposite white"),
        (Scheme::Contrast, "High contrast", "For red-green colour blindness"),
    ];
    let schemes = schemes.map(|(scheme, label, hint)| {
        item(label, Setting::Scheme(scheme), hint).chosen(scheme == settings.scheme)
    });
    let keys = [
        (KeyLayout::Standard, "Standard", "Letters are commands"),
        (
            KeyLayout::Speedcubing,
            "Speedcubing",
            "Letters turn layers, as in csTimer; with Ctrl they are commands",
        ),
    ];
    let keys = keys.map(|(keys, label, hint)| {
        item(label, Setting::Keys(keys), hint).chosen(keys == settings.keys)
    });
    let text_sizes =
        [(85, "Small"), (100, "Normal"), (120, "Large"), (150, "Larger")].map(|(size, label)| {
            item(label, Setting::TextSize(size), "The size of all text")
                .chosen(size == settings.text_size)
        });
    vec![
        submenu("Look from", views, "The corner to see the puzzle from"),
        item("Zoom in", ViewCommand::ZoomIn, "The wheel over the background zooms too"),
        item("Zoom out", ViewCommand::ZoomOut, "See more of the puzzle"),
        item("Reset the view", ViewCommand::ResetView, "So does a double click on the background"),
        separator(),
        item("One window", other_layout, "Show the net beside the solid").ticked(is_one),
        item("Menus and bars", Setting::Menus, "Without them, the status line has the menu")
            .ticked(settings.menus),
        submenu("Theme", themes, "The colours of the window"),
        submenu("Colours", schemes, "The colours of the stickers"),
        submenu("Text size", text_sizes, "The size of all text"),
        item("Font…", Page::ChooseFont, "Choose among the fonts of this machine"),
        separator(),
        MenuItem::new("Speed", ItemKind::Speed, "How fast layers turn"),
        item("Sound", Setting::Sound, "A click at each turn").ticked(settings.sound),
        submenu("Keys", keys, "What the letter keys do"),
    ]
}

fn help(_: &Model) -> Vec<MenuItem> {
    vec![
        item("Keys and mouse", Page::Help, "All the ways to turn the puzzle and run the game"),
        item("About xrubik", Page::About, "The version, and who made it possible"),
    ]
}
