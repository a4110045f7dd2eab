//! What the menus hold.

use strum::VariantArray;

use super::control::MenuId;
use super::model::Model;
use super::play::{EASY_LEVELS, Lesson};
use super::status::{counted, shape};
use crate::cube::Size;
use crate::input::{
    Command, Copied, GameCommand, KeyLayout, Layout, Page, Scheme, Setting, ShareCommand, Style,
    Theme, TimelineCommand, TutorCommand, ViewCommand, WindowCommand,
};
use crate::solver::{Solver, capitalised};

pub const TITLES: [&str; 8] =
    ["Game", "Edit", "Puzzle", "Solve", "Learn", "Records", "View", "Help"];
/// The delays that the speed slider stops at, slowest first.
pub const DELAYS: [u32; 11] = [50, 36, 26, 20, 14, 10, 8, 6, 4, 2, 0];

const CUBES: [[usize; 3]; 6] = [[2; 3], [3; 3], [4; 3], [5; 3], [6; 3], [7; 3]];
const BLOCKS: [[usize; 3]; 2] = [[2, 3, 2], [3, 2, 3]];

#[derive(Clone, Debug)]
pub struct MenuItem {
    pub label: String,
    /// A second line.
    pub detail: String,
    /// For the status line.
    pub hint: String,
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
    fn new(label: impl Into<String>, kind: ItemKind, hint: &str) -> Self {
        Self {
            label: label.into(),
            detail: String::new(),
            hint: hint.to_owned(),
            kind,
            mark: Mark::None,
        }
    }

    fn detailed(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    fn ticked(self, is_on: bool) -> Self {
        Self { mark: if is_on { Mark::Tick } else { Mark::None }, ..self }
    }

    fn chosen(self, is_chosen: bool) -> Self {
        Self { mark: if is_chosen { Mark::Dot } else { Mark::None }, ..self }
    }
}

fn item(label: impl Into<String>, command: impl Into<Command>, hint: &str) -> MenuItem {
    MenuItem::new(label, ItemKind::Command(command.into()), hint)
}

fn submenu(label: &str, items: impl Into<Vec<MenuItem>>, hint: &str) -> MenuItem {
    MenuItem::new(label, ItemKind::Submenu(items.into()), hint)
}

fn separator() -> MenuItem {
    MenuItem::new("", ItemKind::Separator, "")
}

pub fn items(id: MenuId, model: &Model) -> Vec<MenuItem> {
    const MENUS: [fn(&Model) -> Vec<MenuItem>; TITLES.len()] =
        [game, edit, puzzle, solve, learn, records, view, help];
    match id {
        MenuId::Bar(index) => MENUS[index](model),
        MenuId::All => {
            TITLES.iter().zip(MENUS).map(|(title, menu)| submenu(title, menu(model), "")).collect()
        }
        MenuId::Sizes => sizes(&[CUBES.as_slice(), &BLOCKS].concat(), model),
    }
}

fn daily() -> MenuItem {
    item("Daily puzzle", GameCommand::Daily, "Today's scramble, the same for everyone")
}

fn game(model: &Model) -> Vec<MenuItem> {
    let easy = EASY_LEVELS.map(|turns| {
        let hint = "Solve it in as few turns as it was mixed with";
        item(counted(turns, "turn"), GameCommand::Shuffle(turns), hint)
    });
    let files = [
        item("Export picture…", Page::Export, "Save the puzzle as a PNG or SVG picture"),
        item("Read rubik.log", ShareCommand::Read, "Open rubik.log in the current folder"),
        item("Save rubik.log", ShareCommand::Write, "Save as rubik.log in the current folder"),
    ];
    vec![
        item("Randomize", GameCommand::Randomize, "Scramble the puzzle and start a game"),
        submenu("Easy game", easy, "A puzzle only a few turns from solved"),
        daily(),
        item("Pause", TimelineCommand::Pause, "Hide the puzzle and stop the clock")
            .ticked(model.active().board().is_paused()),
        item("Clear to solved", GameCommand::Clear, "Start afresh on a solved puzzle"),
        separator(),
        item("Unfinished games…", Page::KeptGames, "Go on with any game that you left"),
        item("Open…", Page::OpenFile, "Choose a saved game"),
        item("Save as…", Page::SaveAs, "Save the game under a name"),
        submenu("More files", files, "A picture of the puzzle, and the quick save"),
        separator(),
        item("Quit", WindowCommand::Quit, "An unfinished game is kept for next time"),
    ]
}

fn edit(_: &Model) -> Vec<MenuItem> {
    let copies = [
        ("The moves", Copied::Moves, "The turns made so far"),
        ("The scramble", Copied::Scramble, "Turns that lead from solved to this game's start"),
        ("The stickers", Copied::Facelets, "As they are now, in letters that solvers read"),
        ("A link", Copied::Link, "The scramble and the moves, for alg.cubing.net"),
    ];
    let copies = copies.map(|(label, what, hint)| item(label, ShareCommand::Copy(what), hint));
    vec![
        item("Undo", TimelineCommand::Undo, "Take back the last move"),
        item("Redo", TimelineCommand::Redo, "Make the next move again"),
        item("Play the moves", TimelineCommand::Play, "Play the moves on the timeline"),
        separator(),
        submenu("Copy", copies, "Put the game on the clipboard"),
        item("Paste", ShareCommand::Paste, "Take moves, stickers, a link or a save"),
        item("Paint stickers…", GameCommand::Paint, "Give any sticker any colour, and play on"),
        item("Type moves…", Page::Prompt, "Type an algorithm, or a cube's stickers"),
    ]
}

fn sizes(sides: &[[usize; 3]], model: &Model) -> Vec<MenuItem> {
    let choice = |size| {
        item(shape(size), GameCommand::Size(size), "Start on a solved puzzle of this size")
            .chosen(size == model.game().size())
    };
    let mut items: Vec<MenuItem> =
        sides.iter().filter_map(|&sides| Size::new(sides).ok()).map(choice).collect();
    let is_other = items.iter().all(|item| item.mark == Mark::None);
    items
        .push(item("Other size…", Page::ChooseSize, "Any block up to 100 a side").chosen(is_other));
    items
}

fn puzzle(model: &Model) -> Vec<MenuItem> {
    let game = model.game();
    let more = vec![
        separator(),
        item("Patterns…", Page::ChoosePattern, "Pretty positions, and the turns that make them"),
        item("Practice mode", GameCommand::TogglePractice, "Switching it clears the puzzle")
            .detailed("Turn freely, for no record")
            .ticked(game.is_practice()),
        item("Orient mode", GameCommand::ToggleOrient, "Switching it clears the puzzle")
            .detailed("Stickers must point the same way")
            .ticked(game.cube().orient()),
    ];
    [sizes(&CUBES, model), more].concat()
}

/// A solver under its title, with whom it is for.
fn method(solver: Solver, command: impl Into<Command>, hint: &str) -> MenuItem {
    item(solver.title(), command, hint).detailed(solver.audience())
}

fn solve(model: &Model) -> Vec<MenuItem> {
    let searches = Solver::ALL.into_iter().filter(|solver| solver.searches());
    let solvers = Solver::methods().into_iter().chain(searches);
    let solvers = solvers.filter(|solver| solver.suits(model.game().puzzle())).map(|solver| {
        method(solver, TutorCommand::Solver(solver), "Solve and hint by this method")
            .chosen(solver == model.active().tutor().chosen_solver())
    });
    vec![
        item("Solve", TutorCommand::Solve, "Watch the puzzle being solved"),
        item("Hint", TutorCommand::Hint, "Show the next move, and why"),
        item("Next move", TutorCommand::Step, "Let the solver make one move"),
        submenu("Method", Vec::from_iter(solvers), "How the puzzle is solved for you"),
        separator(),
        item(
            "Solve a real cube…",
            Page::RealCube,
            "Enter the cube on your desk, and follow the turns",
        ),
        item("Solve to a pattern…", Page::ChooseTarget, "Go from here straight to a pattern"),
    ]
}

fn learn(model: &Model) -> Vec<MenuItem> {
    let (tutor, puzzle) = (model.active().tutor(), model.game().puzzle());
    let lesson = |solver: Solver| {
        let hint = match model.cx.preferences.puzzle_for(solver, puzzle) {
            same if same == puzzle => "Be led through this method, move by move".to_owned(),
            other => format!("Change to the {}, and be led through it", shape(other.size)),
        };
        method(solver, GameCommand::Lesson(solver), &hint)
            .chosen(tutor.lesson() == Lesson::Teaching && solver == tutor.solver())
    };
    let for_each_method = |label, page: fn(Solver) -> Page, hint| {
        let methods = Solver::methods().into_iter().map(|one| method(one, page(one), hint));
        submenu(label, Vec::from_iter(methods), hint)
    };
    let lessons = Vec::from_iter(Solver::methods().into_iter().map(lesson));
    vec![
        item("Learn to solve it", GameCommand::Learn, "Go on with your course")
            .detailed(model.next_chapter()),
        item("Courses…", Page::Courses, "See the path, and how far you have come"),
        separator(),
        submenu("Lesson", lessons, "Be led through one whole solve"),
        for_each_method("Practise a stage", Page::ChooseDrill, "Position after position"),
        for_each_method("Guide", Page::Guide, "Read the whole method, with every case"),
        item("What the letters mean", Page::Notation, "R, U′, F2 and the rest, in pictures"),
        separator(),
        submenu("First colour", first_colours(model), "The colour that a method starts with"),
        item("Close the lesson", TutorCommand::CloseLesson, "Play on by yourself"),
    ]
}

fn first_colours(model: &Model) -> Vec<MenuItem> {
    let chosen = model.settings().first.as_deref().unwrap_or_default();
    let choice = |label: String, name: String, hint| {
        let is_chosen = chosen.eq_ignore_ascii_case(&name);
        item(label, GameCommand::FirstColour(name), hint).chosen(is_chosen)
    };
    let usual = "White in today's methods; in the older ones, whichever is nearest";
    let colours = model.settings().colour_names();
    let colours =
        colours.map(|name| choice(capitalised(&name), name, "Start every method with it"));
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
        item("Review this solve", Page::Review, "Where its turns and its seconds went"),
        separator(),
        daily(),
        item("Player's name…", Page::ChooseName, "The name that your records go under"),
        separator(),
        item("Overall standings", Page::Standings, "Points for everyone's places over all puzzles"),
        item(
            "Watch the record",
            Page::WatchRecord,
            "The shortest game that anyone here has played",
        ),
        separator(),
        item(
            "Export my games…",
            Page::ExportGames,
            "A file that friends open to rank you with them",
        ),
        item(
            "Enter earlier games…",
            Page::EnterGames,
            "Those that you played outside this contest",
        ),
    ]
}

fn view(model: &Model) -> Vec<MenuItem> {
    let settings = model.settings();
    let schemes = [
        (Scheme::Classic, "Classic", "The colours that xrubik has always had"),
        (Scheme::Western, "Today's cubes", "Western: white on top, green in front"),
        (Scheme::Japanese, "Japanese", "With blue opposite white"),
        (Scheme::Contrast, "High contrast", "For red-green colour blindness"),
    ];
    let schemes = schemes.map(|(scheme, label, hint)| {
        item(label, Setting::Scheme(scheme), hint).chosen(scheme == settings.scheme)
    });
    let keys = [
        (KeyLayout::Standard, "Standard", "Letters are commands"),
        (KeyLayout::Speedcubing, "Speedcubing", "Letters turn layers, as in csTimer"),
    ];
    let keys = keys.map(|(keys, label, hint)| {
        item(label, Setting::Keys(keys), hint).chosen(keys == settings.keys)
    });
    let text_sizes =
        [(85, "Small"), (100, "Normal"), (120, "Large"), (150, "Larger")].map(|(size, label)| {
            item(label, Setting::TextSize(size), "The size of all text")
                .chosen(size == settings.text_size)
        });
    let font = item("Font…", Page::ChooseFont, "Choose among the fonts of this machine");
    let text = [text_sizes.as_slice(), &[separator(), font]].concat();
    vec![
        submenu("Window", window(model), "The original look or a modern one, light or dark"),
        submenu("Colours", schemes, "The colours of the stickers"),
        submenu("Text", text, "Its size and font"),
        submenu("Viewpoint", viewpoint(model), "From where the puzzle is seen, and how near"),
        separator(),
        MenuItem::new("Speed", ItemKind::Speed, "How fast layers turn: further right is faster"),
        item("Sound", Setting::Sound, "A click at each turn").ticked(settings.sound),
        submenu("Keys", keys, "What the letter keys do"),
    ]
}

fn window(model: &Model) -> Vec<MenuItem> {
    let settings = model.settings();
    let styles = Style::VARIANTS.iter().map(|&style| {
        item(style.title(), Setting::Style(style), style.description())
            .chosen(model.cx.preferences.has_style(style))
    });
    let theme = |theme, label| {
        item(label, Setting::Theme(theme), "The colours of the window")
            .chosen(theme == settings.theme)
    };
    let is_one = settings.layout == Layout::One;
    let other_layout = Setting::Layout(if is_one { Layout::Two } else { Layout::One });
    let parts = [
        separator(),
        theme(Theme::Light, "Light"),
        theme(Theme::Dark, "Dark"),
        separator(),
        item("One window", other_layout, "Show the unfolded puzzle beside the solid one")
            .ticked(is_one),
        item("Menus and bars", Setting::Menus, "Without them, the status line has the menu")
            .ticked(settings.menus),
    ];
    styles.chain(parts).collect()
}

fn viewpoint(model: &Model) -> Vec<MenuItem> {
    let views = [
        (4, "Top, front, right"),
        (1, "Top, left, front"),
        (0, "Top, left, front, tilted"),
        (3, "From behind and below"),
        (2, "From behind, upside down"),
    ];
    let views = views.map(|(view, label)| {
        item(label, ViewCommand::LookFrom(view), "The faces that the large puzzle shows")
            .chosen(view == model.viewport.view_number())
    });
    let zooms = [
        separator(),
        item("Zoom in", ViewCommand::ZoomIn, "The wheel over the background zooms too"),
        item("Zoom out", ViewCommand::ZoomOut, "See more of the puzzle"),
        item("Reset the view", ViewCommand::ResetView, "So does a double click on the background"),
    ];
    [views.as_slice(), &zooms].concat()
}

fn help(_: &Model) -> Vec<MenuItem> {
    vec![
        item("Welcome", WindowCommand::Welcome, "What there is to do, as at the first start"),
        item("Keys and mouse", Page::Help, "All the ways to turn the puzzle and run the game"),
        item("About xrubik", Page::About, "The version, and who made it possible"),
    ]
}
