//! The syntax that all languages are reduced to.

use std::iter;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub kind: Kind,
    /// An operator, a literal, or the letters and digits of a name in lower case.
    pub text: String,
    pub parts: Vec<Node>,
}

/// Each says what a node's `parts` are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    /// Any parts: a block, a branch, a list. With none, it stands for what is missing.
    #[default]
    Group,
    /// None. `self.x` is the name `x`.
    Name,
    /// None.
    Literal,
    /// The arguments, if it is constructed here.
    Type,
    /// The object.
    Field,
    /// The container and the key.
    Index,
    /// The bounds. It is the key of an `Index`.
    Slice,
    /// The receiver, and then the arguments.
    Call,
    /// The operands.
    Operation,
    /// The target, the value and the declared type. `x++` is `x += 1`.
    Assign,
    /// What it iterates over, the body and the variable.
    Each,
    /// The condition, the body with any step, and what is set up before.
    While,
    /// The parameters, the body and the decorators. A closure has no name.
    Function,
    /// The value.
    Return,
}

impl Node {
    pub fn new(kind: Kind, text: &str, parts: impl IntoIterator<Item = Node>) -> Node {
        Node { kind, text: text.to_owned(), parts: parts.into_iter().collect() }
    }

    pub fn assign(operator: &str, target: Node, value: Node) -> Node {
        Node::new(Kind::Assign, operator, [target, value, Node::default()])
    }

    /// A group of one part is that part, so that brackets mean nothing.
    pub fn group(parts: impl IntoIterator<Item = Node>) -> Node {
        match <[Node; 1]>::try_from(Vec::from_iter(parts)) {
            Ok([only]) => only,
            Err(parts) => Node::new(Kind::Group, "", parts),
        }
    }

    /// This node and all below it, but not the functions that it defines.
    pub fn walk(&self) -> impl Iterator<Item = &Node> {
        let mut pending = vec![self];
        iter::from_fn(move || {
            let node = pending.pop()?;
            pending.extend(node.parts.iter().rev().filter(|part| !part.is_definition()));
            Some(node)
        })
    }

    /// Those of [`Node::walk`] that are of this kind.
    pub fn all(&self, kind: Kind) -> impl Iterator<Item = &Node> {
        self.walk().filter(move |node| node.kind == kind)
    }

    pub fn has(&self, other: &Node) -> bool {
        self.walk().any(|node| node == other)
    }

    pub fn has_a_name(&self) -> bool {
        self.all(Kind::Name).next().is_some()
    }

    /// Whether it is of this kind, and its text is one of the space-separated `texts`.
    pub fn is(&self, kind: Kind, texts: &str) -> bool {
        self.kind == kind && texts.split(' ').any(|text| text == self.text)
    }

    pub fn is_missing(&self) -> bool {
        *self == Node::default()
    }

    pub fn is_definition(&self) -> bool {
        self.kind == Kind::Function && !self.text.is_empty()
    }

    /// Whether a function's decorator stores its results.
    pub fn has_a_cache(&self) -> bool {
        let mut decorators = self.parts[2..].iter().flat_map(Node::walk);
        decorators.any(|it| it.text.ends_with("cache") || it.text == "memoize")
    }

    pub fn is_loop(&self) -> bool {
        matches!(self.kind, Kind::Each | Kind::While)
    }

    /// What a loop iterates over, or its condition.
    pub fn head(&self) -> &Node {
        &self.parts[0]
    }

    /// That of a loop or a function.
    pub fn body(&self) -> &Node {
        &self.parts[1]
    }

    /// What a loop declares.
    pub fn variables(&self) -> &Node {
        &self.parts[2]
    }

    /// That of an assignment.
    pub fn target(&self) -> &Node {
        &self.parts[0]
    }

    /// That of an assignment.
    pub fn value(&self) -> &Node {
        &self.parts[1]
    }

    /// That of an index.
    pub fn key(&self) -> &Node {
        &self.parts[1]
    }

    /// The parts of a block or a conditional expression, or else the node itself.
    pub fn ungrouped(&self) -> Vec<&Node> {
        match self.kind {
            Kind::Group => self.parts.iter().flat_map(Node::ungrouped).collect(),
            _ => vec![self],
        }
    }

    /// The two sides of each `==` and `!=` below it.
    pub fn equalities(&self) -> impl Iterator<Item = &[Node; 2]> {
        let tests = self.walk().filter(|node| node.is(Kind::Operation, "== != === !=="));
        tests.filter_map(|test| test.parts.first_chunk())
    }

    /// Whether it is an item such as `grid[i][j]`.
    pub fn is_in_a_row(&self) -> bool {
        self.kind == Kind::Index && self.parts[0].kind == Kind::Index
    }

    /// `grid` for `grid[i][j]`.
    pub fn container(&self) -> &Node {
        if self.kind == Kind::Index { self.parts[0].container() } else { self }
    }

    /// The target and the value of each assignment below it.
    pub fn assignments(&self) -> impl Iterator<Item = (&Node, &Node)> {
        self.all(Kind::Assign).map(|node| (node.target(), node.value()))
    }

    /// Those assignments that write an item of a container.
    pub fn stores(&self) -> impl Iterator<Item = (&Node, &Node)> {
        self.assignments().filter(|(target, _)| target.kind == Kind::Index)
    }

    /// Whether it moves an item of `container` to another place, and writes over the first.
    pub fn swaps_in(&self, container: &Node) -> bool {
        let is_overwritten = |value: &Node| self.stores().any(|(item, _)| item == value);
        self.stores().any(|(item, value)| item.container() == container && is_overwritten(value))
    }

    /// The receiver of each call below it of one of the space-separated `methods`.
    pub fn receivers(&self, methods: &str) -> impl Iterator<Item = &Node> {
        self.walk().filter(|node| node.is(Kind::Call, methods)).map(|call| &call.parts[0])
    }

    /// Whether it changes `variable` by one of the space-separated `operators`.
    pub fn changes(&self, variable: &Node, operators: &str) -> bool {
        self.walk().any(|node| node.is(Kind::Assign, operators) && node.target() == variable)
    }
}
