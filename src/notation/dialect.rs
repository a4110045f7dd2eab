//! The notations by name.

use itertools::Itertools;
use strum::{Display, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = String, parse_err_fn = not_a_notation)]
pub enum Dialect {
    #[default]
    Wca,
    Classic,
    Gitelson,
    Bowen,
    Tezel,
    Ideal,
    Ddn,
}

impl Dialect {
    /// Whether it is the notation of timers and tutorials, in its present or its older form.
    pub fn is_standard(self) -> bool {
        matches!(self, Self::Wca | Self::Classic)
    }

    /// What a newcomer would call it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Wca => "Standard notation",
            Self::Classic => "Older big-cube notation",
            Self::Gitelson => "Gitelson's notation",
            Self::Bowen => "Bowen's notation",
            Self::Tezel => "Tezel's notation",
            Self::Ideal => "Ideal's booklet notation",
            Self::Ddn => "Direction displayed notation",
        }
    }
}

fn not_a_notation(name: &str) -> String {
    format!("{name:?} is not a notation; there are {}", Dialect::VARIANTS.iter().join(", "))
}
