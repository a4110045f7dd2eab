//! A cube on the desk: entered, checked and followed by what the window shows.

use super::player::*;
use crate::app::real_cube::{EditAction, Holding, Moment, RealAction, RealCubeMode};
use crate::cube::{CubeColours, Sticker};
use crate::photos::samples::{Studio, WESTERN};

/// The cube on the desk has the colours of `CubeColours::USUAL`.
const SCRAMBLE: &str = "R U2 F' D L2 B R' U F2 D' L B2 U' R2 F";

fn opened() -> Player {
    let mut player = Player::instant("3");
    player.run(Page::RealCube);
    player
}

fn click(player: &mut Player, edit: EditAction) {
    player.click_on(&Control::Own(Part::Real(RealAction::Edit(edit))));
}

fn moment(player: &Player) -> Option<Moment<'_>> {
    let RealCubeMode::Following(following) = player.model().real_cube.phase() else { return None };
    Some(following.moment(&player.model().play))
}

/// Gives each ringed sticker its colour, and returns the number of clicks.
fn copy(player: &mut Player, cube: &Cube) -> usize {
    let cursor = |player: &Player| match (player.model().real_cube.phase(), moment(player)) {
        (RealCubeMode::Entering(entry), _) => entry.cursor(),
        (_, Some(Moment::Hunt(hunt))) => hunt.cursor(),
        _ => None,
    };
    let mut clicks = 0;
    while let Some(spot) = cursor(player) {
        click(player, EditAction::Colour(cube.sticker(spot).colour));
        clicks += 1;
    }
    clicks
}

fn shown_turn(player: &Player) -> Option<Turn> {
    if let Some(Moment::Turn(leg)) = moment(player) { Some(leg.turn) } else { None }
}

fn follow(player: &mut Player, cube: &mut Cube, most: usize) {
    for _ in 0..most {
        let Some(turn) = shown_turn(player) else { break };
        cube.apply(turn);
        player.keys("x");
    }
}

fn drop_files(player: &mut Player, files: Vec<(String, Vec<u8>)>) {
    let paths = files.iter().map(|(name, _)| name.into()).collect();
    let files = files.into_iter().map(|(name, bytes)| (name.into(), bytes));
    player.disk.contents().files.extend(files);
    player.input(Input::Dropped(Ok(paths)));
}

fn photo(cube: &Cube, face: Face, name: &str) -> (String, Vec<u8>) {
    let colours: Vec<usize> = cube.face(face).iter().map(|one| one.colour.index()).collect();
    let rgb = Studio::PLAIN.shoot(&colours, &WESTERN, face.index() as u64);
    (format!("{name}.png"), Studio::PLAIN.png(&rgb))
}

#[test]
fn a_cube_is_painted_in_few_clicks_and_solved_despite_a_slip() {
    let (mut player, mut cube) = (opened(), position("3", SCRAMBLE));
    player.choose(&["3×3×3"]);
    assert!(copy(&mut player, &cube) <= 42);
    player.choose(&["Solve it"]);
    player.assert_says("Hold it with the green centre facing you and white on top");
    player.choose(&["I am holding it so"]);
    follow(&mut player, &mut cube, 3);
    player.choose(&["Next"]);
    follow(&mut player, &mut cube, 2);
    player.choose(&["My cube looks different"]);
    copy(&mut player, &cube);
    player.assert_says("Turn 4 was missed.");
    player.keys(" ");
    follow(&mut player, &mut cube, 30);
    player.assert_says("Solved!");
    assert!(cube.is_solved());
}

#[test]
fn turns_come_at_the_chosen_pace_until_one_is_taken_back() {
    let mut player = opened();
    player.choose(&["2×2×2"]);
    copy(&mut player, &position("2", SCRAMBLE));
    player.choose(&["Solve it", "Learn a method on it", "I am holding it so", "+", "6 s a turn"]);
    assert_eq!(player.app.next_tick_in(), Some(Duration::from_secs(6)));
    (0..5).for_each(|_| player.wait(Duration::from_secs(3)));
    player.assert_says("Turn 3 of");
    player.key(key::Left);
    player.wait(Duration::from_secs(60));
    player.assert_says("Turn 2 of");
    assert_eq!(player.game().timeline().cursor(), 1);
}

#[test]
fn a_painting_is_undone_kept_and_keeps_its_own_colours() {
    let (mut player, usual) = (opened(), position("2", SCRAMBLE));
    let japanese = [Face::Up, Face::Left, Face::Front, Face::Right, Face::Back, Face::Down];
    let colour = |spot| Sticker::plain(japanese[usual.sticker(spot).colour.index()]);
    let cube = Cube::from_fn(usual.puzzle(), colour);
    player.choose(&["2×2×2"]);
    player.keys("wr");
    player.key(key::BackSpace);
    let mut player = player.killed();
    player.key(key::BackSpace);
    assert_eq!(player.model().play.draft().unwrap().remaining(), [3, 4, 4, 4, 4, 4]);
    click(&mut player, EditAction::Select(Spot { face: Face::Front, position: 0 }));
    copy(&mut player, &cube);
    player.keys("\n");
    let mut player = player.killed();
    player.key(key::BackSpace);
    let names = player.model().settings().colour_names();
    let named = |cube: &Cube, names: &[String; 6]| -> Vec<String> {
        cube.stickers().iter().map(|one| names[one.colour.index()].clone()).collect()
    };
    assert_eq!(named(player.game().cube(), &names), named(&cube, &CubeColours::USUAL.names()));
    // A guide's pictures have each colour on its own face.
    let white = Face::ALL.into_iter().find(|face| names[face.index()] == "white").unwrap();
    assert_eq!(names[white.opposite().index()], "blue");
    player.key(key::Escape);
    player.keys("z");
    assert_eq!(player.model().settings().colour_names()[0], "red");
}

#[test]
fn a_wrong_sticker_is_marked_and_mended() {
    let (mut player, cube) = (opened(), position("3", SCRAMBLE));
    player.choose(&["3×3×3"]);
    copy(&mut player, &cube);
    let spot = Spot { face: Face::Front, position: 0 };
    click(&mut player, EditAction::Select(spot));
    click(&mut player, EditAction::Colour(cube.sticker(spot).colour.opposite()));
    player.assert_says("the marked sticker is");
    player.choose(&["Mend", "Solve it"]);
    assert_eq!(player.game().cube(), &cube);
}

#[test]
fn photos_are_gathered_replaced_and_shown_and_one_finds_a_slip() {
    let (mut player, mut cube) = (Player::new("4"), position("3", SCRAMBLE));
    let mut photos: Vec<_> =
        Face::ALL.map(|face| photo(&cube, face, &face.letter().to_string())).into();
    let last = photos.pop().unwrap();
    drop_files(&mut player, photos);
    player.assert_says("5 of 6 photos");
    drop_files(&mut player, vec![photo(&cube, Face::Up, "again")]);
    player.assert_says("U.png and again.png seem to show the same face");
    drop_files(&mut player, vec![last]);
    player.assert_says("Is this your 3×3×3?");
    let images =
        player.scene().items.into_iter().filter(|one| matches!(one.shape, Shape::Image(..)));
    assert_eq!(images.count(), 6);
    player.choose(&["Solve it", "I am holding it so"]);
    cube.apply(shown_turn(&player).unwrap());
    follow(&mut player, &mut cube, 6);
    for face in Face::ALL {
        if !player.says("Turn 1 was") {
            drop_files(&mut player, vec![photo(&cube, face, "now")]);
        }
    }
    assert_eq!(player.game().cube(), &cube);
}

#[test]
fn a_dropped_file_may_hold_whatever_can_be_pasted() {
    let cube = position("3", "R U");
    let facelets = crate::formats::facelets::write(&cube).unwrap();
    for text in ["R U\n", &facelets, "https://alg.cubing.net/?setup=R_U"] {
        let mut player = Player::instant("3");
        drop_files(&mut player, vec![("a.txt".into(), text.into())]);
        player.watch();
        assert_eq!(player.game().cube(), &cube, "{text}");
    }
    let (mut player, studio) = (Player::new("3"), Studio::PLAIN);
    let grey = studio.png(&vec![128; 3 * studio.width * studio.height]);
    drop_files(&mut player, vec![("wall.png".into(), grey)]);
    player.assert_says("wall.png: no face of a cube was found");
}

/// It is held as the first page asks.
fn following(size: &str) -> (Player, Cube) {
    let (mut player, cube) = (opened(), position(size, SCRAMBLE));
    player.choose(&[&crate::app::status::shape(cube.size())]);
    copy(&mut player, &cube);
    player.choose(&["Solve it", "I am holding it so"]);
    (player, cube)
}

#[test]
fn after_a_slip_the_cube_is_to_be_turned_back_only_if_it_was_turned_to_find_it() {
    let mut told = std::collections::HashSet::new();
    for made in 0..6 {
        let (mut player, mut cube) = following("3");
        follow(&mut player, &mut cube, made);
        player.choose(&["Next", "My cube looks different"]);
        let is_turned = copy(&mut player, &cube) > 9;
        player.assert_says(match is_turned {
            true => "Now turn the whole cube back. Hold it with the green centre facing you",
            false => "was missed. Keep holding the cube as it is.",
        });
        told.insert(is_turned);
        if is_turned {
            player.choose(&["I am holding it so", "My cube looks different"]);
            for spot in cube.size().spots_on(Face::Front) {
                click(&mut player, EditAction::Colour(cube.sticker(spot).colour));
            }
            player.choose(&["Back to the turns"]);
            player.assert_says("Now turn the whole cube back.");
        }
    }
    assert_eq!(told.len(), 2);
}

#[test]
fn after_quitting_by_its_key_every_way_back_leads_on_through_the_turns() {
    let ways: [&[&str]; 3] = [
        &["Help", "Welcome", "Go on"],
        &["Game", "Unfinished games…", "Resume"],
        &["Solve", "Solve a real cube…", "Go on with your last cube"],
    ];
    for way in ways {
        let (mut player, mut cube) = following("3");
        follow(&mut player, &mut cube, 5);
        player.keys("q");
        assert!(player.effects.iter().any(|effect| matches!(effect, Effect::Quit)));
        let mut player = player.restarted();
        player.choose(way);
        player.choose(&["I am holding it so"]);
        follow(&mut player, &mut cube, 30);
        assert!(cube.is_solved(), "{way:?}");
    }
}

#[test]
fn a_cube_that_was_left_in_a_lesson_is_followed_if_that_is_asked_for() {
    let (mut player, _) = following("3");
    player.key(key::Escape);
    player.run(GameCommand::Lesson(Solver::Beginner));
    let mut player = player.restarted();
    player.run(Page::RealCube);
    player.choose(&["Go on with your last cube"]);
    assert!(matches!(moment(&player), Some(Moment::Hold)));
}

#[test]
fn a_position_too_big_for_a_real_cube_comes_back_as_a_plain_game() {
    let (mut player, _) = following("2");
    player.key(key::Escape);
    let big = position("8", "R U");
    let model = player.app.dispatcher.model_mut();
    model.play.take_position(big.clone(), &mut model.cx);
    player.keys("z");
    player.key(key::BackSpace);
    assert!(player.game().cube() == &big && player.game().colours().is_some());
    assert!(player.top().is_none());
}

#[test]
fn two_quick_clicks_on_an_arrow_go_two_faces_on() {
    let mut player = opened();
    player.choose(&["3×3×3"]);
    let next = RealAction::Edit(EditAction::Show(Holding::default().next()));
    player.move_to(WindowRole::Solid, player.place_of(&Control::Own(Part::Real(next))).centre());
    player.double_click(1);
    player.assert_says("Face 3 of 6");
}

#[test]
fn a_roll_is_asked_for_only_from_the_face_before() {
    let (mut player, cube) = (opened(), position("2", SCRAMBLE));
    player.choose(&["2×2×2"]);
    for spot in cube.size().spots_on(Face::Front) {
        click(&mut player, EditAction::Colour(cube.sticker(spot).colour));
    }
    player.assert_says("Face 2 of 6. Turn the whole cube to the left.");
    let mut player = player.restarted();
    player.run(Page::RealCube);
    player.choose(&["Go on with your last cube"]);
    player.assert_says("Face 2 of 6. Hold the cube as in the picture.");
    assert!(!player.says("this way"));
    player.choose(&["Start again", "Go on with your last cube"]);
    player.assert_says("Face 2 of 6.");
}

#[test]
fn the_bars_say_nothing_of_the_game_while_a_real_cube_is_open() {
    let (mut player, mut cube) = following("2");
    follow(&mut player, &mut cube, 2);
    player.move_to(WindowRole::Solid, Point::default());
    assert!(player.sheet(WindowRole::Solid).find(&Control::Opener(MenuId::Sizes)).is_none());
    assert!(!player.says("Practice") && !player.says("moves"));
    player.key(key::Escape);
    player.assert_says("2×2×2");
    player.assert_says("moves");
}

#[test]
fn an_impossible_sticker_is_the_first_thing_said_and_the_only_one_in_red() {
    let mut player = opened();
    player.choose(&["3×3×3"]);
    while !player.model().play.draft().unwrap().is_contradictory() {
        player.keys("w");
    }
    let alert = player.model().look().skin.alert;
    let in_red = player.scene().items.into_iter().filter_map(|item| match item.shape {
        Shape::Text { colour, run, .. } if colour == alert => Some(run.text.clone()),
        _ => None,
    });
    assert_eq!(in_red.collect::<Vec<_>>(), ["No cube has these stickers."]);
    player.assert_says(". No cube has these stickers. Undo the last");
}

#[test]
fn among_many_pictures_the_chooser_stays_open_until_no_more_than_six_are_ticked() {
    let (mut player, cube) = (opened(), position("2", SCRAMBLE));
    let older = (0..3).map(|index| (format!("/games/IMG_0{index}.png"), Vec::new()));
    let newer = Face::ALL.map(|face| photo(&cube, face, &format!("/games/IMG_1{}", face.index())));
    let files = older.chain(newer).chain([("/games/notes.txt".to_owned(), Vec::new())]);
    player.disk.contents().files.extend(files.map(|(name, bytes)| (name.into(), bytes)));
    player.choose(&["Open photos…", "Open"]);
    player.keys("\n");
    player.assert_says("Tick six of these 9 pictures");
    assert!(!player.says("notes.txt"));
    (0..7).for_each(|row| player.click_on(&Control::Own(Part::Row(row))));
    player.choose(&["Open"]);
    player.assert_says("7 ticked: six are enough");
    player.choose(&["IMG_02.png"]);
    player.assert_says("6 of 6 ticked");
    player.choose(&["Open"]);
    assert_eq!(player.model().real_cube.album().count(), 6);
}

#[test]
fn a_painting_that_is_undone_to_blank_is_not_kept() {
    let mut player = opened();
    player.choose(&["2×2×2"]);
    player.keys("w");
    player.key(key::BackSpace);
    player.key(key::Escape);
    assert!(player.killed().unfinished().is_empty());
}

#[test]
fn a_replacement_that_is_called_off_costs_no_photo() {
    let (mut player, cube) = (opened(), position("2", SCRAMBLE));
    drop_files(&mut player, vec![photo(&cube, Face::Up, "top")]);
    player.click_on(&Control::Own(Part::Real(RealAction::Photograph(Some(0)))));
    player.choose(&["Cancel"]);
    drop_files(&mut player, vec![photo(&cube, Face::Front, "front")]);
    assert_eq!(player.model().real_cube.album().count(), 2);
}

#[test]
fn photos_dropped_on_a_record_attempt_wait_for_the_answer_to_the_question() {
    let mut player = Player::competitor();
    player.begin_attempt();
    drop_files(&mut player, vec![photo(&position("2", SCRAMBLE), Face::Up, "top")]);
    assert_eq!(player.model().real_cube.album().count(), 0);
    player.choose(&["Give it up"]);
    assert_eq!(player.model().real_cube.album().count(), 1);
}
