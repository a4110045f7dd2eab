use super::{Essay, EssayPictures, Guide, Problem};

pub const GUIDE: Guide = Guide { essays: ESSAYS, problems: PROBLEMS };

const ESSAYS: &[Essay] = &[Essay {
    title: "The principle of restoration",
    paragraphs: &[
        "Put one piece right, and never mind the havoc elsewhere. Then turn its layer, so that it is \
         safe and a piece with the opposite fault stands in its place. Now make the very same turns \
         backwards. They mend the second piece, and undo the havoc as exactly as they made it.",
        "Tezel calls this dualism and palindromic restoration. It works whenever the first run changes \
         just one piece of that layer, and it lets you invent the last two stages for yourself. He names \
         a piece by its three layers: FTR is front, top, right; FTM is the top front edge, on the meridian.",
    ],
    pictures: EssayPictures::Steps(&[
        ("Two corners are twisted", ""),
        ("One corner is right; below is havoc", "R' D R D' R' D R"),
        ("The other takes its place", "U"),
        ("Backwards: all is restored", "R' D' R D R' D' R U'"),
    ]),
}];

const PROBLEMS: &[Problem] = &[
    (
        "top corners",
        "Find a Standard Move for this corner: escape, come down, lock on, come up.",
        "D F D' F'",
    ),
    (
        "top corners",
        "This corner has {first} facing down. Find a Catapult Move that turns it, then bring it up.",
        "(R' D2 R D) (R' D' R)",
    ),
    ("equator", "Cover Equator Move II, and work it out from Move I.", "F' D M' D' M F M' D M"),
    (
        "place last corners",
        "R' F' R F U F U' swaps the two right corners, but costs an edge of the equator. Find a version that keeps it.",
        "R' F' R F Uw F U' F' E F",
    ),
    (
        "place last edges",
        "Cover the page, and work out how to send three edges the other way round.",
        "M D' M' D2 M D' M'",
    ),
    (
        "twist last corners",
        "Use the principle: twist the front right corner anticlockwise, and the one behind it clockwise.",
        "(R' D' R D R' D' R) U (R' D R D' R' D R) U'",
    ),
    (
        "flip last edges",
        "Use the principle to flip the front and right edges.",
        "(M D2 M' D M D' M') U (M D M' D' M D2 M') U'",
    ),
];
