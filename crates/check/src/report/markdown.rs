//! Puts members' text into Markdown so that it stays text.

use kata_model::base::notation::counted;
use kata_model::base::style;

/// Escapes `raw` for running text and table cells.
pub fn text(raw: &str) -> String {
    let chars: Vec<_> = style::plain(raw).chars().collect();
    let is_word =
        |at: Option<usize>| at.and_then(|at| chars.get(at)).is_some_and(|c| c.is_alphanumeric());
    let escape = |(at, &c): (usize, &char)| match c {
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '&' => "&amp;".to_owned(),
        // A space of no width keeps GitHub from taking it for a mention.
        '@' => "@&#8203;".to_owned(),
        '\n' => " ".to_owned(),
        // Inside a word, an underscore is no emphasis.
        '_' if is_word(at.checked_sub(1)) && is_word(Some(at + 1)) => c.to_string(),
        '\\' | '|' | '`' | '*' | '_' | '[' | ']' | '~' | '#' | '$' => format!("\\{c}"),
        _ => c.to_string(),
    };
    chars.iter().enumerate().map(escape).collect()
}

/// Puts `raw` in a fence that is longer than any run of backticks inside.
pub fn block(raw: &str) -> String {
    let longest = raw.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}text\n{}\n{fence}\n", style::plain(raw).trim_end())
}

pub fn heading(raw: &str) -> String {
    format!("### {}\n", text(raw))
}

/// Joins the sections that fit in a job summary on GitHub, which drops one of over 1 MiB whole.
pub fn job_summary(sections: impl Iterator<Item = String>) -> String {
    const MAX_BYTES: usize = 1_000_000;
    let (mut kept, mut room, mut left_out) = (Vec::new(), MAX_BYTES, 0);
    for section in sections {
        match room.checked_sub(section.len() + 1) {
            Some(rest) => {
                room = rest;
                kept.push(section);
            }
            None => left_out += 1,
        }
    }
    if left_out > 0 {
        let more = counted(left_out, "more section");
        kept.push(format!("**There is no room for {more}.** `kata check` shows all.\n"));
    }
    kept.join("\n")
}
