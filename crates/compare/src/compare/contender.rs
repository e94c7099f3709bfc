//! One solution in a comparison, and the record that is made of it.

use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use kata_check::check::Checked;
use kata_check::judge::Verdict;
use kata_check::project::{Project, Suite};
use kata_model::base::parallel;
use kata_model::base::style::Styled;
use kata_model::challenge::{Call, Challenge, Expect};
use kata_model::record::compare::{Claim, Compared, Exclusion};
use kata_run::languages::{Comments, Language};

use super::growth::Growth;
use super::timer::Timer;
use super::track::Track;
use super::{claim, exclusion};
use crate::approach::Reading;

pub struct Contender<'a> {
    pub checked: &'a Checked<'a>,
    challenge: &'a Challenge,
    pub record: Compared,
    pub comments: Comments,
    /// `None` if its file is no text.
    pub reading: Option<Reading>,
    /// `None` unless it is chosen, and not excluded.
    pub timer: Option<Timer>,
    /// One for each family of input, once it is chosen.
    pub tracks: Vec<Track>,
    /// The index of the family that it is slowest on.
    pub worst: usize,
    /// Of its time on that family, once it is known.
    pub growth: Option<Growth>,
}

/// Builds them for timing, side by side.
pub fn start(project: &Project, contenders: &mut [&mut Contender]) -> Result<()> {
    let each = Vec::from_iter(contenders.iter_mut().map(Mutex::new));
    let start = |it: &Mutex<&mut &mut Contender>| {
        it.lock().unwrap_or_else(PoisonError::into_inner).start(project)
    };
    parallel::map(&each, start).into_iter().collect()
}

impl<'a> Contender<'a> {
    pub fn new(suite: &'a Suite, checked: &'a Checked<'a>) -> Contender<'a> {
        let Checked { solution, summary, results, .. } = checked;
        let (challenge, target) = (&suite.challenge, suite.target(solution).ok());
        let source = target.map_or("", |target| &target.source.text);
        let entries = challenge.interface.entries.iter().map(|entry| &*entry.name);
        let comments = solution.language.comments(source, &Vec::from_iter(entries));
        let written = results.iter().filter(|result| result.generated.is_none());
        let record = Compared {
            description: solution.language.description(source),
            lines: solution.language.lines_of_code(source),
            is_too_slow: results.iter().any(exclusion::is_only_slow),
            claim: claim::text(&comments.all()).map(|text| Claim { text, ruled_out: false }),
            source: source.to_owned(),
            verdicts: written.map(|result| result.verdict).collect(),
            ..Compared::new(summary, solution.language.facts().name)
        };
        let reading = target.map(|target| Reading::of(target));
        let (timer, tracks, worst, growth) = Default::default();
        let mut contender = Contender {
            checked,
            challenge,
            record,
            comments,
            reading,
            timer,
            tracks,
            worst,
            growth,
        };
        if let Some((exclusion, reason)) = exclusion::by_its_check(challenge, checked) {
            contender.exclude(exclusion, &reason);
        }
        contender
    }

    pub fn language(&self) -> Language {
        self.checked.solution.language
    }

    pub fn timer(&mut self) -> &mut Timer {
        self.timer.as_mut().expect("only a chosen solution is run")
    }

    /// That of its worst family.
    pub fn track(&self) -> &Track {
        &self.tracks[self.worst]
    }

    pub fn exclude(&mut self, exclusion: Exclusion, reason: &str) {
        (self.timer, self.record.correct) = (None, false);
        self.record.exclusion = Some(exclusion);
        self.record.reason = Some(Styled(reason.to_owned()));
    }

    pub fn may_keep_results(&self) -> bool {
        self.reading.as_ref().is_some_and(|reading| reading.may_keep_results)
    }

    /// Ends its timing, without calling it wrong, if its times would not be those of its method.
    pub fn stop_if_misleading(&mut self) {
        let total = |count: fn(&Track) -> usize| self.tracks.iter().map(count).sum::<usize>();
        let reason = if total(|track| track.doubts.len()) > total(Track::count) {
            "it fails, or differs from others, on most inputs"
        } else if self.may_keep_results() && self.track().is_flat() {
            "its time does not grow, so it seems to keep its results between calls"
        } else {
            return;
        };
        (self.timer, self.record.reason) = (None, Some(Styled(reason.to_owned())));
    }

    fn start(&mut self, project: &Project) -> Result<()> {
        self.record.is_chosen = true;
        let target = self.checked.target.expect("a solution that does not load is excluded");
        match Timer::start(&project.cache, target)? {
            Ok(mut timer) => {
                let case = plain_cases(self.challenge).next();
                if let Some(sample) =
                    case.map(|calls| timer.run_again(calls)).transpose()?.flatten()
                {
                    // Only briefly: code that is tuned to so small an input would be thrown away.
                    timer.warm_up(&sample, self.language().facts().warm_up / 10);
                }
                self.timer = Some(timer);
            }
            Err(failure) => {
                let verdict = Verdict::Failed(failure).name();
                self.exclude(Exclusion::Wrong, &format!("its release build gives `{verdict}`"));
            }
        }
        Ok(())
    }

    /// `no_rank_reason` is the comparison's.
    pub fn finish(self, no_rank_reason: Option<&String>) -> Compared {
        let mut record = self.record;
        let reason = match record.is_chosen {
            true => no_rank_reason.cloned(),
            false => Some("it was not chosen to be timed".to_owned()),
        };
        record.reason = record.reason.or(reason.map(Styled));
        record
    }
}

/// The written cases that end in no error.
pub fn plain_cases(challenge: &Challenge) -> impl Iterator<Item = &[Call]> {
    let ends_in_an_error = |call: &Call| matches!(call.expect, Expect::Error(_));
    let all = challenge.cases.iter().map(|case| case.calls.as_slice());
    all.filter(move |calls| !calls.iter().any(ends_in_an_error))
}
