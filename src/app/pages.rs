//! Which overlay each page is.

use super::control::MenuId;
use super::model::Model;
use super::overlays::{
    About, CoursesPage, FileAction, FileChooser, FontChooser, Gallery, GuidePage, HelpPage,
    KeptGamesPage, Menu, NameDialog, Overlay, Prompt, Question, RealCubePage, RecordsPage,
    ReviewPanel, SizeChooser,
};
use super::records::RecordsTab;
use crate::cube::Size;
use crate::input::{GameCommand, Page, TutorCommand};
use crate::patterns;

/// `has_bar` is whether the menu bar is in view.
pub fn overlay(page: &Page, has_bar: bool, model: &mut Model) -> Option<Box<dyn Overlay>> {
    let (size, active) = (model.game().size(), model.active());
    let syllabus = |solver| {
        let syllabus = model.cx.preferences.syllabus(solver, model.game().puzzle());
        syllabus.map(|syllabus| syllabus.in_colours_of(model.game().cube()))
    };
    Some(match *page {
        Page::Menu => {
            Box::new(Menu::at_first_item(if has_bar { MenuId::Bar(0) } else { MenuId::All }))
        }
        Page::Help => Box::new(HelpPage::new(model.settings().bindings.help())),
        Page::About => Box::new(About),
        Page::HallOfFame => Box::new(RecordsPage::new(RecordsTab::HallOfFame, model)),
        Page::DailyRanking => Box::new(RecordsPage::new(RecordsTab::Daily, model)),
        Page::YourGames => Box::new(RecordsPage::new(RecordsTab::YourGames, model)),
        Page::Standings => Box::new(RecordsPage::new(RecordsTab::Overall, model)),
        Page::WatchRecord => Box::new(RecordsPage::watching_record(model)),
        Page::ExportGames => Box::new(FileChooser::new(FileAction::ExportGames, model)),
        Page::EnterGames => Box::new(Question::before_entering_games()),
        Page::Review => Box::new(ReviewPanel::new(model)?),
        Page::Guide(solver) => Box::new(GuidePage::of_method(syllabus(solver)?, None, model)),
        Page::Why => {
            let topic =
                active.focus().map(|focus| (focus.place.stage_index, focus.place.step.case));
            Box::new(GuidePage::of_method(syllabus(active.tutor().solver())?, topic, model))
        }
        Page::Courses => Box::new(CoursesPage::default()),
        Page::Notation => Box::new(GuidePage::of_notation(model)),
        Page::ChooseDrill(solver) => Box::new(Gallery::of_stages(syllabus(solver)?, model)),
        Page::ChooseCase => Box::new(Gallery::of_cases(active.kind().drill()?, model)),
        Page::ChooseFont => Box::new(FontChooser::new(model)),
        Page::ChooseName => Box::new(NameDialog::new(model.user())),
        Page::KeptGames => Box::new(KeptGamesPage::new(model)),
        Page::OpenFile => Box::new(FileChooser::new(FileAction::Open, model)),
        Page::SaveAs => Box::new(FileChooser::new(FileAction::Save, model)),
        Page::Export => Box::new(FileChooser::new(FileAction::Export, model)),
        Page::ChooseSize => Box::new(SizeChooser::new(size)),
        Page::ChoosePattern => Box::new(Gallery::of_patterns(
            "Patterns",
            |name| GameCommand::Pattern(name).into(),
            if patterns::for_size(size).is_empty() { Size::STANDARD } else { size },
        )),
        Page::ChooseTarget => {
            let solve_to = |name| TutorCommand::SolveTo(name).into();
            Box::new(Gallery::of_patterns("Solve to a pattern", solve_to, size))
        }
        Page::RealCube => Box::new(RealCubePage::default()),
        Page::Prompt => Box::new(Prompt::new(model)),
    })
}
