//! Why a solution is kept out of the timings, so that a wrong one cannot win.

use kata_check::check::Checked;
use kata_check::explain;
use kata_check::oracle::Finding;
use kata_check::report::failure;
use kata_model::base::style::{field, indent, kata};
use kata_model::challenge::Challenge;
use kata_model::record::VerdictName;
use kata_model::record::check::{CaseResult, Status};
use kata_model::record::compare::Exclusion;

/// To be slow on a generated input is what a comparison is there to show.
pub fn is_only_slow(result: &CaseResult) -> bool {
    result.generated.is_some()
        && matches!(result.verdict, VerdictName::Timeout | VerdictName::OutOfMemory)
}

pub fn by_its_check(challenge: &Challenge, checked: &Checked) -> Option<(Exclusion, String)> {
    let Checked { solution, summary, results, .. } = checked;
    if let Status::Ignored(reason) = &summary.status {
        return Some((Exclusion::Ignored, reason.clone()));
    }
    let is_lesson = challenge.is_known_wrong(&solution.name) && checked.target.is_some();
    let blames = results.iter().find(|it| it.verdict.blames() && !is_only_slow(it));
    let dispute = results.iter().find(|it| it.verdict == VerdictName::Disputed);
    let Some(CaseResult { case, heading, detail, failed_call, .. }) = blames.or(dispute) else {
        return is_lesson.then(|| (Exclusion::KnownWrong, "it is under `known_wrong`".to_owned()));
    };
    let exclusion = match blames {
        _ if is_lesson => Exclusion::KnownWrong,
        Some(_) => Exclusion::Wrong,
        None => Exclusion::Disagrees,
    };
    let calls = failed_call.as_ref().map(|it| failure::calls(&it.call, it.index, &it.after));
    let next = format!("check {}::{}", summary.challenge, summary.name);
    let headline = format!("case {case} gives `{heading}`");
    Some((exclusion, reason(&headline, &calls.unwrap_or_default(), &detail.0, &next)))
}

/// `finding` is on a timed input of size `n`.
pub fn by_a_finding(
    challenge: &Challenge,
    checked: &Checked,
    n: usize,
    finding: &Finding,
) -> (Exclusion, String) {
    let verdict = explain::heading(checked.solution.language, &finding.mistake.verdict);
    let (exclusion, headline) = match finding.is_dispute() {
        true => (Exclusion::Disagrees, format!("at n = {n} it is disputed")),
        false => (Exclusion::Wrong, format!("n = {n} gives `{verdict}`")),
    };
    let index = finding.mistake.call;
    let earlier = explain::earlier_calls(challenge, finding.question.calls(), index);
    let calls = failure::calls(&explain::call(challenge, finding.call()), index, &earlier);
    let detail = finding.explain(challenge, checked.subject());
    (exclusion, reason(&headline, &calls, &detail.0, &format!("stress {}", challenge.name)))
}

/// `next` is the command of kata's that tells more.
fn reason(headline: &str, calls: &str, detail: &str, next: &str) -> String {
    let next = field("next", &format!("{} {next}", kata()));
    format!("{headline}\n{calls}{}{}", indent(detail, "  "), next.trim_end())
}
