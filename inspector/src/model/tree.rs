//! The world as rows of a tree, of which only the open parts are ever walked.

use super::cursor::Cursor;
use super::filter::Filter;
use labrys_core::config::Config;
use labrys_core::edit::SETTABLE;
use labrys_core::query::{InForce, Node};
use labrys_core::{Name, PLAYER, World};
use std::collections::HashSet;
use std::ops::Range;

/// A longer list opens into pages of this many items.
const PAGE: usize = 100;
/// A search stops after this many rows.
const MOST_FOUND: usize = 2_000;

/// A row of the tree.
#[derive(Clone)]
pub struct Row<'w> {
    /// An expression for it. A page has that of its list.
    pub path: String,
    pub label: String,
    pub depth: usize,
    pub node: Node<'w>,
    /// What to compare it with: the same a tick earlier, or before any tuning.
    pub before: Option<Node<'w>>,
    pub open: bool,
    /// The items of the list that it stands for, if it is a page.
    pub page: Option<Range<usize>>,
}

impl<'w> Row<'w> {
    fn root(world: &'w World, before: Option<&'w World>) -> Self {
        let (node, before) = (Node::World(world), before.map(Node::World));
        Self { path: String::new(), label: String::new(), depth: 0, node, before, open: true, page: None }
    }

    fn field(&self, key: &str) -> Option<Self> {
        let path = if self.path.is_empty() { key.into() } else { format!("{}.{key}", self.path) };
        Some(self.child(path, key.into(), self.node.get(key)?, self.before.and_then(|node| node.get(key))))
    }

    fn child(&self, path: String, label: String, node: Node<'w>, before: Option<Node<'w>>) -> Self {
        Self { path, label, depth: self.depth + 1, node, before, open: false, page: None }
    }

    fn children(&self, root: &Self) -> Vec<Self> {
        match (self.page.clone(), self.items_held()) {
            (Some(page), _) => self.items(page, root),
            (None, Some(length @ ..=PAGE)) => self.items(0..length, root),
            (None, Some(length)) => {
                (0..length).step_by(PAGE).map(|from| self.page(from..length.min(from + PAGE))).collect()
            }
            (None, None) => self.node.keys().iter().filter_map(|key| self.field(key)).collect(),
        }
    }

    /// How many items it has, if it is a list or a page of one.
    pub fn items_held(&self) -> Option<usize> {
        self.node.is_list().then(|| self.page.as_ref().map_or_else(|| self.node.len(), Range::len))
    }

    fn page(&self, items: Range<usize>) -> Self {
        let label = format!("{}…{}", items.start, items.end - 1);
        Self { page: Some(items), ..self.child(self.path.clone(), label, self.node, self.before) }
    }

    /// An item that has a name goes by it, since that outlives its place in the list.
    fn items(&self, places: Range<usize>, root: &Self) -> Vec<Self> {
        let mut before = self.before.iter().flat_map(|list| list.items()).skip(places.start);
        let item = |(place, node): (usize, Node<'w>)| {
            let before = before.next();
            match node.get("name").and_then(|name| root.field(name.to_json().as_str()?)) {
                Some(named) => Self { depth: self.depth + 1, ..named },
                None => self.child(format!("{}[{place}]", self.path), format!("[{place}]"), node, before),
            }
        };
        self.node.items().enumerate().skip(places.start).take(places.len()).map(item).collect()
    }

    pub fn is_config(&self) -> bool {
        self.path.starts_with("config.")
    }

    pub fn settable(&self, world: &World) -> bool {
        let of_actor = |(name, field): (&str, &str)| SETTABLE.contains(&field) && world.actor(name.into()).is_some();
        self.node.is_leaf() && (self.is_config() || self.path.split_once('.').is_some_and(of_actor))
    }

    /// Whether it differs from `before`. Of a long list, only the first page is searched for a change.
    pub fn changed(&self) -> bool {
        let items = self.page.clone().unwrap_or(0..PAGE);
        self.before.is_some_and(|before| differs(self.node, before, items))
    }

    fn id(&self) -> (String, Option<usize>) {
        // The depth is left out, so that an actor stays open as it moves in and out of focus.
        (self.path.clone(), self.page.as_ref().map(|page| page.start))
    }
}

fn differs(now: Node, before: Node, items: Range<usize>) -> bool {
    if now.is_leaf() || before.is_leaf() {
        return now.is_leaf() != before.is_leaf() || now.to_json() != before.to_json();
    }
    let mut pairs = now.items().zip(before.items()).skip(items.start).take(items.len());
    let field = |key: &String| match (now.get(key), before.get(key)) {
        (Some(now), Some(before)) => differs(now, before, 0..PAGE),
        _ => true,
    };
    now.len() != before.len()
        || pairs.any(|(now, before)| differs(now, before, 0..PAGE))
        || now.keys().iter().any(field)
}

/// What is open, filtered and chosen.
#[derive(Default)]
pub struct Tree {
    pub cursor: Cursor,
    pub filter: Filter,
    opened: HashSet<(String, Option<usize>)>,
    focus_closed: bool,
}

impl Tree {
    pub fn toggle(&mut self, row: &Row, focus: Name) {
        if row.depth == 1 && row.path == focus.as_str() {
            self.focus_closed = !self.focus_closed;
        } else if !self.opened.remove(&row.id()) {
            self.opened.insert(row.id());
        }
    }

    /// The actor in focus, then the whole world. With a filter, the values whose paths pass it.
    pub fn state_rows<'w>(&self, world: &'w World, before: Option<&'w World>, focus: Name) -> Vec<Row<'w>> {
        let root = Row::root(world, before);
        let others = root.children(&root).into_iter().filter(|row| row.path != focus.as_str());
        let tops =
            root.field(focus.as_str()).map(|row| Row { open: !self.focus_closed, ..row }).into_iter().chain(others);
        let mut rows = Vec::new();
        if self.filter.is_empty() {
            tops.for_each(|top| self.unfold(top, &root, &mut rows));
            return rows;
        }
        let named =
            world.names().filter(|name| self.filter.mentions(name)).take(PAGE).filter_map(|name| root.field(&name));
        let mut seen = HashSet::new();
        tops.chain(named).for_each(|top| self.search(top, &root, &mut seen, &mut rows));
        rows
    }

    /// Every value in force in the config of an actor, with those of its blocks first.
    pub fn tuning_rows<'w>(&self, world: &'w World, untuned: &'w Config, focus: Name) -> Vec<Row<'w>> {
        let root = Row::root(world, None);
        let mut rows = Vec::new();
        let Some(config) = root.field("config").map(|config| Row { before: Some(Node::Config(untuned)), ..config })
        else {
            return rows;
        };
        if focus == PLAYER {
            config
                .field(PLAYER)
                .into_iter()
                .for_each(|player| self.search(player, &root, &mut HashSet::new(), &mut rows));
            rows.iter_mut().for_each(|row| row.label = row.path.replacen("config.player.", "", 1));
        }
        for InForce { key, path, value } in world.values_in_force(focus) {
            let before = Node::Config(untuned).at(path.trim_start_matches("config."));
            let row = config.child(path, key, value.into(), before);
            rows.extend(self.filter.accepts(&[&row.path]).then_some(row));
        }
        rows.sort_by_key(|row| !row.label.contains('.'));
        rows
    }

    fn unfold<'w>(&self, mut row: Row<'w>, root: &Row<'w>, rows: &mut Vec<Row<'w>>) {
        row.open |= self.opened.contains(&row.id());
        let children = if row.open { row.children(root) } else { Vec::new() };
        rows.push(row);
        children.into_iter().for_each(|child| self.unfold(child, root, rows));
    }

    /// Leaves out long lists: their items are found by name.
    fn search<'w>(&self, row: Row<'w>, root: &Row<'w>, seen: &mut HashSet<String>, rows: &mut Vec<Row<'w>>) {
        if row.node.is_leaf() {
            if self.filter.accepts(&[&row.path]) {
                rows.push(Row { label: row.path.clone(), depth: 1, ..row });
            }
        } else if rows.len() < MOST_FOUND && row.node.len() <= PAGE && seen.insert(row.path.clone()) {
            row.children(root).into_iter().for_each(|child| self.search(child, root, seen, rows));
        }
    }
}
