//! The review of a solve, and a speedcuber's session.

use super::player::*;
use crate::app::records::RecordsAction;
use crate::records::samples;

#[test]
fn a_pasted_reconstruction_leads_to_our_way_and_to_the_drill_of_its_case() {
    let sune = "R U R' U R U2 R'";
    let solve = format!("F R' B2 D L y2 U R U' R' y R U R' y R U R' y U R U' R' F F' F F' {sune}");
    let mut player = Player::with("3", |settings| (settings.practice, settings.delay) = (true, 0));
    player.resize(1200, 1200);
    for text in [format!("({solve})'"), solve] {
        player.run(Page::Prompt);
        player.paste(&text);
        player.keys("\n");
    }
    player.run(Page::Review);
    player.assert_says("Speedcubing (CFOP) 5 turns Cross");
    assert_eq!(player.model().reviews.stage_ends(player.active()), [5, 10, 14, 18, 23, 34]);

    player.choose(&["In 7"]);
    player.assert_says(&format!("OLL, our way: {sune}"));
    assert_eq!(player.model().reviews.stage_ends(player.active()), [0; 0]);

    player.input(Input::Tick);
    player.click_on(&Control::Own(Part::Drill(5)));
    player.assert_says("Stage 3 of cfop: ");
    assert_eq!(player.drill().choice().cases.to_vec().len(), 1);
}

#[test]
fn a_timed_attempt_is_given_up_once_it_is_begun_and_then_left_or_helped() {
    for (turns, keys, given_up) in [(1, "z", 1), (1, "s", 1), (0, "z", 0), (1, "", 0)] {
        let mut player = Player::competitor();
        player.keys("z");
        (0..turns).for_each(|_| player.twist(Face::Up, true));
        player.keys(keys);
        assert_eq!(player.disk.contents().given_up.len(), given_up, "{turns} turns, {keys:?}");
    }
}

#[test]
fn a_hidden_attempt_leaves_the_bests_until_it_is_shown_again() {
    let mut player = Player::new("3");
    let line = |(moves, seconds)| samples::line(&samples::standard(moves, seconds), "amy", 0);
    player.history = [(30, 40), (20, 7)].map(line).to_vec();
    player.run(Page::YourGames);
    let [first, latest] =
        [0, 1].map(|index| Control::Own(Part::Records(RecordsAction::Hide(index))));
    let [from, to] = [&first, &latest].map(|button| player.place_of(button).centre());
    player.drag(WindowRole::Solid, from, to);
    assert!(!player.says("hidden"), "sliding from one button presses no other");
    player.assert_says("fastest 7.00");
    player.click_on(&latest);
    player.assert_says("fastest 40.00");
    player.choose(&["1 hidden"]);
    player.click_on(&latest);
    player.assert_says("fastest 7.00");
}
