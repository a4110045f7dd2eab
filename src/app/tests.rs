use xkeysym::key;

use super::*;
use crate::config::Modifiers;
use crate::cube::{Cube, Face, Move, Size};
use crate::formats::save::Loaded;
use crate::game::{Aid, Attempt, Log, TimedMove};
use crate::solver::{Solver, Watch};
use crate::view::{Fonts, Point, Shape};

/// The app with a clock of its own, and a solver that answers at once.
struct Player {
    app: App,
    now: Instant,
    pointer: Pointer,
    effects: Vec<Effect>,
}

impl Player {
    fn new(size: &str) -> Self {
        let (now, game) = (Instant::now(), Game::cleared(size.parse().unwrap(), false, true));
        let style = Style {
            mono: false,
            frugal: false,
            letters: ['R', 'Y', 'W', 'G', 'O', 'B'],
            fonts: Fonts::for_tests(),
        };
        let app = App::new(
            &Settings::for_tests(),
            game,
            "amy".to_owned(),
            style,
            Random::from_seed(5),
            now,
        );
        let pointer = Pointer { pane: Pane::Net, at: Point::default() };
        let mut player = Self { app, now, pointer, effects: Vec::new() };
        player.input(Input::Resized { pane: Pane::Net, width: 300, height: 400 });
        player.input(Input::Resized { pane: Pane::Solid, width: 400, height: 400 });
        player
    }

    fn input(&mut self, input: Input) {
        for effect in self.app.handle(input, self.now) {
            match effect {
                Effect::Search { ticket, solver, cube } => {
                    let result = solver.solve(&cube, &Watch::default());
                    self.input(Input::Reply(Reply::Found { ticket, result }));
                }
                Effect::Recall => self.input(Input::Reply(Reply::Recalled(Ok(None)))),
                other => self.effects.push(other),
            }
        }
    }

    fn key_input(&self, symbol: u32, modifiers: u16) -> Input {
        Input::Key(Key::typed(symbol, Modifiers(modifiers)), self.pointer)
    }

    fn key(&mut self, symbol: u32) {
        self.input(self.key_input(symbol, 0));
    }

    fn keys(&mut self, text: &str) {
        for character in text.chars() {
            let symbol = if character == '\n' { key::Return } else { character.into() };
            self.input(self.key_input(symbol, character.is_ascii_uppercase().into()));
        }
    }

    fn point_at(&mut self, spot: Spot) {
        let (row, column) = self.app.game.size().row_and_column(spot);
        let at =
            self.app.net().surfaces()[spot.face.index()].at(column as f32 + 0.5, row as f32 + 0.5);
        self.pointer = Pointer { pane: Pane::Net, at };
    }

    fn click(&mut self, button: u8, millis: u32) {
        let (modifiers, pointer) = (Modifiers::default(), self.pointer);
        self.input(Input::Press { button, modifiers, pointer, millis });
        self.input(Input::Release { button, modifiers, pointer });
    }

    fn make(&mut self, made: Move) {
        self.point_at(made.spot);
        let arrow = [key::Up, key::Right, key::Down, key::Left][made.direction.index()];
        self.input(self.key_input(arrow, if made.whole { 4 } else { 0 }));
    }

    fn twist(&mut self, face: Face, clockwise: bool) {
        self.make(Move::twist(self.app.game.size(), face, clockwise, false));
    }

    fn load(&mut self, log: Log) {
        self.input(Input::Reply(Reply::Loaded(Ok(Loaded { log, warnings: Vec::new() }))));
    }

    fn wait(&mut self, time: Duration) {
        self.now += time;
        self.input(Input::Tick);
    }

    fn title(&self) -> String {
        self.app.title(Pane::Net)
    }

    /// The words in the solid window.
    fn text(&self) -> String {
        let shapes = self.app.frame(Pane::Solid).into_iter().flat_map(|tile| tile.shapes);
        let words = shapes.filter_map(|shape| {
            if let Shape::Text { text, .. } = shape { Some(text.trim().to_owned()) } else { None }
        });
        words.collect::<Vec<String>>().join(" ")
    }

    fn assert_says(&self, words: &str) {
        assert!(self.text().contains(words), "{words:?} is not in {:?}", self.text());
    }
}

#[test]
fn the_mode_and_size_keys_give_the_originals_titles() {
    let mut player = Player::new("2x3x4");
    for (keys, title) in [
        ("", "2x3x4 @ (0/practice) - Welcome"),
        ("u>@s", "2x3x4 @ (0/practice) - Welcome"),
        ("d", "1x2x3 @ (0/practice) - "),
        ("ddd", "1x1x1 @ (0/practice) - "),
        ("p", "1x1x1 @ (0/NEVER noaccess) - Randomize to start"),
        ("z", "1x1x1 @ (0/NEVER noaccess) - "),
        ("IxyyfF", "3x4x2 @ (0/NEVER noaccess) - "),
        ("iii", "6x7x5 @ (0/NOT RECORDED) - "),
    ] {
        player.keys(keys);
        assert_eq!(player.title(), format!("2d: {title}"), "{keys}");
    }
    assert_eq!(player.effects, [Effect::CheckSound]);
}

#[test]
fn outside_practice_only_the_whole_puzzle_turns_before_a_randomize() {
    let mut player = Player::new("3");
    player.keys("po");
    player.twist(Face::Up, true);
    assert!(player.title().ends_with("(0/NEVER noaccess) - Randomize to start"));
    player.make(Move::twist(Size::STANDARD, Face::Up, true, true));
    assert_eq!(player.app.game.log().moves.len(), 1);
}

#[test]
fn solving_in_practice_resets_the_count_which_never_goes_below_zero() {
    let mut player = Player::new("3");
    player.twist(Face::Up, true);
    player.twist(Face::Up, false);
    assert!(player.title().ends_with("(0/practice) - "));
    player.keys("u");
    assert!(player.title().ends_with("(0/practice) - "));
}

#[test]
fn once_a_layer_has_turned_only_a_double_click_randomizes() {
    let mut player = Player::new("3");
    player.twist(Face::Up, true);
    player.keys("u");
    player.click(3, 1000);
    player.click(3, 2000);
    assert!(player.app.game.is_practice());
    player.click(3, 2200);
    assert!(!player.app.game.cube().is_solved());
}

#[test]
fn nothing_wakes_the_program_but_animation_and_a_running_clock() {
    let mut player = Player::new("3");
    player.twist(Face::Up, true);
    assert_eq!(player.app.patience(), Some(FRAME));
    player.wait(Duration::from_millis(201));
    assert_eq!(player.app.patience(), None);
    player.keys("z");
    assert_eq!(player.app.patience(), None);
    player.twist(Face::Up, true);
    player.wait(Duration::from_millis(61_300));
    assert_eq!(player.app.patience(), Some(Duration::from_millis(700)));
    player.assert_says("Time 1:01");
}

#[test]
fn speed_keys_leave_the_solver_running_and_any_other_stops_it() {
    let mut player = Player::new("3");
    player.keys("zs>v@");
    player.key(key::Shift_L);
    assert!(player.app.tutor.is_playing());
    player.keys("c");
    assert!(!player.app.tutor.is_playing() && !player.app.game.cube().is_solved());
    player.keys("sq");
    assert!(player.effects.contains(&Effect::Quit));
}

#[test]
fn a_key_cancels_a_search_and_its_late_answer_is_dropped() {
    let mut player = Player::new("3");
    player.keys("z");
    let Effect::Search { ticket, solver, cube } =
        player.app.handle(player.key_input(key::s, 0), player.now).remove(0)
    else {
        panic!("s did not search");
    };
    player.input(Input::Reply(Reply::Searching { percent: 40 }));
    player.assert_says("Searching with cubist: 40%");
    player.keys("c");
    assert_eq!(player.effects, [Effect::CancelSearch]);
    player.input(Input::Reply(Reply::Found {
        ticket,
        result: solver.solve(&cube, &Watch::default()),
    }));
    player.wait(Duration::from_secs(1));
    assert_eq!((player.app.game.cube(), player.app.game.aid()), (&cube, None));
}

#[test]
fn following_hints_by_hand_reaches_the_solved_cube_with_every_solver() {
    for (size, solver) in [
        ("3", Solver::Cubist),
        ("3", Solver::Gitelson),
        ("3", Solver::Tezel),
        ("4", Solver::Bowen),
        ("3", Solver::Short),
        ("2x3x3", Solver::Short),
    ] {
        let mut player = Player::new(size);
        player.app.tutor = Tutor::new(Some(solver), Some(player.app.game.size()));
        player.keys("z");
        for made in 0.. {
            player.keys("h");
            let Some(hint) = player.app.tutor.hint() else { break };
            assert!(made < 2000, "{solver} goes round in circles");
            // One quarter of one layer at a time, with a slip early on.
            player.make(Move::making(player.app.game.size(), hint).next().unwrap());
            if made == 9 {
                player.twist(Face::Back, true);
            }
        }
        assert!(player.title().ends_with("No cheating amy!!"), "{solver}: {}", player.title());
    }
}

#[test]
fn a_lesson_shows_its_stage_and_steps_back_and_forth() {
    let mut player = Player::new("3");
    player.keys("zmmh");
    player.assert_says("1 of 7: ");
    let (start, first) = (player.text(), player.app.tutor.hint());
    player.keys("     uuuuu");
    assert_eq!((player.text(), player.app.tutor.hint()), (start, first));
    assert_eq!(player.app.game.cube(), player.app.game.start());
    player.key(key::Escape);
    assert!(player.app.tutor.hint().is_none() && !player.effects.contains(&Effect::Iconify));
}

#[test]
fn a_lesson_goes_on_where_it_was_after_a_slip_is_taken_back_or_it_is_reopened() {
    let mut player = Player::new("3");
    player.keys(&format!("zmm{}", " ".repeat(60)));
    let lesson = player.text();
    player.twist(Face::Left, true);
    player.twist(Face::Down, true);
    assert_ne!(player.text(), lesson);
    player.keys("u");
    player.twist(Face::Left, false);
    assert_eq!(player.text(), lesson);
    player.key(key::Escape);
    player.keys("x");
    player.key(key::BackSpace);
    player.keys("h");
    assert_eq!(player.text(), lesson);
}

#[test]
fn a_painting_survives_escape_and_quitting() {
    let mut player = Player::new("3");
    player.keys("bg");
    player.point_at(Spot { face: Face::Up, position: 0 });
    player.click(1, 0);
    player.key(key::Escape);
    player.key(key::BackSpace);
    player.assert_says("G: 8");
    let kept = player.app.unfinished(player.now).pop().unwrap();
    assert_eq!(kept.log.start.stickers()[0].colour, Face::Right);
}

#[test]
fn a_method_that_does_not_fit_names_those_that_do() {
    let mut player = Player::new("4");
    player.app.tutor = Tutor::new(Some(Solver::Tezel), Some(player.app.game.size()));
    player.keys("zs");
    assert!(player.title().ends_with("Auto-solver: tezel does not solve 4x4x4; try short, bowen"));
    assert_eq!(player.app.game.aid(), None);
}

#[test]
fn a_wiped_game_keeps_its_clock_and_survives_a_run_of_stray_keys() {
    let mut player = Player::new("3");
    player.keys("z");
    player.twist(Face::Up, true);
    player.wait(Duration::from_secs(5));
    let game = player.app.game.snapshot(player.now);
    player.keys(&format!("ciiop{}", "z".repeat(30)));
    player.wait(Duration::from_secs(100));
    for _ in 0..20 {
        player.key(key::BackSpace);
    }
    assert_eq!((player.app.game.snapshot(player.now), player.app.game.aid()), (game, None));
    player.wait(Duration::from_secs(1));
    player.assert_says("Time 0:06");
}

#[test]
fn a_game_wiped_just_before_quitting_is_kept_for_the_next_run() {
    let mut player = Player::new("3");
    player.twist(Face::Up, true);
    let game = player.app.game.snapshot(player.now);
    player.keys("zzp");
    assert_eq!(player.app.unfinished(player.now), [game]);
    player.twist(Face::Left, true);
    assert_eq!(player.app.unfinished(player.now), [player.app.game.snapshot(player.now)]);
}

#[test]
fn solving_a_saved_copy_forfeits_the_game_that_it_was_saved_from() {
    let mut player = Player::new("2");
    player.keys("z");
    let log = player.app.game.log();
    player.load(log);
    player.keys("h");
    player.key(key::BackSpace);
    assert_eq!(player.app.game.aid(), Some(Aid::Hint));
}

#[test]
fn solving_a_painted_copy_forfeits_the_game_that_it_was_painted_over() {
    let mut player = Player::new("2");
    player.keys("z");
    player.twist(Face::Up, true);
    player.keys("b\nh");
    player.key(key::BackSpace);
    assert_eq!((player.app.game.count(), player.app.game.aid()), (1, Some(Aid::Painted)));
}

#[test]
fn neither_a_held_r_nor_an_unreadable_file_puts_a_game_out_of_reach() {
    let mut player = Player::new("3");
    player.twist(Face::Up, true);
    let log = player.app.game.log();
    player.twist(Face::Left, true);
    for _ in 0..50 {
        player.load(log.clone());
    }
    (0..20).for_each(|_| player.key(key::BackSpace));
    assert_eq!(player.app.game.count(), 2);
    player.input(Input::Reply(Reply::Recalled(Err("it needs a later xrubik".to_owned()))));
    player.assert_says("needs a later xrubik");
    assert_eq!(player.app.game.count(), 1);
}

#[test]
fn escape_closes_the_panel_of_a_stopped_solver_as_it_says() {
    let mut player = Player::new("3");
    player.keys("zsu");
    player.assert_says("Esc close");
    player.key(key::Escape);
    player.assert_says("no record");
    assert!(player.effects.is_empty());
}

#[test]
fn painting_counts_colours_names_the_fault_and_can_be_cancelled() {
    let mut player = Player::new("3");
    player.keys("b");
    for (colour, face, position) in [("w", Face::Up, 7), ("1", Face::Front, 1)] {
        player.keys(colour);
        player.point_at(Spot { face, position });
        player.click(1, 0);
    }
    player.assert_says("R: 8 Y: 9 W: 8");
    player.keys("z\n");
    player.assert_says("flipped edge");
    assert_eq!(player.app.faulty.len(), 2);
    player.key(key::Escape);
    assert_eq!(player.app.game.cube(), &Cube::solved(Size::STANDARD, false));
    assert!(player.effects.is_empty());
}

#[test]
fn a_drag_in_paint_mode_paints_all_the_stickers_on_its_way() {
    let mut player = Player::new("3");
    player.keys("bg");
    player.point_at(Spot { face: Face::Left, position: 0 });
    player.input(Input::Press {
        button: 1,
        modifiers: Modifiers::default(),
        pointer: player.pointer,
        millis: 0,
    });
    player.point_at(Spot { face: Face::Front, position: 2 });
    player.input(Input::Motion(player.pointer));
    player.assert_says("G: 3");
}

#[test]
fn help_lists_the_keys_and_the_next_key_both_closes_it_and_acts() {
    let mut player = Player::new("3");
    player.assert_says("Press ? for help");
    player.keys("?");
    player.assert_says("undo, redo");
    player.keys("i");
    player.assert_says("4x4x4  practice");
}

#[test]
fn a_win_is_celebrated_and_then_all_is_still() {
    let mut player = Player::new("1x1x2");
    player.keys("z");
    while !player.app.game.cube().is_solved() {
        player.twist(Face::Front, true);
    }
    player.wait(Duration::from_secs(1));
    player.assert_says("Solved! ");
    let celebrating = player.app.frame(Pane::Solid)[0].shapes.len();
    player.wait(CELEBRATION);
    assert!(celebrating > player.app.frame(Pane::Solid)[0].shapes.len());
    assert_eq!(player.app.patience(), None);
}

#[test]
fn a_replay_keeps_the_attempts_pace_and_can_be_paused() {
    let mut player = Player::new("3");
    let made = Move::twist(Size::STANDARD, Face::Up, true, false);
    let timeline = [0, 3000, 9000].map(|millis| TimedMove { made, millis }).to_vec();
    let start = Cube::solved(Size::STANDARD, false).after([made.turn(Size::STANDARD)]);
    let time = Duration::from_secs(9);
    player.app.start_replay(1, Attempt { start, timeline, count: 3, time, seed: None, aid: None });
    player.wait(Duration::from_millis(3999));
    player.assert_says("1 of 3");
    player.wait(Duration::from_millis(1));
    player.keys(" z");
    player.wait(Duration::from_secs(60));
    player.assert_says("2 of 3");
    player.key(key::Right);
    assert!(player.app.game.cube().is_solved() && player.effects.is_empty());
}

#[test]
fn no_run_of_keys_clicks_and_resizes_panics() {
    let mut random = Random::from_seed(9);
    let special = [
        key::Up,
        key::Left,
        key::Home,
        key::End,
        key::Delete,
        key::F12,
        key::Return,
        key::Escape,
        key::Escape,
        key::BackSpace,
    ];
    let symbols: Vec<u32> =
        "zsh  mueetbcpodv?<>RU2'(w".chars().map(u32::from).chain(special).collect();
    for size in ["3", "2", "1x2x3", "1"] {
        let mut player = Player::new(size);
        for millis in 0..1500 {
            let pane = Pane::ALL[random.below(2)];
            let mut coordinate = || random.below(420) as f32 - 10.0;
            player.pointer = Pointer { pane, at: Point::new(coordinate(), coordinate()) };
            let (pointer, modifiers) =
                (player.pointer, Modifiers([0, 0, 0, 1, 4][random.below(5)]));
            let (button, mut side) =
                ([1, 1, 1, 2, 3, 4][random.below(6)], || [1, 30, 400, 400][random.below(4)]);
            let (width, height) = (side(), side());
            player.input(match random.below(12) {
                0 => Input::Press { button, modifiers, pointer, millis: millis * 90 },
                1 => Input::Release { button, modifiers, pointer },
                2 => Input::Motion(pointer),
                3 => Input::Resized { pane, width, height },
                _ => player.key_input(symbols[random.below(symbols.len())], modifiers.0),
            });
            player.wait(Duration::from_millis(90));
            let areas: Vec<Rect> = player.app.frame(pane).iter().map(|tile| tile.area).collect();
            assert_eq!(
                areas.iter().map(|area| area.height).sum::<i32>(),
                player.app.areas[pane as usize].height
            );
            assert_eq!(&player.app.game.log().position(), player.app.game.cube());
        }
    }
}
