//! The menu bar and the toolbar.

use crate::app::control::{Button, Control, MenuId, Site, Ui};
use crate::app::menus::TITLES;
use crate::app::model::{Activity, Model};
use crate::app::status::shape;
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::widgets::Behaviour;
use crate::input::{Command, GameCommand, TimelineCommand, TutorCommand};

/// Cuts both off the top of the window. `open` is the menu that is.
pub fn draw(ui: &mut Ui, window: &mut Rect, open: Option<MenuId>, model: &Model) {
    // The tools and the size are the game's, which a real cube has set aside.
    let has_tools = model.activity != Activity::RealCube;
    let tools_height = if has_tools { ui.button_height() + ui.em(0.75) } else { 0 };
    let mut bars = window.take_top(ui.em(2.2) + tools_height);
    ui.fill(bars, ui.skin.bar);
    ui.region(bars, Control::Blank, Behaviour::Inert);
    ui.rule(window);
    let titles = bars.take_top(ui.em(2.2)).padded(ui.em(0.35), ui.em(0.2));
    menu_bar(ui, titles, open);
    if has_tools {
        bars.take_top(ui.em(0.15));
        toolbar(ui, bars.take_top(ui.button_height()).padded(ui.em(0.65), 0), open, model);
    }
}

fn menu_bar(ui: &mut Ui, mut row: Rect, open: Option<MenuId>) {
    let opener =
        |label: &str, id| Button::new(label, Control::Opener(id)).flat().active(open == Some(id));
    let widths = TITLES.map(|title| ui.width(title, ui.text_pen()));
    let spare = (row.width - widths.iter().sum::<i32>()) / TITLES.len() as i32;
    if spare < ui.em(0.35) {
        return ui.buttons_left(&mut row, [opener("Menu", MenuId::All).with_icon(Icon::Menu)]);
    }
    for (index, (title, width)) in TITLES.into_iter().zip(widths).enumerate() {
        ui.button(row.take_left(width + spare.min(ui.em(1.4))), opener(title, MenuId::Bar(index)));
    }
}

fn toolbar(ui: &mut Ui, mut row: Rect, open: Option<MenuId>, model: &Model) {
    let tool = |label, command: Command, icon, hint| {
        model.button(label, command, Site::Toolbar, hint).with_icon(icon)
    };
    let randomize = tool(
        "Randomize",
        GameCommand::Randomize.into(),
        Icon::Shuffle,
        "Scramble the puzzle and start a game",
    );
    let mut tools = vec![
        // It would lead a learner out of the course.
        if model.active().kind().is_exercise() { randomize } else { randomize.primary() },
        tool("Undo", TimelineCommand::Undo.into(), Icon::Undo, "Take back the last move"),
        tool("Redo", TimelineCommand::Redo.into(), Icon::Redo, "Make the next move again"),
        tool("Hint", TutorCommand::Hint.into(), Icon::Bulb, "Show the next move, and why"),
        tool("Solve", TutorCommand::Solve.into(), Icon::Wand, "Watch the puzzle being solved"),
    ];
    let sizes = Button::new(shape(model.game().size()), Control::Opener(MenuId::Sizes));
    let sizes = sizes.with_icon(Icon::Down).active(open == Some(MenuId::Sizes));
    let (size_width, gap) = (ui.button_width(&sizes) + ui.em(0.45), ui.em(0.9));
    // In a narrow window the labels go first whose icons say most.
    for bare in [1..3, 3..5, 0..1] {
        if ui.row_width(&tools) + 2 * gap + size_width > row.width {
            tools[bare].iter_mut().for_each(|tool| tool.label.clear());
        }
    }
    let spare = row.width - ui.row_width(&tools) - size_width;
    if spare >= 0 {
        ui.buttons_right(&mut row, [sizes.explained("Choose another puzzle")]);
    }
    let (help, history) = (tools.split_off(3), tools.split_off(1));
    for group in [tools, history, help] {
        ui.buttons_left(&mut row, group);
        row.take_left(ui.em(0.45) + (spare / 2).clamp(0, ui.em(0.5)));
    }
}
