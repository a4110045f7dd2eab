use super::*;
use crate::cube::{Cube, Direction, Face, Random, Size, Spot, Turn};

const AREA: Rect = Rect::new(0, 0, 400, 350);

fn style() -> Style {
    Style {
        mono: false,
        frugal: true,
        letters: ['R', 'Y', 'W', 'G', 'O', 'B'],
        fonts: Fonts::for_tests(),
    }
}

fn plain<'a>(cube: &'a Cube, style: &'a Style) -> Picture<'a> {
    Picture {
        cube,
        style,
        held: None,
        marked: Vec::new(),
        painted: None,
        arrow: None,
        named: false,
    }
}

/// The ink that ends up on a point.
fn ink_at(tile: &Tile, point: Point) -> Ink {
    let covering = |shape: &Shape| match shape {
        Shape::Boxes(ink, rects) => rects.iter().any(|rect| rect.contains(point)).then_some(*ink),
        Shape::Polygon(ink, corners) => {
            let edges = corners.iter().zip(corners.iter().cycle().skip(1));
            let sides: Vec<f32> = edges.map(|(&a, &b)| (b - a).cross(point - a)).collect();
            (sides.iter().all(|&s| s >= 0.0) || sides.iter().all(|&s| s <= 0.0)).then_some(*ink)
        }
        Shape::Text { .. } => None,
    };
    tile.shapes.iter().rev().find_map(covering).unwrap_or(tile.backdrop)
}

fn assert_shows(tile: &Tile, surfaces: &[Surface], cube: &Cube) {
    let mut seen = Vec::new();
    for surface in surfaces {
        for spot in cube.size().spots_on(surface.face) {
            let (row, column) = cube.size().row_and_column(spot);
            let centre = surface.at(column as f32 + 0.5, row as f32 + 0.5);
            assert!(AREA.contains(centre));
            assert_eq!(ink_at(tile, centre), Ink::Face(cube.sticker(spot).colour), "{spot:?}");
            let picked: Vec<Spot> = surfaces.iter().filter_map(|s| s.pick(centre)).collect();
            assert_eq!(picked, [spot]);
            seen.push(spot);
        }
    }
    assert_eq!(seen.len(), cube.size().sticker_count());
}

#[test]
fn every_sticker_is_drawn_where_it_is_picked_in_every_view() {
    let (style, mut random) = (style(), Random::from_seed(1));
    for size in Size::all_up_to(3) {
        let cube = Cube::scrambled(size, false, &mut random);
        let picture = plain(&cube, &style);
        for area in [AREA, Rect { width: 300, ..AREA }] {
            let net = Net::new(size, area);
            assert_shows(&net.draw(&picture, false), &net.surfaces(), &cube);
        }
        for view in 0..4 {
            let solid = Solid::new(size, AREA, Camera::isometric(view));
            assert_shows(&solid.draw(&picture, None, false, AREA), &solid.surfaces(), &cube);
        }
    }
}

#[test]
fn a_layer_turned_all_the_way_looks_like_the_next_position() {
    let (style, mut random) = (style(), Random::from_seed(2));
    for size in [Size::STANDARD, Size::new([2, 3, 4]).unwrap()] {
        let cube = Cube::scrambled(size, false, &mut random);
        let solid = Solid::new(size, AREA, Camera::isometric(1));
        for turn in Turn::all_single(size) {
            let tilt = Tilt { turn, quarters: f32::from(turn.quarters()) };
            let tile = solid.draw(&plain(&cube, &style), Some(tilt), true, AREA);
            assert_shows(&tile, &solid.surfaces(), &cube.after([turn]));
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
        let surfaces = Solid::new(Size::STANDARD, AREA, Camera::isometric(view)).surfaces();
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
    let (style, area) = (style(), Rect::new(0, 0, 1, 0));
    let cube = Cube::solved(Size::STANDARD, true);
    let arrow = Turn::all_single(cube.size()).next();
    let picture = Picture { arrow, ..plain(&cube, &style) };
    let (net, solid) =
        (Net::new(cube.size(), area), Solid::new(cube.size(), area, Camera::isometric(1)));
    net.draw(&picture, true);
    solid.draw(&picture, None, false, area);
    let surfaces = [net.surfaces(), solid.surfaces()].concat();
    assert!(surfaces.iter().all(|surface| surface.pick(Point::default()).is_none()));
}
