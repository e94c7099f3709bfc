//! Reads a whole challenge file.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::cases::CaseReader;
use super::keys::{self, Record, one_or_many};
use super::rules::flag;
use super::{Case, Challenge, Constraints, Interface, Mention, Rules, approaches};
use crate::base::{Name, ParseError, Problem, TextFile};
use crate::yaml::{self, Content, Node};

/// With a `check` hook beside the file, cases may leave `expected` out.
pub fn load(name: Name, file: &TextFile, has_check_hook: bool) -> Result<Challenge, Problem> {
    read(name, file, has_check_hook).map_err(|error| file.problem(error))
}

fn read(name: Name, file: &TextFile, has_check_hook: bool) -> Result<Challenge, ParseError> {
    if file.text.lines().map(str::trim).all(|line| line.is_empty() || line.starts_with('#')) {
        return Err(ParseError::new(
            0,
            "the file is empty; a challenge needs `function` and `cases`",
        ));
    }
    let document = yaml::parse(&file.text)?;
    let top = Record::new(&document, keys::CHALLENGE, "keys such as `function` and `cases`")?;
    let interface = Interface::read(&top)?;
    let rules = Rules::read(&top, &interface)?;
    if !interface.is_class() && rules.answer.argument().is_none() {
        top.require("returns")?;
    }
    if let Some(class) = top.get("class").filter(|_| has_check_hook) {
        return Err(class.error("a `check` hook cannot judge a class; use `one_of` in its calls"));
    }
    let constraints = Constraints::read(file, &top, &interface, rules.answer)?;
    let assumes = top.read("assumes", sentences)?.unwrap_or_default();
    let (reference, known_wrong) = mentions(file, &top)?;
    let cases = CaseReader { file, interface: &interface, answer: rules.answer, has_check_hook }
        .read(top.require("cases")?)?;
    let text = |key| top.get(key).and_then(|node| node.text().ok()).map(str::to_owned);
    let generated_cases = top.read("generated_cases", flag)?.unwrap_or(false);
    let is_taken = |case: &&Case| {
        generated_cases && ["generated_small", "generated_large"].contains(&&*case.name)
    };
    if let Some(Case { name, .. }) = cases.iter().find(is_taken) {
        top.forbid("generated_cases", &format!("a written case is named `{name}`; rename that"))?;
    }
    let text_hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&file.text);
    let many_answers = top.read("many_answers", flag)?.unwrap_or(false);
    let file = file.path.clone();
    Ok(Challenge {
        name,
        file,
        title: text("title"),
        source: text("source"),
        description: text("description"),
        tags: top.read("tags", tags)?.unwrap_or_default(),
        interface,
        rules,
        many_answers,
        generated_cases,
        text_hash,
        constraints,
        assumes,
        reference,
        known_wrong,
        approaches: top.read("approaches", approaches::read)?.unwrap_or_default(),
        cases,
    })
}

fn sentences(node: &Node) -> Result<Vec<String>, ParseError> {
    one_or_many(node, |node| {
        let wanted = "a sentence; put it in quotes if it holds `: ` or starts with `[`";
        Ok(node.text().map_err(|_| node.mismatch(wanted))?.trim().to_owned())
    })
}

pub fn is_one_tag(text: &str) -> bool {
    !text.trim().is_empty() && !text.contains([',', '\n'])
}

fn tags(node: &Node) -> Result<Vec<String>, ParseError> {
    one_or_many(node, |node| match node.text().map(str::trim) {
        Ok(tag) if is_one_tag(tag) => Ok(tag.to_owned()),
        _ => Err(node.mismatch("one tag; write several as a list, such as [week-3, trees]")),
    })
}

/// The solutions under `reference` and `known_wrong`.
fn mentions(file: &TextFile, top: &Record) -> Result<(Option<Mention>, Vec<Mention>), ParseError> {
    let mention = |node: &Node| {
        Ok(Mention { name: Name::with_hyphens(node.text()?), place: file.place(node.offset) })
    };
    let reference = top.read("reference", mention)?;
    let known_wrong: Vec<Mention> = match top.get("known_wrong") {
        Some(Node { content: Content::List(names), .. }) => {
            names.iter().map(mention).collect::<Result<_, _>>()?
        }
        Some(name) => vec![mention(name)?],
        None => Vec::new(),
    };
    if reference.as_ref().is_some_and(|trusted| known_wrong.iter().any(|m| m.name == trusted.name))
    {
        top.forbid("reference", "that solution is listed under `known_wrong`")?;
    }
    Ok((reference, known_wrong))
}
