//! The text of a problem in HTML, be it a fragment or a whole saved page.

use std::mem;
use std::ops::Range;

use html_escape::decode_html_entities;

use super::page::Line;
use crate::base::TextFile;
use crate::import::pattern;

#[rustfmt::skip]
const BLOCKS: &[&str] = &[
    "p", "div", "pre", "br", "li", "ul", "ol", "tr", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote",
];

/// An example in plain text may well have tags in its strings, so those do not count.
pub fn recognises(text: &str) -> bool {
    pattern!(r"\A\s*<[a-zA-Z!?]|<(strong|b)\b[^<>]*>\s*Input:?\s*</").is_match(text)
}

pub fn title(html: &str) -> Option<String> {
    let found =
        pattern!(r"<title[^<>]*>\s*(?:\(\d+\) )?(?:\d+\. )?([^<]+?)(?: - LeetCode)?\s*</title>")
            .captures(html)?;
    Some(decode_html_entities(&found[1]).into_owned())
}

/// The page's own address, not that of a problem it links to.
pub fn url(html: &str) -> Option<String> {
    let own = pattern!(r#"<[^<>]*(?:"canonical"|"og:url"|saved from url)[^<>]*>"#).find(html)?;
    let url = pattern!(r"https://leetcode\.\w+/problems/[\w-]+").find(own.as_str())?;
    Some(format!("{}/", url.as_str()))
}

pub fn lines(file: &TextFile) -> Vec<Line> {
    let html = &file.text;
    if let Some(range) = description(html) {
        render(&html[range.clone()], |offset| file.line(range.start + offset))
    } else if let Some((offset, embedded)) = embedded_description(html) {
        render(&embedded, |_| file.line(offset))
    } else {
        render(html, |offset| file.line(offset))
    }
}

/// The element that holds the problem, among a whole page's menus and comments.
fn description(html: &str) -> Option<Range<usize>> {
    let start = pattern!(r#"<div\b[^<>]*"description_content""#).find(html)?.start();
    let mut depth = 0;
    let end = pattern!(r"</?div\b").find_iter(&html[start..]).find(|tag| {
        depth += if tag.as_str() == "<div" { 1 } else { -1 };
        depth == 0
    });
    Some(start..end.map_or(html.len(), |tag| start + tag.start()))
}

/// A page that was saved before its scripts ran has the problem only as a JSON string.
fn embedded_description(html: &str) -> Option<(usize, String)> {
    pattern!(r#""content":\s*("(?:[^"\\]|\\.)*")"#).captures_iter(html).find_map(|found| {
        let json = found.get(1)?;
        let content: String = serde_json::from_str(json.as_str()).ok()?;
        (recognises(&content) && content.contains("Output")).then_some((json.start(), content))
    })
}

fn render(html: &str, line_at: impl Fn(usize) -> usize) -> Vec<Line> {
    let token = pattern!(
        r#"(?isx) <!--.*?(?:-->|\z) | <[!?][^<>]*>
        | <script\b.*?(?:</script>|\z) | <style\b.*?(?:</style>|\z) | <title\b.*?(?:</title>|\z)
        | <(?<tag>/?[a-z][a-z0-9-]*) (?:[^<>"]|"[^"]*")* >
        | (?<newline>\n[\ \t]*) | (?<text>[^<\n]+|<)"#
    );
    let mut out = Rendering::default();
    for found in token.captures_iter(html) {
        if out.line.text.is_empty() {
            out.line.number = line_at(found.get_match().start());
        }
        if let Some(tag) = found.name("tag") {
            out.tag(&tag.as_str().to_lowercase());
        } else if let Some(newline) = found.name("newline") {
            out.newline(&newline.as_str()[1..]);
        } else if let Some(text) = found.name("text") {
            out.line.text += &decode_html_entities(text.as_str());
        }
    }
    out.end_line();
    out.lines
}

#[derive(Default)]
struct Rendering {
    lines: Vec<Line>,
    line: Line,
    is_preformatted: bool,
    /// Where the open `<sup>` began in `line`.
    exponent: Option<usize>,
}

impl Rendering {
    fn end_line(&mut self) {
        let next = Line { number: self.line.number, text: String::new() };
        self.lines.push(mem::replace(&mut self.line, next));
        self.exponent = None;
    }

    fn newline(&mut self, indentation: &str) {
        if self.is_preformatted {
            self.end_line();
            self.line.text += indentation;
        } else if !self.line.text.is_empty() && !self.line.text.ends_with(' ') {
            self.line.text.push(' ');
        }
    }

    fn tag(&mut self, tag: &str) {
        if BLOCKS.contains(&tag.trim_start_matches('/')) && !self.line.text.is_empty() {
            self.end_line();
        }
        match tag {
            "pre" | "/pre" => self.is_preformatted = tag == "pre",
            "/p" | "/ul" | "/ol" => self.end_line(),
            "li" => self.line.text += "- ",
            "sup" => self.exponent = Some(self.line.text.len()),
            "/sup" => {
                let Some(start) = self.exponent.take() else { return };
                let raised = self.line.text.split_off(start);
                self.line.text += &match raised.trim() {
                    "" | "st" | "nd" | "rd" | "th" => raised,
                    simple if pattern!(r"^-?\w+$").is_match(simple) => format!("^{simple}"),
                    formula => format!("^({formula})"),
                };
            }
            _ => {}
        }
    }
}
