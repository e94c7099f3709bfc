//! Columns of text, aligned for a terminal or written as a Markdown table.

use itertools::Itertools;

use super::{markdown, style};

#[derive(Default)]
pub struct Table {
    /// The first is the header.
    pub rows: Vec<Vec<String>>,
    /// The columns that hold numbers.
    pub right_aligned: Vec<usize>,
}

impl Table {
    fn widths(&self) -> Vec<usize> {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let width = |column| {
            self.rows
                .iter()
                .filter_map(|row| row.get(column))
                .map(|cell: &String| style::width(cell))
                .max()
        };
        (0..columns).filter_map(width).collect()
    }

    pub fn text(&self) -> String {
        let widths = self.widths();
        let pad = |(column, cell): (usize, &String)| {
            let padding = " ".repeat(widths[column] - style::width(cell));
            if self.right_aligned.contains(&column) {
                padding + cell
            } else {
                format!("{cell}{padding}")
            }
        };
        self.rows
            .iter()
            .map(|row| row.iter().enumerate().map(pad).join("  ").trim_end().to_owned() + "\n")
            .collect()
    }

    pub fn markdown(&self) -> String {
        let line = |row: &Vec<String>| {
            format!("| {} |\n", row.iter().map(|cell| markdown::text(cell.trim())).join(" | "))
        };
        let Some((header, body)) = self.rows.split_first() else { return String::new() };
        let rule = (0..header.len())
            .map(|column| if self.right_aligned.contains(&column) { "--:" } else { "---" });
        format!("{}|{}|\n{}", line(header), rule.format("|"), body.iter().map(line).join(""))
    }
}
