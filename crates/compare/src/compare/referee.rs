//! Asks the oracle about the inputs that are timed, and about the answers to them.

use anyhow::Result;
use kata_check::cases::Input;
use kata_check::judge::{Judge, Transcript};
use kata_check::oracle::{Answers, Assessment, Depth, Finding, Gap, Oracle, Question, Ruling};
use kata_check::project::{Project, Suite};
use kata_model::challenge::Challenge;
use kata_run::hooks::Hooks;
use kata_run::languages::Profile;
use kata_run::worker::Failure;

use super::contender::Contender;

pub struct Referee<'r> {
    oracle: Oracle<'r>,
    judge: Judge<'r>,
    answers: Answers<'r>,
}

impl<'r> Referee<'r> {
    pub fn new(project: &'r Project, suite: &'r Suite) -> Result<Referee<'r>> {
        Ok(Referee {
            oracle: Oracle::new(project, suite)?,
            judge: Judge::new(&suite.challenge, project.hooks(suite)?),
            answers: Answers::new(project, suite, Profile::Optimised),
        })
    }

    pub fn challenge(&self) -> &'r Challenge {
        self.judge.challenge
    }

    pub fn hooks(&mut self) -> Option<&mut Hooks> {
        self.judge.hooks.as_mut()
    }

    pub fn may_blame(&self) -> bool {
        self.oracle.may_blame()
    }

    /// What is left of `input` if it must lie inside the problem.
    pub fn admit(&self, input: Option<Input>) -> Result<Option<Input>> {
        let admitted = self.oracle.admit(Vec::from_iter(input), &self.answers)?.pop().flatten();
        self.answers.forget();
        Ok(admitted.map(Question::into_calls))
    }

    /// What is wrong with each of the `transcripts`, which are those of `solutions`. `None` if
    /// the input lies outside the problem.
    pub fn findings(
        &mut self,
        question: &Question,
        solutions: &[&mut Contender],
        transcripts: &[Transcript],
    ) -> Result<Option<Vec<Option<Finding>>>> {
        if self.are_beyond_doubt(question, transcripts)? {
            return Ok(Some(vec![None; transcripts.len()]));
        }
        let ruling = self.oracle.rule(&[question], &self.answers, Depth::Thorough)?.remove(0);
        self.answers.forget();
        if let Some(Gap::Outside(_)) = ruling.gap {
            return Ok(None);
        }
        let mut findings = Vec::new();
        for (solution, got) in solutions.iter().zip(transcripts) {
            let mut assessment = self.oracle.assess(&mut self.judge, question, &ruling, got)?;
            let mut got = got.clone();
            if let Assessment::Mistaken(_) = assessment
                && let Some(checked) = self.overflow(solution, question, &got)?
            {
                assessment = self.oracle.assess(&mut self.judge, question, &ruling, &checked)?;
                got = checked;
            }
            findings.push(match assessment {
                Assessment::Mistaken(mistake) => {
                    let (question, ruling) = (question.clone(), ruling.clone());
                    Some(Finding { question, ruling, got, mistake })
                }
                Assessment::Unanswered(problem) => return Err(problem.into()),
                _ => None,
            });
        }
        Ok(Some(findings))
    }

    /// Whether none fails and all agree. To ask the oracle would then only take time from timing.
    fn are_beyond_doubt(
        &mut self,
        question: &Question,
        transcripts: &[Transcript],
    ) -> Result<bool> {
        let open = Ruling::with_gap(Gap::Open);
        for got in transcripts {
            let assessment = self.oracle.assess(&mut self.judge, question, &open, got)?;
            let differs = !got.agrees_with(&transcripts[0], self.judge.challenge);
            if differs || matches!(assessment, Assessment::Mistaken(_)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// What a solution's checked build does, if it panics where the timed one let an integer wrap.
    fn overflow(
        &self,
        solution: &Contender,
        question: &Question,
        got: &Transcript,
    ) -> Result<Option<Transcript>> {
        let Some(target) = solution.checked.target.filter(|it| it.language.facts().has_profiles)
        else {
            return Ok(None);
        };
        let outcome = self.answers.runner(target).run_one(question.calls())?;
        let panic = outcome.failure.filter(|failure| matches!(failure, Failure::Panic { .. }));
        Ok(panic.map(|panic| got.failing_at(outcome.replies.len(), panic)))
    }
}
