//! A log-log plot as SVG. It holds only numbers: names are in the page's legend.

use anyhow::Result;
use itertools::Itertools;
use plotters::prelude::*;

/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS: [(u8, u8, u8); 7] = [
    (0, 114, 178),
    (213, 94, 0),
    (0, 158, 115),
    (204, 121, 167),
    (230, 159, 0),
    (86, 180, 233),
    (0, 0, 0),
];

pub fn colour(index: usize) -> (u8, u8, u8) {
    COLOURS[index % COLOURS.len()]
}

/// Each series has the colour of its index. `None` if there is nothing to draw.
pub fn draw(series: &[Vec<(f64, f64)>], label: fn(f64) -> String) -> Result<Option<String>> {
    let points = || series.iter().flatten().filter(|(_, figure)| *figure > 0.0);
    let sizes = points().map(|point| point.0).minmax().into_option();
    let figures = points().map(|point| point.1).minmax().into_option();
    let Some(((left, right), (bottom, top))) = sizes.zip(figures) else { return Ok(None) };

    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (620, 340)).into_drawing_area();
    let mut chart = ChartBuilder::on(&area)
        .margin(12)
        .x_label_area_size(40)
        .y_label_area_size(66)
        .build_cartesian_2d(
            (left / 1.2..right * 1.2).log_scale(),
            (bottom / 2.0..top * 2.0).log_scale(),
        )?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(0.08))
        .axis_style(BLACK.mix(0.4))
        .label_style(("sans-serif", 15))
        .x_desc("n")
        .x_label_formatter(&|n| format!("{n:.0}"))
        .y_label_formatter(&|figure| label(*figure))
        .draw()?;
    for (index, points) in series.iter().enumerate() {
        let (red, green, blue) = colour(index);
        let line = points.iter().copied().filter(|(_, figure)| *figure > 0.0);
        chart.draw_series(
            LineSeries::new(line, RGBColor(red, green, blue).filled().stroke_width(2))
                .point_size(2),
        )?;
    }
    area.present()?;
    drop((chart, area));
    Ok(Some(svg))
}
