//! What must hold in every language, tried through the `kata` command.
//!
//! A language joins with one [`Language`] table of snippets. Its tests are ignored, with the reason,
//! where `kata doctor` misses a tool of theirs.

mod attempts;
mod calls;
mod confinement;
mod containment;
mod cpp;
mod damage;
mod debugging;
// `cargo test` hands its flags to every target, and stops at the first that refuses one.
#[path = "../../../crates/check/src/libtest/flags.rs"]
mod flags;
#[path = "../folder.rs"]
mod folder;
mod go;
mod java;
mod javascript;
mod language;
mod libraries;
mod memory;
mod nodes;
mod python;
mod round_trips;
mod rust;
mod samples;
mod sources;
mod stubs;
#[cfg(unix)]
mod terminal;
mod typescript;
mod values;

use std::process::ExitCode;

use clap::Parser;
use libtest_mimic::Trial;
use serde_json::Value as Json;

use language::Language;

const LANGUAGES: [&Language; 7] = [
    &rust::RUST,
    &python::PYTHON,
    &javascript::JAVASCRIPT,
    &typescript::TYPESCRIPT,
    &cpp::CPP,
    &java::JAVA,
    &go::GO,
];

/// A test's name, and a function that fails by panicking.
type Check = (&'static str, fn(&Language));

macro_rules! checks {
    ($($check:path),* $(,)?) => { &[$((stringify!($check), $check)),*] };
}
use checks;

const CHECKS: &[Check] = checks![
    attempts::the_usual_name_counts_and_else_the_last,
    attempts::the_last_numbered_function_counts,
    attempts::a_class_may_be_defined_again,
    calls::a_default_fills_a_left_out_argument,
    calls::the_one_candidate_stands_in_for_a_missing_function,
    calls::a_class_starts_each_case_afresh,
    calls::an_argument_may_change_in_place,
    calls::an_error_case_takes_only_a_deliberate_error,
    calls::deep_recursion_is_legitimate,
    confinement::only_lib_is_read_and_only_scratch_is_written,
    containment::each_broken_solution_gets_its_own_verdict,
    containment::an_endless_loop_costs_its_case_and_two_end_the_solution,
    containment::prints_change_no_verdict_and_stay_with_their_case,
    containment::waiting_is_not_on_the_clock,
    damage::never_passes,
    debugging::stops_in_the_solution_and_has_no_time_limit,
    memory::is_what_the_call_allocates,
    nodes::a_copy_shares_no_node,
    nodes::an_answer_must_be_that_very_node,
    nodes::two_lists_may_share_a_tail,
    nodes::a_hidden_list_is_judged,
    round_trips::give_their_input_back,
    round_trips::share_state_only_where_the_challenge_says,
    sources::every_usual_form_is_found,
    sources::any_editor_may_have_saved_it,
    sources::its_names_never_reach_the_driver,
    sources::a_lesson_must_load,
    stubs::load_and_fail,
    values::random_values_survive_the_trip,
    values::a_map_is_never_taken_for_a_node,
    values::a_malformed_node_is_named,
    values::shared_subtrees_do_not_multiply,
    values::large_integers_are_never_rounded,
    values::a_set_needs_any_order,
    values::a_cycle_is_named,
];

/// Left to `--ignored`: they take long, or download packages.
const SLOW_CHECKS: &[Check] = checks![
    damage::never_passes_in_the_rarer_shapes,
    libraries::are_named_when_missing_and_work_once_installed,
    values::a_chain_of_100_000_nodes_works
];

fn main() -> ExitCode {
    let args = flags::Args::parse();
    let (mut trials, doctor) =
        (Vec::new(), folder::Folder::new().kata(&["doctor", "--format=json"]).json());
    for language in LANGUAGES {
        let quick = CHECKS.iter().chain(language.own_checks).map(|check| (check, false));
        for (&(name, check), is_slow) in quick.chain(SLOW_CHECKS.iter().map(|check| (check, true)))
        {
            let lacks = missing(&doctor, language, "tool").or_else(|| {
                missing(&doctor, language, "debugger").filter(|_| name.starts_with("debugging::"))
            });
            let name = format!("{}::{name}", language.name);
            let run = move || {
                check(language);
                Ok(())
            };
            trials.push(match lacks {
                None => Trial::test(name, run).with_ignored_flag(is_slow),
                Some(why) => args.ignore(name, why),
            });
        }
    }
    trials.push(Trial::test("every_language_has_a_table", every_language_has_a_table));
    trials.retain(|trial| is_selected(trial.name(), &args));
    libtest_mimic::run(&args.for_mimic(), trials).exit_code()
}

/// Why a requirement of the language that has this `role` cannot be used, if one cannot.
fn missing(doctor: &Json, language: &Language, role: &str) -> Option<String> {
    let own = doctor["languages"].as_array()?.iter().find(|it| it["name"] == language.name)?;
    let mut requirements = own["requirements"].as_array()?.iter();
    let missing = requirements.find(|it| it["role"] == role && it["found"] == false)?;
    missing["detail"].as_str().map(str::to_owned)
}

fn is_selected(name: &str, args: &flags::Args) -> bool {
    let hits = |text: &String| if args.exact { name == text } else { name.contains(text) };
    (args.filters.is_empty() || args.filters.iter().any(hits)) && !args.skip.iter().any(hits)
}

fn every_language_has_a_table() -> Result<(), libtest_mimic::Failed> {
    let names = LANGUAGES.map(|language| language.name).join(", ");
    let refusal = folder::Folder::new().kata(&["new", "solution", "c", "s", "--lang", "?"]);
    refusal.says(&format!("[possible values: {names}]"));
    Ok(())
}
