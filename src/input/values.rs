//! Numbers and named choices, as actions, options and resources spell them.

use std::fmt::Display;
use std::num::IntErrorKind;
use std::ops::RangeInclusive;

use itertools::Itertools;
use strum::VariantArray;

/// The refusal of a name that none of the choices has.
pub fn not_a_choice<T: VariantArray + Display>(text: &str) -> String {
    format!("{text:?} is not a choice; there are {}", T::VARIANTS.iter().format(", "))
}

/// Saturates, so that a huge number is reported as out of range and not as malformed.
pub fn integer(text: &str) -> Result<i64, String> {
    text.trim().parse().or_else(|error: std::num::ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => Ok(i64::MAX),
        IntErrorKind::NegOverflow => Ok(i64::MIN),
        _ => Err(format!("{text:?} is not a whole number")),
    })
}

pub fn within<T>(text: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: TryFrom<i64> + PartialOrd + Display,
{
    let number = T::try_from(integer(text)?).ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        format!("{} is not between {} and {}", text.trim(), range.start(), range.end())
    })
}
