//! A scene as SVG. Clipping is left out: nothing in an exported picture is cut.

use crate::draw::scene::{Colour, Mosaic, Rect, Scene, Shape};
use crate::draw::text::{Font, FontStyle};

pub fn write(scene: &Scene, title: &str) -> String {
    let Rect { width, height, .. } = scene.area;
    let mut text = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"DejaVu Sans, Verdana, sans-serif\" \
         text-anchor=\"middle\">\n<title>{}</title>\n",
        escaped(title)
    );
    text += &boxes(scene.backdrop, &[scene.area]);
    text.extend(scene.items.iter().map(|item| element(&item.shape)));
    text + "</svg>\n"
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Boxes(colour, rects) => boxes(*colour, rects),
        Shape::Polygon(colour, corners) | Shape::Draft(colour, corners) => {
            let points: Vec<String> =
                corners.iter().map(|at| format!("{:.2},{:.2}", at.x, at.y)).collect();
            format!("<polygon {} points=\"{}\"/>\n", fill(*colour), points.join(" "))
        }
        Shape::Mosaic(grid) => mosaic(grid),
        // No picture of a puzzle holds a photo.
        Shape::Image(..) => String::new(),
        Shape::Text { colour, x, y, run } => {
            let Font { size, style } = run.font;
            let weight = if style == FontStyle::Bold { "bold" } else { "normal" };
            // By its middle, so that it stays in place if the reader has another font.
            let x = *x as f32 + run.width() as f32 / 2.0;
            format!(
                "<text {} x=\"{x}\" y=\"{y}\" font-size=\"{size}\" font-weight=\"{weight}\">{}</text>\n",
                fill(*colour),
                escaped(&run.text)
            )
        }
    }
}

fn fill(colour: Colour) -> String {
    let [red, green, blue] = colour.rgb;
    let solid = format!("fill=\"#{red:02x}{green:02x}{blue:02x}\"");
    match colour.is_opaque() {
        true => solid,
        false => format!("{solid} fill-opacity=\"{:.2}\"", f32::from(colour.alpha) / 255.0),
    }
}

fn boxes(colour: Colour, rects: &[Rect]) -> String {
    let outline = |&Rect { x, y, width, height }| format!("M{x} {y}h{width}v{height}h{}z", -width);
    format!("<path {} d=\"{}\"/>\n", fill(colour), rects.iter().map(outline).collect::<String>())
}

/// One path for each colour, in hundredths of a cell.
fn mosaic(grid: &Mosaic) -> String {
    const CELL: i32 = 100;
    let margin = (grid.margin * CELL as f32).round() as i32;
    let mut cells: [Vec<Rect>; 6] = Default::default();
    for (index, &colour) in grid.cells.iter().enumerate() {
        let (row, column) = ((index / grid.columns) as i32, (index % grid.columns) as i32);
        let cell = Rect::new(column * CELL, row * CELL, CELL, CELL);
        cells[usize::from(colour)].push(cell.inset(margin));
    }
    let [across, down] = [grid.across, grid.down].map(|step| step * (1.0 / CELL as f32));
    let matrix = [across, down, grid.origin].map(|part| format!("{} {}", part.x, part.y)).join(" ");
    let used = grid.colours.into_iter().zip(&cells).filter(|(_, cells)| !cells.is_empty());
    let paths: String = used.map(|(colour, cells)| boxes(colour, cells)).collect();
    format!("<g transform=\"matrix({matrix})\">\n{paths}</g>\n")
}

/// For the text of an XML or HTML element.
pub fn escaped(text: &str) -> String {
    text.replace(char::is_control, " ").replace('&', "&amp;").replace('<', "&lt;")
}
