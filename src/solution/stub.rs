//! A new solution: it has the challenge's signature, compiles, and fails until it is filled in.

use std::collections::HashSet;

use heck::{ToLowerCamelCase, ToSnakeCase, ToUpperCamelCase};
use itertools::Itertools;

use super::Language;
use crate::base::Value;
use crate::challenge::{Answer, Call, Challenge, Expect, Signature, Type};

pub const FIRST_LINE: &str = "Say here, in one line, what the approach is.";

/// The Rust type of `any`, for a stub to start from.
pub const RUST_ANY: &str = include_str!("stub/any.rs");

const PYTHON_KEYWORDS: &str = "and as assert async await break class continue def del elif else \
    except finally for from global if import in is lambda nonlocal not or pass raise return self \
    try while with yield";

const JAVASCRIPT_KEYWORDS: &str = "arguments await break case catch class const constructor \
    continue debugger default delete do else enum eval export extends false finally for function \
    if implements import in instanceof interface let new null package private protected public \
    return static super switch this throw true try typeof var void while with yield";

pub fn stub(challenge: &Challenge, language: Language) -> String {
    match language {
        Language::Rust => rust(challenge),
        Language::Python => python(challenge),
        Language::JavaScript => javascript(challenge),
    }
}

fn rust(challenge: &Challenge) -> String {
    let interface = &challenge.interface;
    let mut code = format!("// {FIRST_LINE}\n\n");
    if interface.mentions(&Type::Any) {
        code += &format!("{RUST_ANY}\n");
    }
    let mut functions = (0..interface.entries.len()).map(|entry| rust_function(challenge, entry));
    if !interface.is_class {
        return code + &functions.join("");
    }
    let class = escape(interface.main().name.to_upper_camel_case(), "Self");
    code + &format!(
        "struct {class} {{}}\n\nimpl {class} {{\n{}}}\n",
        indent(&functions.join("\n"), "    ")
    )
}

fn rust_function(challenge: &Challenge, entry: usize) -> String {
    let Challenge { interface, rules, .. } = challenge;
    let signature = &interface.entries[entry];
    let int = narrowest_integer(challenge);
    let is_constructor = interface.is_class && entry == 0;
    let receiver = (interface.is_class && !is_constructor).then(|| "&mut self".to_owned());
    let params = params(signature, rust_name).enumerate().map(|(index, (name, ty))| {
        let borrow = if rules.answer.argument() == Some(index) { "&mut " } else { "" };
        format!("{name}: {borrow}{}", rust_type(ty, int))
    });
    let returned = match rules.answer {
        _ if is_constructor => Some("Self".to_owned()),
        Answer::Prefix(_) => Some("usize".to_owned()),
        _ => signature.returns.as_ref().map(|ty| rust_type(ty, int)),
    };
    let can_fail =
        calls(challenge).any(|call| call.entry == entry && matches!(call.expect, Expect::Error(_)));
    let output = match returned {
        returned if can_fail => {
            format!(" -> Result<{}, String>", returned.as_deref().unwrap_or("()"))
        }
        Some(returned) => format!(" -> {returned}"),
        None => String::new(),
    };
    let name = if is_constructor { "new".to_owned() } else { rust_name(&signature.name) };
    format!(
        "pub fn {name}({}){output} {{\n    todo!()\n}}\n",
        receiver.into_iter().chain(params).join(", ")
    )
}

pub fn rust_name(name: &str) -> String {
    let name = name.to_snake_case();
    let is_free = syn::parse_str::<syn::Ident>(&name).is_ok() && name != "gen";
    if is_free { name } else { name + "_" }
}

pub fn rust_type(ty: &Type, int: &str) -> String {
    match ty {
        Type::Int => int.to_owned(),
        Type::Float => "f64".to_owned(),
        Type::Bool => "bool".to_owned(),
        Type::String => "String".to_owned(),
        Type::Char => "char".to_owned(),
        Type::List(item) => format!("Vec<{}>", rust_type(item, int)),
        Type::Map(item) => format!("HashMap<String, {}>", rust_type(item, int)),
        Type::Optional(inner) => format!("Option<{}>", rust_type(inner, int)),
        Type::LinkedList => "Option<Box<ListNode>>".to_owned(),
        Type::Tree => "Option<Rc<RefCell<TreeNode>>>".to_owned(),
        Type::Any => "Any".to_owned(),
    }
}

fn calls(challenge: &Challenge) -> impl Iterator<Item = &Call> {
    challenge.cases.iter().flat_map(|case| &case.calls)
}

/// The first of LeetCode's `i32` and the wider types that holds every integer in the cases.
fn narrowest_integer(challenge: &Challenge) -> &'static str {
    fn width(value: &Value) -> usize {
        match value {
            Value::Int(n) => {
                usize::from(i32::try_from(*n).is_err()) + usize::from(i64::try_from(*n).is_err())
            }
            Value::BigInt(_) => 3,
            Value::Map(entries) => entries.iter().map(|(_, value)| width(value)).max().unwrap_or(0),
            other => other.items().unwrap_or_default().iter().map(width).max().unwrap_or(0),
        }
    }
    let values = calls(challenge).flat_map(|call| call.args.iter().chain(call.expect.answers()));
    ["i32", "i64", "i128", "u128"][values.map(width).max().unwrap_or(0)]
}

fn python(challenge: &Challenge) -> String {
    let interface = &challenge.interface;
    let name = |name: &str| escape(name.to_snake_case(), PYTHON_KEYWORDS);
    let function = |(entry, signature): (usize, &Signature)| {
        let receiver = interface.is_class.then(|| "self".to_owned());
        let params =
            params(signature, name).map(|(name, ty)| format!("{name}: {}", python_type(ty)));
        let params = receiver.into_iter().chain(params).join(", ");
        let returns = match challenge.rules.answer {
            Answer::Prefix(_) => "int".to_owned(),
            _ => signature.returns.as_ref().map_or("None".to_owned(), python_type),
        };
        let name = if interface.is_class && entry == 0 {
            "__init__".to_owned()
        } else {
            name(&signature.name)
        };
        format!("def {name}({params}) -> {returns}:\n    raise NotImplementedError\n")
    };
    let functions = interface.entries.iter().enumerate().map(function).join("\n");
    let class = escape(interface.main().name.to_upper_camel_case(), "None True False");
    let body = if interface.is_class {
        format!("class {class}:\n{}", indent(&functions, "    "))
    } else {
        functions
    };
    format!("# {FIRST_LINE}\n\n\n{body}")
}

fn python_type(ty: &Type) -> String {
    match ty {
        Type::Int | Type::Float | Type::Bool => ty.to_string(),
        Type::String | Type::Char => "str".to_owned(),
        Type::List(item) => format!("list[{}]", python_type(item)),
        Type::Map(item) => format!("dict[str, {}]", python_type(item)),
        Type::Optional(inner) => format!("Optional[{}]", python_type(inner)),
        Type::LinkedList => "Optional[ListNode]".to_owned(),
        Type::Tree => "Optional[TreeNode]".to_owned(),
        Type::Any => "Any".to_owned(),
    }
}

fn javascript(challenge: &Challenge) -> String {
    let interface = &challenge.interface;
    let name = |name: &str| escape(name.to_lower_camel_case(), JAVASCRIPT_KEYWORDS);
    let function = |(entry, signature): (usize, &Signature)| {
        let head = match (interface.is_class, entry) {
            (true, 0) => "constructor".to_owned(),
            (true, _) => name(&signature.name),
            (false, _) => format!("function {}", name(&signature.name)),
        };
        // A `throw` would pass the cases that expect an error; an undefined name passes none.
        format!(
            "{head}({}) {{\n  todo();\n}}\n",
            params(signature, name).map(|(name, _)| name).join(", ")
        )
    };
    let functions = interface.entries.iter().enumerate().map(function).join("\n");
    let class = interface.main().name.to_upper_camel_case();
    let body = if interface.is_class {
        format!("class {class} {{\n{}}}\n", indent(&functions, "  "))
    } else {
        functions
    };
    format!("// {FIRST_LINE}\n\n{body}")
}

/// Names that one style spells alike, as it does `N` and `n`, are kept apart.
fn params(
    signature: &Signature,
    spell: impl Fn(&str) -> String,
) -> impl Iterator<Item = (String, &Type)> {
    let mut taken = HashSet::new();
    signature.params.iter().map(move |param| {
        let mut name = spell(&param.name);
        while !taken.insert(name.clone()) {
            name.push('_');
        }
        (name, &param.ty)
    })
}

fn escape(name: String, keywords: &str) -> String {
    if keywords.split_whitespace().contains(name.as_str()) { name + "_" } else { name }
}

fn indent(code: &str, by: &str) -> String {
    code.lines().map(|line| format!("{}{line}\n", if line.is_empty() { "" } else { by })).collect()
}
