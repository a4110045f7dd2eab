//! What the menus hold.

use super::control::MenuId;
use super::model::{Model, shape};
use super::play::Lesson;
use super::status::{capitalized, counted};
use crate::cube::Size;
use crate::input::{Command, Copied, KeyLayout, Layout, Scheme, Theme};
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

fn item(label: impl Into<String>, command: Command, hint: &'static str) -> MenuItem {
    MenuItem::new(label, ItemKind::Command(command), hint)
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
    item("Daily puzzle", Command::Daily, "Today's scramble, the same for everyone")
}

fn game(model: &Model) -> Vec<MenuItem> {
    let easy = [1, 2, 3, 4, 5, 6, 8, 10, 15].map(|turns| {
        item(
            counted(turns, "turn"),
            Command::Shuffle(turns),
            "Solve it in as few turns as it was mixed with",
        )
    });
    let copies = [
        item("The moves", Command::Copy(Copied::Moves), "The turns made so far"),
        item(
            "The scramble",
            Command::Copy(Copied::Scramble),
            "Turns that lead from solved to this game's start",
        ),
        item(
            "The facelets",
            Command::Copy(Copied::Facelets),
            "The stickers as they are now, in letters",
        ),
        item(
            "A link",
            Command::Copy(Copied::Link),
            "The scramble and the moves, for alg.cubing.net",
        ),
    ];
    vec![
        item("Randomize", Command::Randomize, "Scramble the puzzle and start a game"),
        daily(),
        submenu("Easy game", easy, "A puzzle only a few turns from solved"),
        item("Pause", Command::Pause, "Hide the puzzle and stop the clock")
            .ticked(model.play.is_paused()),
        item("Clear", Command::Clear, "Go back to a solved puzzle"),
        item("Bring back", Command::Restore, "Return to the game that you left or wiped last"),
        separator(),
        item("Undo", Command::Undo, "Take back the last move"),
        item("Redo", Command::Redo, "Make the next move again"),
        item("Play the moves", Command::Play, "Play the moves on the timeline"),
        separator(),
        item("Open…", Command::Open, "Choose a saved game"),
        item("Save as…", Command::SaveAs, "Save the game under a name"),
        item("Read rubik.log", Command::Read, "Open rubik.log in the current folder"),
        item("Save rubik.log", Command::Write, "Save the game as rubik.log in the current folder"),
        item("Export picture…", Command::Export, "Save the puzzle as a PNG or SVG picture"),
        separator(),
        submenu("Copy", copies, "Put the game on the clipboard"),
        item("Paste", Command::Paste, "Take moves, stickers, a link or a save from the clipboard"),
        separator(),
        item("Quit", Command::Quit, "An unfinished game is kept for next time"),
    ]
}

fn sizes(model: &Model) -> Vec<MenuItem> {
    let common = [[2; 3], [3; 3], [4; 3], [5; 3], [6; 3], [7; 3], [2, 3, 2], [3, 2, 3]];
    let sizes = common.into_iter().filter_map(|sides| Size::new(sides).ok());
    let choice = |size| {
        item(shape(size), Command::Size(size), "Start on a solved puzzle of this size")
            .chosen(size == model.game().size())
    };
    let mut items: Vec<MenuItem> = sizes.map(choice).collect();
    let is_other = items.iter().all(|item| item.mark == Mark::None);
    items.push(
        item("Other size…", Command::ChooseSize, "Any block up to 100 a side").chosen(is_other),
    );
    items
}

fn puzzle(model: &Model) -> Vec<MenuItem> {
    let game = model.game();
    let more = vec![
        separator(),
        item("Orient mode", Command::Orientize, "Stickers must also point the same way")
            .ticked(game.cube().orient()),
        item("Practice mode", Command::Practice, "Turn freely, for no record")
            .ticked(game.is_practice()),
        separator(),
        item("Patterns…", Command::ChoosePattern, "Pretty positions, and the turns that make them"),
        item("Type moves…", Command::Prompt, "Type or paste an algorithm, or a cube's stickers"),
        item("Copy a real cube…", Command::Paint, "Paint the stickers of a cube in your hands"),
    ];
    [sizes(model), more].concat()
}

fn solve(model: &Model) -> Vec<MenuItem> {
    let mut items = vec![
        item("Solve", Command::Solve, "Watch the puzzle being solved"),
        item("Hint", Command::Hint, "Show the next move, and why"),
        item("Next move", Command::Step, "Let the solver make one move"),
        item(
            "Solve to a pattern…",
            Command::ChooseTarget,
            "Go from this position straight to a pattern",
        ),
        separator(),
    ];
    items.extend(Solver::suiting(model.game().puzzle()).map(|solver| {
        let choice = item(solver.name(), Command::Solver(solver), "Solve and hint by this method");
        MenuItem { detail: solver.audience(), ..choice.chosen(solver == model.play.solver()) }
    }));
    items
}

fn learn(model: &Model) -> Vec<MenuItem> {
    let is_teaching = model.play.lesson() == Lesson::Teaching;
    let lesson = |solver: Solver| {
        let hint = "Be led through this method, move by move";
        let lesson = item(format!("Lesson: {solver}"), Command::Lesson(solver), hint);
        MenuItem {
            detail: solver.audience(),
            ..lesson.chosen(is_teaching && solver == model.play.solver())
        }
    };
    let methods = || Solver::methods().into_iter();
    let for_each_method = |command: fn(Solver) -> Command, hint| {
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
        submenu("Guide", for_each_method(Command::Guide, guide), guide),
        submenu("Practise a stage", for_each_method(Command::Practise, practise), practise),
        item("Notation", Command::Notation, "What each letter means, in pictures"),
        submenu("First colour", first_colours(model), "The colour that a method starts with"),
        separator(),
        item("Close the lesson", Command::CloseLesson, "Play on by yourself"),
    ]);
    items
}

fn first_colours(model: &Model) -> Vec<MenuItem> {
    let chosen = model.settings().first.as_deref().unwrap_or_default();
    let choice = |label: String, name: String, hint| {
        let is_chosen = chosen.eq_ignore_ascii_case(&name);
        item(label, Command::First(name), hint).chosen(is_chosen)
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
        item("Hall of fame", Command::Scores, "Everyone's best games, to compare and to watch"),
        item("Daily ranking", Command::DailyScores, "Who has solved today's puzzle, and how well"),
        item("Your games", Command::YourGames, "Your attempts, and how you are getting on"),
        separator(),
        daily(),
        item("Player's name…", Command::ChooseName, "The name that your records go under"),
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
        item(label, Command::LookFrom(view), "The faces that the large puzzle shows")
            .chosen(view == model.viewport.view_number())
    });
    let is_one = settings.layout == Layout::One;
    let other_layout = Command::Layout(if is_one { Layout::Two } else { Layout::One });
    let themes = [(Theme::Light, "Light"), (Theme::Dark, "Dark")].map(|(theme, label)| {
        item(label, Command::Theme(theme), "The colours of the window")
            .chosen(theme == settings.theme)
    });
    let schemes = [
        (Scheme::Classic, "Classic", "The colours that xrubik has always had"),
        (Scheme::Western, "Western", "Today's cubes: white on top, green in front"),
        (Scheme::Japanese, "Japanese", "With blue opposite white"),
        (Scheme::Contrast, "High contrast", "For red-green colour blindness"),
    ];
    let schemes = schemes.map(|(scheme, label, hint)| {
        item(label, Command::Scheme(scheme), hint).chosen(scheme == settings.scheme)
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
        item(label, Command::Keys(keys), hint).chosen(keys == settings.keys)
    });
    let text_sizes =
        [(85, "Small"), (100, "Normal"), (120, "Large"), (150, "Larger")].map(|(size, label)| {
            item(label, Command::TextSize(size), "The size of all text")
                .chosen(size == settings.text_size)
        });
    vec![
        submenu("Look from", views, "The corner to see the puzzle from"),
        item("Zoom in", Command::ZoomIn, "The wheel over the background zooms too"),
        item("Zoom out", Command::ZoomOut, "See more of the puzzle"),
        item("Reset the view", Command::ResetView, "So does a double click on the background"),
        separator(),
        item("One window", other_layout, "Show the net beside the solid").ticked(is_one),
        item("Menus and bars", Command::Menus, "Without them, the status line has the menu")
            .ticked(settings.menus),
        submenu("Theme", themes, "The colours of the window"),
        submenu("Colours", schemes, "The colours of the stickers"),
        submenu("Text size", text_sizes, "The size of all text"),
        item("Font…", Command::ChooseFont, "Choose among the fonts of this machine"),
        separator(),
        MenuItem::new("Speed", ItemKind::Speed, "How fast layers turn"),
        item("Sound", Command::Sound, "A click at each turn").ticked(settings.sound),
        submenu("Keys", keys, "What the letter keys do"),
    ]
}

fn help(_: &Model) -> Vec<MenuItem> {
    vec![
        item("Keys and mouse", Command::Help, "All the ways to turn the puzzle and run the game"),
        item("About xrubik", Command::About, "The version, and who made it possible"),
    ]
}
