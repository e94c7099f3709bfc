//! What holds alike for Python and JavaScript: the types, verdicts and limits that Rust has.

use crate::folder::{AWKWARD, DOUBLE, Folder, Ran};
use crate::{Test, javascript, python, trip};

/// The snippets that the tests below are made of.
pub struct Language {
    pub name: &'static str,
    pub needs: &'static [&'static str],
    pub extension: &'static str,
    /// Defines `double`, which runs `MISCHIEF` on line 2 when it is given 2.
    pub double: &'static str,
    /// Each with the verdict that it earns.
    pub mischief: &'static [(&'static str, &'static str)],
    pub endless_loop: &'static str,
    /// Defines `f(x)`, which returns `ANSWER`.
    pub function: &'static str,
    pub depth_of_x: &'static str,
    /// Answers that tie the node `x` of a list, and of a tree, to itself.
    pub knots: [&'static str; 2],
    pub set_of_x: &'static str,
    /// The start of `class Echo`, a method `NAME` of it, and its end.
    pub echo_class: [&'static str; 3],
    /// Bodies for `double` that give an error on purpose, and by accident.
    pub raises: &'static [&'static str],
    pub stumbles: &'static [&'static str],
}

type Check = fn(&Language);

pub fn tests() -> Vec<Test> {
    let checks: [(&str, Check); 6] = [
        ("each_broken_solution_gets_its_own_verdict", verdicts),
        ("an_error_case_takes_only_a_deliberate_error", errors),
        ("random_values_survive_the_trip", random_values),
        ("large_integers_are_never_rounded", large_integers),
        ("a_set_needs_any_order", sets),
        ("stubs_load_and_fail", stubs),
    ];
    let slow_checks: [(&str, Check); 2] = [
        ("an_endless_loop_costs_its_case", endless_loop),
        ("depth_100_000_works_and_a_cycle_is_named", depth_and_cycles),
    ];
    let shared = [&python::PYTHON, &javascript::JAVASCRIPT].into_iter().flat_map(|language| {
        let test = |(name, check): (_, Check)| language.test(name, move || check(language));
        let slow = slow_checks.map(|check| Test { is_slow: true, ..test(check) });
        checks.map(test).into_iter().chain(slow)
    });
    shared.chain(python::tests()).chain(javascript::tests()).collect()
}

impl Language {
    pub fn test(&self, name: &str, run: impl FnOnce() + Send + 'static) -> Test {
        Test::new(format!("{}::{name}", self.name), self.needs, run)
    }

    /// Checks one solution for each of `codes`, and asserts its verdicts.
    #[track_caller]
    pub fn gives(&self, challenge: &str, codes: &[(impl AsRef<str>, impl AsRef<str>)]) -> Ran {
        let folder = Folder::with(challenge);
        let name = |index| format!("s{index}.{}", self.extension);
        for (index, (code, _)) in codes.iter().enumerate() {
            folder.write(&format!("solutions/c/{}", name(index)), code.as_ref());
        }
        let each = codes.iter().enumerate();
        each.fold(folder.check(), |ran, (index, (_, verdicts))| {
            ran.gives(&name(index), verdicts.as_ref())
        })
    }

    fn on_two(&self, mischief: &str) -> String {
        self.double.replace("MISCHIEF", mischief)
    }

    fn returning(&self, answer: &str) -> String {
        self.function.replace("ANSWER", answer)
    }
}

/// A challenge `f(x)` with a case for each input and its answer.
fn mapping(ty: &str, cases: &[(&str, &str)]) -> String {
    let cases =
        cases.iter().map(|(input, answer)| format!("- {{input: {input}, expected: {answer}}}\n"));
    format!("function: f\nparams: {{x: {ty}}}\nreturns: {ty}\ncases:\n{}", String::from_iter(cases))
}

fn verdicts(language: &Language) {
    let each = language.mischief.iter();
    let mut codes: Vec<_> = each
        .map(|(code, verdict)| (language.on_two(code), format!("pass {verdict} pass")))
        .collect();
    for unfit in [language.on_two("(("), language.returning("x")] {
        codes.push((unfit, ["compile_error"; 3].join(" ")));
    }
    language
        .gives(&format!("{DOUBLE}memory_limit: 128MiB\ntime_limit: 60s"), &codes)
        .says(&format!("at solutions/c/s0.{}:2, in double", language.extension));
}

fn endless_loop(language: &Language) {
    let code = language.on_two(language.endless_loop);
    language
        .gives(&format!("{DOUBLE}time_limit: 500ms"), &[(code, "pass timeout pass")])
        .says("stuck");
}

fn errors(language: &Language) {
    let challenge = "{function: double, params: {n: int}, returns: int,
        cases: [{input: 2, error: no twos}, {input: 2, expected: 4}]}";
    let raises = language.raises.iter().map(|code| (language.on_two(code), "pass panic"));
    let stumbles = language.stumbles.iter().map(|code| (language.on_two(code), "panic panic"));
    language.gives(challenge, &Vec::from_iter(raises.chain(stumbles)));
}

fn random_values(language: &Language) {
    let [start, method, end] = language.echo_class;
    language.gives(&trip::challenge(), &[([start, &trip::methods(method), end].concat(), "pass")]);
}

fn large_integers(language: &Language) {
    let (odd, even) = ("9007199254740993", "9007199254740992");
    let codes = [(language.returning("x"), "pass wrong"), (language.returning(even), "wrong pass")];
    language.gives(&mapping("int", &[(odd, odd), (odd, even)]), &codes);
}

fn depth_and_cycles(language: &Language) {
    let depth = language.returning(language.depth_of_x);
    let patient = |challenge| challenge + "time_limit: 60s";
    language.gives(&patient(mapping("int", &[("100000", "100000")])), &[(depth, "pass")]);
    let nodes = [("linked_list", ",1"), ("tree", ",~,1")];
    for ((ty, next), knot) in nodes.into_iter().zip(language.knots) {
        let long = format!("&long [1{}]", next.repeat(99_999));
        language.gives(&mapping(ty, &[(&long, "*long")]), &[(language.returning("x"), "pass")]);
        let knotted = [(language.returning(knot), "wrong")];
        language.gives(&mapping(ty, &[("[1, 2]", "[1, 2]")]), &knotted).says("with a cycle");
    }
}

fn sets(language: &Language) {
    let challenge = mapping("list<int>", &[("[1, 2]", "[1, 2]")]);
    let set = language.returning(language.set_of_x);
    language.gives(&challenge, &[(&set, "wrong")]).says("needs `order: any`");
    language.gives(&(challenge + "order: any"), &[(&set, "pass")]);
}

fn stubs(language: &Language) {
    for challenge in AWKWARD {
        let folder = Folder::with(challenge);
        folder.kata(&["new", "solution", "c", "stub", "--lang", language.name]).exits(0);
        folder.check().gives(&format!("stub.{}", language.extension), "panic panic");
    }
}
