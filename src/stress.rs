//! Feeds the same generated inputs to every approach, and keeps the smallest on which one fails.
//!
//! `feed` picks the inputs, `panel` puts them to the solutions, `blame` reads their responses, and
//! `inquiry` turns a suspicion into a finding.

mod blame;
mod feed;
mod inquiry;
mod panel;
pub mod save;
mod screen;

use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use crate::base::notation::counted;
use crate::base::{Problem, Value, progress};
use crate::challenge::Case;
use crate::generate::{Generator, Input};
use crate::hooks::Hook;
use crate::judge::Verdict;
use crate::project::{Project, Suite};
use crate::solution::Solution;
use crate::worker::Failure;
use feed::Feed;
use inquiry::Inquiry;
use panel::Panel;
use screen::Screen;

pub use blame::{Response, Standing};

/// Shrinking gets this long even when the search has used up its time.
const TIME_TO_SHRINK: Duration = Duration::from_secs(2);

pub struct Options<'a> {
    pub seed: u64,
    pub time: Duration,
    pub trusted: Option<&'a Solution>,
}

pub struct Results<'a> {
    pub suite: &'a Suite,
    pub seed: u64,
    /// The solutions that took part, each with the first written case that it fails.
    pub members: Vec<(&'a Solution, Option<&'a Case>)>,
    pub absent: Vec<(&'a Solution, Absence)>,
    pub tried: usize,
    pub elapsed: Duration,
    /// Whether every input that the constraints allow was tried. `tried` then counts each once.
    pub is_exhaustive: bool,
    pub findings: Vec<Finding<'a>>,
    /// What ended the search early.
    pub problem: Option<Problem>,
}

/// Why a solution took no part.
pub enum Absence {
    /// It is under `known_wrong`, and a written case shows why.
    Lesson,
    NoInterpreter(&'static str),
    Unfit(Failure),
}

pub struct Finding<'a> {
    pub input: Input,
    /// What each member did with it.
    pub responses: Vec<(&'a Solution, Response)>,
    pub solution: &'a Solution,
    pub verdict: Verdict,
    pub prints: String,
    /// The solution whose answer the verdict takes as expected.
    pub witness: Option<(&'a Solution, Standing)>,
    /// Whether nothing tells which of `solution` and `witness` is right.
    pub is_undecided: bool,
    /// False if shrinking was not possible, or was cut short.
    pub is_shrunk: bool,
}

pub fn stress<'a>(
    project: &Project,
    suite: &'a Suite,
    options: &Options<'a>,
) -> Result<Results<'a>> {
    let challenge = &suite.challenge;
    if challenge.interface.is_class {
        bail!(
            "`{}` is a class, and `stress` cannot make up calls; `compare` times its cases",
            challenge.name
        );
    }
    let generator = match Generator::new(challenge) {
        Ok(generator) => Some(generator),
        Err(_) if suite.defines(Hook::Generate) => None,
        Err(problem) => return Err(problem.into()),
    };
    let (panel, absent) = Panel::seat(project, suite, options.trusted)?;
    if panel.members.is_empty() && !absent.iter().any(|(_, why)| matches!(why, Absence::Unfit(_))) {
        bail!("`{}` has no solution that can take part", challenge.name);
    }
    let mut results = Results {
        suite,
        seed: options.seed,
        members: panel.members.iter().map(|member| (member.solution, member.fails)).collect(),
        absent,
        tried: 0,
        elapsed: Duration::ZERO,
        is_exhaustive: false,
        findings: Vec::new(),
        problem: None,
    };

    let start = Instant::now();
    let feed = Feed::new(generator.as_ref(), suite, options.seed);
    let mut search = Search {
        panel,
        feed,
        screen: Screen::new(suite),
        generator: generator.as_ref(),
        deadline: start + options.time,
    };
    if let Err(error) = search.run(&mut results) {
        results.problem = Some(error.downcast()?);
    }
    results.elapsed = start.elapsed();
    Ok(results)
}

struct Search<'a, 'g> {
    panel: Panel<'a>,
    feed: Feed<'g>,
    screen: Screen<'a>,
    generator: Option<&'g Generator<'a>>,
    deadline: Instant,
}

impl<'a> Search<'a, '_> {
    fn run(&mut self, results: &mut Results<'a>) -> Result<()> {
        let mut tried_in_order = 0;
        while self.panel.has_suspects() && (results.tried == 0 || Instant::now() < self.deadline) {
            let batch = self.feed.next(self.panel.hooks.as_mut())?;
            let (source, size) = (batch.source, batch.size);
            let inputs = self.screen.admit(batch, self.panel.hooks.as_mut())?;
            let before = results.tried;
            let answered = self.try_all(&inputs, results)?;
            self.feed.charge(source, size + answered);

            if source == feed::Source::InOrder {
                tried_in_order += results.tried - before;
                if self.feed.is_exhausted() && results.tried - before == inputs.len() {
                    (results.tried, results.is_exhaustive) = (tried_in_order, true);
                    break;
                }
            }
            self.screen.require_a_supply()?;
            let (tried, found) =
                (counted(results.tried, "input"), counted(results.findings.len(), "finding"));
            progress::update(format_args!("seed {}: {tried}, {found}", results.seed));
        }
        if results.tried == 0 && results.is_exhaustive {
            return Err(self.screen.starvation().into());
        }
        Ok(())
    }

    /// Returns the size of the answers.
    fn try_all(&mut self, inputs: &[Input], results: &mut Results<'a>) -> Result<usize> {
        let mut answered = 0;
        self.panel.submit(inputs);
        for (index, input) in inputs.iter().enumerate() {
            let responses = self.panel.collect(input)?;
            results.tried += 1;
            answered += responses.iter().flatten().find_map(Response::answer).map_or(0, size);

            let is_suspicious = self.panel.charge(&responses).is_some();
            if is_suspicious {
                self.panel.cancel();
            }
            while let Some(charge) = self.panel.charge(&responses) {
                let deadline = self.deadline.max(Instant::now() + TIME_TO_SHRINK);
                let inquiry = Inquiry { panel: &mut self.panel, charge, deadline };
                let finding = inquiry.conclude(input, &responses, self.generator)?;
                // Three different answers to one input are one disagreement.
                let is_known = |known: &Finding| known.is_undecided && known.input == finding.input;
                if !(finding.is_undecided && results.findings.iter().any(is_known)) {
                    results.findings.push(finding);
                }
            }
            let is_excused = self.panel.excuse_the_slow(input, &responses);
            if Instant::now() >= self.deadline || !self.panel.has_suspects() {
                self.panel.cancel();
                break;
            }
            if is_suspicious || is_excused {
                self.panel.cancel();
                self.panel.submit(&inputs[index + 1..]);
            }
        }
        Ok(answered)
    }
}

/// About how much work it is to pass a value around.
fn size(value: &Value) -> usize {
    1 + match value {
        Value::Text(text) => text.len() / 8,
        Value::Map(entries) => entries.iter().map(|(_, value)| size(value)).sum(),
        Value::List(items) | Value::LinkedList(items) | Value::Tree(items) => {
            items.iter().map(size).sum()
        }
        _ => 0,
    }
}

fn input_size(input: &[Value]) -> usize {
    input.iter().map(size).sum()
}
