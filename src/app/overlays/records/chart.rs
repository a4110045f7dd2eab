//! A dot for each result, and a line for their running average.

use crate::app::control::Ui;
use crate::draw::scene::{Point, Rect, Shape};
use crate::records::{Measure, Trend};

/// One game left running over lunch must not flatten the rest. It is drawn at the top edge.
const HIGHEST_OVER_AVERAGE: f64 = 2.5;

/// The values between which the chart is drawn, and the step from one line of its grid to the next.
#[derive(Debug, PartialEq)]
struct Scale {
    bottom: f64,
    top: f64,
    step: f64,
}

impl Scale {
    fn new(trend: &Trend, measure: Measure, most_steps: f64) -> Self {
        let points = || trend.points.iter();
        let lowest = points().map(|point| point.lowest).fold(f64::INFINITY, f64::min);
        let highest = points().map(|point| point.highest).fold(0.0, f64::max);
        let average = points().filter_map(|point| point.average).reduce(f64::max);
        let highest = highest.min(average.unwrap_or(highest) * HIGHEST_OVER_AVERAGE);
        let (round, base): (&[f64], f64) = match measure {
            Measure::Moves => (&[1.0, 2.0, 5.0], 10.0),
            Measure::Time => (&[1.0, 2.0, 5.0, 10.0, 15.0, 30.0], 60.0),
        };
        let steps = (0..12).flat_map(|power| round.iter().map(move |one| one * base.powi(power)));
        let scale = |step: f64| {
            let bottom = (lowest / step).floor() * step;
            Self { bottom, top: ((highest / step).ceil() * step).max(bottom + step), step }
        };
        let is_coarse = |scale: &Self| scale.top - scale.bottom <= scale.step * most_steps;
        steps.map(scale).find(is_coarse).unwrap_or_else(|| scale(highest.max(1.0)))
    }
}

fn label(value: f64, measure: Measure) -> String {
    let value = value as u64;
    match measure {
        Measure::Moves => value.to_string(),
        Measure::Time => format!("{}:{:02}", value / 60, value % 60),
    }
}

pub fn draw(ui: &mut Ui, mut area: Rect, trend: &Trend, measure: Measure) {
    let (pen, accent) = (ui.small_pen(), ui.skin.accent);
    let mut legend = area.take_top(ui.em(1.3));
    if trend.attempts > trend.span {
        ui.label_right(&mut legend, &format!("average of {}", trend.span), pen);
        let sample = legend.take_right(ui.em(1.8)).centred(ui.em(1.1), 2 * ui.hairline());
        ui.fill(sample, accent);
    }

    let scale = Scale::new(trend, measure, (area.height / ui.em(2.2).max(1)).clamp(2, 6).into());
    let axis = area.take_left(ui.width(&label(scale.top, measure), pen) + ui.em(0.6));
    let plot = area.padded(0, ui.em(0.4));
    let height_of = |value: f64| {
        let share = ((value - scale.bottom) / (scale.top - scale.bottom)).clamp(0.0, 1.0);
        plot.bottom() as f32 - share as f32 * plot.height as f32
    };
    for index in 0..=((scale.top - scale.bottom) / scale.step).round() as u32 {
        let value = scale.bottom + f64::from(index) * scale.step;
        let y = height_of(value) as i32;
        ui.fill(Rect { y, height: ui.hairline(), ..plot }, ui.skin.line);
        let beside = Rect::new(axis.x, y - ui.em(0.6), axis.width - ui.em(0.5), ui.em(1.2));
        ui.label(beside, &label(value, measure), pen.flush_right());
    }

    let pitch = plot.width as f32 / trend.points.len() as f32;
    let across = |index: usize| plot.x as f32 + (index as f32 + 0.5) * pitch;
    let side = ui.em(0.4).min(pitch as i32).max(2);
    let is_crowded = trend.attempts > trend.points.len() && !ui.skin.is_mono;
    let ink = if is_crowded { ui.skin.faint.mixed(ui.skin.panel, 0.6) } else { ui.skin.faint };
    for (index, point) in trend.points.iter().enumerate() {
        let (top, bottom) = (height_of(point.highest) as i32, height_of(point.lowest) as i32);
        let dot =
            Rect::new(across(index) as i32 - side / 2, top - side / 2, side, bottom - top + side);
        ui.rounded(dot, side / 2, ink);
    }
    let averages = trend.points.iter().enumerate();
    let line: Vec<Point> = averages
        .filter_map(|(index, point)| Some(Point::new(across(index), height_of(point.average?))))
        .collect();
    for pair in line.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        let along = (to - from) * (ui.hairline() as f32 / (to - from).length().max(0.01));
        let aside = Point::new(-along.y, along.x);
        ui.scene
            .add(Shape::Polygon(accent, vec![from - aside, to - aside, to + aside, from + aside]));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scale(values: &[u64], measure: Measure) -> [f64; 3] {
        let Scale { bottom, top, step } = Scale::new(&Trend::new(values), measure, 4.0);
        [bottom, top, step]
    }

    #[test]
    fn the_grid_lies_on_round_times_and_counts() {
        assert_eq!(scale(&[19_000, 7240, 10_000], Measure::Time), [60.0, 240.0, 60.0]);
        assert_eq!(scale(&[7100, 11_800], Measure::Moves), [60.0, 120.0, 20.0]);
    }

    #[test]
    fn equal_results_still_have_a_scale() {
        assert_eq!(scale(&[0, 0], Measure::Time), [0.0, 1.0, 1.0]);
        assert_eq!(scale(&[3000, 3000], Measure::Moves), [30.0, 31.0, 1.0]);
    }
}
