//! Static pages, made from records alone. Each is one file that needs no other, and no network.
//!
//! The templates escape all text. Only coloured sources reach them as markup.

mod axis;
mod card;
mod challenge;
mod colours;
mod curve;
mod entry;
pub mod folder;
mod index;
mod plot;
mod solution;
mod statement;
mod timings;

use anyhow::Result;
use itertools::Itertools;
use kata_model::base::{Name, parallel, pattern};
use kata_model::record::site::{Page, Site};
use minijinja::Environment;
use minijinja::value::Serde;
use serde::Serialize;

pub const INDEX: &str = "index.html";

const TEMPLATES: [(&str, &str); 10] = [
    ("cards.html", include_str!("site/cards.html")),
    ("challenge.html", include_str!("site/challenge.html")),
    ("document.html", include_str!("site/document.html")),
    ("entries.html", include_str!("site/entries.html")),
    ("index.html", include_str!("site/index.html")),
    ("mark.html", include_str!("site/mark.html")),
    ("plot.html", include_str!("site/plot.html")),
    ("source.html", include_str!("site/source.html")),
    ("statement.html", include_str!("site/statement.html")),
    ("timings.html", include_str!("site/timings.html")),
];

/// The prefix keeps a challenge apart from the index, and from names that a system reserves.
pub fn file_name(challenge: &Name) -> String {
    format!("challenge-{challenge}.html")
}

/// The name and the text of each file.
pub fn files(site: &Site) -> Result<Vec<(String, String)>> {
    let pages = parallel::map(&site.pages, |page| {
        Ok((file_name(&page.name), challenge::html(page, Some(&site.title))?))
    });
    pages.into_iter().chain([index::html(site).map(|html| (INDEX.to_owned(), html))]).try_collect()
}

/// One challenge's page, with no link to an index.
pub fn lone_page(page: &Page) -> Result<String> {
    challenge::html(page, None)
}

/// Fills the template named `body`, and puts it in a document that runs `script`.
fn document(title: &str, body: &str, script: &str, context: impl Serialize) -> Result<String> {
    #[derive(Serialize)]
    struct Document<'a> {
        title: &'a str,
        style: &'a str,
        body: String,
        script: &'a str,
    }
    let mut templates = Environment::new();
    for (name, text) in TEMPLATES {
        templates.add_template(name, text)?;
    }
    let body = templates.get_template(body)?.render(Serde(context))?;
    let document = Document { title, style: include_str!("site/style.css"), body, script };
    Ok(templates.get_template("document.html")?.render(Serde(document))? + "\n")
}

/// A key that sorts `week-2` before `Week-10`.
fn natural(text: &str) -> String {
    let pad = |number: &regex::Captures| format!("{:0>20}", &number[0]);
    pattern!("[0-9]+").replace_all(text, pad).to_lowercase()
}
