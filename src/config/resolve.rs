//! Settles each setting: the first good one of option, remembered choice, resource and default.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use super::resources::{self, RESOURCES, Resources, SIDES};
use super::{Arguments, ColourSetting, SearchPath, Settings, values};
use crate::cube::Size;
use crate::input::{Bindings, KeyLayout, Scheme};

/// Twenty seconds for a quarter turn.
const LONGEST_DELAY: i32 = 1000;

impl Settings {
    /// The settings, and a warning for each value that had to be passed over.
    pub fn resolve(arguments: &Arguments, resources: &Resources) -> (Self, Vec<String>) {
        let mut from = Resolver { arguments, resources, warnings: Vec::new() };
        // A good `size` has been read as three sides; a bad one must draw its warning.
        from.parsed("size", str::parse::<Size>);
        let sides = SIDES.map(|side| from.or_default(side, values::side));
        let scheme: Scheme = from.or_default("scheme", str::parse);
        let keys = from.or_default("keys", str::parse);
        let reverse_video = from.boolean("reverseVideo");
        let translations = from.text("translations").unwrap_or_default();
        let settings = Self {
            size: Size::new(sides).expect("each side is in range"),
            orient: from.boolean("orient"),
            practice: from.boolean("practice"),
            layout: from.or_default("layout", str::parse),
            layout_is_chosen: from.text("layout").is_some(),
            menus: from.boolean("menus"),
            welcome: from.boolean("welcome"),
            theme: from.or_default("theme", str::parse),
            theme_is_chosen: reverse_video
                || ["theme", "foreground", "background"]
                    .iter()
                    .any(|name| from.text(name).is_some()),
            scheme,
            mono: from.boolean("mono"),
            reverse_video,
            foreground: from.colour(&["foreground"]),
            background: from.colour(&["background"]),
            piece_border: from.colour(&["pieceBorder", "borderColor"]),
            frame: from.colour(&["frameColor"]),
            faces: from.faces(scheme),
            font: from.non_empty("font"),
            text_size: from.or_default("textSize", |text| values::within(text, 50..=300)),
            geometry: from.parsed("geometry", values::geometry).unwrap_or_default(),
            title: from.non_empty("title").as_deref().map(values::harmless),
            iconic: from.boolean("iconic"),
            dpi_scale: from.dpi_scale(),
            delay: from.delay(),
            view: from.parsed("view", |text| values::within(text, 0..=4)),
            sound: from.boolean("sound"),
            move_sound: from.path("moveSound"),
            user_name: from.text("userName"),
            score_file: from.path("scoreFile"),
            score_only: from.boolean("scoreOnly"),
            version_only: from.boolean("versionOnly"),
            notation: from.or_default("notation", str::parse),
            solver: from.parsed("solver", str::parse),
            solver_is_remembered: arguments.setting("solver").is_none()
                && resources.remembered("solver").is_some(),
            first: from.non_empty("first"),
            overriders: from.overriders(),
            keys,
            bindings: from.bindings(keys, &translations),
            translations,
            real_colours: None,
            multi_click_millis: from
                .or_default("multiClickTime", |text| values::within(text, 0..=60_000)),
        };
        // The same fault in the option is an error, which the commands report.
        let first = settings.first.as_ref().filter(|_| arguments.setting("first").is_none());
        if let Some(Err(cause)) = first.map(|name| settings.colour_named(name)) {
            from.warnings.push(format!("resource first: {cause}; ignored"));
        }
        if let Some(name) = settings.user_name.as_ref().filter(|name| name.contains('\u{fffd}')) {
            from.warnings.push(format!("userName: {name:?} is not written in UTF-8"));
        }
        (settings, from.warnings)
    }

    /// The built-in defaults.
    #[cfg(test)]
    pub fn for_tests() -> Self {
        Self::resolve(&Arguments::of("").unwrap(), &Resources::new("xrubik", &[])).0
    }
}

impl SearchPath {
    /// From the resources that are known before any app-defaults file is read, and `$LANG`.
    pub fn resolve(arguments: &Arguments, resources: &Resources, lang: Option<String>) -> Self {
        let from = Resolver { arguments, resources, warnings: Vec::new() };
        Self {
            customization: from.text("customization").unwrap_or_default(),
            language: from.text("xnlLanguage").or(lang).unwrap_or_default(),
        }
    }
}

struct Resolver<'a> {
    arguments: &'a Arguments,
    resources: &'a Resources<'a>,
    warnings: Vec<String>,
}

impl Resolver<'_> {
    /// The values on offer, strongest first, each with the words for where it is from.
    fn offers(&self, resource: &str) -> impl Iterator<Item = (String, Vec<u8>)> + use<> {
        let option = self.arguments.setting(resource);
        let option = option.map(|(name, value)| (format!("-{name}"), value));
        let labelled = |kind, value: &[u8]| (format!("{kind} {resource}"), value.to_vec());
        let remembered =
            self.resources.remembered(resource).map(|value| labelled("remembered", value));
        let entry = self.resources.get(resource).map(|value| labelled("resource", value));
        [option, remembered, entry].into_iter().flatten()
    }

    fn text(&self, resource: &str) -> Option<String> {
        self.offers(resource).next().map(|(_, value)| String::from_utf8_lossy(&value).into_owned())
    }

    fn non_empty(&self, resource: &str) -> Option<String> {
        self.text(resource).filter(|text| !text.is_empty())
    }

    fn path(&self, resource: &str) -> Option<PathBuf> {
        let (_, value) = self.offers(resource).next()?;
        (!value.is_empty()).then(|| OsString::from_vec(value).into())
    }

    fn parsed<T>(&mut self, resource: &str, parse: Parse<T>) -> Option<T> {
        self.offers(resource).find_map(|(origin, value)| self.accept(&origin, value, parse))
    }

    fn accept<T>(&mut self, origin: &str, value: Vec<u8>, parse: Parse<T>) -> Option<T> {
        let warn = |cause| self.warnings.push(format!("{origin}: {cause}; ignored"));
        parse(&String::from_utf8_lossy(&value)).map_err(warn).ok()
    }

    fn or_default<T>(&mut self, resource: &str, parse: Parse<T>) -> T {
        self.parsed(resource, parse)
            .unwrap_or_else(|| parse(resources::default(resource)).expect("defaults are valid"))
    }

    fn boolean(&mut self, resource: &str) -> bool {
        self.or_default(resource, values::boolean)
    }

    /// From the first of these resources that is set.
    fn colour(&self, names: &[&'static str]) -> ColourSetting {
        let unset = |name| ColourSetting::unset(name, resources::default(names[0]));
        names.iter().find_map(|name| self.set_colour(&unset(name))).unwrap_or(unset(names[0]))
    }

    fn set_colour(&self, unset: &ColourSetting) -> Option<ColourSetting> {
        let spelling = self.text(unset.resource)?.trim().to_owned();
        Some(ColourSetting { spelling, is_set: true, ..*unset })
    }

    /// A scheme from an option or a menu beats the colours from weaker places.
    fn faces(&self, scheme: Scheme) -> [ColourSetting; 6] {
        let is_option = |name| self.arguments.setting(name).is_some();
        let is_remembered = |name| self.resources.remembered(name).is_some();
        let is_personal = |name| self.resources.personal_origin(name).is_some();
        ColourSetting::faces_of(scheme).map(|unset| {
            let face = unset.resource;
            let beats_menu = is_personal(face) || is_remembered(face);
            let is_beaten = is_option("scheme") || is_remembered("scheme") && !beats_menu;
            self.set_colour(&unset).filter(|_| is_option(face) || !is_beaten).unwrap_or(unset)
        })
    }

    /// Resources come first, as they will be there at the next start and an option may not.
    fn overriders(&self) -> Vec<(&'static str, String)> {
        let names = || RESOURCES.iter().map(|(name, ..)| *name);
        let entry = |name| Some((name, self.resources.personal_origin(name)?.to_owned()));
        let option = |name| {
            let (option, _) = self.arguments.setting(name)?;
            Some((name, format!("the option -{option} (if given again)")))
        };
        names().filter_map(entry).chain(names().filter_map(option)).collect()
    }

    fn delay(&mut self) -> u32 {
        let delay = self.or_default("delay", |text| {
            let negative = values::within(text, -LONGEST_DELAY..=-1);
            negative.or_else(|_| values::within(text, 0..=LONGEST_DELAY))
        });
        if delay < 0 {
            self.warnings.push(format!("delay: {delay} is negative; using {}", -delay));
        }
        delay.unsigned_abs()
    }

    fn bindings(&mut self, keys: KeyLayout, translations: &str) -> Bindings {
        let mut bindings = Bindings::new(keys);
        let faults = bindings.merge(translations);
        self.warnings.extend(faults.iter().map(|fault| format!("resource translations: {fault}")));
        bindings
    }

    fn dpi_scale(&mut self) -> Option<f32> {
        self.accept("resource Xft.dpi", self.resources.dpi()?.into(), values::scale)
    }
}

type Parse<T> = fn(&str) -> Result<T, String>;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Face, Puzzle};
    use crate::input::{Command, Key, Modifiers};

    fn resolve(line: &str, file: impl AsRef<[u8]>) -> (Settings, Vec<String>) {
        let entries = resources::entries(file.as_ref());
        Settings::resolve(&Arguments::of(line).unwrap(), &Resources::new("xrubik", &entries))
    }

    fn settings(line: &str, file: impl AsRef<[u8]>) -> Settings {
        let (settings, warnings) = resolve(line, file);
        assert_eq!(warnings, [""; 0]);
        settings
    }

    #[test]
    fn the_defaults_are_the_originals() {
        let defaults = Settings::for_tests();
        assert_eq!((defaults.size, defaults.delay, defaults.view), (Size::STANDARD, 10, None));
        assert!(defaults.practice && !defaults.orient && !defaults.sound && !defaults.mono);
        let faces = defaults.faces.map(|face| face.spelling);
        assert_eq!(faces, ["Red", "Yellow", "White", "Green", "Orange", "Blue"]);
    }

    #[test]
    fn an_option_beats_the_most_specific_resource() {
        let file = "xrubik.rubik.sizex: 5\nxrubik.rubik.sizey: 5\nxrubik.rubik.orient: on";
        let settings = settings("-sizex 2 -noorient", file);
        assert_eq!((settings.size.sides(), settings.orient), ([2, 5, 3], false));
    }

    #[test]
    fn the_last_of_opposed_options_wins() {
        assert_eq!(settings("-size 4 -sizey 2", "").size.sides(), [4, 2, 4]);
        assert_eq!(settings("-sizey 2 -size 4x5x6", "").size.sides(), [4, 5, 6]);
        assert!(!settings("-rv +rv", "").reverse_video);
        assert!(settings("-norv -reverse", "").reverse_video);
    }

    #[test]
    fn a_bad_option_falls_back_to_the_resource_and_a_bad_resource_to_the_default() {
        let (settings, warnings) =
            resolve("-sizex 0 -view 9 -delay -5", "*sizex: 4\n*sizey: 101\n*mono: maybe");
        assert_eq!((settings.size.sides(), settings.view), ([4, 3, 3], None));
        assert_eq!((settings.delay, settings.mono), (5, false));
        let expected = [
            "-sizex: 0 is not between 1 and 100; ignored",
            "resource sizey: 101 is not between 1 and 100; ignored",
            "resource mono: \"maybe\" is neither true nor false; ignored",
            "delay: -5 is negative; using 5",
            "-view: 9 is not between 0 and 4; ignored",
        ];
        assert_eq!(warnings, expected);
    }

    #[test]
    fn the_pieces_border_has_two_names() {
        let border = |line, file| settings(line, file).piece_border.spelling;
        assert_eq!(border("", "*borderColor: red"), "red");
        assert_eq!(border("", "*pieceBorder: blue\n*borderColor: red"), "blue");
        assert_eq!(border("-bd gold", "*pieceBorder: blue"), "gold");
    }

    #[test]
    fn the_size_resource_sets_all_sides_and_ranks_as_they_do() {
        for (line, file, sides) in [
            ("", "Rubik*size: 4", [4, 4, 4]),
            ("", "Rubik.Size: 2x3x4", [2, 3, 4]),
            ("", "*sizex: 5\n*size: 4\n*sizey: 2", [4, 2, 4]),
            ("", "xrubik*sizex: 5\n*size: 4\nXTerm*size: 9.5", [5, 4, 4]),
            ("-sizez 2", "Rubik*size: 4", [4, 4, 2]),
        ] {
            assert_eq!(settings(line, file).size.sides(), sides, "{file}");
        }
        let (settings, warnings) = resolve("", "Rubik*size: 4x0x4");
        assert_eq!((settings.size, warnings.len()), (Size::STANDARD, 1));
    }

    #[test]
    fn a_scheme_from_an_option_or_a_menu_beats_the_face_colours_from_weaker_places() {
        let (pink, western) = ("*faceColor0: pink", "*scheme: western");
        for (line, texts, top) in [
            ("-scheme western", [pink, "", pink], "White"),
            ("-scheme western -face0 tan", [pink, "", ""], "tan"),
            ("", [pink, western, ""], "White"),
            ("", ["", western, pink], "pink"),
            ("-face0 tan", ["", western, ""], "tan"),
            ("", [pink, "", western], "pink"),
        ] {
            let faces = ranked(line, texts).faces;
            assert_eq!((&*faces[0].spelling, faces[0].is_set), (top, top != "White"), "{texts:?}");
            assert_eq!((&*faces[1].spelling, faces[1].is_set), ("Orange", false));
        }
    }

    #[test]
    fn a_chosen_scheme_acts_at_once_and_a_method_starts_with_its_white() {
        let mut settings = ranked("-face1 tan", ["", "", "Rubik*faceColor0: pink"]);
        settings.choose_scheme(Scheme::Western);
        assert_eq!(settings.faces, ranked("-scheme western", [""; 3]).faces);
        let first = settings.first_for(crate::solver::Solver::Beginner);
        assert_eq!(first.colour(), Face::from_index(0));
        assert_eq!(settings.overrider("scheme").unwrap(), "Rubik*faceColor0 in xrdb");
        assert_eq!(settings.overrider("theme"), None);
    }

    #[test]
    fn the_users_translations_lie_over_either_layout() {
        let settings = settings("", "*translations: #override <Key>j: Undo()");
        let bindings = settings.bindings_for(KeyLayout::Speedcubing);
        let bound = |letter: char| bindings.for_key(&Key::typed(letter.into(), Modifiers(0)));
        assert_eq!(bound('j'), [Command::parse("Undo", "").unwrap()]);
        assert_eq!(bound('i'), [Command::parse("Moves", "R").unwrap()]);
    }

    /// With these app-defaults, remembered choices and resources from `xrdb`.
    fn ranked(line: &str, texts: [&str; 3]) -> Settings {
        let [defaults, remembered, personal] =
            texts.map(|text| resources::entries(text.as_bytes()));
        let personal: Vec<_> = personal.into_iter().map(|entry| entry.found_in("xrdb")).collect();
        let entries = [defaults, personal.clone()].concat();
        let resources = Resources::new("xrubik", &entries).with_remembered(&remembered, &personal);
        Settings::resolve(&Arguments::of(line).unwrap(), &resources).0
    }

    #[test]
    fn a_remembered_choice_beats_app_defaults_and_nothing_else() {
        for (line, personal, delay, overrider) in [
            ("", "", 2, None),
            ("", "XTerm*delay: 3\nother*delay: 3\n*view: 3", 2, None),
            ("-delay 4", "", 4, Some("the option -delay (if given again)")),
            ("", "xrubik.rubik.delay: 3", 3, Some("xrubik.rubik.delay in xrdb")),
        ] {
            let settings = ranked(line, ["xrubik.rubik.delay: 1", "Rubik*delay: 2", personal]);
            assert_eq!(settings.delay, delay);
            assert_eq!(settings.overrider("delay").as_deref(), overrider);
        }
        assert_eq!(ranked("", ["", "Rubik*delay: 2", "*Delay: 3"]).delay, 3);
        assert_eq!(ranked("", ["*delay: 1", "Rubik*delay: soon", ""]).delay, 1);
    }

    #[test]
    fn only_a_remembered_solver_gives_way_where_it_does_not_suit() {
        let solvers = |line, texts| {
            let settings = ranked(line, texts);
            ["3", "4"].map(|size| settings.solver_for(Puzzle::of(size)).name())
        };
        assert_eq!(solvers("", ["", "*solver: bowen", ""]), ["cubist", "bowen"]);
        assert_eq!(solvers("-solver bowen", ["", "*solver: tezel", ""]), ["bowen"; 2]);
        assert_eq!(solvers("", ["*solver: bowen", "", ""]), ["bowen"; 2]);
    }

    #[test]
    fn control_characters_are_kept_out_of_the_title() {
        let title = settings("", r"*title: a\033[2J\nb\302\233").title;
        assert_eq!(title.as_deref(), Some("a?[2J?b?"));
    }

    #[test]
    fn the_scale_follows_xft_dpi() {
        assert_eq!(settings("", "Xft.dpi:\t192").dpi_scale, Some(2.0));
        assert_eq!(resolve("", "Xft.dpi: NaN").0.dpi_scale, None);
    }

    #[test]
    fn the_desktop_decides_only_what_the_user_has_not() {
        use crate::input::Theme::{Dark, Light};
        for (line, texts, look) in [
            ("", ["", "", "XTerm*background: white"], (2.0, Dark)),
            ("", ["", "Rubik*theme: light", ""], (2.0, Light)),
            ("-theme light", ["", "", "Xft.dpi: 144"], (1.5, Light)),
            ("-fg navy", [""; 3], (2.0, Light)),
            ("-rv", [""; 3], (2.0, Light)),
        ] {
            let mut settings = ranked(line, texts);
            settings.follow(crate::config::DesktopLook { scale: Some(2.0), theme: Some(Dark) });
            assert_eq!((settings.dpi_scale.unwrap(), settings.theme), look, "{line} {texts:?}");
        }
    }

    #[test]
    fn bytes_that_are_not_utf_8_draw_a_warning_in_a_name_and_are_kept_in_a_path() {
        let (settings, warnings) = resolve("", b"*userName: Ren\xe9\n*scoreFile: \xe9");
        assert_eq!(warnings, ["userName: \"Ren\u{fffd}\" is not written in UTF-8"]);
        assert_eq!(settings.score_file, Some(OsString::from_vec(vec![0xe9]).into()));
    }
}
