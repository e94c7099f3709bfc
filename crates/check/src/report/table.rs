//! Columns of text, aligned for a terminal or written as a Markdown table.

use itertools::Itertools;
use kata_model::base::style;

use super::markdown;

pub struct Table {
    /// The first is the header.
    pub rows: Vec<Vec<String>>,
    /// The columns that hold numbers.
    pub right_aligned: Vec<usize>,
}

impl Table {
    pub fn new(rows: impl Iterator<Item = Vec<String>>) -> Table {
        Table { rows: rows.collect(), right_aligned: Vec::new() }
    }

    pub fn text(&self) -> String {
        let width = |column: usize| {
            self.rows.iter().filter_map(|row| Some(style::width(row.get(column)?))).max()
        };
        let widths = (0..).map_while(width).collect_vec();
        let pad = |(column, cell): (usize, &String)| match self.right_aligned.contains(&column) {
            true => " ".repeat(widths[column] - style::width(cell)) + cell,
            false => style::pad(cell, widths[column]),
        };
        let line = |row: &Vec<String>| row.iter().enumerate().map(pad).join("  ");
        self.rows.iter().map(|row| line(row).trim_end().to_owned() + "\n").collect()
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
