//! The snippets that the checks are made of, and how to try them.

use crate::Check;
use crate::debugging::Debugger;
use crate::folder::{Folder, Ran};
use crate::libraries::Libraries;
use crate::nodes::NodeSolutions;

/// Words in capitals are filled in by the checks.
#[cfg_attr(not(unix), allow(dead_code, reason = "some checks need a terminal or a shell"))]
pub struct Language {
    pub name: &'static str,
    pub extension: &'static str,
    pub program: &'static str,
    /// How a signature spells each of the challenge's types; empty if it needs none. The row
    /// `DIGITS` spells a constant `int`, where digits alone are none.
    pub types: &'static [(&'static str, &'static str)],
    /// Defines `f(x)`, from `TYPE` to `TYPE`, which returns `ANSWER`.
    pub function: &'static str,
    /// The start of the class `Echo`, a method `NAME` that returns its `TYPE`, and the end.
    pub echo_class: [&'static str; 3],

    /// Right solutions of `double(n)`, in each form that people write.
    pub forms: &'static [&'static str],
    /// The class `NAME`, whose `double(n)` returns `n * TIMES`.
    pub attempt: &'static str,
    /// Right versions of `Tally(start)`, with the methods `add_one` and `total`.
    pub tallies: &'static [&'static str],
    /// Two `f(x)` that sort a list: in place, and as a copy.
    pub sorts: [&'static str; 2],
    /// An `f(x)` that returns the list's items as a set.
    pub set_of_x: &'static str,
    /// Each an `f(x)` that recurses `x` deep, and returns `x`.
    pub recursions: &'static [&'static str],
    /// A `greet(name)` that returns the name, or "nobody" for null; and its answer without one.
    pub greeting: (&'static str, &'static str),
    /// Code to put before a right solution: it takes names that a driver might use, or replaces
    /// built-ins.
    pub takeovers: &'static [&'static str],

    /// A type of node, an answer that is malformed if `x` is one such node, and the complaint.
    pub malformed: &'static [(&'static str, &'static str, &'static str)],
    pub lookalikes: Option<Lookalikes>,
    /// An `f(x)` that gives each node on a tree's left edge its left child as the right one too.
    pub shares_children: &'static str,
    /// For each type of node that can have one, an answer that ties `x` into a cycle.
    pub cycles: &'static [(&'static str, &'static str)],

    /// Defines `double(n)`, which runs `MISCHIEF` on line 2 when it is given 2.
    pub double: &'static str,
    /// Each with the verdict that it earns. The first is a `panic` that says "no twos".
    pub mischief: &'static [(&'static str, &'static str)],
    /// Prints "stuck" first.
    pub endless_loop: &'static str,
    /// Mischief that sleeps for 450 ms.
    pub nap: &'static str,
    /// Mischief that allocates 400,000 bytes.
    pub allocation: &'static str,
    /// Mischief that gives an error on purpose, and the verdict where a value is expected.
    pub raises: (&'static [&'static str], &'static str),
    /// Mischief that gives an error by accident.
    pub stumbles: &'static [&'static str],
    /// Lines that keep a file from building or loading.
    pub unloadable: &'static [&'static str],
    /// A `double(n)` that is right only on its first call.
    pub leaks: &'static str,
    /// A `double(n)` that is wrong on 2, and prints "outN " and "errN" on the two streams.
    pub chatty: &'static str,

    pub nodes: NodeSolutions,
    /// Those that a member has to install.
    pub libraries: Option<Libraries>,
    pub debugger: Debugger,
    pub own_checks: &'static [Check],
}

/// Ways to give a part of an answer the wrong type, where no compiler prevents that.
pub struct Lookalikes {
    /// The start of `NAME(x, n)`; a statement that sets `PART` to `OTHER` if n is `SEED`; `return x`.
    pub method: [&'static str; 3],
    /// Each `OTHER`, with the kinds of `PART` for which it is wrong.
    pub swaps: &'static [(&'static str, &'static str)],
}

impl Language {
    /// The name that kata gives the solution in `STEM.EXTENSION`.
    pub fn solution(&self, stem: &str) -> String {
        format!("{stem}.{}", self.extension).trim_end_matches(".rs").to_owned()
    }

    pub fn spelling(&self, ty: &str) -> &'static str {
        let found = self.types.iter().find(|(declared, _)| *declared == ty);
        assert!(found.is_some() || self.types.is_empty(), "{} lacks `{ty}`", self.name);
        found.map_or("", |(_, spelling)| spelling)
    }

    pub fn returning(&self, ty: &str, answer: &str) -> String {
        self.function.replace("TYPE", self.spelling(ty)).replace("ANSWER", answer)
    }

    /// The method `echoINDEX` of the class `Echo`.
    pub fn echo_method(&self, index: usize, ty: &str) -> String {
        let [_, method, _] = self.echo_class;
        method.replace("NAME", &format!("echo{index}")).replace("TYPE", self.spelling(ty))
    }

    pub fn on_two(&self, mischief: &str) -> String {
        self.double.replace("MISCHIEF", mischief)
    }

    /// A folder whose solutions are `s0`, `s1`…
    pub fn folder(&self, challenge: &str, codes: impl IntoIterator<Item: AsRef<str>>) -> Folder {
        codes.into_iter().enumerate().fold(Folder::with(challenge), |folder, (index, code)| {
            folder.solution(&format!("s{index}.{}", self.extension), code.as_ref())
        })
    }

    /// Checks one solution for each of `codes`, and asserts its verdicts.
    #[track_caller]
    pub fn gives(&self, challenge: &str, codes: &[(impl AsRef<str>, impl AsRef<str>)]) -> Ran {
        let mut ran = self.folder(challenge, codes.iter().map(|(code, _)| code)).check();
        for (index, (_, verdicts)) in codes.iter().enumerate() {
            ran = ran.gives(&self.solution(&format!("s{index}")), verdicts.as_ref());
        }
        ran
    }

    #[track_caller]
    pub fn passes(&self, challenge: &str, codes: &[impl AsRef<str>]) {
        assert!(!codes.is_empty());
        self.folder(challenge, codes)
            .kata(&["check", "--strict"])
            .exits(0)
            .says(" passed, 0 failed");
    }
}

/// A challenge `f(x)`, from `ty` to `ty`, with a case for each input and its answer.
pub fn mapping(ty: &str, cases: &[(&str, &str)]) -> String {
    let cases =
        cases.iter().map(|(input, answer)| format!("- {{input: {input}, expected: {answer}}}\n"));
    format!("function: f\nparams: {{x: {ty}}}\nreturns: {ty}\ncases:\n{}", String::from_iter(cases))
}
