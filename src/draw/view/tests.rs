use super::*;
use crate::cube::{Cube, Direction, Face, Puzzle, Random, Size, Spot, Turn};
use crate::draw::scene::raster::Rasterizer;
use crate::draw::scene::{Colour, Point, Rect, Scene};
use crate::draw::text::Fonts;

const AREA: Rect = Rect::new(0, 0, 400, 350);

pub fn palette() -> Palette {
    Palette {
        is_mono: false,
        background: Colour::hex(0xaeb2c3),
        foreground: Colour::BLACK,
        border: Colour::hex(0x404040),
        body: Colour::hex(0x202020),
        frame: Colour::hex(0x00ffff),
        label: Colour::BLACK,
        faces: [0xff0000, 0xffff00, 0xffffff, 0x00ff00, 0xffa500, 0x0000ff].map(Colour::hex),
        letters: ['R', 'Y', 'W', 'G', 'O', 'B'],
    }
}

fn scene(draw: impl Fn(&mut Scene)) -> Scene {
    let mut scene = Scene::new(AREA, palette().background);
    draw(&mut scene);
    scene
}

/// The face whose colour shows at a point, in full light or a little less.
fn colour_at(scene: &Scene, point: Point) -> Option<Face> {
    let pixel = Rect::new(point.x as i32, point.y as i32, 1, 1);
    let [blue, green, red, _] = Rasterizer::default().paint(scene, &[pixel])[0];
    Face::ALL.into_iter().find(|face| {
        let full = palette().faces[face.index()].rgb;
        [red, green, blue].iter().zip(full).all(|(seen, full)| seen.abs_diff(full) < 44)
    })
}

fn assert_shows(scene: &Scene, surfaces: &[Surface], cube: &Cube) {
    let mut seen = Vec::new();
    for surface in surfaces {
        for spot in cube.size().spots_on(surface.face) {
            let centre = surface.middle(spot);
            assert!(AREA.contains(centre));
            assert_eq!(colour_at(scene, centre), Some(cube.sticker(spot).colour), "{spot:?}");
            let picked: Vec<Spot> = surfaces.iter().filter_map(|s| s.pick(centre)).collect();
            assert_eq!(picked, [spot]);
            seen.push(spot);
        }
    }
    assert_eq!(seen.len(), cube.size().sticker_count());
}

#[test]
fn every_sticker_is_drawn_where_it_is_picked_in_every_view() {
    let (palette, fonts, mut random) = (palette(), Fonts::for_tests(), Random::from_seed(1));
    for size in Size::all_up_to(3) {
        let cube = Cube::scrambled(Puzzle::plain(size), &mut random);
        let picture = Picture::plain(&cube, &palette, &fonts);
        for area in [AREA, Rect { width: 300, ..AREA }] {
            let net = Net::new(size, area);
            assert_shows(&scene(|scene| net.draw(&picture, false, scene)), &net.surfaces(), &cube);
            assert_shows(&scene(|scene| net.draw_rounded(&picture, scene)), &net.surfaces(), &cube);
        }
        for view in 0..5 {
            let solid = Solid::new(size, AREA, Camera::isometric(view), false);
            let still = scene(|scene| solid.draw(&picture, Motion::Still, scene));
            assert_shows(&still, &solid.surfaces(), &cube);
        }
    }
}

#[test]
fn a_layer_turned_all_the_way_looks_like_the_next_position() {
    let (palette, fonts, mut random) = (palette(), Fonts::for_tests(), Random::from_seed(2));
    for size in [Size::STANDARD, Size::new([2, 3, 4]).unwrap()] {
        let cube = Cube::scrambled(Puzzle::plain(size), &mut random);
        let solid = Solid::new(size, AREA, Camera::isometric(1), false);
        for turn in Turn::all_single(size) {
            let tilt = Tilt { turn, quarters: f32::from(turn.quarters()) };
            let picture = Picture::plain(&cube, &palette, &fonts);
            let turned = scene(|scene| solid.draw(&picture, Motion::Turning(tilt), scene));
            assert_shows(&turned, &solid.surfaces(), &cube.after([turn]));
        }
    }
}

#[test]
fn the_keypad_keeps_the_originals_directions_and_arrows_work_on_every_face() {
    use Heading::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
    let keys = [UpLeft, Up, UpRight, Left, Right, DownLeft, Down, DownRight];
    // View, face, and the original's direction for keypad 7 8 9 4 6 1 2 3.
    let table = [
        (0, 0, "UU-LR-DD"),
        (0, 1, "L-U--D-R"),
        (0, 2, "-UULRDD-"),
        (1, 0, "U-R--L-D"),
        (1, 1, "LU-LR-DR"),
        (1, 2, "-URLRLD-"),
        (2, 3, "D-L--R-U"),
        (2, 4, "-UULRDD-"),
        (2, 5, "UU-LR-DD"),
        (3, 3, "-URLRLD-"),
        (3, 4, "R-D--U-L"),
        (3, 5, "RD-RL-UL"),
    ];
    for (view, face, directions) in table {
        let surfaces = Solid::new(Size::STANDARD, AREA, Camera::isometric(view), false).surfaces();
        let surface = surfaces[..3].iter().find(|s| s.face == Face::ALL[face]).unwrap();
        for (key, letter) in keys.into_iter().zip(directions.chars()) {
            let expected = "URDL".find(letter).and_then(Direction::from_index);
            if expected.is_some() || ![Up, Right, Down, Left].contains(&key) {
                assert_eq!(surface.direction(key), expected, "view {view} face {face} {key:?}");
            }
        }
        for surface in &surfaces {
            let mut arrows = [Up, Right, Down, Left].map(|key| surface.direction(key).unwrap());
            arrows.sort();
            assert_eq!(arrows, Direction::ALL);
        }
    }
}

#[test]
fn a_window_of_one_pixel_is_drawn_and_holds_no_sticker() {
    let (palette, fonts, area) = (palette(), Fonts::for_tests(), Rect::new(0, 0, 1, 0));
    let cube = Cube::solved(Puzzle::oriented(Size::STANDARD));
    let arrow = Turn::all_single(cube.size()).next();
    let picture = Picture { arrow, ..Picture::plain(&cube, &palette, &fonts) };
    let (net, solid) =
        (Net::new(cube.size(), area), Solid::new(cube.size(), area, Camera::isometric(1), false));
    scene(|scene| net.draw(&picture, true, scene));
    scene(|scene| solid.draw(&picture, Motion::Still, scene));
    let surfaces = [net.surfaces(), solid.surfaces()].concat();
    assert!(surfaces.iter().all(|surface| surface.pick(Point::default()).is_none()));
}

#[test]
fn in_mono_every_sticker_of_both_figures_of_an_oriented_5x5x5_has_its_letter() {
    let palette = Palette { is_mono: true, ..palette() };
    let (fonts, area) = (Fonts::for_tests(), Rect::new(0, 0, 650, 460));
    let cube = Cube::scrambled(Puzzle::oriented(Size::cube(5)), &mut Random::from_seed(1));
    let mut scene = Scene::new(area, palette.background);
    let solid = Solid::new(cube.size(), area, Camera::isometric(1), true);
    solid.draw(&Picture::plain(&cube, &palette, &fonts), Motion::Still, &mut scene);
    assert_eq!(scene.words().len(), 150);
}
