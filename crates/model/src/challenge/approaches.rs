//! The key `approaches`: the known ways to solve a challenge, and what kata recognises each by.

use super::Technique;
use super::keys::one_or_many;
use crate::base::ParseError;
use crate::base::name::suggest;
use crate::base::notation::clipped;
use crate::yaml::Node;

#[derive(Clone, Debug)]
pub struct KnownApproach {
    pub name: String,
    /// Empty if only an `approach:` comment can show that a solution takes it.
    pub techniques: Vec<Technique>,
}

fn technique(node: &Node) -> Result<Technique, ParseError> {
    let typed = node.text()?;
    let found = Technique::KEYS.iter().find(|(key, _)| *key == typed);
    found.map(|(_, technique)| *technique).ok_or_else(|| {
        let hint = suggest(typed, Technique::KEYS.iter().map(|(key, _)| *key));
        node.error(format!("unknown technique `{}`{hint}", clipped(typed, 40)))
    })
}

pub(super) fn read(node: &Node) -> Result<Vec<KnownApproach>, ParseError> {
    let mut known = Vec::<KnownApproach>::new();
    for (name, value) in node.map("each approach's name and technique, as in `counting: hash`")? {
        let techniques = one_or_many(value, technique)?;
        let shares_one = |it: &&KnownApproach| techniques.iter().any(|t| it.techniques.contains(t));
        if let Some(KnownApproach { name, .. }) = known.iter().find(shares_one) {
            return Err(value.error(format!("`{}` has this technique too", clipped(name, 40))));
        }
        known.push(KnownApproach { name: name.text()?.trim().to_owned(), techniques });
    }
    Ok(known)
}
