//! The panel that greets the player: what there is to do, and the two looks.

use strum::VariantArray;

use super::panel;
use crate::app::control::{Button, Site, Ui};
use crate::app::model::Model;
use crate::cube::{Cube, Puzzle, Size};
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::view::{Camera, Motion, Net, Picture, Solid};
use crate::draw::widgets::{Behaviour, Pen, Scroller};
use crate::input::{Command, GameCommand, Layout, Page, Setting, Style, WindowCommand};

/// Below this height, in ems, the offers go without their second lines.
const ROOMY: f32 = 31.0;

struct Offer {
    icon: Icon,
    title: &'static str,
    detail: String,
    command: Command,
}

fn offers(model: &Model) -> Vec<Offer> {
    let offer = |icon, title, detail: &str, command| Offer {
        icon,
        title,
        detail: detail.to_owned(),
        command,
    };
    let (learn, chapter) = match model.cx.progress().method() {
        Some(_) => ("Go on learning", model.next_chapter()),
        None => ("Learn to solve it", "Step by step, from scratch".to_owned()),
    };
    let resume =
        offer(Icon::Undo, "Go on", "With the game that you left", GameCommand::Restore.into());
    let always = [
        offer(Icon::Play, "Play", "Start one turn from solved", GameCommand::Shuffle(1).into()),
        offer(Icon::Bulb, learn, &chapter, GameCommand::Learn.into()),
        offer(Icon::Wand, "Solve a real cube", "The one on your desk", Page::RealCube.into()),
        offer(Icon::Cup, "Compete", "Today's puzzle and its ranking", Page::DailyRanking.into()),
    ];
    model.welcome.has_kept_game().then_some(resume).into_iter().chain(always).collect()
}

pub fn draw(ui: &mut Ui, mut area: Rect, scroller: &Scroller, model: &Model) {
    let (is_roomy, margin) = (area.height > ui.em(ROOMY), panel::margin(ui) - ui.em(0.3));
    panel::ground(ui, area);
    let mut head = area.take_top(ui.em(2.9)).padded(ui.em(0.5), ui.em(0.5));
    head.take_left(ui.em(0.5));
    let close = Button::of_icon(Icon::Close, Site::Panel.send(WindowCommand::CloseWelcome)).flat();
    ui.button(
        head.take_right(head.height),
        close.explained("Close; Help ▸ Welcome opens it again"),
    );
    let title = "Welcome to xrubik";
    let title = if ui.width(title, ui.heading_pen()) <= head.width { title } else { "Welcome" };
    ui.label(head, title, ui.heading_pen());
    draw_switch(ui, area.take_bottom(ui.em(2.3)).padded(margin, ui.em(0.3)), model);
    scroller.draw_flowing(ui, area, margin, |ui, flow| {
        for (index, offer) in offers(model).into_iter().enumerate() {
            let place = flow.take_top(ui.em(if is_roomy { 3.3 } else { 2.05 }));
            draw_offer(ui, place, offer, index == 0);
            flow.take_top(ui.em(if is_roomy { 0.4 } else { 0.25 }));
        }
        flow.take_top(ui.em(if is_roomy { 0.6 } else { 0.2 }));
        let width = flow.width / Style::VARIANTS.len() as i32;
        let mut row = flow.take_top((width * 7 / 10).min(ui.em(7.0)) + ui.em(1.7));
        for &style in Style::VARIANTS {
            draw_style(ui, row.take_left(width), style, model);
        }
    });
}

fn draw_offer(ui: &mut Ui, place: Rect, offer: Offer, is_first: bool) {
    let button = Button::new("", Site::Panel.send(offer.command)).explained(&offer.detail);
    let button = if is_first { button.primary() } else { button };
    let (_, ink) = ui.button_colours(&button);
    ui.button(place, button);
    let (mut words, pen) = (place.padded(ui.em(0.3), 0), ui.pen(ink));
    let icon_ink = if is_first || ui.skin.is_mono { ink } else { ui.skin.accent };
    ui.icon(words.take_left(ui.em(2.1)), offer.icon, icon_ink);
    if place.height > ui.em(3.0) {
        words = words.centred(words.width, ui.em(2.6));
        ui.label(words.take_bottom(ui.em(1.25)), &offer.detail, pen.scaled(0.9));
    }
    ui.label(words, offer.title, pen.bold());
}

/// The look in small, as a button.
fn draw_style(ui: &mut Ui, cell: Rect, style: Style, model: &Model) {
    let (control, mut frame) =
        (Site::Panel.send(Setting::Style(style)), cell.padded(ui.em(0.1), 0));
    let is_chosen = model.cx.preferences.has_style(style);
    let caption = frame.take_bottom(ui.em(1.7));
    if is_chosen || ui.is_hovered(&control) {
        let ring = if is_chosen { ui.skin.accent } else { ui.skin.disabled };
        ui.outlined(frame, ui.em(0.6), [ring, ui.skin.panel], 2 * ui.hairline());
    }
    draw_windows(ui, frame.inset(4 * ui.hairline()), style, model);
    let colour = if is_chosen { ui.skin.accent } else { ui.skin.text };
    ui.label(caption, style.title(), Pen { colour, ..ui.small_pen() }.centred());
    ui.region(cell, control, Behaviour::Button).hint = style.description().to_owned();
}

fn draw_windows(ui: &mut Ui, area: Rect, style: Style, model: &Model) {
    if !area.touches(ui.scene.clip) {
        return;
    }
    let (size, palette) = (Size::STANDARD, model.look().palette_in(style));
    let cube = Cube::solved(Puzzle::plain(size));
    let picture = Picture::plain(&cube, &palette, &model.look().fonts);
    let mut solid = area;
    let (net, windows) = match style.layout() {
        Layout::Two => {
            let net = solid.take_left(area.width * 7 / 20);
            solid.take_left(ui.em(0.2));
            let net = Rect { height: net.width * 4 / 3, ..net }.overlap(net);
            (net, vec![net, solid])
        }
        Layout::One => (solid.take_right(area.width * 7 / 20), vec![area]),
    };
    for window in windows {
        ui.outlined(window, ui.em(0.3), [ui.skin.line, palette.background], ui.hairline());
    }
    let (camera, place) = (Camera::isometric(style.view().unwrap_or(1)), solid.inset(ui.em(0.3)));
    Solid::alone(size, place, camera).draw(&picture, Motion::Still, &mut ui.scene);
    let net = Net::new(size, net.inset(ui.em(0.15)));
    for surface in net.surfaces() {
        let face = Rect::between(surface.at(0.0, 0.0), surface.at(3.0, 3.0));
        let colour = palette.faces[surface.face.index()];
        ui.fill(face, colour);
    }
}

fn draw_switch(ui: &mut Ui, place: Rect, model: &Model) {
    let control = Site::Panel.send(Setting::Welcome);
    let (ink, mut row) = (ui.row(place, control, false), place.padded(ui.em(0.3), 0));
    let icon = if model.settings().welcome { Icon::Ticked } else { Icon::Unticked };
    ui.icon(row.take_left(ui.icon_side()), icon, ink);
    row.take_left(ui.em(0.5));
    ui.label(row, "Show this at the start", ui.pen(ink).scaled(0.9));
}
