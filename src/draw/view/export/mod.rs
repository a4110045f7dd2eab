//! The solid beside the net, or a diagram, as a file for other programs.

mod svg;

pub use svg::escaped;

use super::diagram;
use super::net::Net;
use super::picture::{Palette, Picture};
use super::solid::{Motion, Solid};
use crate::cube::{Angle, Cube, Diagram};
use crate::draw::scene::raster::Rasterizer;
use crate::draw::scene::{Point, Rect, Scene, Shape};
use crate::draw::text::Fonts;

/// The room for the net of a small puzzle, in pixels; the solid is about as tall.
const HEIGHT: i32 = 560;
/// A large puzzle gets more room, so that its stickers are at least so many pixels wide.
const SMALLEST_PITCH: i32 = 6;

pub fn svg(cube: &Cube, palette: &Palette, fonts: &Fonts) -> String {
    svg::write(&scene(cube, palette, fonts), &cube.size().to_string())
}

pub fn diagram_svg(diagram: &Diagram, title: &str, palette: &Palette, fonts: &Fonts) -> String {
    let area = Rect::new(0, 0, if diagram.angle == Angle::Net { 160 } else { 128 }, 136);
    let mut scene = Scene::new(area, palette.background);
    scene.extend(diagram::shapes(diagram, area, palette, fonts));
    svg::write(&scene, title)
}

pub fn png(cube: &Cube, palette: &Palette, fonts: &Fonts) -> Vec<u8> {
    let scene = scene(cube, palette, fonts);
    let mut rasterizer = Rasterizer::new(false);
    let pixels = rasterizer.paint(&scene, &[scene.area]).iter();
    let rgb: Vec<u8> = pixels.flat_map(|&[blue, green, red, _]| [red, green, blue]).collect();
    let mut file = Vec::new();
    let mut encoder =
        png::Encoder::new(&mut file, scene.area.width as u32, scene.area.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(&rgb)?;
        writer.finish()
    });
    written.expect("the pixels fill the area, and memory takes every write");
    file
}

/// Each view is drawn apart and measured, so that the margins are even for every shape.
fn scene(cube: &Cube, palette: &Palette, fonts: &Fonts) -> Scene {
    let (size, picture) = (cube.size(), Picture::plain(cube, palette, fonts));
    let [x, y, z] = size.sides().map(|side| side as i32);
    let height = HEIGHT.max(SMALLEST_PITCH * (y + 2 * z).max(3 * (x + z) / 2) + 8);
    let (square, wide) = (Rect::new(0, 0, height, height), Rect::new(0, 0, height * 4 / 3, height));
    let mut views = [square, wide].map(|area| Scene::new(area.inset(-height), palette.background));
    Solid::portray(&picture, square, Motion::Still, &mut views[0]);
    Net::new(size, wide).draw_rounded(&picture, &mut views[1]);
    let inked = views.each_ref().map(|view| {
        view.items.iter().map(|item| item.bounds).reduce(Rect::span).unwrap_or_default()
    });
    let margin = height / 14;
    let width = inked[0].width + inked[1].width + 7 * margin / 2;
    let whole = Rect::new(0, 0, width, inked[0].height.max(inked[1].height) + 2 * margin);
    let mut scene = Scene::new(whole, palette.background);
    let lefts = [margin, width - margin - inked[1].width];
    for ((view, ink), left) in views.into_iter().zip(inked).zip(lefts) {
        let (right, down) = (left - ink.x, (whole.height - ink.height) / 2 - ink.y);
        scene.extend(view.items.into_iter().map(|item| moved(item.shape, right, down)));
    }
    scene
}

fn moved(mut shape: Shape, right: i32, down: i32) -> Shape {
    let by = Point::new(right as f32, down as f32);
    match &mut shape {
        Shape::Boxes(_, rects) => {
            rects.iter_mut().for_each(|rect| (rect.x, rect.y) = (rect.x + right, rect.y + down));
        }
        Shape::Polygon(_, corners) | Shape::Draft(_, corners) => {
            corners.iter_mut().for_each(|corner| *corner = *corner + by);
        }
        Shape::Mosaic(mosaic) => mosaic.origin = mosaic.origin + by,
        Shape::Image(Rect { x, y, .. }, _) | Shape::Text { x, y, .. } => {
            (*x, *y) = (*x + right, *y + down)
        }
    }
    shape
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Puzzle, Random};
    use crate::draw::scene::Colour;

    const FACES: [u32; 6] = [0xff0000, 0xffff00, 0xff00ff, 0x00ff00, 0x00ffff, 0x0000ff];

    fn palette(is_mono: bool) -> Palette {
        Palette::on_paper(is_mono, FACES.map(Colour::hex), ['R', 'Y', '<', 'G', '&', 'B'])
    }

    fn scrambled(size: &str) -> Cube {
        Cube::scrambled(Puzzle::of(size), &mut Random::from_seed(1))
    }

    #[test]
    fn nothing_is_cut_off_on_any_shape() {
        for size in ["1", "3", "1x1x100", "100x1x1", "1x100x1", "2x3x7", "40"] {
            let scene = scene(&scrambled(size), &palette(false), &Fonts::for_tests());
            let inside = scene.area.inset(HEIGHT / 20);
            assert!(scene.items.len() >= 16, "{size}");
            assert!(scene.items.iter().all(|item| item.bounds.overlap(inside) == item.bounds));
        }
    }

    #[test]
    fn a_png_decodes_to_the_colours_of_the_faces() {
        let file = png(&scrambled("3"), &palette(false), &Fonts::for_tests());
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut rgb).unwrap();
        for face in FACES.map(Colour::hex) {
            let count = rgb.chunks(3).filter(|pixel| **pixel == face.rgb).count();
            assert!(count > 9 * 40 * 40, "{face:?}");
        }
    }

    #[test]
    fn a_mono_svg_has_a_letter_for_each_sticker_in_view() {
        let text = svg(&scrambled("3"), &palette(true), &Fonts::for_tests());
        assert_eq!(text.matches("</text>").count(), 54 + 27);
        assert!(text.contains(">&lt;</text>") && text.contains(">&amp;</text>"));
    }

    #[test]
    fn the_mosaics_of_an_svg_have_every_sticker_in_view() {
        let text = svg(&scrambled("40"), &palette(false), &Fonts::for_tests());
        let cells = text.matches('z').count() + text.matches("<polygon").count();
        assert!(text.contains("matrix("));
        assert!((0..=16).contains(&(cells - 9 * 40 * 40)), "{cells}");
    }
}
