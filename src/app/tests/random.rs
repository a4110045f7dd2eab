use super::player::*;
use crate::draw::scene::raster::{Pixel, Rasterizer};
use crate::draw::scene::{Colour, Damage};
use crate::input::Setting;

const SPECIAL: [u32; 14] = [
    key::Up,
    key::Down,
    key::Left,
    key::Right,
    key::Home,
    key::Delete,
    key::F10,
    key::F12,
    key::Tab,
    key::Return,
    key::Return,
    key::Escape,
    key::Escape,
    key::BackSpace,
];

fn pick<T: Clone>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())].clone()
}

/// Every command, with arguments that keep the puzzle small.
pub fn commands() -> Vec<Command> {
    let arguments = [
        "",
        "2",
        "3",
        "R U2",
        "one",
        "two",
        "dark",
        "western",
        "gitelson",
        "short",
        "150",
        "moves",
        "checkerboard",
    ];
    let with_each = |name| arguments.map(|argument| Command::parse(name, argument).ok());
    let mut commands: Vec<Command> = Command::names().flat_map(with_each).flatten().collect();
    commands.dedup();
    commands.retain(|command| {
        !matches!(command, Command::Set(Setting::Font(_) | Setting::UserName(_)))
    });
    commands
}

/// One piece of input. Searches are answered late and in any order, so that input overlaps them.
pub fn disturb(player: &mut Player, random: &mut Random, commands: &[Command]) {
    let window = pick(random, &[WindowRole::Net, WindowRole::Solid, WindowRole::Solid]);
    let regions = player.sheet(window).regions;
    let rect = pick(random, &regions).rect.inset(-3);
    let at = Point::new(
        (rect.x + random.below(rect.width.max(1) as usize) as i32) as f32,
        (rect.y + random.below(rect.height.max(1) as usize) as i32) as f32,
    );
    let button = pick(random, &[1, 1, 1, 1, 2, 3, 4, 5, 6]);
    player.pointer.modifiers = Modifiers(pick(random, &[0, 0, 0, SHIFT, CONTROL]));
    match random.below(16) {
        0..4 => {
            player.move_to(window, at);
            player.click(button);
        }
        4 => player.press(button),
        5 => player.release(button),
        6 | 7 => player.move_to(window, at),
        8 => {
            let [width, height] = [(); 2].map(|()| pick(random, &[1, 30, 300, 400, 650]));
            player.input(Input::Resized { window, width, height });
        }
        9 | 10 => {
            let list: Vec<Command> =
                (0..1 + random.below(3)).map(|_| pick(random, commands)).collect();
            let origin = pick(random, &[Some(player.pointer), None]);
            list.iter().for_each(|command| player.app.dispatcher.run(command, origin));
        }
        11 => player.paste(pick(random, &["R U // é\nF2", "李", "\n\n"])),
        12 => player.key(pick(random, &SPECIAL)),
        _ => player.keys(&char::from(pick(random, b"zsh muetbcpodv?+R2'")).to_string()),
    }
    player.effects.retain(|effect| matches!(effect, Effect::Start(_, Task::Search(_))));
    if !player.effects.is_empty() && random.below(4) == 0 {
        let search = player.effects.remove(random.below(player.effects.len()));
        player.effects.truncate(1);
        player.answer(search);
    }
    if player.game().size().longest_side() > 3 {
        player.run(GameCommand::Size(Size::STANDARD));
    }
    player.wait(Duration::from_millis(70));
}

#[test]
fn no_run_of_keys_clicks_resizes_and_lists_of_commands_panics() {
    let (mut random, commands) = (Random::from_seed(9), commands());
    for size in ["3", "2", "1x2x3", "1"] {
        let mut player = Player::new(size);
        player.is_slow = true;
        for _ in 0..2500 {
            disturb(&mut player, &mut random, &commands);
            WindowRole::ALL.into_iter().for_each(|window| drop(player.app.frame(window)));
            assert_eq!(&player.game().log().position(), player.game().cube());
        }
    }
}

#[test]
fn painting_only_what_changed_leaves_no_stale_pixel() {
    let (mut random, commands) = (Random::from_seed(10), commands());
    for is_mono in [false, true] {
        let mut player = Player::with("3", |settings| settings.mono = is_mono);
        let mut rasterizer = Rasterizer::new(is_mono);
        let (mut shown, mut pixels) = (Scene::new(Rect::default(), Colour::BLACK), Vec::new());
        for step in 0..400 {
            disturb(&mut player, &mut random, &commands);
            let scene = player.scene();
            let (area, mut damage) = (scene.area, Damage::within(scene.area));
            damage.add_changes(&shown, &scene);
            pixels.resize((area.width * area.height) as usize, Pixel::default());
            for part in damage.parts() {
                let painted = rasterizer.paint(&scene, &[part]);
                for (y, row) in (part.y..).zip(painted.chunks(part.width as usize)) {
                    pixels[(y * area.width + part.x) as usize..][..row.len()].copy_from_slice(row);
                }
            }
            assert!(pixels == rasterizer.paint(&scene, &[area]), "step {step}, mono {is_mono}");
            shown = scene;
        }
    }
}
