//! A ring of arrows in the solid's corner, each of which rolls the whole puzzle its way.

use crate::app::control::{Button, Control, Site, Ui};
use crate::app::model::Model;
use crate::cube::{Face, Size, Turn};
use crate::draw::scene::{Point, Rect, Shape};
use crate::draw::text::Icon;
use crate::draw::widgets::Behaviour;
use crate::input::HandCommand;

/// In ems: from the middle to each arrow, and the side of its button.
const RADIUS: f32 = 1.95;
const BUTTON: f32 = 1.65;
const BEHIND: &str = "From behind";
/// Along the way that it points, and across, in ems.
const ARROW: [(f32, f32); 7] = [
    (0.55, 0.0),
    (0.0, 0.45),
    (0.0, 0.15),
    (-0.5, 0.15),
    (-0.5, -0.15),
    (0.0, -0.15),
    (0.0, -0.45),
];

fn side(ui: &Ui) -> i32 {
    ui.em(2.0 * RADIUS + BUTTON + 0.3)
}

/// Its place in the solid's corner. A small solid stands aside for it, and beside a smaller one it
/// is cut from the net's area.
pub fn place(ui: &Ui, solid: &mut Rect, net: Option<&mut Rect>) -> Option<Rect> {
    let (side, room) = (side(ui), side(ui) + ui.em(0.5));
    let (corner, least) = (solid.inset(ui.em(0.5)), solid.width.min(solid.height));
    let mut around = match net {
        _ if least >= 5 * side / 2 => {
            solid.take_left(if least < 4 * side { ui.em(3.5) } else { 0 });
            corner
        }
        Some(net) if net.width.min(net.height) < side => return None,
        Some(net) if net.width > net.height => net.take_left(room),
        Some(net) => net.take_bottom(room),
        None => return None,
    };
    Some(around.take_bottom(side).take_left(side))
}

pub fn draw(ui: &mut Ui, disc: Rect, stage: Rect, model: &Model) {
    let side = disc.width;
    ui.outlined(disc, side / 2, [ui.skin.line, ui.skin.bar], ui.hairline());
    let middle = disc.centred(ui.em(BUTTON), ui.em(BUTTON));
    ui.icon(middle, Icon::Wand, ui.skin.faint);
    ui.region(middle, Control::Caption, Behaviour::Inert).hint =
        "The arrows turn the whole cube. That counts as no move.".to_owned();
    let (size, asked) = (model.game().size(), model.active().hint());
    for face in Face::ALL {
        let (way, turn) = (model.viewport.roll_direction(face), rotation(size, face));
        let centre = disc.centre() + way * (RADIUS * ui.text_size);
        let command = HandCommand::Moves(written(size, face));
        let button = Button::new("", Site::Stage.send(command));
        // A half turn is asked for as two quarters.
        let is_asked = asked.zip(turn).is_some_and(|(asked, turn)| {
            let is_half = asked.quarters() == 2 && asked.axis() == face.axis();
            if is_half { asked.is_rotation(size) && face.is_positive() } else { asked == turn }
        });
        let button = if is_asked { button.primary() } else { button.flat() };
        let (ground, ink) = ui.button_colours(&button);
        let (x, y) = (centre.x - middle.width as f32 / 2.0, centre.y - middle.height as f32 / 2.0);
        let place = Rect { x: x.round() as i32, y: y.round() as i32, ..middle };
        ui.rounded(place, place.width / 2, ground);
        let corner = |(along, across): (f32, f32)| {
            place.centre() + (way * along + Point::new(-way.y, way.x) * across) * ui.text_size
        };
        // Polygons are convex.
        let [tip, left, a, b, c, d, right] = ARROW.map(corner);
        let overlap = way * 0.5;
        ui.scene.add(Shape::Polygon(ink, vec![tip, left, right]));
        ui.scene.add(Shape::Polygon(ink, vec![a + overlap, b, c, d + overlap]));
        let letter = turn.map(|turn| model.spell(turn)).unwrap_or_default();
        ui.region(place, button.control, Behaviour::Button).hint =
            format!("Turn the whole cube this way ({letter})");
    }
    if model.game().timeline().made().is_empty() && stage.width.min(stage.height) > 4 * side {
        draw_captions(ui, stage, disc, model);
    }
}

/// While no turn is made, the ring and the small cube say what they are.
fn draw_captions(ui: &mut Ui, stage: Rect, disc: Rect, model: &Model) {
    let pen = ui.pen(model.look().palette.label).scaled(0.85);
    let above = Rect { y: disc.y - ui.em(1.4), height: ui.em(1.4), ..disc };
    ui.label(above.padded(-ui.em(0.4), 0), "Turn it over", pen.centred());
    // Beside a lesson, the faces' letters stand there.
    if !model.viewport.is_zoomed() && !model.active().tuition().speaks_of_faces() {
        let solid = model.viewport.solid(model.game().size(), stage, model.look().palette.is_mono);
        let (foot, width) = (solid.foot_of_small(), ui.width(BEHIND, pen));
        let x = (foot.x as i32 - width / 2).min(stage.right() - width - ui.em(0.2));
        let y = (foot.y as i32).min(stage.bottom() - ui.em(0.9));
        ui.label(Rect::new(x, y, width, ui.em(0.8)), BEHIND, pen);
    }
}

/// The least that turns the whole puzzle clockwise, as seen from a face.
fn rotation(size: Size, face: Face) -> Option<Turn> {
    let axis = face.axis();
    Turn::whole(size, axis, if face.is_positive() { 1 } else { -1 }).or(Turn::whole(size, axis, 2))
}

fn written(size: Size, face: Face) -> String {
    let letter = ['x', 'y', 'z'][face.axis() as usize];
    let half = if size.is_square(face.axis()) { "" } else { "2" };
    format!("{letter}{half}{}", if face.is_positive() { "" } else { "'" })
}
