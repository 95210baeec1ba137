//! Curves over the floors of a run or the minutes of a match, as SVG.

use std::ops::RangeInclusive;

use maud::{Markup, html};

const WIDTH: f64 = 440.0;
const HEIGHT: f64 = 230.0;
const LEFT: f64 = 44.0;
const RIGHT: f64 = WIDTH - 10.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = HEIGHT - 24.0;
const COLOURS: [&str; 10] = [
    "#e6553a", "#f2a33a", "#d9d34a", "#6fcf57", "#35c4b0", "#4aa8f0", "#8484ff", "#c777f0",
    "#f27ab8", "#d8d8d8",
];

/// The whole numbers along the foot of a chart.
#[derive(Clone, Copy)]
pub struct Axis {
    pub first: u16,
    pub last: u16,
    pub label_every: u16,
}

/// One line of a chart.
pub struct Curve<'a> {
    pub name: &'a str,
    /// A place on the axis, and the figure there.
    pub points: Vec<(u16, f64)>,
}

pub fn chart(
    title: &str,
    axis: Axis,
    curves: &[Curve],
    band: Option<&RangeInclusive<f64>>,
) -> Markup {
    let Axis { first, last, label_every } = axis;
    let values = curves.iter().flat_map(|curve| &curve.points).map(|&(_, value)| value);
    let highest = values.chain(band.map(|band| *band.end())).fold(1.0, f64::max);
    let step = round_step(highest / 5.0);
    let steps = (highest / step).ceil();
    let x = |at: u16| {
        (LEFT + (RIGHT - LEFT) * f64::from(at - first) / f64::from(last - first).max(1.0)).round()
    };
    let y = |value: f64| (BOTTOM - (BOTTOM - TOP) * value.max(0.0) / (steps * step)).round();
    let path = |curve: &Curve| {
        let points = curve.points.iter().map(|&(at, value)| format!("{},{}", x(at), y(value)));
        points.collect::<Vec<_>>().join(" ")
    };
    html! { figure {
        figcaption { (title) }
        svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label=(title) {
            @if let Some((least, most)) = band.map(|band| (y(*band.start()), y(*band.end()))) {
                rect.band x=(LEFT) y=(most) width=(RIGHT - LEFT) height=(least - most) {}
            }
            @for value in (0..=steps as u32).map(|count| f64::from(count) * step) {
                line x1=(LEFT) x2=(RIGHT) y1=(y(value)) y2=(y(value)) {}
                text x=(LEFT - 6.0) y=(y(value) + 4.0) text-anchor="end" { ((value * 10.0).round() / 10.0) }
            }
            @for at in (first..=last).filter(|&it| it == first || it.is_multiple_of(label_every)) {
                text x=(x(at)) y=(HEIGHT - 7.0) text-anchor="middle" { (at) }
            }
            @for (number, curve) in curves.iter().enumerate() {
                polyline points=(path(curve)) stroke=(colour(number)) { title { (curve.name) } }
            }
        }
    } }
}

/// The names of a chart's curves, each beside its colour.
pub fn legend<'a>(names: impl Iterator<Item = &'a str>) -> Markup {
    html! { p.legend { @for (number, name) in names.enumerate() {
        span style={ "border-color:" (colour(number)) } { (name) } " "
    } } }
}

fn colour(number: usize) -> &'static str {
    COLOURS[number % COLOURS.len()]
}

/// The least of 1, 2 and 5 times a power of ten that is no less than a rough step.
fn round_step(rough: f64) -> f64 {
    let unit = 10_f64.powf(rough.log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|it| it * unit).find(|&it| it >= rough).unwrap_or(10.0 * unit)
}
