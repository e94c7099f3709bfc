//! Source code as HTML, with syntax colours.

use std::path::Path;

use itertools::Itertools;
use kata_run::languages::Language;
use minijinja::HtmlEscape;
use synoptic::{Highlighter, TokOpt};

const TAB_WIDTH: usize = 4;

/// The HTML of each line. The language is that of the `file`'s extension, even if kata does not run it.
pub fn lines(file: &Path, code: &str) -> Vec<String> {
    let own = file.extension().unwrap_or_default().to_string_lossy();
    let extension = Language::of(file).map_or(&*own, |language| language.extension());
    let mut highlighter = synoptic::from_extension(extension, TAB_WIDTH)
        .unwrap_or_else(|| Highlighter::new(TAB_WIDTH));
    let lines = code.lines().map(str::to_owned).collect_vec();
    highlighter.run(&lines);
    let line =
        |(index, line): (usize, &String)| highlighter.line(index, line).iter().map(span).join("");
    lines.iter().enumerate().map(line).collect()
}

fn span(token: &TokOpt) -> String {
    let text = HtmlEscape(token.text());
    let TokOpt::Some(_, kind) = token else { return text.to_string() };
    let class = match kind.as_str() {
        "comment" => "comment",
        "keyword" => "keyword",
        "string" | "character" => "string",
        "digit" | "boolean" => "literal",
        "function" | "macro" => "call",
        _ => return text.to_string(),
    };
    format!(r#"<span class="{class}">{text}</span>"#)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::{Language, lines};

    #[test]
    fn every_language_has_colours_and_its_text_stays_text() {
        for extension in Language::all().flat_map(|language| language.facts().extensions) {
            let html =
                lines(&Path::new("a").with_extension(extension), "return \"é <b>\" < 1").concat();
            assert!(
                html.starts_with(r#"<span class="keyword">return</span>"#),
                "{extension}: {html}"
            );
            assert!(html.contains(r#""string">&quot;é &lt;b&gt;&quot;</span> &lt; "#), "{html}");
        }
    }
}
