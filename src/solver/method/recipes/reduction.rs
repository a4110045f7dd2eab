//! The words and algorithms that a big cube adds to `beginner`'s. `method::reduction` chooses the
//! slices.

use std::ops::RangeInclusive;

use crate::cube::Size;
use crate::solver::TurnGroup;
use crate::solver::method::prepared::parse;
use crate::solver::method::recipe::StageRecipe;

/// A case whose algorithm turns whichever slices its pieces lie in.
pub struct BigCase {
    pub name: &'static str,
    /// The algorithm's name.
    pub algorithm: &'static str,
    /// `#R` is the slices in question, counted from the right, and `%U` takes the outer layer along.
    /// Empty for the centres, whose algorithms depend on a row as well.
    turns: &'static str,
    /// What finishes the case's picture.
    pub then: &'static str,
    pub setup_why: &'static str,
    pub why: &'static str,
    pub spot: &'static str,
    pub ready: &'static str,
    pub because: &'static str,
}

impl BigCase {
    const BLANK: Self = Self {
        name: "",
        algorithm: "",
        turns: "",
        then: "",
        setup_why: "",
        why: "",
        spot: "",
        ready: "",
        because: "",
    };

    /// With the slices that are so many layers below each face.
    pub fn groups(&self, size: Size, depths: RangeInclusive<usize>) -> Vec<TurnGroup> {
        let (from, to) = (depths.start() + 1, depths.end() + 1);
        let mut text = self.turns.replace("%U", &format!("{to}Uw"));
        for face in ['R', 'L', 'U', 'D'] {
            let slices =
                if from == to { format!("{to}{face}") } else { format!("{from}-{to}{face}w") };
            text = text.replace(&format!("#{face}"), &slices);
        }
        TurnGroup::split(self.algorithm, &text, &parse(&text, size))
    }
}

pub const CENTRES: StageRecipe = StageRecipe {
    name: "centres",
    aim: "Gather the centre pieces of each colour on one face, with the colours in their right order.",
    tips: &[
        "Build {first}, then {last} opposite it, then the sides, each next to the one before. Hold the \
         centre that you are building on top, and a face that has pieces for it in front.",
        "A slice is an inner layer, and a gap is a piece of another colour on top. A slide is \
         2R U 2R': lift a piece with its slice, turn the top until a gap is in that slice, and lower \
         it. Only the top and the front change, so finished centres are safe.",
        "From the 5x5x5 on, a slide may take away as many pieces as it brings. The centre cycle, \
         2R U' 2L' U 2R' U' 2L U, brings one piece and takes none.",
    ],
    tasks: &[],
};

pub const COLOURS_BY_MIDDLES: &str = "The middle piece of each face tells its colour.";
pub const COLOURS_BY_CORNERS: &str = "No piece is fixed, so the corners must tell which colour goes \
    where: colours that share no corner are opposite. For the order of the sides, hold {first} on top, \
    and turn any {first} corner to the top front right with that sticker up. If its front colour's \
    centre is in front, its right colour's belongs on the right.";
pub const ANY_SLICE: &str = "A piece only fits the four places that it passes as its face turns. The \
    pictures use the second layer, but take whichever slices your pieces are in.";

/// For pieces in front, and at the bottom.
pub const HOLD_CENTRE: [&str; 2] = [
    "Turn the whole cube so that the centre being built is on top, and the marked {pieces} in front.",
    "Turn the whole cube so that the centre being built is on top, and the marked {pieces} underneath.",
];

pub const WRONG_ORDER: &str = "A whole centre is on the wrong face for the corners, and must be built again where it belongs.";

const SLIDE: BigCase = BigCase {
    name: "Slide from the front",
    algorithm: "Slide",
    setup_why: "Turn the marked {pieces} into a slice on the right, and the top so that it has gaps to fill.",
    why: "Lift the column with the marked {pieces}, turn the top, and bring the slice back.",
    spot: "Lift a {first} piece; turn a gap into the slice; lower it.",
    ready: "the piece is at the lower right of the front, and a gap at the back left of the top",
    because: "The slice lifts the column, and the top turns it out of the slice, either way or by half. Whatever is in the slice then goes down to the front.",
    ..BigCase::BLANK
};

const CYCLE: BigCase = BigCase {
    name: "Cycle from the front",
    algorithm: "Centre cycle",
    setup_why: "Turn the marked piece to the upper right of its face, and a gap to the same place on top.",
    why: "Lift the marked piece, turn it left, lift it again; then lower both slices in the same order.",
    spot: "Moves one {first} piece alone. It always works, but a slide is shorter.",
    ready: "the piece is at the upper right of the front, and a gap at the back right of the top",
    because: "The right slice is the one that holds the piece, and the left one is where U' has taken it. Both go up and both come down, so only three centre pieces change places.",
    ..BigCase::BLANK
};

pub const CENTRE_CASES: [BigCase; 4] = [
    SLIDE,
    CYCLE,
    BigCase {
        name: "Slide from below",
        why: "Lift the column with the marked {pieces} by a half turn, turn the top, and go back.",
        spot: "A {first} piece is at the bottom: slide it up, with half turns of the slice.",
        ready: "the piece is at the back right of the bottom, and a gap at the back left of the top",
        because: "It is the slide, with half turns of the slice.",
        ..SLIDE
    },
    BigCase {
        name: "Cycle from below",
        setup_why: "Turn the marked piece to the front right of the bottom, and a gap on top to the back right.",
        why: "Cycle the marked piece up from the bottom: as from the front, but with half turns of the slices.",
        spot: "Moves one {first} piece alone, from the bottom.",
        ready: "the piece is at the front right of the bottom, and a gap at the back right of the top",
        because: "It is the centre cycle, with half turns of the slices.",
        ..CYCLE
    },
];

pub const EDGES: StageRecipe = StageRecipe {
    name: "edges",
    aim: "Join the pieces of every edge, anywhere. After that, outer turns treat the cube as a 3x3x3.",
    tips: &[
        "Finish one edge at a time. Hold a piece at the front right, and find another with the same \
         two colours.",
        "Outer turns never part an edge or spoil a centre, so use them freely to bring that piece to \
         the front left. It must show you the colour that the edge shows on the right. If it shows the \
         other, L' U B L2 turns it over.",
        "Bring any unfinished edge to the top front. Then join, by the slice that the piece is in: \
         2U' (R U' R') 2U for an upper piece, and 2D (R U' R') 2D' for a lower one.",
        "With two edges left there is none to bring. Hold two pieces of the same colours level with \
         each other, and flip: 2U' (R U R') (F R' F' R) 2U.",
    ],
    tasks: &[],
};

pub const FROM_THE_MIDDLE: &str =
    "Begin each edge with its middle piece, and bring the others to that.";

pub const HOLD_EDGE: &str = "Turn the whole cube so that the marked edge is at the front right.";
pub const BRING_SPARE: &str =
    "Bring any unfinished edge to the top front. Leave the front left and front right alone.";
pub const HOLD_LAST_EDGES: &str =
    "Only two edges are left. Turn the whole cube so that one is at the front right.";
pub const HOLD_FLIPPED: &str = "Turn the whole cube so that the marked edge is at the top front.";

const PARITY: BigCase = BigCase {
    name: "Two pieces flipped",
    algorithm: "Edge parity",
    turns: "#R2 B2 U2 #L U2 #R' U2 #R U2 F2 #R F2 #L' B2 #R2",
    why: "Two marked pieces are the wrong way round. Flip them, by the slices that they are in.",
    spot: "An edge has all its pieces, but two are the wrong way round.",
    ready: "the edge is at the top front; turn the slices that hold those two pieces",
    because: "The slices make an odd number of quarter turns in all, which swaps two pieces of one edge and so turns them over. No outer turn can do that.",
    ..BigCase::BLANK
};

const JOIN: BigCase = BigCase {
    name: "An upper piece",
    algorithm: "Join",
    turns: "#U' (R U' R') #U",
    setup_why: "Bring another marked piece to the front left, showing you the colour that is on the right.",
    why: "Slice the marked piece across to its edge, swap that for the unfinished one, and slice back.",
    spot: "An upper piece and its edge show you different colours, and a third edge is unfinished.",
    ready: "the edge is at the front right, the piece high at the front left, and an unfinished edge at the top front",
    because: "The slice joins the piece to its edge, and R U' R' takes the edge up to safety. Slicing back mends the centres, and only breaks the edge that came down in its place.",
    ..BigCase::BLANK
};

pub const EDGE_CASES: [BigCase; 4] = [
    JOIN,
    BigCase {
        name: "A lower piece",
        turns: "#D (R U' R') #D'",
        spot: "A lower piece and its edge show you different colours, and a third edge is unfinished.",
        ready: "the edge is at the front right, the piece low at the front left, and an unfinished edge at the top front",
        ..JOIN
    },
    BigCase {
        name: "The last two edges",
        algorithm: "Flip",
        turns: "#U' (R U R') (F R' F' R) #U",
        setup_why: "Bring the other unfinished edge to the front left, with the marked pieces level.",
        why: "Slice the layer of the marked pieces across, flip the front right edge, and slice back.",
        spot: "Only two edges are unfinished. If you cannot bring two like pieces level, make the flip once anyway, and look again.",
        ready: "a stray piece at the front left is level with one of its own colours at the front right",
        because: "The seven turns in the middle flip the front right edge where it is, so the slice takes another piece back than the one that it brought.",
        ..BigCase::BLANK
    },
    PARITY,
];

pub const EDGE_PARITY: StageRecipe = StageRecipe {
    name: "edge parity",
    aim: "Make sure that none, two or four of the top edges show the last colour on top.",
    tips: &["Count the top edges that show {last} on top. Half the time there are one or three, \
             which no 3x3x3 can have, and the last cross would never come. Otherwise go straight on."],
    tasks: &[],
};

pub const SLICES_TOGETHER: &str = "Where the 4x4x4 turns one slice, turn all the slices between that side and the middle together.";

pub const HOLD_PARITY_EDGE: &str =
    "Turn the whole cube so that the marked edge is at the top front, with the first colour below.";

pub const EDGE_PARITY_CASE: BigCase = BigCase {
    name: "One or three edges",
    why: "An odd number of top edges is flipped, as on no 3x3x3. Flip the marked edge alone.",
    spot: "One or three top edges show {last} on top.",
    ready: "{last} is on top and a flipped edge in front",
    ..PARITY
};

pub const CORNER_PARITY: StageRecipe = StageRecipe {
    name: "corner parity",
    aim: "With the cross in order, make sure that the top corners are not one swap from their places.",
    tips: &[
        "Count the top corners that are between their own centres, however they are twisted. With one \
         or four, go straight on. With none, make U R U' L' U R' U' L once, and count again.",
        "Two in place is parity: swap two edges by the card's algorithm. Then order the cross again, as before, \
         with R U R' U R U2 R' U.",
    ],
    tasks: &[],
};

pub const HOLD_LAST_LAYER: &str = "Turn the whole cube so that the first colour is at the bottom.";

pub const CORNER_PARITY_CASE: BigCase = BigCase {
    name: "One swap out",
    algorithm: "Corner parity",
    turns: "#R2 U2 #R2 %U2 #R2 #U2",
    then: "(R U R' U R U2 R' U) U y (R U R' U R U2 R' U)",
    why: "The corners are one swap out, as on no 3x3x3. Swap two edges, then order the cross again.",
    spot: "Two corners are in place and two are not, or all four must move round in one ring.",
    ready: "{last} is on top, with any side in front",
    because: "Half turns of the slices swap the front and back edges, and no corners. Ordering the cross again swaps corners as well.",
    ..BigCase::BLANK
};

pub const TURN_CENTRES: StageRecipe = StageRecipe {
    name: "turn centres",
    aim: "Move the pieces of each centre round until their lines agree with the rest of the face.",
    tips: &["A centre piece has four places on its face, and its line is right in one. Finish a \
         face at a time, by swapping neighbours. Each swap makes a second one in front, so hold an \
         unfinished face there; for the last face, swap the same two in front twice."],
    tasks: &[],
};

pub const MIDDLES_FIRST: &str =
    "Before that, turn each whole centre until its middle piece is right, as on a 3x3x3.";

pub const HOLD_LINES: &str = "Turn the whole cube so that the marked centre is on top, and an unfinished one in front, if any.";

pub const SWAP_CASE: BigCase = BigCase {
    name: "Two swaps",
    why: "Swap two marked pieces on top, and with them two in front, by making the centre cycle twice.",
    spot: "Two pieces, a quarter turn apart, are nearer their places if they are swapped.",
    ready: "they are on top; turn the top and front to match the picture, and turn them back afterwards",
    because: "The centre cycle trades a piece between top and front. The same cycle with those faces exchanged trades it back, to the place next door.",
    ..BigCase::BLANK
};
