//! The notations by name.

use std::str::FromStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    pub const ALL: [Self; 7] = [
        Self::Wca,
        Self::Classic,
        Self::Gitelson,
        Self::Bowen,
        Self::Tezel,
        Self::Ideal,
        Self::Ddn,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Wca => "wca",
            Self::Classic => "classic",
            Self::Gitelson => "gitelson",
            Self::Bowen => "bowen",
            Self::Tezel => "tezel",
            Self::Ideal => "ideal",
            Self::Ddn => "ddn",
        }
    }
}

impl FromStr for Dialect {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let named = |dialect: &Self| dialect.name().eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(named).ok_or_else(|| {
            let names = Self::ALL.map(Self::name).join(", ");
            format!("{name:?} is not a notation; there are {names}")
        })
    }
}
