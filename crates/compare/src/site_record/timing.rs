//! The comparison of one challenge's solutions: cached, or else made as `kata compare` makes it.

use itertools::Itertools;
use kata_check::project::{Solution, Suite, as_problem};
use kata_check::result_cache::{ResultFile, state_of};
use kata_model::base::Problem;
use kata_model::record::compare::Comparison;

use super::SiteRecorder;
use crate::compare::{Options, compare};

pub struct Timing {
    /// For each challenge.
    pub options: Options,
    /// Whether a cached comparison is made again.
    pub is_fresh: bool,
}

impl SiteRecorder<'_> {
    pub(super) fn comparison(
        &self,
        suite: &Suite,
        announce: impl FnOnce(),
    ) -> Result<Comparison, Problem> {
        let (project, file) = (self.project, &suite.challenge.file);
        let Timing { options, is_fresh } = &self.timing;
        let state = |solution: &Solution| {
            state_of(project, &suite.target(solution).ok()?.source, solution.language).ok()
        };
        let states = suite.solutions.iter().map(|it| (&it.name, state(it))).collect_vec();
        let cached = ResultFile::new(project, suite, file, "comparison", (states, options));
        if let Some(comparison) = cached.read().filter(|_| !is_fresh) {
            return Ok(comparison);
        }
        announce();
        let comparison =
            compare(project, suite, options).map_err(|error| as_problem(file, error))?;
        cached.write(&comparison);
        Ok(comparison)
    }
}
