use strum::VariantArray;
use xkeysym::key;

use super::*;
use crate::cube::Random;
use crate::input::{
    GameCommand, HandCommand, Page, Setting, TimelineCommand, ViewCommand, WindowCommand,
};

fn standard() -> Bindings {
    Bindings::new(KeyLayout::Standard)
}

fn with(table: &str) -> Bindings {
    let mut bindings = standard();
    assert_eq!(bindings.merge(table), [""; 0]);
    bindings
}

impl Bindings {
    fn key(&self, keysym: u32, held: u16) -> &[Command] {
        self.lookup(Trigger::Key(keysym), Modifiers(held))
    }

    fn click(&self, button: u8, clicks: u8) -> &[Command] {
        self.lookup(Trigger::Press { button, clicks }, Modifiers(0))
    }

    fn help_text(&self) -> String {
        let lines = self.help().into_iter().flat_map(|section| section.lines);
        lines.map(|line| format!("{} = {}\n", line.keys.join(" "), line.meaning)).collect()
    }
}

/// What has a menu item and no key.
const MENU_ONLY: &[&str] = &[
    "Learn",
    "Courses",
    "RealCube",
    "Welcome",
    "WelcomeAtStart",
    "CloseWelcome",
    "CloseResult",
    "Menus",
    "Font",
    "UserName",
    "About",
    "Daily",
    "DailyScores",
    "YourGames",
    "Standings",
    "WatchRecord",
    "ExportGames",
    "EnterGames",
    "Review",
    "ChooseFont",
    "ChooseName",
    "ChooseSize",
    "KeptGames",
    "CloseLesson",
    "TakeBack",
    "WhichPiece",
    "WhichCase",
    "WhichMove",
    "Why",
    "Notation",
    "First",
    "ChooseCase",
    "NextDrill",
    "EndDrill",
    "Export",
    "ChoosePattern",
    "ChooseTarget",
];

const UNDO: Command = Command::Timeline(TimelineCommand::Undo);
const REDO: Command = Command::Timeline(TimelineCommand::Redo);
const QUIT: Command = Command::Window(WindowCommand::Quit);

fn moves(text: &str) -> Command {
    HandCommand::Moves(text.to_owned()).into()
}

#[test]
fn the_built_in_tables_have_no_faults_and_reach_every_action() {
    for table in [STANDARD, SPEEDCUBING] {
        assert_eq!(syntax::parse(table).faults, [""; 0]);
    }
    for &layout in KeyLayout::VARIANTS {
        let bindings = Bindings::new(layout);
        let plain = Command::names()
            .filter(|name| !MENU_ONLY.contains(name))
            .filter_map(|name| Command::parse(name, "").ok());
        let is_keyless = |action: &Command| match action.to_string().as_str() {
            "Deeper" | "Shallower" | "NextScramble" => layout == KeyLayout::Standard,
            name => matches!(name, "Enter" | "Leave"),
        };
        for action in plain.filter(|action| !is_keyless(action)) {
            assert!(bindings.key_for(&action).is_some(), "{action:?} in {layout:?}");
        }
        assert_eq!(bindings.lookup(Trigger::Enter, Modifiers(0)), [ViewCommand::Enter.into()]);
        assert_eq!(bindings.lookup(Trigger::Leave, Modifiers(0)), [ViewCommand::Leave.into()]);
    }
}

#[test]
fn letters_match_in_either_case_and_unlisted_modifiers_are_ignored() {
    let bindings = standard();
    assert_eq!(bindings.key(key::Z, SHIFT), [GameCommand::Randomize.into()]);
    assert_eq!(
        bindings.key(key::x, CONTROL | ALT | LOCK | NUM_LOCK),
        [GameCommand::IncrementX.into()]
    );
    assert_eq!(bindings.key(key::c, 0), [GameCommand::Clear.into()]);
    assert_eq!(bindings.key(key::c, CONTROL | NUM_LOCK), [QUIT]);
    assert_eq!(bindings.key(key::at, ALT_GR), [Setting::Sound.into()]);
    assert_eq!(bindings.key(key::_2, SHIFT), []);
    assert_eq!(with("<Key>Cyrillic_ya: Undo()").key(key::Cyrillic_YA, SHIFT), [UNDO]);
}

#[test]
fn the_keypad_works_with_num_lock_on_or_off() {
    let bindings = standard();
    for (on, off, action) in [
        (key::KP_1, key::KP_End, HandCommand::MoveBl.into()),
        (key::KP_2, key::KP_Down, HandCommand::MoveBottom.into()),
        (key::KP_3, key::KP_Next, HandCommand::MoveBr.into()),
        (key::KP_4, key::KP_Left, HandCommand::MoveLeft.into()),
        (key::KP_5, key::KP_Begin, HandCommand::MoveCw.into()),
        (key::KP_6, key::KP_Right, HandCommand::MoveRight.into()),
        (key::KP_7, key::KP_Home, HandCommand::MoveTl.into()),
        (key::KP_8, key::KP_Up, HandCommand::MoveTop.into()),
        (key::KP_9, key::KP_Prior, HandCommand::MoveTr.into()),
    ] {
        assert_eq!(bindings.key(on, NUM_LOCK), bindings.key(off, 0));
        assert_eq!(bindings.key(off, 0), [action]);
    }
}

#[test]
fn a_double_click_does_its_own_action_alone_where_it_has_one() {
    let bindings = standard();
    assert_eq!(bindings.click(3, 1), [GameCommand::RandomizeMaybe.into()]);
    assert_eq!(bindings.click(3, 2), [GameCommand::Randomize2.into()]);
    assert_eq!(bindings.click(3, 5), [GameCommand::Randomize2.into()]);
    assert_eq!(bindings.click(4, 5), [HandCommand::MoveTop.into()]);
    let bindings = with("<Btn1Down>(2): Undo()\n<Btn1Down>: Redo()");
    assert_eq!([1, 2, 3].map(|clicks| bindings.click(1, clicks)), [[REDO], [UNDO], [REDO]]);
}

#[test]
fn the_directive_decides_which_table_wins() {
    let outcome = |directive| {
        let bindings = with(&format!("{directive} <Key>z: Undo()\n<Key>a: Redo()"));
        [key::z, key::a, key::q].map(|keysym| bindings.key(keysym, 0).first().cloned())
    };
    assert_eq!(outcome("#override"), [Some(UNDO), Some(REDO), Some(QUIT)]);
    assert_eq!(
        outcome("#augment\n"),
        [Some(GameCommand::Randomize.into()), Some(REDO), Some(QUIT)]
    );
    assert_eq!(outcome("#replace"), [Some(UNDO), Some(REDO), None]);
    assert_eq!(outcome(""), outcome("#replace"));
}

#[test]
fn modifiers_are_required_forbidden_or_exclusive() {
    let locks = LOCK | NUM_LOCK;
    for (line, keysym, matching, failing) in [
        ("Ctrl Shift<Key>a", key::a, CONTROL | SHIFT | ALT, CONTROL),
        ("Meta~Shift <Key> a", key::a, ALT, ALT | SHIFT),
        ("<Ctrl>a", key::a, CONTROL, 0),
        ("!Ctrl<Key>a", key::a, CONTROL | locks, CONTROL | SHIFT),
        ("None<KeyPress>a", key::a, locks, SUPER),
        ("!:<Key>A", key::A, SHIFT, SHIFT | CONTROL),
        ("Button1<Key>a", key::a, 0x100, 0x200),
    ] {
        let bindings = with(&format!("{line}: Undo()"));
        assert_eq!(bindings.key(keysym, matching), [UNDO], "{line}");
        assert_eq!(bindings.key(keysym, failing), [], "{line}");
    }
    let bindings = with(":<Key>a: Undo()\n:<Key>A: Redo()");
    assert_eq!([bindings.key(key::a, 0), bindings.key(key::A, SHIFT)], [[UNDO], [REDO]]);
}

#[test]
fn keys_and_buttons_have_many_spellings() {
    for (detail, keysym) in [
        ("0x2E", key::period),
        ("97", key::a),
        ("0141", key::a),
        ("7", key::_7),
        ("3270_Enter", key::_3270_Enter),
        (",", key::comma),
        (":", key::colon),
        ("\\:", key::colon),
        ("(", key::parenleft),
        ("<", key::less),
        (">", key::greater),
        ("ö", key::odiaeresis),
        ("U20AC", key::EuroSign),
        ("Page_Up", key::Prior),
        ("R5", key::F25),
        ("XF86Back", key::XF86_Back),
        ("", key::F7),
    ] {
        assert_eq!(with(&format!("<Key>{detail}: Undo()")).key(keysym, 0), [UNDO], "{detail}");
    }
    for event in ["<Btn8Down>", "<BtnDown>8", "<ButtonPress> Button8", "<BtnDown>"] {
        assert_eq!(with(&format!("{event}: Undo()")).click(8, 1), [UNDO], "{event}");
    }
}

#[test]
fn a_line_has_any_number_of_actions() {
    let bindings = with("#override <Key>a: Clear() Moves(\"(R U)2 [F, M]\")Moves(x,y')\n<Key>z:");
    assert_eq!(
        bindings.key(key::a, 0),
        [GameCommand::Clear.into(), moves("(R U)2 [F, M]"), moves("x y'")]
    );
    assert_eq!(bindings.key(key::z, 0), []);
}

#[test]
fn a_bad_line_is_named_and_the_rest_is_used() {
    for (line, cause) in [
        ("<Key>a: Explode()", "\"Explode\" is not an action"),
        ("<Key>Nokey: Undo()", "\"Nokey\" is not a keysym"),
        ("Cmd<Key>a: Undo()", "\"Cmd\" is not a modifier"),
        ("<Motion>: Undo()", "<Motion> is not an event"),
        ("<Btn1Down>,<Btn1Up>: Undo()", "sequences"),
        ("<Btn1Up>(2): Undo()", "count"),
        ("<Key>a: Undo", "lacks its"),
        ("<Key>a: Moves(\"R)", "closing quote"),
        ("<Key>a: Moves()", "turns nothing"),
        ("<Key>a: Moves(\"R Q\")", "Q"),
    ] {
        let mut bindings = standard();
        let faults = bindings.merge(&format!("{line}\n<Key>osfUp: MoveTop()\n<Key>j: Redo()"));
        let [fault] = &faults[..] else { panic!("{faults:?}") };
        let said = fault.strip_prefix(&format!("{line:?}")).unwrap();
        assert!(said.contains(cause), "{fault}");
        assert_eq!((bindings.key(key::j, 0), bindings.key(key::a, 0)), (&[REDO][..], &[][..]));
    }
}

#[test]
fn a_table_that_went_wrong_leaves_the_game_playable() {
    for table in ["nonsense", "#overide <Key>a: Undo()"] {
        let mut bindings = standard();
        assert_eq!(bindings.merge(table).len(), 1);
        assert_eq!(bindings.key(key::q, 0), [QUIT]);
    }
}

#[test]
fn no_text_panics_the_parser_or_the_help() {
    let pieces =
        "<Key> <Btn1Down> < > ( ) (2+) : : \\ \" , ! ~ # \n é ’ R 0x U Ctrl Moves(\" Undo()";
    let pieces: Vec<&str> = pieces.split(' ').collect();
    let mut random = Random::from_seed(1);
    let mut bindings = standard();
    for _ in 0..20_000 {
        let start = ["#override ", "#override <Key>"][random.below(2)].to_owned();
        let length = random.below(8);
        bindings
            .merge(&(0..length).fold(start, |text, _| text + pieces[random.below(pieces.len())]));
    }
    assert!(bindings.lines.len() > standard().lines.len());
    assert!(bindings.help_text().contains(" = Quit\n") || bindings.key_for(&QUIT).is_none());
}

#[test]
fn speedcubing_turns_faces_as_cstimer_does() {
    let bindings = Bindings::new(KeyLayout::Speedcubing);
    let turns = "R R' U U' F F' L L' D D' B B' Rw Rw' y y'".split(' ');
    for (letter, turn) in "ikjfhgdeslwoum;a".chars().zip(turns) {
        assert_eq!(bindings.key(letter.into(), LOCK), [moves(turn)], "{letter}");
    }
    assert_eq!(bindings.key_for(&GameCommand::Randomize.into()).unwrap(), "Alt+z");
    assert_eq!(bindings.key(key::c, CONTROL), [QUIT]);
}

/// A key with what it types first, then what it would type unshifted.
fn pressed(meanings: &str, place: char, held: u16) -> Key {
    let symbols: Vec<u32> = meanings.chars().map(u32::from).collect();
    let typed = Key::typed(symbols[0], Modifiers(held));
    Key { symbols, place: Some(place.into()), ..typed }
}

#[test]
fn a_colon_makes_a_line_match_only_what_the_key_types() {
    let bindings = with("#override :<Key>a: Undo()\n:<Key>J: Redo()\n:<Key>I:");
    assert_eq!(bindings.for_key(&pressed("a", 'a', 0)), [UNDO]);
    assert_eq!(bindings.for_key(&pressed("Aa", 'a', SHIFT)), []);
    assert_eq!(bindings.for_key(&pressed("Ii", 'i', SHIFT)), []);
    assert_eq!(bindings.for_key(&pressed("i", 'i', 0)), [GameCommand::Increment.into()]);
    let locked = |letter: char| Key {
        exact_symbols: vec![letter.to_ascii_uppercase().into()],
        ..Key::typed(letter.into(), Modifiers(LOCK))
    };
    assert_eq!(bindings.for_key(&locked('j')), [REDO]);
    assert_eq!(bindings.for_key(&locked('a')), []);
}

#[test]
fn speedcubing_goes_by_place_and_everything_else_by_symbol() {
    let mut bindings = Bindings::new(KeyLayout::Speedcubing);
    bindings.merge("#override <Key>t: Undo()");
    for (meanings, place, held, expected) in [
        ("c", 'i', 0, vec![moves("R")]),
        ("Cc", 'i', SHIFT, vec![moves("R")]),
        ("c", 'i', CONTROL, vec![QUIT]),
        ("t", 'k', 0, vec![UNDO]),
        (":", '.', 0, vec![moves("M'")]),
        ("?,", 'm', SHIFT, vec![Page::Help.into()]),
        ("(", '5', 0, vec![moves("M")]),
        ("z", '[', 0, vec![]),
    ] {
        assert_eq!(bindings.for_key(&pressed(meanings, place, held)), expected, "{meanings}");
    }
    assert_eq!(standard().for_key(&pressed("c", 'i', 0)), [GameCommand::Clear.into()]);
}

#[test]
fn a_look_up_among_ten_thousand_lines_tries_only_a_few() {
    let line = |number| format!("<Key>{:#x}: Undo()\n<Key>a: Redo()\n", 0x100_4e00 + number);
    let bindings = with(&(0..5000).map(line).collect::<String>());
    assert_eq!((bindings.key(0x100_4e07, 0), bindings.key(key::a, 0)), (&[UNDO][..], &[REDO][..]));
    assert!(bindings.index.get().unwrap().values().all(|lines| lines.len() == 1));
}

#[test]
fn no_stray_key_wipes_or_forfeits_a_speedcubers_game() {
    let bindings = Bindings::new(KeyLayout::Speedcubing);
    for keysym in (0x20..=0xff).chain(0xff00..=0xffff) {
        for action in [0, SHIFT].into_iter().flat_map(|held| bindings.key(keysym, held)) {
            // The last acts only when no game is under way.
            let names = "Help Hide Pause Prompt Speed Slow Sound Deeper Shallower Menu Open SaveAs \
                         Paste Play ZoomIn ZoomOut ResetView NextScramble";
            let name = action.to_string();
            let harmless = name.starts_with("Move") || names.split(' ').any(|one| one == name);
            assert!(harmless, "{action:?} on {keysym:#x}");
        }
    }
}

#[test]
fn the_help_follows_the_bindings_in_force() {
    assert!(standard().help_text().contains("\nU Ctrl+Z = Undo\nE Ctrl+Y = Redo\n"));
    assert_eq!(standard().key_for(&Page::Help.into()).unwrap(), "?");

    let changed = with("#override <Key>?: Undo()\n<Key>e:\n<Key>F5: Clear() Moves(\"R’\")");
    assert_eq!(changed.key_for(&Page::Help.into()).unwrap(), "F1");
    assert_eq!(changed.key_for(&REDO).unwrap(), "Ctrl+y");
    assert!(changed.help_text().contains("\nF5 = Clear R’\n"));
    assert!(changed.help_text().contains("\n? = Undo\n"));

    assert_eq!(with("Ctrl<Key>q: Quit()").help_text(), "Ctrl+Q = Quit\n");
    let speedcubing = Bindings::new(KeyLayout::Speedcubing).help_text();
    assert!(speedcubing.contains("\nI = R\nK = R'\n"), "{speedcubing}");
}

#[test]
fn the_usual_shortcuts_do_what_they_do_everywhere_in_both_layouts() {
    let shortcuts = [
        ('z', CONTROL, "Undo"),
        ('Z', CONTROL | SHIFT, "Redo"),
        ('y', CONTROL, "Redo"),
        ('s', CONTROL, "Write"),
        ('S', CONTROL | SHIFT, "SaveAs"),
        ('o', CONTROL, "Open"),
        ('v', CONTROL, "Paste"),
        ('c', CONTROL, "Quit"),
        ('s', ALT, "Solve"),
    ];
    for bindings in [standard(), Bindings::new(KeyLayout::Speedcubing)] {
        for (letter, held, action) in shortcuts {
            assert_eq!(bindings.key(letter.into(), held), [Command::parse(action, "").unwrap()]);
        }
    }
}

#[test]
fn the_help_tells_apart_actions_that_differ_only_in_their_argument() {
    let bindings = with("<Key>F6: Drill(1)\n<Key>F7: Drill(2)\n<Key>F8: Guide(cfop) First(red)");
    for line in ["F6 = Drill 1", "F7 = Drill 2", "F8 = Guide cfop First red"] {
        assert!(bindings.help_text().contains(line), "{line}");
    }
}
