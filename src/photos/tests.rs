use super::costs::least_by;
use super::findings::Findings;
use super::reading::Shot;
use super::samples::{Paint, Plastic, Studio, WESTERN};
use super::*;
use crate::cube::{Axis, Cube, Face, Puzzle, Random, Rotation, Size, Sticker, Turn};
use crate::solver::samples::cycled;

const PLAIN: Studio = Studio::PLAIN;

fn solved(side: usize) -> Cube {
    Cube::solved(Puzzle::plain(Size::cube(side)))
}

/// With any fixed centres at home, as a reading has them.
fn scrambled(side: usize, seed: u64) -> Cube {
    let cube = Cube::scrambled(solved(side).puzzle(), &mut Random::from_seed(seed));
    let is_home =
        |cube: &Cube| Face::ALL.iter().all(|&f| cube.face(f)[side * side / 2].colour == f);
    let size = cube.size();
    let mut holdings = Rotation::all(size).into_iter().map(|by| cube.rotated(by));
    holdings.find(|cube| side.is_multiple_of(2) || is_home(cube)).unwrap()
}

fn turned(cube: &Cube, axis: Axis, quarters: i32) -> Cube {
    cube.after(Turn::new(cube.size(), axis, 0..=0, quarters))
}

fn shot(studio: &Studio, cube: &Cube, face: Face, paints: &[Paint; 6]) -> Vec<u8> {
    let colours: Vec<usize> = cube.face(face).iter().map(|s| s.colour.index()).collect();
    studio.shoot(&colours, paints, (face.index() + 6 * colours[0] + colours.len()) as u64)
}

/// Named by their faces, and out of order.
fn photos(cube: &Cube, file: impl Fn(Face) -> Vec<u8>) -> Vec<Photo> {
    let photo = |face: Face| Photo::new(&format!("{}.png", face.letter()), &file(face));
    let photos = [4, 2, 0, 5, 3, 1].map(|n| photo(Face::ALL[n]));
    photos.into_iter().collect::<Result<_, _>>().unwrap_or_else(|e| panic!("{}: {e}", cube.size()))
}

fn plain_photos(cube: &Cube) -> Vec<Photo> {
    photos(cube, |face| PLAIN.png(&shot(&PLAIN, cube, face, &WESTERN)))
}

/// However either is held.
fn is_same(one: &Cube, other: &Cube) -> bool {
    let size = one.size();
    let agree =
        |by: &Rotation| size.spots().all(|s| one.sticker(s) == other.sticker(by.spot(size, s)));
    size == other.size() && Rotation::all(size).iter().any(agree)
}

fn mirror_image(rgb: &[u8]) -> Vec<u8> {
    rgb.chunks(3 * PLAIN.width).flat_map(|row| row.rchunks(3).flatten()).copied().collect()
}

/// The colours of the stickers, as if they had been found in photos.
fn measured(cube: &Cube, paints: &[Paint; 6]) -> Vec<[u8; 3]> {
    let mut random = Random::from_seed(1);
    let noisy = |s: &Sticker| paints[s.colour.index()].map(|level| level - random.below(12) as u8);
    cube.stickers().iter().map(noisy).collect()
}

fn causes(findings: &Findings) -> Vec<Cause> {
    doubt::all(findings, [""; 6]).into_iter().map(|doubt| doubt.cause).collect()
}

#[test]
fn reads_every_size_in_the_conditions_of_real_photos() {
    let large = Studio { width: 320, height: 240, ..PLAIN };
    let cases = [
        (scrambled(2, 1), Studio { cast: [1.1, 0.95, 0.65], ..PLAIN }),
        (scrambled(3, 1), Studio { tilt: 0.45, logo: true, ..PLAIN }),
        (scrambled(3, 2), Studio { fill: 0.25, keyboard: true, ..large }),
        (scrambled(3, 3), Studio { plastic: Plastic::Stickerless, fingers: true, ..large }),
        (scrambled(3, 4), Studio { glare: 0.8, ..PLAIN }),
        (scrambled(4, 1), Studio { cast: [0.4, 0.45, 0.55], noise: 8.0, ..PLAIN }),
        (scrambled(5, 1), Studio { plastic: Plastic::White, logo: true, ..large }),
        (solved(6), large),
        (scrambled(7, 1), large),
    ];
    for (cube, studio) in cases {
        let photos = photos(&cube, |face| studio.png(&shot(&studio, &cube, face, &WESTERN)));
        let reading = Reading::new(&photos, None).unwrap();
        assert!(is_same(&reading.cube, &cube), "{studio:?}");
        assert_eq!(reading.doubts, [], "{studio:?}");
        let names = reading.colours.map(|colour| colour.name);
        assert_eq!(names, ["white", "orange", "green", "red", "yellow", "blue"], "{studio:?}");
    }
}

#[test]
fn each_face_has_its_photo_turned_to_match() {
    for side in [3, 4] {
        let cube = scrambled(side, 5);
        let photos = plain_photos(&cube);
        let Reading { cube: read, colours, shots, .. } = Reading::new(&photos, None).unwrap();
        for spot in read.size().spots() {
            let Shot { photo, picture } = &shots[spot.face.index()];
            let (row, column) = read.size().row_and_column(spot);
            let middle = |n: usize| (n as f32 + 0.5) * picture.width() as f32 / side as f32;
            let seen = picture.at([middle(column), middle(row)]);
            let nearest = least_by(Face::ALL, |f| colour::difference(seen, colours[f.index()].rgb));
            assert_eq!(nearest, Some(read.sticker(spot).colour), "{spot:?}");
            assert!(side == 4 || photos[*photo].name().starts_with(spot.face.letter()));
        }
    }
}

#[test]
fn mirrored_photos_are_in_doubt_unless_exif_turns_them_back() {
    let cube = scrambled(3, 6);
    let read = |orientations: [u8; 6]| {
        let file = |face: Face| {
            let rgb = mirror_image(&shot(&PLAIN, &cube, face, &WESTERN));
            PLAIN.jpeg(&rgb, face == Face::Up, orientations[face.index()])
        };
        let reading = Reading::new(&photos(&cube, file), None).unwrap();
        assert_eq!(reading.cube, cube);
        reading.doubts.into_iter().map(|doubt| doubt.cause).collect::<Vec<_>>()
    };
    assert_eq!(read([1, 3, 6, 8, 0, 9]), [Cause::Mirrored]);
    assert_eq!(read([2, 4, 5, 7, 2, 5]), []);
}

#[test]
fn a_set_that_is_not_one_cube_is_refused_by_name() {
    let cube = scrambled(3, 7);
    let good = plain_photos(&cube);
    let refusal = |photos: &[Photo], size: Option<&str>| {
        Reading::new(photos, size.map(|size| size.parse().unwrap())).unwrap_err()
    };
    let with = |studio: Studio, cube: &Cube| {
        let file = studio.png(&shot(&studio, cube, Face::Up, &WESTERN));
        [&good[..5], &[Photo::new("new.png", &file).unwrap()]].concat()
    };
    let again = with(Studio { fill: 0.5, cast: [0.9, 0.8, 0.8], ..PLAIN }, &cube);
    for (error, message, culprits) in [
        (refusal(&again, None), "U.png and new.png seem to show the same face", &[2, 5][..]),
        (refusal(&with(PLAIN, &scrambled(2, 1)), None), "new.png: no face of 3 by 3", &[5]),
        (refusal(&good[..5], None), "six photos are needed, not 5", &[]),
        (refusal(&good, Some("2")), "the size given is 2x2x2, but the photos show a 3x3x3", &[]),
        (refusal(&good, Some("3x3x2")), "only cubes of sides 2 to 7", &[]),
    ] {
        assert!(error.message.contains(message), "{}", error.message);
        assert_eq!(error.photos, culprits);
    }
    let mixed = Reading::new(&with(PLAIN, &scrambled(3, 8)), None).unwrap();
    assert_eq!(mixed.doubts[0].cause, Cause::Overruled);
}

#[test]
fn a_bad_file_is_refused_with_its_name_and_the_cause() {
    let rgb = shot(&PLAIN, &solved(3), Face::Up, &WESTERN);
    let (jpeg, progressive, png) =
        (PLAIN.jpeg(&rgb, false, 1), PLAIN.jpeg(&rgb, true, 1), PLAIN.png(&rgb));
    let mut huge = jpeg.clone();
    let frame = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x75, 0x30, 0x4e, 0x20]);
    let speck = Studio { width: 1, height: 1, ..PLAIN };
    for (bytes, cause) in [
        (&PLAIN.png(&PLAIN.shoot(&[], &WESTERN, 1))[..], "no face of a cube"),
        (&speck.png(&[0; 3]), "no face of a cube"),
        (b"", "the file is empty"),
        (b"six faces", "it is not a JPEG or PNG"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "HEIC pictures cannot be read"),
        (&jpeg[..100], "the file is cut off"),
        (&jpeg[..jpeg.len() - 200], "the file is cut off"),
        (&progressive[..progressive.len() / 2], "the file is cut off"),
        (&png[..png.len() / 2], "the file is cut off"),
        (&huge, "the picture is 20000 by 30000: over 65 megapixels"),
        (&vec![0; MOST_BYTES + 1], "the file is over 64 MB"),
    ] {
        let error = Photo::new("a.jpg", bytes).unwrap_err();
        assert!(error.starts_with(&format!("a.jpg: {cause}")), "{cause}: {error}");
    }
}

#[test]
fn other_colour_schemes_are_read_and_named() {
    let [white, orange, green, red, yellow, blue] = WESTERN;
    let cube = scrambled(3, 9);
    for (paints, names) in [
        ([white, orange, green, red, blue, yellow], "white orange green red blue yellow"),
        ([white, blue, green, orange, red, yellow], "white blue green orange red yellow"),
        ([[35; 3], orange, green, red, yellow, blue], "black orange green red yellow blue"),
        ([white, [130, 50, 170], green, red, yellow, blue], "white purple green red yellow blue"),
    ] {
        let findings = Findings::new(cube.size(), &measured(&cube, &paints));
        assert_eq!(findings.colours().map(|colour| colour.name).join(" "), names);
        assert_eq!((&findings.best.cube, causes(&findings)), (&cube, vec![]), "{names}");
    }
}

#[test]
fn the_pieces_correct_a_hidden_sticker_but_not_a_twisted_corner() {
    let cube = scrambled(3, 10);
    let size = cube.size();
    let mut colours = measured(&cube, &WESTERN);
    let red = cube.stickers().iter().position(|sticker| sticker.colour == Face::Right).unwrap();
    colours[red] = WESTERN[0];
    let findings = Findings::new(size, &colours);
    assert_eq!((&findings.best.cube, causes(&findings)), (&cube, vec![]));

    let corner: Vec<_> = size.piece_spots(size.spot(Face::Up, 0, 0)).collect();
    let cube = cycled(&cube, &[corner[2], corner[1], corner[0]]);
    let findings = Findings::new(size, &measured(&cube, &WESTERN));
    assert_eq!((&findings.best.cube, causes(&findings)), (&cube, vec![Cause::Impossible]));
}

#[test]
fn faces_that_fit_two_cubes_give_both() {
    // Upside down, the faces after a turn of one layer are those after a turn of the far one.
    let cube = turned(&solved(3), Axis::X, 1);
    let findings = Findings::new(cube.size(), &measured(&cube, &WESTERN));
    assert!(matches!(causes(&findings)[..], [Cause::Rival(_)]));
    assert!(findings.best.cube == cube || findings.rivals.contains(&cube));
}

#[test]
fn yellow_that_is_bleached_white_is_in_doubt() {
    let (cube, mut paints) = (scrambled(4, 2), WESTERN);
    paints[Face::Down.index()] = paints[Face::Up.index()];
    let findings = Findings::new(cube.size(), &measured(&cube, &paints));
    assert!(causes(&findings).contains(&Cause::AlikeColours));
}

#[test]
fn random_colours_are_no_cube() {
    let mut random = Random::from_seed(1);
    for _ in 0..6 {
        let colours = [(); 24].map(|()| [(); 3].map(|()| random.below(256) as u8));
        assert!(causes(&Findings::new(solved(2).size(), &colours)).contains(&Cause::Overruled));
    }
}

/// The 2x2x2 has the fewest pieces to give a fault away.
#[test]
fn no_small_cube_is_wrong_without_a_doubt() {
    let mut sure = 0;
    for seed in 0..24 {
        let cube = scrambled(2, seed);
        let mut colours = measured(&cube, &WESTERN);
        match seed % 3 {
            1 => colours.chunks_mut(2).for_each(<[_]>::reverse),
            2 => colours.copy_within(..4, 8),
            _ => {}
        }
        let findings = Findings::new(cube.size(), &colours);
        if causes(&findings).is_empty() && doubt::doubled(&findings, &colours).is_none() {
            assert!(is_same(&findings.best.cube, &cube), "{seed}");
            sure += 1;
        }
    }
    assert!(sure >= 6, "{sure}");
}

#[test]
fn one_face_in_another_light_tells_which_turn_was_made() {
    let start = scrambled(3, 11);
    let colours = Reading::new(&plain_photos(&start), None).unwrap().colours;
    let made = turned(&start, Axis::X, 3);
    let evening = Studio { cast: [0.75, 0.65, 0.55], logo: true, ..PLAIN };
    let photo = Photo::new("up", &evening.png(&shot(&evening, &made, Face::Up, &WESTERN))).unwrap();
    let face = FaceReading::new(&photo, 3, &colours).unwrap();
    let found =
        [0, 1, 2, 3].map(|n| face.find_on(&turned(&start, Axis::X, n)).map(|found| found.0));
    assert_eq!(found, [None, None, None, Some(Face::Up)]);
}
