//! What the printed tables share.

use std::fmt::Write;
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;

/// A time as a cuber's timer shows it: `7.50`, `1:02.34`, `1:00:02.34`.
pub fn clock(time: Duration) -> String {
    let (all, hundredths) = (time.as_secs(), time.subsec_millis() / 10);
    match (all / 3600, all / 60 % 60, all % 60) {
        (0, 0, seconds) => format!("{seconds}.{hundredths:02}"),
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}.{hundredths:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}.{hundredths:02}"),
    }
}

pub fn mode(orient: bool) -> &'static str {
    if orient { "orient" } else { "plain" }
}

pub fn moment(when: Timestamp, zone: &TimeZone) -> String {
    zone.to_datetime(when).strftime("%Y-%m-%d %H:%M").to_string()
}

/// Lines up rows under their headings. A heading that starts with `>` aligns to the right.
pub fn columns<const N: usize>(headings: [&str; N], rows: Vec<[String; N]>) -> String {
    let top = headings.map(|heading| heading.trim_start_matches('>').to_owned());
    let all = || std::iter::once(&top).chain(&rows);
    let mut widths = [0; N];
    for row in all() {
        widths = std::array::from_fn(|column| widths[column].max(row[column].chars().count()));
    }
    let mut text = String::new();
    for row in all() {
        for ((cell, width), heading) in row.iter().zip(widths).zip(headings) {
            let written = match heading.starts_with('>') {
                true => write!(text, "{cell:>width$}  "),
                false => write!(text, "{cell:<width$}  "),
            };
            written.expect("a string takes any text");
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_drops_thousandths_and_grows_as_needed() {
        let shown = [0, 7509, 59_999, 62_340, 3_602_340].map(Duration::from_millis).map(clock);
        assert_eq!(shown, ["0.00", "7.50", "59.99", "1:02.34", "1:00:02.34"]);
    }
}
