//! Makes an input, has what the solutions answer judged, and times them on it.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::{Itertools, izip};
use kata_check::cases::{Input, Scale};
use kata_check::judge::Transcript;
use kata_check::oracle::Question;
use kata_check::project::{Project, Suite};
use kata_model::shapes::Value;
use kata_run::worker::Failure;

use super::contender::Contender;
use super::referee::Referee;
use super::timer::PATIENCE;
use super::{exclusion, sizes};

/// From this size, an input that cannot be made or used counts against its family.
const SETTLED: usize = 16;
/// The least that a size is timed at one moment.
const TURN: Duration = Duration::from_micros(600);

/// The index of a family, and n.
pub type InputId = (usize, usize);

pub struct Trials<'t> {
    referee: Referee<'t>,
    pub scale: &'t Scale<'t>,
    /// In rising order.
    pub sizes: Vec<usize>,
    seed: u64,
    /// Those on which a solution was timed.
    pub inputs: BTreeMap<InputId, Input>,
    /// The time spent waiting for calls that hit a limit without warning. It is taken from nobody's.
    pub lost: Duration,
    /// Those that could not be made or used.
    missing: BTreeSet<InputId>,
    /// The families of which an input was left out, since it may be outside the problem.
    doubtful: BTreeSet<usize>,
}

impl<'t> Trials<'t> {
    pub fn new(
        project: &'t Project,
        suite: &'t Suite,
        scale: &'t Scale<'t>,
        seed: u64,
    ) -> Result<Self> {
        let (referee, sizes) = (Referee::new(project, suite)?, sizes::of(scale));
        let (inputs, lost, missing, doubtful) = Default::default();
        Ok(Trials { referee, scale, sizes, seed, inputs, lost, missing, doubtful })
    }

    /// The largest of the sizes that the constraints allow.
    pub fn top_size(&self) -> usize {
        let most = *self.scale.allowed.end();
        self.sizes.iter().copied().rfind(|&n| n <= most).unwrap_or(most)
    }

    pub fn make(&mut self, id @ (family, n): InputId) -> Result<Option<Input>> {
        if let Some(input) = self.inputs.get(&id) {
            return Ok(Some(input.clone()));
        }
        let input = self.scale.input(family, n, self.seed, self.referee.hooks())?;
        // No hook is given an input beyond the constraints.
        if n > self.top_size() { Ok(input) } else { self.referee.admit(input) }
    }

    /// Gives a point to each of `solutions` that answers, and excludes each that is wrong.
    pub fn run(&mut self, id @ (family, n): InputId, solutions: Vec<&mut Contender>) -> Result<()> {
        if solutions.is_empty() || self.missing.contains(&id) {
            return Ok(());
        }
        let (mut started, count) = (Instant::now(), solutions.len() as u32);
        let (challenge, is_allowed) = (self.referee.challenge(), n <= self.top_size());
        let Some(input) = self.make(id)? else {
            self.missing.insert(id);
            return Ok(());
        };
        let may_blame = is_allowed && self.referee.may_blame();
        let (mut answering, mut transcripts, mut samples) = (Vec::new(), Vec::new(), Vec::new());
        for solution in solutions {
            let track = &solution.tracks[family];
            let patience = PATIENCE.max(track.cost_at(n).saturating_mul(3));
            // A pattern breaks a precondition far more often than chance does.
            let is_believed = may_blame || track.foresees_a_limit() || is_allowed && family == 0;
            let (is_foreseen, called) = (track.foresees_a_limit(), Instant::now());
            let (outcome, sample) = solution.timer().run(&input, patience)?;
            if outcome.failure == Some(Failure::Timeout) && !is_foreseen {
                self.lost += called.elapsed();
                started += called.elapsed();
            }
            match outcome.failure.clone().filter(|failure| failure.is_a_limit()) {
                // A limit says that the size is too much for the solution, not that it is wrong.
                Some(limit) if is_believed => solution.tracks[family].limit = Some((n, limit)),
                Some(_) => self.doubtful.extend(is_allowed.then_some(family)),
                None => {
                    transcripts.push(Transcript::read(
                        challenge,
                        solution.language(),
                        &input,
                        outcome,
                    ));
                    answering.push(solution);
                    samples.push(sample);
                }
            }
        }

        let question = Question::new(input);
        let findings = match is_allowed {
            _ if !may_blame && transcripts.iter().any(has_huge_number) => None,
            true => self.referee.findings(&question, &answering, &transcripts)?,
            false => Some(vec![None; answering.len()]),
        };
        let (shared, mut is_used) = (started.elapsed() / count, false);
        for (solution, got, mut sample, finding) in
            izip!(answering, transcripts, samples, findings.unwrap_or_default())
        {
            let started = Instant::now();
            match finding {
                Some(finding) if may_blame => {
                    let (exclusion, reason) =
                        exclusion::by_a_finding(challenge, solution.checked, n, &finding);
                    solution.exclude(exclusion, &reason);
                }
                Some(_) => {
                    solution.tracks[family].doubts.insert(n);
                    self.doubtful.insert(family);
                }
                // An error is an answer, but not one worth timing.
                None if got.is_all_answers()
                    && solution.timer().take_turn(&mut sample, turn_after(shared)).is_some() =>
                {
                    solution.tracks[family].add(n, sample, shared + started.elapsed());
                    is_used = true;
                }
                None => {}
            }
        }
        if is_used {
            self.inputs.insert(id, question.into_calls());
        } else if !self.inputs.contains_key(&id) {
            self.missing.insert(id);
        }
        Ok(())
    }

    /// Times a solution again on an input that it has answered.
    pub fn repeat(&self, id: InputId, solution: &mut Contender) -> Result<()> {
        self.time_again(id, solution, false)
    }

    /// The same, and counts its memory if that is not known, which can take far longer.
    pub fn repeat_with_memory(
        &self,
        id @ (family, n): InputId,
        solution: &mut Contender,
    ) -> Result<()> {
        let has_memory =
            solution.tracks[family].points().any(|it| it.n == Some(n) && it.peak_bytes.is_some());
        self.time_again(id, solution, !has_memory)
    }

    fn time_again(
        &self,
        id @ (family, n): InputId,
        solution: &mut Contender,
        weighs: bool,
    ) -> Result<()> {
        let (Some(input), started) = (self.inputs.get(&id), Instant::now()) else { return Ok(()) };
        let timer = solution.timer();
        let Some(mut sample) = timer.run_again(input)? else { return Ok(()) };
        if timer.take_turn(&mut sample, turn_after(started.elapsed())).is_some() {
            if weighs {
                timer.weigh(input, &mut sample)?;
            }
            solution.tracks[family].add(n, sample, started.elapsed());
        }
        Ok(())
    }

    /// Whether a family is given up at `n`: two sizes have gone by since its last usable input.
    pub fn has_ended(&self, family: usize, n: usize) -> bool {
        let usable = self.inputs.range((family, 0)..(family, n)).next_back();
        let since = usable.map_or(0, |((_, n), _)| *n).max(SETTLED).min(n);
        self.missing.range((family, since)..(family, n)).count() >= 2
    }

    /// Whether a family is given up below the largest allowed size.
    pub fn ends_early(&self, family: usize) -> bool {
        self.has_ended(family, self.top_size() + 1)
    }

    /// The names of the families of which an input was timed.
    pub fn families(&self) -> Vec<String> {
        let names = self.scale.families();
        self.inputs.keys().map(|&(family, _)| names[family].to_owned()).dedup().collect()
    }

    /// Names the families of which an input was left out.
    pub fn note(&self) -> Option<String> {
        let names = self.scale.families();
        let doubtful = self.doubtful.iter().map(|&family| names[family]).join(", ");
        let why = "Solutions fail or differ on them, and they may be outside the problem";
        (!doubtful.is_empty()).then(|| format!("Some inputs were left out ({doubtful}). {why}."))
    }
}

/// An input that took long to send is worth several calls, of which one may be undisturbed.
fn turn_after(sending: Duration) -> Duration {
    TURN.max(sending / 3)
}

/// Arithmetic on such numbers is slow, and problems rule them out by a bound or a promise.
fn has_huge_number(transcript: &Transcript) -> bool {
    fn is_huge(value: &Value) -> bool {
        match value {
            Value::List(items) => items.iter().any(is_huge),
            other => matches!(other, Value::BigInt(_)),
        }
    }
    transcript.answers().any(is_huge)
}
