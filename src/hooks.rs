//! A challenge's optional Rust functions. They are built and isolated as solutions are, but when
//! one fails it is the challenge's fault: every failure here is a [`Problem`].

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use syn::spanned::Spanned;

use crate::base::notation::clipped;
use crate::base::{Problem, TextFile, Value};
use crate::build::{Builder, Profile, Target};
use crate::challenge::{Answer, Call, Challenge, Interface, Order, Param, Rules, Signature, Type};
use crate::solution::Language;
use crate::solution::rust::outline::Outline;
use crate::worker::{Failure, Outcome, Worker};

const MIN_TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hook {
    Check,
    Valid,
    Generate,
}

#[derive(Clone)]
pub struct HookFile {
    source: TextFile,
    /// Each hook with its line. The position is the hook's entry.
    defined: Vec<(Hook, usize)>,
    generates_a_tuple: bool,
}

/// A running hooks file.
pub struct Hooks {
    file: HookFile,
    params: Vec<Param>,
    worker: Worker,
}

impl Hook {
    fn name(self) -> &'static str {
        match self {
            Hook::Check => "check",
            Hook::Valid => "valid",
            Hook::Generate => "generate",
        }
    }

    fn signature(self, challenge: &Challenge) -> Signature {
        let param = |name: &str, ty| Param { name: name.to_owned(), ty };
        let inputs = challenge.interface.main().params.clone();
        let answer = || param("answer", challenge.answer_type(0).cloned().unwrap_or(Type::Any));
        let (params, returns) = match self {
            Hook::Check => ([inputs, vec![answer()]].concat(), None),
            Hook::Valid => (inputs, Some(Type::Bool)),
            Hook::Generate => {
                (vec![param("n", Type::Int), param("seed", Type::Int)], Some(Type::Any))
            }
        };
        Signature { name: self.name().to_owned(), params, returns }
    }
}

impl HookFile {
    pub fn read(source: TextFile) -> Result<HookFile, Problem> {
        let outline = Outline::read(&source.text).map_err(|line| {
            source.problem_on_line(line, "brackets or quotes do not pair up here")
        })?;
        let find = |hook: Hook| outline.find(None, hook.name());
        let hooks = [Hook::Check, Hook::Valid, Hook::Generate];
        let defined: Vec<_> =
            hooks.into_iter().filter_map(|hook| Some((hook, find(hook)?.line()))).collect();
        if defined.is_empty() {
            return Err(source.problem_on_line(
                1,
                "a hooks file defines `check`, `valid` or `generate`; this has none",
            ));
        }
        // A `false` that nobody looks at would pass every answer.
        let is_result = |ty: &syn::Type| {
            ty.span().source_text().is_some_and(|text| text.replace(' ', "").contains("Result<()"))
        };
        if let Some(check) =
            find(Hook::Check).filter(|check| !check.output().is_some_and(is_result))
        {
            return Err(
                source.problem_on_line(check.line(), "`check` must return `Result<(), String>`")
            );
        }
        let generated = find(Hook::Generate).and_then(|generate| generate.output());
        let generates_a_tuple = matches!(generated, Some(syn::Type::Tuple(_)));
        Ok(HookFile { source, defined, generates_a_tuple })
    }

    pub fn defines(&self, hook: Hook) -> bool {
        self.defined.iter().any(|(defined, _)| *defined == hook)
    }

    /// The outer error is the fault of the tools.
    pub fn start(
        &self,
        builder: &Builder,
        challenge: &Challenge,
    ) -> Result<Result<Hooks, Problem>> {
        let entries = self.defined.iter().map(|(hook, _)| hook.signature(challenge)).collect();
        let time_limit = challenge.rules.time_limit.max(MIN_TIME_LIMIT);
        let rules = Rules {
            answer: Answer::Returned,
            order: Order::AnyDeep,
            time_limit,
            overflow: challenge.rules.overflow,
            ..Rules::default()
        };
        let interface = Interface { is_class: false, entries };
        let target =
            Target { source: self.source.clone(), language: Language::Rust, interface, rules };
        Ok(match Worker::start(builder, &Arc::new(target), Profile::Optimised)? {
            Ok(worker) => Ok(Hooks {
                file: self.clone(),
                params: challenge.interface.main().params.clone(),
                worker,
            }),
            Err(failure) => Err(self.problem(self.defined[0].0, &[], &failure)),
        })
    }

    /// A problem at the line where `hook` is defined.
    pub fn problem_at(&self, hook: Hook, message: String) -> Problem {
        self.source.problem_on_line(self.defined[self.entry(hook)].1, message)
    }

    fn entry(&self, hook: Hook) -> usize {
        self.defined
            .iter()
            .position(|(defined, _)| *defined == hook)
            .expect("callers ask `defines` first")
    }

    fn problem(&self, hook: Hook, args: &[Value], failure: &Failure) -> Problem {
        let call = format!("`{}` on {}", hook.name(), clipped(Value::List(args.to_vec()), 120));
        let (line, message) = match failure {
            Failure::Unfit(message) => {
                let after_file = message.split_once(&format!("{}:", self.source.path.display()));
                let line = after_file.and_then(|(_, rest)| rest.split(':').next()?.parse().ok());
                (line, format!("the hooks do not compile\n{message}"))
            }
            Failure::Panic { message, frames } => {
                (frames.first().map(|frame| frame.line), format!("{call} panicked: {message}"))
            }
            Failure::Misfit { message, .. } => (None, format!("{call}: {message}")),
            Failure::Crash(how) => (None, format!("{call} {how}")),
            Failure::Timeout => (None, format!("{call} ran out of time")),
            Failure::StackOverflow => (None, format!("{call} overflowed the stack")),
            Failure::OutOfMemory => (None, format!("{call} ran out of memory")),
            Failure::OutputLimit => (None, format!("{call} printed too much")),
        };
        self.source.problem_on_line(line.unwrap_or(self.defined[self.entry(hook)].1), message)
    }
}

impl Hooks {
    pub fn defines(&self, hook: Hook) -> bool {
        self.file.defines(hook)
    }

    /// `Some` holds the reason why the answer is wrong.
    pub fn check(&mut self, input: &[Value], answer: &Value) -> Result<Option<String>, Problem> {
        let call = self.call(Hook::Check, [input, std::slice::from_ref(answer)].concat());
        self.worker.submit(std::slice::from_ref(&call));
        match self.collect() {
            Ok(Ok(_)) => Ok(None),
            Ok(Err(reason)) => Ok(Some(reason)),
            Err(Failure::Misfit { argument, message }) if argument == input.len() => {
                Ok(Some(message))
            }
            Err(failure) => Err(self.file.problem(Hook::Check, &call.args, &failure)),
        }
    }

    /// Whether each of `inputs` meets the precondition.
    pub fn valid(&mut self, inputs: &[Vec<Value>]) -> Result<Vec<bool>, Problem> {
        for input in inputs {
            self.worker.submit(&[self.call(Hook::Valid, input.clone())]);
        }
        let verdicts = inputs
            .iter()
            .map(|input| Ok(self.value(Hook::Valid, input)? == Value::Bool(true)))
            .collect();
        self.worker.cancel();
        verdicts
    }

    /// An input of size `n`, as values of the declared types.
    pub fn generate(&mut self, n: usize, seed: u64) -> Result<Vec<Value>, Problem> {
        let args = vec![Value::unsigned(n as u128), Value::unsigned(seed.into())];
        self.worker.submit(&[self.call(Hook::Generate, args.clone())]);
        let count = self.params.len();
        let mut input = match self.value(Hook::Generate, &args)? {
            Value::List(items) if count != 1 || self.file.generates_a_tuple && items.len() == 1 => {
                items
            }
            only => vec![only],
        };
        let mut typed = input.iter_mut().zip(&self.params);
        if typed.len() == count
            && typed.all(|(value, param)| param.ty.adopt_input(value))
            && input.len() == count
        {
            return Ok(input);
        }
        let how = format!("gave {}, which does not fit `params`", clipped(Value::List(input), 120));
        Err(self.file.problem(Hook::Generate, &args, &Failure::Crash(how)))
    }

    fn call(&self, hook: Hook, args: Vec<Value>) -> Call {
        Call { entry: self.file.entry(hook), ..Call::unwritten(args) }
    }

    fn value(&mut self, hook: Hook, args: &[Value]) -> Result<Value, Problem> {
        let value = self.collect().and_then(|result| {
            result.map_err(|why| Failure::Crash(format!("gave an error: {why}")))
        });
        value.map_err(|failure| self.file.problem(hook, args, &failure))
    }

    fn collect(&mut self) -> Result<Result<Value, String>, Failure> {
        let Outcome { mut replies, failure, .. } =
            self.worker.collect().map_err(|error| Failure::Crash(format!("failed: {error:#}")))?;
        match replies.pop() {
            Some(reply) => Ok(reply.result.map_err(|error| error.message().to_owned())),
            None => Err(failure.unwrap_or(Failure::Timeout)),
        }
    }
}
