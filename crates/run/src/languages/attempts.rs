//! Picks the attempt to check in a file that holds several, by one rule for every language.
//!
//! The name that the judge would call comes first: `Solution` before `Solution2`, and `twoSum`
//! before `twoSum2`. Among equals the last counts. The text is then edited so that a backend finds
//! that attempt under the usual name, and so that the others do not keep it from compiling.

use itertools::Itertools;
use kata_model::base::TextFile;
use kata_model::base::name::same_identifier;
use kata_model::challenge::{Interface, InterfaceKind};

use super::Target;
use super::code::{Item, blanked};
use super::names::{OWNERS, is_in_word, words};

/// The attempts in one solution's file.
pub struct Attempts<'a> {
    target: &'a Target,
    /// In file order.
    items: Vec<Item>,
}

/// The attempts at one function or class.
struct Choice<'a> {
    checked: &'a Item,
    others: Vec<&'a Item>,
}

impl<'a> Attempts<'a> {
    pub fn of(target: &'a Target) -> Attempts<'a> {
        let Target { source, language, interface, .. } = target;
        let items = match may_hold_several(&source.text, interface) {
            true => language.items(&source.text),
            false => Vec::new(),
        };
        Attempts { target, items }
    }

    /// Says which attempt is checked, if the file holds several.
    pub fn note(&self) -> Option<String> {
        let Choice { checked, others } = self.choice(&self.target.interface.main().name)?;
        let path = checked.path();
        let (repeats, others): (Vec<_>, Vec<_>) =
            others.iter().map(|it| it.path()).partition(|other| *other == path);
        let which = if repeats.is_empty() { "" } else { "the last " };
        match others.iter().unique().join("`, `").as_str() {
            "" if repeats.is_empty() => None,
            "" => Some(format!("checked {which}`{path}`")),
            others => Some(format!("checked {which}`{path}`, and not `{others}`")),
        }
    }

    /// The target as it is to be built, if that differs. Every line keeps its number.
    pub fn edited(&self) -> Option<Target> {
        let Target { source, interface, .. } = self.target;
        let called =
            if interface.is_class() { &interface.entries[..1] } else { &interface.entries };
        let (mut unwanted, mut renames) = (replaced(&self.items).collect_vec(), Vec::new());
        for entry in called {
            let Some(choice) = self.choice(&entry.name) else { continue };
            unwanted.extend(choice.others.iter().flat_map(|it| self.unused(it, choice.checked)));
            renames.extend(self.renames(&choice, &entry.name));
        }
        renames.extend(self.class_of_another_name().zip(Some(interface.main().name.as_str())));
        let unwanted = unwanted.into_iter().filter(|it| !it.may_repeat).map(|it| it.span.clone());
        let text = renames.into_iter().fold(blanked(&source.text, unwanted), renamed);
        let edited =
            || Target { source: TextFile::new(&source.path, &text), ..self.target.clone() };
        (text != source.text).then(edited)
    }

    /// The source with spaces in place of every other attempt, for reading and not for building.
    pub fn checked_alone(&self) -> String {
        let choice = self.choice(&self.target.interface.main().name);
        let others = choice.into_iter().flat_map(|choice| choice.others);
        let unwanted = replaced(&self.items).chain(others).map(|it| it.span.clone());
        blanked(&self.target.source.text, unwanted)
    }

    fn choice(&self, wanted: &str) -> Option<Choice<'_>> {
        let is_class = self.target.interface.is_class();
        let is_named = |it: &&Item| it.is_function != is_class && spells(&it.name, wanted);
        let named = self.items.iter().filter(is_named).collect_vec();
        let is_helper = |it: &Item| {
            let calls_it = |other: &&Item| other.name != it.name && self.mentions(other, &it.name);
            let is_usual = same_identifier(&it.name, wanted) && !it.name.starts_with('_');
            !is_usual && named.iter().any(calls_it)
        };
        let attempts = named.iter().copied().filter(|it| !is_helper(it)).collect_vec();
        let standing = attempts.iter().copied().filter(|it| !it.is_replaced(&self.items));
        let checked = standing.max_by_key(|it| it.rank(wanted))?;
        let is_other = |it: &&Item| it.path() != checked.path() || it.is_replaced(&self.items);
        // As `Trie.search` is, beside `Solution.search`.
        let is_of_a_helper = |it: &&Item| {
            it.class().is_some_and(|class| usual_owner(class).is_none())
                && it.class() != checked.class()
                && self.unused(it, checked).is_empty()
        };
        let others = attempts.into_iter().filter(|it| is_other(it) && !is_of_a_helper(it));
        Some(Choice { checked, others: others.collect() })
    }

    /// The one class with all the challenge's methods, if the file has none of the challenge's name.
    /// Other sites name the same problem's class differently.
    fn class_of_another_name(&self) -> Option<&str> {
        let interface = &self.target.interface;
        let (wanted, methods) = interface.entries.split_first()?;
        if !interface.is_class() || self.items.iter().any(|it| spells(&it.name, &wanted.name)) {
            return None;
        }
        let has_every_method = |class: &&str| {
            let own = self.items.iter().filter(|it| it.class() == Some(class));
            methods
                .iter()
                .all(|method| own.clone().any(|it| same_identifier(&it.name, &method.name)))
        };
        let classes = self.items.iter().filter_map(Item::class).unique();
        classes.filter(has_every_method).exactly_one().ok()
    }

    /// Each name of the checked attempt that a backend would not look for, and the one that it would.
    fn renames<'c>(&self, choice: &Choice<'c>, wanted: &str) -> Vec<(&'c str, &'c str)> {
        let Choice { checked, others } = choice;
        let is_free = |usual: &str| self.items.iter().all(|it| it.name != usual);
        let class = checked.class().and_then(|class| Some((class, usual_owner(class)?)));
        // A file's only function is called under its own name, as its one candidate.
        let is_candidate =
            others.is_empty() && self.target.interface.kind == InterfaceKind::Function;
        let is_numbered = !same_identifier(&checked.name, wanted);
        let own = (checked.name.as_str(), without_number(&checked.name));
        let own = (is_numbered && !is_candidate).then_some(own);
        class.into_iter().chain(own).filter(|(_, usual)| is_free(usual)).collect()
    }

    /// The items of an attempt, unless other code names it. They may rely on a replaced helper.
    fn unused(&self, attempt: &Item, checked: &Item) -> Vec<&Item> {
        let class = attempt.class().filter(|class| checked.class() != Some(class));
        let name = class.unwrap_or(&attempt.name);
        let own = self.items.iter().filter(|it| it.name == name || it.class() == Some(name));
        let text = blanked(&self.target.source.text, own.clone().map(|it| it.span.clone()));
        let is_used = name == checked.name || words(&text).contains(name);
        own.filter(|_| !is_used).collect()
    }

    fn mentions(&self, item: &Item, name: &str) -> bool {
        words(&self.target.source.text[item.span.clone()]).contains(name)
    }
}

/// The code with spaces in place of each item that it defines again.
pub fn without_replaced(code: &str, items: &[Item]) -> String {
    blanked(code, replaced(items).map(|it| it.span.clone()))
}

fn replaced(items: &[Item]) -> impl Iterator<Item = &Item> {
    items.iter().filter(|it| it.is_replaced(items))
}

impl Item {
    pub fn path(&self) -> String {
        self.owner.iter().chain([&self.name]).join(".")
    }

    fn class(&self) -> Option<&str> {
        self.owner.as_deref()?.rsplit('.').next()
    }

    /// Whether the file defines it again, or the class that it follows.
    fn is_replaced(&self, items: &[Item]) -> bool {
        let (before, after) =
            items.split_at(items.partition_point(|it| it.span.start <= self.span.start));
        let is_same = |it: &Item| {
            (&it.name, &it.owner, &it.signature) == (&self.name, &self.owner, &self.signature)
        };
        let is_owner = |it: &&Item| {
            it.span.start < self.span.start
                && self.class() == Some(&it.name)
                && self.owner == Some(it.path())
        };
        after.iter().any(is_same)
            || before.iter().rfind(is_owner).is_some_and(|owner| owner.is_replaced(items))
    }

    /// The highest is checked.
    fn rank(&self, wanted: &str) -> impl Ord {
        let class = self.class();
        (
            same_identifier(&self.name, wanted),
            class.is_some_and(|class| OWNERS.contains(&class)),
            class.is_none(),
            class.and_then(usual_owner).is_some(),
            self.owner.as_deref() == class,
            self.name == wanted,
        )
    }
}

/// A quick test that spares most files the search for their items.
fn may_hold_several(code: &str, interface: &Interface) -> bool {
    let wanted = &interface.main().name;
    let mut mentions = words(code).filter(|word| spells(word, wanted));
    let is_plain = mentions.next().is_some_and(|word| same_identifier(word, wanted))
        && mentions.next().is_none()
        && words(code).all(|word| usual_owner(word).is_none_or(|usual| usual == word));
    !is_plain && interface.kind != InterfaceKind::Hooks
}

/// Whether `name` is `wanted` in any style, perhaps with a number.
fn spells(name: &str, wanted: &str) -> bool {
    same_identifier(name, wanted) || same_identifier(without_number(name), wanted)
}

/// `twoSum` for `twoSum2`, `twoSum_2` and `twoSumV2`.
fn without_number(name: &str) -> &str {
    match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
        stem if stem == name => name,
        stem => stem.trim_end_matches("_v").trim_end_matches('V').trim_end_matches('_'),
    }
}

/// `Solution` for `Solution2` and `SolutionBySorting`.
fn usual_owner(class: &str) -> Option<&'static str> {
    OWNERS.into_iter().find(|owner| class.starts_with(owner))
}

fn renamed(code: String, (old, new): (&str, &str)) -> String {
    let is_between = |c: char| !is_in_word(c);
    let rename = |part: &str| match part.trim_end_matches(is_between) {
        word if word == old => part.replacen(old, new, 1),
        _ => part.to_owned(),
    };
    code.split_inclusive(is_between).map(rename).collect()
}

#[cfg(test)]
mod tests;
