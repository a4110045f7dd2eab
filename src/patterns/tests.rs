use super::*;
use crate::cube::{Axis, Cube, Face, Puzzle};

/// What the faces show, whichever faces they are and whichever way round; the others are plain.
/// Different letters are different colours, and a capital is the colour opposite its small letter.
const DESCRIPTIONS: &[(&str, &[(usize, &str)])] = &[
    ("six-spots", &[(6, "bbb/bab/bbb")]),
    ("four-spots", &[(4, "AAA/AaA/AAA")]),
    ("superflip", &[(6, "aba/caC/aBa")]),
    ("cube-in-cube", &[(6, "bbb/baa/baa")]),
    ("cube-in-cube-in-cube", &[(6, "bbb/baa/bac")]),
    ("twisted-checkerboard", &[(6, "aba/bab/aba")]),
    ("vertical-stripes", &[(4, "baB/baB/baB")]),
    ("cross", &[(2, "AaA/aaa/AaA"), (4, "bab/aaa/bab")]),
    ("six-crosses", &[(6, "bab/aaa/bab")]),
    ("four-crosses", &[(4, "AaA/aaa/AaA")]),
    ("four-bars", &[(4, "AaA/AaA/AaA")]),
    ("six-ts", &[(6, "aaa/AaA/AaA")]),
    ("six-hs", &[(6, "aAa/aaa/aAa")]),
    ("plus-minus", &[(2, "AaA/aaa/AaA"), (2, "AAA/aaa/AAA")]),
    ("gift-box", &[(2, "AaA/aaa/AaA"), (4, "baB/baB/baB")]),
    ("tetris", &[(6, "bbB/baB/bBB")]),
    ("zigzag", &[(4, "aAA/AaA/AAa")]),
    ("wire", &[(4, "aAA/aaa/AAa")]),
    ("anaconda", &[(6, "bab/aab/bbb")]),
    ("python", &[(4, "bab/aab/bbb"), (2, "AAA/aaa/AAA")]),
    ("black-mamba", &[(3, "bab/aab/bbb"), (3, "bbb/aaa/bbb")]),
    ("green-mamba", &[(3, "bab/aab/bbb"), (3, "bbb/aaa/bbb")]),
    ("spiral", &[(6, "bbb/bab/baa")]),
    ("twister", &[(6, "bab/baa/baa")]),
    ("rings", &[(6, "bbb/baa/bab")]),
    ("twisted-peaks", &[(6, "aaa/aab/abb")]),
    ("exchanged-peaks", &[(2, "aaa/aaA/aAA"), (4, "aaa/aab/abb")]),
    ("chicken-feet", &[(6, "bbb/bab/bba")]),
    ("duck-feet", &[(2, "AaA/aaA/AAa"), (4, "bab/aab/bba")]),
    ("big-checks", &[(4, "aA/Aa")]),
    ("pillars", &[(4, "aA/aA")]),
    ("checkered-pillars", &[(2, "aA/Aa"), (4, "ab/ab")]),
];

const ON_THE_2X2X2: &[(&str, &[(usize, &str)])] =
    &[("checkerboard", &[(4, "aA/Aa")]), ("cube-in-cube", &[(6, "bb/ba")])];

type Grid = Vec<Vec<Face>>;

fn faces(pattern: &Pattern, size: Size) -> [Grid; 6] {
    let cube = Cube::solved(Puzzle::plain(size)).after(pattern.turns.clone());
    Face::ALL.map(|face| {
        let rows = cube.face(face).chunks(size.width(face));
        rows.map(|row| row.iter().map(|sticker| sticker.colour).collect()).collect()
    })
}

fn drawn(picture: &str) -> Grid {
    let colour = |letter: char| {
        let face = Axis::ALL["abc".find(letter.to_ascii_lowercase()).unwrap()].face();
        if letter.is_lowercase() { face } else { face.opposite() }
    };
    picture.split('/').map(|row| row.chars().map(colour).collect()).collect()
}

/// The same for grids that differ only by turning, mirroring and the choice of colours.
fn design(mut grid: Grid) -> Vec<(usize, bool)> {
    let mut readings = Vec::new();
    for step in 0..8 {
        let all = grid.concat();
        let label = |&colour: &Face| {
            let first = all.iter().position(|other| other.axis() == colour.axis()).unwrap();
            (first, all[first] == colour)
        };
        readings.push(all.iter().map(label).collect());
        grid = match step % 2 {
            0 => grid.into_iter().rev().collect(),
            _ => (0..grid.len()).map(|n| grid.iter().map(|row| row[n]).collect()).collect(),
        };
    }
    readings.into_iter().min().unwrap()
}

/// A face as that of a small cube, after checking that each of its parts has one colour.
fn shrunk(grid: &Grid, side: usize) -> Grid {
    let part = |index: usize, count: usize| match side {
        2 => 2 * index / count,
        _ => usize::from(index > 0) + usize::from(index == count - 1),
    };
    let mut small = vec![vec![None; side]; side];
    for (row, colours) in grid.iter().enumerate() {
        for (column, &colour) in colours.iter().enumerate() {
            let cell = &mut small[part(row, grid.len())][part(column, colours.len())];
            assert_eq!(*cell.get_or_insert(colour), colour);
        }
    }
    small.into_iter().map(|row| row.into_iter().flatten().collect()).collect()
}

/// Each face has its first colour where `is_first` says, and one other colour elsewhere.
fn is_two_toned(grid: &Grid, is_first: impl Fn(usize, usize) -> bool) -> bool {
    let other = grid.iter().flatten().find(|&&colour| colour != grid[0][0]);
    grid.iter().enumerate().all(|(row, colours)| {
        let wanted = |column| if is_first(row, column) { Some(&grid[0][0]) } else { other };
        colours.iter().enumerate().all(|(column, colour)| Some(colour) == wanted(column))
    })
}

fn looks_like_its_name(pattern: &Pattern, size: Size) -> bool {
    let faces = faces(pattern, size);
    let count = |is_so: &dyn Fn(&Grid) -> bool| faces.iter().filter(|grid| is_so(grid)).count();
    let plain = count(&|grid| is_two_toned(grid, |_, _| true));
    // From the nearer edge.
    let depths = |grid: &Grid, row: usize, column: usize| {
        [row.min(grid.len() - 1 - row), column.min(grid[0].len() - 1 - column)]
    };
    let showing = |is_first: fn([usize; 2]) -> bool| {
        count(&|grid| is_two_toned(grid, |row, column| is_first(depths(grid, row, column))))
    };
    let special = if size.cube_side() == Some(2) { ON_THE_2X2X2 } else { &[] };
    let described = special.iter().chain(DESCRIPTIONS).find(|(name, _)| *name == pattern.name);
    match (pattern.name.as_str(), described) {
        (_, Some((_, pictures))) => {
            let each = |&(count, picture)| vec![drawn(picture); count];
            let mut wanted: Vec<Grid> = pictures.iter().flat_map(each).collect();
            let side = wanted[0].len();
            wanted.resize(6, vec![vec![Face::Up; side]; side]);
            let mut wanted: Vec<_> = wanted.into_iter().map(design).collect();
            let mut seen = faces.each_ref().map(|grid| design(shrunk(grid, side)));
            wanted.sort();
            seen.sort();
            wanted == seen
        }
        ("checkerboard", _) => showing(|[down, across]| (down + across) % 2 == 0) == 6,
        ("bullseye", _) => showing(|[down, across]| down.min(across) % 2 == 0) == 6,
        ("two-spots", _) => showing(|depths| depths.contains(&0)) == 6 && plain == 4,
        ("stripes", _) => {
            let striped = count(&|grid| {
                (grid.len() > 1 && is_two_toned(grid, |row, _| row % 2 == 0))
                    || (grid[0].len() > 1 && is_two_toned(grid, |_, column| column % 2 == 0))
            });
            (striped, plain) == (4, 2)
        }
        (name, None) => panic!("{name} has no description"),
    }
}

#[test]
fn every_pattern_looks_like_its_description_on_every_size_that_has_it() {
    for size in Size::all_up_to(7).chain(["100", "99", "100x3x2"].map(Size::of)) {
        for pattern in for_size(size) {
            assert!(looks_like_its_name(&pattern, size), "{} on {size}", pattern.name);
        }
    }
}

#[test]
fn the_usual_cubes_have_many_patterns_and_no_two_alike() {
    for (size, least) in [(Size::of("2"), 4), (Size::of("3"), 24), (Size::of("4"), 24)] {
        let mut all: Vec<_> = for_size(size).iter().map(|one| faces(one, size)).collect();
        all.sort();
        all.dedup();
        assert!(all.len() >= least && all.len() == for_size(size).len(), "{size}");
    }
}

#[test]
fn the_families_reach_cuboids_and_the_largest_cube() {
    for size in Size::all_up_to(5).chain([Size::of("100")]) {
        let ([least, middle, most], has) =
            (size.sorted().sides(), |name| named(name, size).is_ok());
        assert_eq!(has("stripes"), most > 1, "{size}");
        assert_eq!(has("checkerboard"), middle > 2 || size.cube_side() == Some(2), "{size}");
        assert_eq!(has("spots"), least > 1 && middle > 2, "{size}");
        assert_eq!(has("cube-in-cube"), least > 1 && least == most, "{size}");
    }
}

#[test]
fn a_name_is_forgiven_its_case_spaces_and_hyphens() {
    for text in ["cube-in-cube", " Cube in Cube ", "CUBE_IN_CUBE", "cubeincube", "cube in a cube"] {
        assert!(is_name(text));
        assert_eq!(named(text, Size::STANDARD).unwrap().name, "cube-in-cube");
    }
    assert!(!["", "-", "R U", "cube"].into_iter().any(is_name));
}

#[test]
fn a_refusal_names_near_misses_or_the_size() {
    let refusal = |name, shape| named(name, Size::of(shape)).unwrap_err();
    assert_eq!(refusal("superflop", "3"), "\"superflop\" is not a pattern; try superflip");
    assert!(refusal("mamba", "3").ends_with("try black-mamba, green-mamba"));
    assert!(refusal("ü", "3").ends_with("try \"xrubik patterns -size 3x3x3\""));
    assert!(refusal("superflip", "2").starts_with("the 2x2x2 has no pattern \"superflip\""));
}
