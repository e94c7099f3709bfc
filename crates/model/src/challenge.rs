//! A challenge: what to call, with what, and which answers are right.

mod approaches;
mod case_name;
mod cases;
pub mod constraints;
mod interface;
pub mod keys;
mod load;
mod nodes;
mod rules;
pub mod schema;
mod technique;
mod values;
pub mod write;

#[cfg(test)]
mod tests;

use std::path::PathBuf;

use crate::base::{Name, Place};
use crate::shapes::{Type, Value};

pub use approaches::KnownApproach;
pub use cases::parse_input;
pub use constraints::Constraints;
pub use interface::{Interface, InterfaceKind, Param, Signature};
pub use load::{is_one_tag, load};
pub use nodes::NodeTable;
pub use rules::{Answer, DURATION, Order, Overflow, Rules, parse_duration};
pub use technique::Technique;

#[derive(Clone, Debug)]
pub struct Challenge {
    pub name: Name,
    /// Relative to the root.
    pub file: PathBuf,
    pub title: Option<String>,
    pub source: Option<String>,
    pub description: Option<String>,
    pub tags: Vec<String>,
    pub interface: Interface,
    pub rules: Rules,
    /// Whether an input may have right answers that no case lists.
    pub many_answers: bool,
    pub constraints: Constraints,
    /// Conditions on inputs that nothing enforces, as sentences for a reader.
    pub assumes: Vec<String>,
    /// Whether each solution is also tested on generated inputs.
    pub generated_cases: bool,
    /// Changes with the file's text.
    pub text_hash: u64,
    pub reference: Option<Mention>,
    pub known_wrong: Vec<Mention>,
    pub approaches: Vec<KnownApproach>,
    pub cases: Vec<Case>,
}

/// A solution's name as the challenge file gives it. Whether it exists is not known here.
#[derive(Clone, Debug)]
pub struct Mention {
    pub name: Name,
    pub place: Place,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// Unique in its challenge, and made of letters, digits and `_`.
    pub name: String,
    /// One call of a function; or a constructor, then its methods.
    pub calls: Vec<Call>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    /// An index into [`Interface::entries`].
    pub entry: usize,
    pub args: Vec<Value>,
    pub expect: Expect,
    /// In the challenge file; 0 for a call that was not written there.
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expect {
    /// The call returns nothing, or the `check` hook judges it.
    Unstated,
    /// `expected`, or the several answers of `one_of`.
    OneOf(Vec<Value>),
    /// The call must give `Err` or raise. The text is for readers and is not compared.
    Error(String),
}

impl Expect {
    pub fn answers(&self) -> &[Value] {
        match self {
            Expect::OneOf(answers) => answers,
            Expect::Unstated | Expect::Error(_) => &[],
        }
    }
}

impl Call {
    /// A call of a challenge's function on an input that no case holds.
    pub fn unwritten(args: Vec<Value>) -> Call {
        Call { entry: 0, args, expect: Expect::Unstated, line: 0 }
    }
}

impl Challenge {
    /// The type of what is judged after a call of `entry`, if anything is.
    pub fn answer_type(&self, entry: usize) -> Option<&Type> {
        self.rules.answer.type_in(&self.interface.entries[entry])
    }

    /// Without the parameter that solutions are not passed. Its cases are left as they are.
    pub fn as_passed(&self) -> Challenge {
        let (interface, rules) = self.rules.as_passed(self.interface.clone());
        Challenge { interface, rules, ..self.clone() }
    }

    pub fn has_several_right_answers(&self) -> bool {
        let mut calls = self.cases.iter().flat_map(|case| &case.calls);
        self.many_answers || calls.any(|call| call.expect.answers().len() > 1)
    }

    /// Whether some call must give an error, which makes an error a kind of answer.
    pub fn expects_an_error(&self) -> bool {
        let mut calls = self.cases.iter().flat_map(|case| &case.calls);
        calls.any(|call| matches!(call.expect, Expect::Error(_)))
    }

    pub fn is_known_wrong(&self, solution: &Name) -> bool {
        self.known_wrong.iter().any(|mention| mention.name == *solution)
    }
}
