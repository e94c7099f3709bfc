//! The result of `kata compare`.

use serde::{Deserialize, Serialize};

use super::check::{JudgedBy, Status, Summary};
use super::{Ignored, VerdictName, Version};
use crate::base::Name;
use crate::base::style::Styled;

#[derive(Serialize, Deserialize)]
pub struct Comparison {
    pub version: Version,
    pub challenge: Name,
    /// What n stands for, if generated inputs were timed.
    pub scale: Option<String>,
    /// The winners come first. Those that could not be set against them come last.
    pub approaches: Vec<Approach>,
    /// The quickest approach at `ranked_n`, or all that are too close to tell apart. Empty unless
    /// two approaches were ranked in one language.
    pub winners: Vec<String>,
    /// The known approaches of the challenge that no solution was seen to take.
    pub untried: Vec<String>,
    /// By language, then fastest first; those without a rank come last.
    pub solutions: Vec<Compared>,
    /// Why the written cases were timed, if they were.
    pub no_scale_reason: Option<String>,
    pub title: Option<String>,
    pub cases: Vec<String>,
    /// The conditions that nothing enforces, so that a timed input may break them.
    pub assumes: Vec<String>,
    /// Files that kata cannot run at all.
    pub ignored: Vec<Ignored>,
    /// The n of every solution's `ranked_at`, in all languages.
    pub ranked_n: Option<usize>,
    /// The largest n that the constraints allow, if they bound it.
    pub n_limit: Option<usize>,
    /// Why nothing has a rank, although some solutions were timed.
    pub no_rank_reason: Option<String>,
    /// The largest n that the constraints allow, if some points lie beyond it.
    pub largest_allowed_n: Option<usize>,
    /// The families of input that were tried.
    pub families: Vec<String>,
    /// Sentences on what limited the measurement, such as a family that was left out.
    pub notes: Vec<String>,
}

/// A method, in any language.
#[derive(Serialize, Deserialize)]
pub struct Approach {
    pub name: String,
    /// All that take it, timed or not, and right or not.
    pub solutions: Vec<Name>,
    /// The one to read: short and plain, and right if any is.
    pub example: Name,
    /// The solution whose figures stand for it: its quickest, in a language that others share.
    pub timed: Option<Name>,
    pub time_growth: Vec<String>,
    pub memory_growth: Vec<String>,
    /// `None` unless it was ranked in one language with another approach.
    pub standing: Option<Standing>,
}

/// How an approach does against another, in the language of its `timed` solution.
#[derive(Clone, Serialize, Deserialize)]
pub struct Standing {
    /// The first winner; or, in another language than the winner's, the best approach that both have.
    pub against: String,
    /// Its time over that one's.
    pub ratio: Ratio,
    /// Whether the measurement cannot tell the two apart.
    pub is_level: bool,
    /// The largest size at which their order is clearly the other way round.
    pub crossover_n: Option<usize>,
    /// Its time over the winner's. For another language, that is the product of two ratios.
    pub to_winner: f64,
}

#[derive(Serialize, Deserialize)]
pub struct Compared {
    pub name: Name,
    pub language: String,
    /// `None` if the file has no code that kata can read.
    pub approach: Option<String>,
    pub description: Option<String>,
    pub lines: usize,
    /// Whether it has no `exclusion`.
    pub correct: bool,
    /// Whether it ran out of time or memory on a generated case. That does not exclude it.
    pub is_too_slow: bool,
    /// Whether it was chosen to be timed.
    pub is_chosen: bool,
    /// Why it has no rank.
    pub reason: Option<Styled>,
    /// From 1 within its language, and shared by those that tie.
    pub rank: Option<usize>,
    pub ranked_at: Option<Point>,
    /// To the fastest in its language.
    pub ratio: Option<Ratio>,
    pub time_growth: Vec<String>,
    pub memory_growth: Vec<String>,
    pub points: Vec<Point>,
    pub exclusion: Option<Exclusion>,
    pub file: String,
    pub source: String,
    /// How it did in its check, what judged it there, and its verdict on each written case.
    pub status: Status,
    pub judged_by: Option<JudgedBy>,
    pub verdicts: Vec<VerdictName>,
    /// The family of input that it is slowest on. Its points, growth and rank are for that one.
    pub family: Option<String>,
    /// A small input of that family, as a call.
    pub sample: Option<String>,
    pub claim: Option<Claim>,
    /// Why it has points but no `time_growth`.
    pub no_growth_reason: Option<String>,
}

/// The time complexity that a solution's comments state.
#[derive(Clone, Serialize, Deserialize)]
pub struct Claim {
    /// As written, such as `O(N log N)`.
    pub text: String,
    /// Whether the time grows clearly faster. `false` does not confirm the claim.
    pub ruled_out: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exclusion {
    Ignored,
    KnownWrong,
    Wrong,
    /// It differs from others, and too few agree to say who is right.
    Disagrees,
}

/// One solution at one size.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Point {
    /// `None` for the mean of the cases.
    pub n: Option<usize>,
    /// The median.
    pub nanos: f64,
    pub allocations: Option<u64>,
    pub peak_bytes: Option<u64>,
    /// The least, which noise disturbs less. Growth is judged by it.
    pub best_nanos: f64,
    /// Whether the call may be far quicker: dropping its arguments took most of the time.
    pub is_upper_bound: bool,
    /// Whether the size is too much for the solution, so that the time is its growth continued. Only
    /// `ranked_at` can be such a point.
    pub is_estimate: bool,
}

/// A ratio of times, with its 95% confidence interval.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Ratio {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Comparison {
    pub fn solution(&self, name: &Name) -> Option<&Compared> {
        self.solutions.iter().find(|solution| solution.name == *name)
    }

    /// The solution whose figures stand for `approach`.
    pub fn timed(&self, approach: &Approach) -> Option<&Compared> {
        self.solution(approach.timed.as_ref()?)
    }
}

impl Compared {
    /// One that has been checked, and is yet to be described and timed.
    pub fn new(checked: &Summary, language: &str) -> Compared {
        Compared {
            name: checked.name.clone(),
            language: language.to_owned(),
            approach: None,
            description: None,
            lines: 0,
            correct: true,
            is_too_slow: false,
            is_chosen: false,
            reason: None,
            rank: None,
            ranked_at: None,
            ratio: None,
            time_growth: Vec::new(),
            memory_growth: Vec::new(),
            points: Vec::new(),
            exclusion: None,
            file: checked.file.clone(),
            source: String::new(),
            status: checked.status.clone(),
            judged_by: checked.judged_by,
            verdicts: Vec::new(),
            family: None,
            sample: None,
            claim: None,
            no_growth_reason: None,
        }
    }

    /// A figure at each size that has one.
    pub fn series(&self, figure: fn(&Point) -> Option<f64>) -> Vec<(f64, f64)> {
        self.points.iter().filter_map(|point| Some((point.n? as f64, figure(point)?))).collect()
    }
}
