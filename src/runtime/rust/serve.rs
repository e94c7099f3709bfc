//! The child's main loop: reads requests and has the glue run them.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};
use std::{env, thread};

use crate::case::{Case, Flow, Link};
use crate::{Value, ledger, panics, prints, wire};

/// Room for 100,000 unoptimised frames. Untouched pages cost nothing.
const STACK_BYTES: usize = 256 << 20;

pub type Glue = fn(&mut Case) -> Flow;

pub fn serve(glue: Glue) {
    let solution = thread::Builder::new().name("solution".to_owned()).stack_size(STACK_BYTES);
    let outcome = solution.spawn(move || answer_requests(glue)).map(|thread| thread.join());
    assert!(matches!(outcome, Ok(Ok(Some(())))), "this program is for kata to start");
}

fn answer_requests(glue: Glue) -> Option<()> {
    let [_, path, memory_limit] = env::args().collect::<Vec<_>>().try_into().ok()?;
    let source: Box<dyn BufRead> = match path.as_str() {
        "-" => Box::new(BufReader::new(io::stdin())),
        path => Box::new(BufReader::new(File::open(path).ok()?)),
    };
    let mut requests = source.lines().map_while(Result::ok).map(|line| wire::parse(&line));

    let Value::Map(setup) = requests.next()?? else { return None };
    let field = |name| setup.iter().find(|(key, _)| key == name).map(|(_, value)| value.clone());
    let (Value::Text(marker), Value::Text(file)) = (field("marker")?, field("file")?) else {
        return None;
    };
    panics::record(file, field("backtrace")? == Value::Bool(true));
    let link = Link { marker, memory_limit: memory_limit.parse().unwrap_or(isize::MAX) };
    link.reply("ready", Vec::new());

    let mut calls = Vec::new();
    for request in requests {
        let Value::List(mut request) = request? else { return None };
        match request.as_mut_slice() {
            [_, Value::List(latest)] => {
                calls = std::mem::take(latest);
                prints::start_case(false);
                run(glue, &mut Case::judged(&link, &calls), &link);
            }
            [_, Value::Int(copies), Value::Int(nanos)] => {
                prints::start_case(true);
                time(glue, &link, &calls, *copies as usize, Duration::from_nanos(*nanos as u64));
            }
            _ => return None,
        }
    }
    Some(())
}

fn time(glue: Glue, link: &Link, calls: &[Value], copies: usize, budget: Duration) {
    let (started, mut rounds) = (Instant::now(), Vec::new());
    while rounds.is_empty() || started.elapsed() < budget {
        let mut case = Case::timed(link, calls, copies);
        if !run(glue, &mut case, link) {
            return;
        }
        rounds.push(Value::unsigned(case.total.as_nanos()));
    }
    link.reply("timed", vec![Value::List(rounds)]);
}

/// Whether every call was made. If not, the failure has been sent.
fn run(glue: Glue, case: &mut Case, link: &Link) -> bool {
    let flow = panic::catch_unwind(AssertUnwindSafe(|| glue(case)));
    ledger::close();
    let panic = panics::take();
    // A panic in `Drop` comes after the last reply, where another would answer the next request.
    if flow.is_err() && !case.is_answered {
        link.reply(
            "panic",
            panic.unwrap_or_else(|| vec![Value::text("resumed"), Value::List(vec![])]),
        );
    }
    matches!(flow, Ok(Ok(())))
}
