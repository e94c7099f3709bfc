//! Reduces tree-sitter's tree of a source file to the common syntax.
//!
//! The grammars share most of their names, so one match serves all. What it does not know becomes
//! a group of its children, which also covers code with syntax errors.

use itertools::Itertools;
use kata_model::base::name::letters_and_digits;
use kata_run::languages::Language;
use tree_sitter::Parser;

use super::syntax::{Kind, Node};
use super::{grammar, idioms};

/// Deeper code is left out, so that no source can overflow the stack.
const DEEPEST: usize = 100;

pub fn source(language: Language, text: &str) -> Node {
    let mut parser = Parser::new();
    parser.set_language(&grammar::of(language)).expect("the grammar suits this tree-sitter");
    let tree = parser.parse(text, None).expect("nothing cancels the parser");
    Parsed { node: tree.root_node(), source: text, depth: 0 }.reduced()
}

/// A node of tree-sitter's.
#[derive(Clone, Copy)]
struct Parsed<'t> {
    node: tree_sitter::Node<'t>,
    source: &'t str,
    depth: usize,
}

impl<'t> Parsed<'t> {
    fn reduced(self) -> Node {
        if self.depth > DEEPEST {
            return Node::default();
        }
        let known = self.value().or_else(|| self.assignment()).or_else(|| self.control());
        known.map_or_else(|| Node::group(self.parts()), idioms::unified)
    }

    fn value(self) -> Option<Node> {
        // `_solve` is often the helper of `solve`.
        let prefix = if self.text().starts_with('_') { "_" } else { "" };
        let named =
            |kind| Node::new(kind, &(prefix.to_owned() + &letters_and_digits(self.text())), []);
        Some(match self.node.kind() {
            "identifier"
            | "field_identifier"
            | "property_identifier"
            | "namespace_identifier"
            | "shorthand_property_identifier"
            | "this"
            | "self" => named(Kind::Name),
            "type_identifier" => named(Kind::Type),
            "map_type" => Node::new(Kind::Type, "map", []),
            "dictionary" | "object" => {
                Node::group([Node::new(Kind::Type, "map", []), Node::group(self.parts())])
            }
            "attribute"
            | "member_expression"
            | "field_access"
            | "field_expression"
            | "selector_expression"
            | "scoped_identifier"
            | "qualified_identifier"
            | "method_reference" => {
                let (object, field) = (self.children().next()?, self.children().last()?.reduced());
                match field.kind {
                    Kind::Name | Kind::Literal => {
                        Node::new(Kind::Field, &field.text, [object.reduced()])
                    }
                    _ => field,
                }
            }
            "subscript" | "subscript_expression" | "array_access" | "index_expression" => {
                let ends = [self.children().next()?, self.children().last()?];
                Node::new(Kind::Index, "", ends.map(Parsed::reduced))
            }
            "slice" => Node::new(Kind::Slice, &self.text().replace(' ', ""), self.parts()),
            "slice_expression" => {
                let bounds = Node::new(Kind::Slice, "", self.parts().skip(1));
                Node::new(Kind::Index, "", [self.part("operand"), bounds])
            }
            "call" | "call_expression" => self.call(self.part("function")),
            "method_invocation" => {
                self.call(Node::new(Kind::Field, &self.part("name").text, [self.part("object")]))
            }
            "macro_invocation" => Node::new(Kind::Call, &self.part("macro").text, self.parts()),
            "new_expression" | "object_creation_expression" => {
                let class = self.part("constructor type");
                Node::new(
                    Kind::Type,
                    &class.walk().find(|it| !it.text.is_empty())?.text,
                    self.arguments(),
                )
            }
            "binary_expression"
            | "binary_operator"
            | "boolean_operator"
            | "comparison_operator" => {
                Node::new(Kind::Operation, self.field("operator operators")?.text(), self.parts())
            }
            "spread_element" | "list_splat" => Node::new(Kind::Call, "spread", self.parts()),
            "range_expression" => {
                Node::new(Kind::Call, "range", [Node::default()].into_iter().chain(self.parts()))
            }
            "cast_expression"
            | "type_cast_expression"
            | "reference_expression"
            | "keyword_argument" => self.part("value"),
            "as_expression" => self.children().next()?.reduced(),
            "string" if self.children().any(|it| it.node.kind() == "interpolation") => {
                Node::new(Kind::Call, "format", self.parts())
            }
            "number" | "integer" | "float" | "string" | "regex" | "true" | "false" | "null"
            | "none" | "nil" => Node::new(Kind::Literal, self.text(), []),
            "composite_literal" | "func_literal" => return None,
            kind if kind.ends_with("_literal") => Node::new(Kind::Literal, self.text(), []),
            _ => return None,
        })
    }

    fn call(self, callee: Node) -> Node {
        if callee.kind == Kind::Function {
            let call = Node::new(Kind::Call, &callee.text, [Node::default()]);
            return Node::group([callee, call]);
        }
        // Type arguments follow the name, and may say what is collected.
        let (mut callee, types) = match callee.kind {
            Kind::Group if !callee.is_missing() => {
                let mut parts = callee.parts.into_iter();
                (parts.next().unwrap_or_default(), parts.collect())
            }
            _ => (callee, Vec::new()),
        };
        let receiver = match callee.kind {
            Kind::Field => callee.parts.remove(0),
            _ => Node::group(callee.parts),
        };
        let parts = [receiver].into_iter().chain(self.arguments()).chain(types);
        Node::new(Kind::Call, &callee.text, parts)
    }

    fn assignment(self) -> Option<Node> {
        let assign = |operator, parts: [Node; 3]| Node::new(Kind::Assign, operator, parts);
        Some(match self.node.kind() {
            "assignment"
            | "augmented_assignment"
            | "named_expression"
            | "assignment_expression"
            | "augmented_assignment_expression"
            | "compound_assignment_expr"
            | "assignment_statement"
            | "short_var_declaration"
            | "variable_declarator"
            | "public_field_definition"
            | "var_spec"
            | "let_declaration"
            | "let_condition" => {
                let operator = self.field("operator").map_or("=", Parsed::text);
                assign(
                    operator,
                    ["left name pattern", "right value", "type"].map(|it| self.part(it)),
                )
            }
            "update_expression" | "inc_statement" | "dec_statement" => {
                let is_up = self.text().starts_with("++") || self.text().ends_with("++");
                let parts =
                    [self.parts().next()?, Node::new(Kind::Literal, "1", []), Node::default()];
                assign(if is_up { "+=" } else { "-=" }, parts)
            }
            "declaration" | "field_declaration" | "local_variable_declaration" => {
                let declared = |one: Parsed| {
                    let value = one.field("value").or(self.field("default_value"));
                    let value = value.map(Parsed::reduced).unwrap_or_default();
                    assign("=", [one.declared_name(), value, self.part("type")])
                };
                Node::group(self.fields("declarator name").map(declared))
            }
            _ => return None,
        })
    }

    fn control(self) -> Option<Node> {
        Some(match self.node.kind() {
            "function_definition"
            | "function_declaration"
            | "generator_function_declaration"
            | "method_definition"
            | "method_declaration"
            | "constructor_declaration"
            | "function_item"
            | "function_expression" => self.function(&self.declared_name().text),
            "lambda" | "arrow_function" | "lambda_expression" | "func_literal"
            | "closure_expression" => self.function(""),
            "decorated_definition" => {
                let mut definition = self.part("definition");
                let decorators = self.children().filter(|it| it.node.kind() == "decorator");
                definition.parts.extend(decorators.map(Parsed::reduced));
                definition
            }
            "return_statement" | "return_expression" => {
                Node::new(Kind::Return, "", [Node::group(self.parts())])
            }
            "for_statement"
            | "for_in_statement"
            | "enhanced_for_statement"
            | "for_range_loop"
            | "for_expression"
            | "while_statement"
            | "while_expression"
            | "do_statement"
            | "loop_expression" => self.repetition(self.part("body")),
            "list_comprehension" | "generator_expression" => self.comprehension(),
            "set_comprehension" => Node::new(Kind::Type, "set", [self.comprehension()]),
            "dictionary_comprehension" => Node::new(Kind::Type, "map", [self.comprehension()]),
            "block" | "statement_block" | "compound_statement" | "statement_list" => {
                // An attempt may be left behind a `return`. A function there can still be called.
                let mut parts = self.parts();
                let run = parts.by_ref().take_while_inclusive(|it| it.kind != Kind::Return);
                Node::group(run.collect_vec().into_iter().chain(parts.filter(Node::is_definition)))
            }
            _ => return None,
        })
    }

    fn function(self, name: &str) -> Node {
        let list = self.declarators().find_map(|it| it.field("parameters parameter"));
        let parameters = list.into_iter().flat_map(|list| match list.node.kind() {
            "identifier" => vec![list],
            _ => list.children().collect(),
        });
        // Go declares several with one type.
        let names = parameters.flat_map(|it| match it.fields("name").collect_vec() {
            several if several.len() > 1 => several,
            _ => vec![it],
        });
        let parameters = names.map(Parsed::declared_name).filter(|it| it.text != "self");
        Node::new(Kind::Function, name, [Node::new(Kind::Group, "", parameters), self.part("body")])
    }

    /// The loop that this node heads.
    fn repetition(self, body: Node) -> Node {
        let clause =
            self.children().find(|it| matches!(it.node.kind(), "for_clause" | "range_clause"));
        let head = clause.unwrap_or(self);
        if let Some(items) = head.field("right value") {
            let (items, variables) = (items.reduced(), head.part("left name declarator pattern"));
            let (items, variables) = match (head.node.kind(), &variables.parts[..]) {
                // In Go, the first variable is the position.
                ("range_clause", [_, item]) => (items, item.clone()),
                ("range_clause", _) => (Node::new(Kind::Call, "range", [items]), variables),
                _ => (items, variables),
            };
            return Node::new(Kind::Each, "", [items, body, variables]);
        }
        let unlabelled = || {
            self.children()
                .next()
                .filter(|it| Some(it.node) != self.field("body").map(|it| it.node))
        };
        let condition = head.field("condition").or_else(unlabelled).map(Parsed::reduced);
        let steps = head.fields("update increment").map(Parsed::reduced);
        let body = Node::group([body].into_iter().chain(steps));
        Node::new(
            Kind::While,
            "",
            [condition.unwrap_or_default(), body, head.part("initializer init")],
        )
    }

    fn comprehension(self) -> Node {
        let clauses = self.children().skip(1).collect_vec();
        clauses.into_iter().rfold(self.part("body"), |body, clause| match clause.node.kind() {
            "for_in_clause" => clause.repetition(body),
            _ => Node::group([clause.reduced(), body]),
        })
    }

    /// The name that a declaration or a parameter gives.
    fn declared_name(self) -> Node {
        let innermost = self.declarators().last().unwrap_or(self);
        let name = match innermost.node.kind() {
            "function_expression" => innermost.part("name"),
            _ => innermost.field("name pattern").unwrap_or(innermost).reduced(),
        };
        name.all(Kind::Name).next().cloned().unwrap_or_default()
    }

    /// This node and the declarators in it, by which C++ wraps a name in its type.
    fn declarators(self) -> impl Iterator<Item = Parsed<'t>> {
        std::iter::successors(Some(self), |outer| outer.field("declarator"))
    }

    fn arguments(self) -> Vec<Node> {
        match self.field("arguments") {
            Some(only) if only.node.kind() == "generator_expression" => vec![only.reduced()],
            list => list.into_iter().flat_map(Parsed::parts).collect(),
        }
    }

    fn text(self) -> &'t str {
        &self.source[self.node.byte_range()]
    }

    fn child(self, node: tree_sitter::Node<'t>) -> Parsed<'t> {
        Parsed { node, depth: self.depth + 1, ..self }
    }

    /// Without comments and punctuation.
    fn children(self) -> impl Iterator<Item = Parsed<'t>> {
        let all = self.node.named_children(&mut self.node.walk()).collect_vec();
        let is_code = |it: &tree_sitter::Node| {
            !it.kind().ends_with("comment")
                && !matches!(it.kind(), "mutable_specifier" | "optional_chain")
        };
        all.into_iter().filter(is_code).map(move |node| self.child(node))
    }

    fn parts(self) -> impl Iterator<Item = Node> {
        self.children().map(Parsed::reduced)
    }

    /// The children in the space-separated `fields`, since grammars name one thing differently.
    fn fields(self, fields: &str) -> impl Iterator<Item = Parsed<'t>> {
        let in_field = move |field| {
            self.node.children_by_field_name(field, &mut self.node.walk()).collect_vec()
        };
        fields.split(' ').flat_map(in_field).map(move |node| self.child(node))
    }

    fn field(self, fields: &str) -> Option<Parsed<'t>> {
        self.fields(fields).next()
    }

    fn part(self, fields: &str) -> Node {
        self.field(fields).map(Parsed::reduced).unwrap_or_default()
    }
}
