//! Every key of the format. The loader and the JSON Schema both read these tables.

use crate::base::ParseError;
use crate::base::name::suggest;
use crate::base::notation::clipped;
use crate::yaml::{Content, Node, Reading};

pub struct Key {
    pub name: &'static str,
    pub form: Form,
    pub meaning: &'static str,
}

/// What an editor can check about a key's value.
pub enum Form {
    Anything,
    Text,
    Number,
    Flag,
    Type,
    Word(&'static [&'static str]),
    ListOf(&'static Form),
    MapOf(&'static Form),
    Record(&'static [Key]),
}

const fn key(name: &'static str, form: Form, meaning: &'static str) -> Key {
    Key { name, form, meaning }
}

pub const ORDERS: [&str; 4] = ["exact", "any", "any_inner", "any_deep"];
pub const OVERFLOWS: [&str; 2] = ["panic", "wrap"];

const PARAMS: Key = key("params", Form::MapOf(&Form::Type), "Each parameter's type, in order");
const RETURNS: Key = key("returns", Form::Type, "The type of the returned value");
const INPUT: Key = key("input", Form::Anything, "The one argument, or all by name or in order");
const EXPECTED: Key = key("expected", Form::Anything, "The right answer");
const ONE_OF: Key = key("one_of", Form::ListOf(&Form::Anything), "Several right answers");
const ERROR: Key = key("error", Form::Text, "Why the call must give an error");

#[rustfmt::skip]
pub const CHALLENGE: &[Key] = &[
    key("title", Form::Text, "Shown in listings and reports"),
    key("source", Form::Text, "Where the problem comes from"),
    key("description", Form::Text, "The problem, for readers"),
    key("tags", Form::ListOf(&Form::Text), "Labels such as week-3, for --tag and the site's groups"),
    key("function", Form::Text, "The function that solutions define"),
    key("class", Form::Text, "The class that solutions define, in place of a function"),
    key("round_trip", Form::ListOf(&Form::Text), "Two functions, of which the second undoes the first"),
    key("same_object", Form::Flag, "Whether the functions of a round trip may share state"),
    PARAMS,
    RETURNS,
    key("hidden", Form::Text, "A parameter that cases give, but that solutions are not passed"),
    key("copy_of", Form::Text, "The parameter of which the answer must be a true copy"),
    key("methods", Form::MapOf(&Form::Record(METHOD)), "The methods of the class"),
    key("order", Form::Word(&ORDERS), "Which lists in an answer may come in any order"),
    key("many_answers", Form::Flag, "Whether an input may have right answers that no case lists"),
    key("tolerance", Form::Number, "Floats match within this, absolute or relative"),
    key("answer", Form::Text, "The argument to judge after the call: nums or nums[:result]"),
    key("overflow", Form::Word(&OVERFLOWS), "What Rust integers do on overflow"),
    key("time_limit", Form::Text, "For each case, such as 500ms or 2s"),
    key("memory_limit", Form::Text, "For each case, such as 256MiB or 1GiB"),
    key("constraints", Form::Text, "Bounds for generated inputs, one a line"),
    key("assumes", Form::ListOf(&Form::Text), "Conditions on inputs that nothing enforces"),
    key("generated_cases", Form::Flag, "Whether solutions are also tested on generated inputs"),
    key("reference", Form::Text, "The solution whose answers to generated inputs count as right"),
    key("scale", Form::Anything, "What `kata compare` sets to n, such as nums.length"),
    key("known_wrong", Form::ListOf(&Form::Text), "Solutions that some case must catch"),
    key("approaches", Form::MapOf(&Form::Anything), "Known approaches, each with the techniques that show it"),
    key("cases", Form::ListOf(&Form::Record(CASE)), "Inputs and their right answers"),
];

pub const METHOD: &[Key] = &[PARAMS, RETURNS];

#[rustfmt::skip]
pub const CASE: &[Key] = &[
    key("name", Form::Text, "The last part of the test's name; by default made from the input"),
    INPUT, EXPECTED, ONE_OF, ERROR,
    key("calls", Form::ListOf(&Form::Record(CALL)), "The methods to call on the new object"),
];

#[rustfmt::skip]
pub const CALL: &[Key] = &[
    key("call", Form::Text, "The method's name"),
    INPUT, EXPECTED, ONE_OF, ERROR,
];

/// A map whose keys are all known.
pub struct Record<'n, 'a> {
    pub node: &'n Node<'a>,
    entries: &'n [(Node<'a>, Node<'a>)],
}

impl<'n, 'a> Record<'n, 'a> {
    pub fn new(node: &'n Node<'a>, keys: &[Key], wanted: &str) -> Result<Self, ParseError> {
        let entries = node.map(wanted)?;
        for (key, _) in entries {
            let name = key.text()?;
            if !keys.iter().any(|known| known.name == name) {
                let meant = if name == "output" { "expected" } else { name };
                let hint = suggest(meant, keys.iter().map(|known| known.name));
                return Err(key.error(format!("unknown key `{}`{hint}", clipped(name, 40))));
            }
        }
        Ok(Record { node, entries })
    }

    fn entry(&self, name: &str) -> Option<&'n (Node<'a>, Node<'a>)> {
        self.entries.iter().find(|(key, _)| key.text() == Ok(name))
    }

    pub fn get(&self, name: &str) -> Option<&'n Node<'a>> {
        self.entry(name).map(|(_, value)| value)
    }

    pub fn require(&self, name: &str) -> Result<&'n Node<'a>, ParseError> {
        self.get(name).ok_or_else(|| self.node.error(format!("missing key `{name}`")))
    }

    pub fn read<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&'n Node<'a>) -> Result<T, ParseError>,
    ) -> Result<Option<T>, ParseError> {
        self.get(name).map(parse).transpose()
    }

    /// Refuses a key that is known, but has no meaning here.
    pub fn forbid(&self, name: &str, reason: &str) -> Result<(), ParseError> {
        match self.entry(name) {
            Some((key, _)) => Err(key.error(format!("`{name}` does not belong here: {reason}"))),
            None => Ok(()),
        }
    }
}

/// A list of values, or a single one. A key with nothing after it has none.
pub fn one_or_many<T>(
    node: &Node,
    read: fn(&Node) -> Result<T, ParseError>,
) -> Result<Vec<T>, ParseError> {
    match &node.content {
        Content::List(items) => items.iter().map(read).collect(),
        _ if matches!(node.reading(), Some(Reading::Blank | Reading::Null)) => Ok(Vec::new()),
        _ => Ok(vec![read(node)?]),
    }
}
