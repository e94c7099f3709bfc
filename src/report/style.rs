//! Colours, and the shaping of text that members and their code wrote.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use crate::base::notation::clipped;

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const NOTE: Style = AnsiColor::Yellow.on_default();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// How much of a value is shown on one line.
pub const WIDTH: usize = 100;

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn plain(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(|piece| piece.chars().count()).sum()
}

/// Escapes control characters, so that foreign text cannot steer the terminal.
pub fn tame(text: &str) -> String {
    let is_wild = |c: char| c.is_control() && c != '\n' && c != '\t';
    text.chars().fold(String::new(), |mut tamed, c| {
        if is_wild(c) {
            tamed.extend(c.escape_debug())
        } else {
            tamed.push(c)
        }
        tamed
    })
}

/// Foreign text, tamed, in at most about `room` lines: its start and its end.
pub fn excerpt(text: &str, room: usize) -> String {
    let lines: Vec<_> = text.lines().collect();
    let shown = match lines.len() > room + 1 {
        true => [&lines[..room - room / 4], &["…"], &lines[lines.len() - room / 4..]].concat(),
        false => lines,
    };
    shown.iter().map(|line| tame(&clipped(line, 2 * WIDTH)) + "\n").collect()
}

pub fn indent(text: &str, by: &str) -> String {
    text.lines().map(|line| format!("{by}{line}").trim_end().to_owned() + "\n").collect()
}

/// A line of a report block. Further lines of `text` align under its first.
pub fn field(label: &str, text: &str) -> String {
    let body = indent(text, &" ".repeat(12));
    format!("  {} {}", paint(FAINT, format_args!("{label:<9}")), body.get(12..).unwrap_or("\n"))
}
