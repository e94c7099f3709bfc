//! The records in the snapshots of the JSON output read back, and give the snapshots of the text.

use std::fs;

use kata_model::base::style::plain;
use kata_model::record::run::Run;
use serde::de::DeserializeOwned;

fn snapshot(file: &str) -> String {
    fs::read_to_string(format!("{}/tests/harness/snapshots/{file}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

/// Spaces are not compared, since the snapshots drop the padding around times.
#[track_caller]
fn reads_back<Record: DeserializeOwned>(name: &str, text: fn(&Record) -> String) {
    let record = serde_json::from_str(&snapshot(&format!("{name}.json"))).unwrap();
    let [ours, pinned] = [plain(&text(&record)), snapshot(&format!("{name}.txt"))];
    assert_eq!(
        ours.replace("cargo kata", "kata").replace(' ', ""),
        pinned.replace([' ', '\r'], "")
    );
}

#[test]
fn a_record_holds_all_that_its_report_shows() {
    reads_back("check", |record| super::check::written(record) + &super::check::rest(record));
    reads_back("list", super::list::text);
    reads_back("run_class", super::run::text);
    reads_back("run_panic", super::run::text);
    reads_back("stress_trusted", super::stress::text);
    reads_back("stress_undecided", super::stress::text);
    reads_back("compare", |record| super::compare::text(record, &[]));
}

#[test]
fn a_record_of_another_version_is_refused() {
    let later = snapshot("run_class.json").replace("\"version\": 1", "\"version\": 2");
    let error = serde_json::from_str::<Run>(&later).err().unwrap();
    assert!(error.to_string().contains("has version 2"), "{error}");
}
