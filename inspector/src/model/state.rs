use super::cursor::Cursor;
use super::events::EventList;
use super::filter::Filter;
use super::lanes::Lanes;
use super::piano_roll::PianoRoll;
use super::prompt::Prompt;
use super::roster::{Roster, nearness};
use super::search::SearchMarks;
use super::time_axis::TimeAxis;
use super::totals::RunTotals;
use super::transcript::{self, Transcript};
use super::tree::{Row, Tree};
use crate::session::Session;
use labrys_core::history::Difference;
use labrys_core::{Name, PLAYER};
use labrys_runner::{Frame, Notice};
use std::path::{Path, PathBuf};

/// A screen of the inspector.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumIter)]
pub enum View {
    Live,
    Meter,
    Map,
    Why,
    State,
    Actors,
    Events,
    Watch,
    Branch,
    Output,
    /// The piano roll.
    Input,
    Totals,
}

impl View {
    /// The view whose tab it shares where there is no room for its own.
    pub fn tab(self) -> Self {
        match self {
            Self::Input => Self::Meter,
            Self::Totals => Self::Events,
            own => own,
        }
    }
}

/// All that the inspector knows.
pub struct State {
    pub session: Session,
    pub view: View,
    /// How far the help is scrolled, while it shows.
    pub help: Option<usize>,
    pub prompt: Option<Prompt>,
    /// The commands typed so far.
    pub typed: Vec<String>,
    pub message: Option<Notice>,
    pub roster: Roster,
    pub events: EventList,
    pub lanes: Lanes,
    /// The lanes of the ghost, and its name.
    pub ghost_lanes: (String, Lanes),
    pub lane_cursor: Cursor,
    pub time_axis: TimeAxis,
    /// The piano roll has a zoom of its own. This is whichever of the two is not in use.
    pub other_axis: TimeAxis,
    pub roll: PianoRoll,
    pub totals: RunTotals,
    /// The condition of the last `find` or `rfind`.
    pub last_find: Option<String>,
    /// The working folder of the program that has attached, if one has.
    pub attached_from: Option<PathBuf>,
    /// Doublings of the map's usual scale.
    pub map_zoom: i32,
    /// The height of the map's lower edge.
    pub map_bottom: f64,
    pub tree: Tree,
    /// The config of the actor in focus.
    pub tuning: Tree,
    /// Runs through the watches, then the breakpoints.
    pub watch_cursor: Cursor,
    pub branch_cursor: Cursor,
    /// The answer to the last `diff`, and the revision of history that it is true of.
    pub difference: Option<(u64, Option<Difference>)>,
    pub search: Option<SearchMarks>,
    pub transcript: Transcript,
    pub quit: bool,
}

impl State {
    pub fn new(session: Session) -> Self {
        let mut branch_cursor = Cursor::default();
        branch_cursor.row = session.frame.branches.iter().position(|branch| branch.current).unwrap_or(0);
        let crashed =
            session.frame.crashed.as_ref().map(|_| Notice::info("An earlier run crashed. ^O and enter open it."));
        let notice = session.frame.notice.clone().filter(|notice| notice.bad || crashed.is_none());
        Self {
            message: notice.or(crashed).or_else(|| Some(Notice::info("New here? ? shows the first steps."))),
            session,
            view: View::Live,
            help: None,
            prompt: None,
            typed: Vec::new(),
            roster: Roster::default(),
            events: EventList::default(),
            lanes: Lanes::default(),
            ghost_lanes: Default::default(),
            lane_cursor: Cursor::default(),
            time_axis: TimeAxis::default(),
            other_axis: TimeAxis::closest(),
            roll: PianoRoll::default(),
            totals: RunTotals::default(),
            last_find: None,
            attached_from: None,
            map_zoom: 0,
            map_bottom: f64::MAX,
            tree: Tree::default(),
            tuning: Tree::default(),
            watch_cursor: Cursor::default(),
            branch_cursor,
            difference: None,
            search: None,
            transcript: Transcript::default(),
            quit: false,
        }
    }

    /// Whether there is a file at a path that the user typed.
    pub fn has_file(&self, path: &Path) -> bool {
        self.attached_from.clone().unwrap_or_default().join(path).exists()
    }

    pub fn say(&mut self, text: impl std::fmt::Display) {
        self.message = Some(Notice::info(text));
    }

    pub fn complain(&mut self, problem: impl std::fmt::Display) {
        self.transcript.push(transcript::Row::Problem(problem.to_string()));
        self.message = Some(Notice::problem(problem));
    }

    /// The actor that the views are about: the selected one, or else the nearest enemy, or else the player.
    pub fn focus(&self) -> Name {
        let world = &self.session.frame.world;
        let nearest = || self.roster.passing(world).into_iter().min_by_key(|enemy| nearness(world, enemy));
        self.session.selected().or_else(|| nearest().map(|enemy| enemy.actor.name)).unwrap_or_else(|| PLAYER.into())
    }

    /// The tree of the Why view, or else that of the State view.
    pub fn tree_in_view(&mut self) -> &mut Tree {
        if self.view == View::Why { &mut self.tuning } else { &mut self.tree }
    }

    pub fn tree_rows<'f>(&self, frame: &'f Frame) -> Vec<Row<'f>> {
        match self.view {
            View::State => self.tree.state_rows(&frame.world, frame.before.as_deref(), self.focus()),
            _ => self.tuning.tuning_rows(&frame.world, &frame.script.config, self.focus()),
        }
    }

    /// The chosen row, in a view that has a tree.
    pub fn tree_row<'f>(&self, frame: &'f Frame) -> Option<Row<'f>> {
        let tree = match self.view {
            View::Why => &self.tuning,
            View::State => &self.tree,
            _ => return None,
        };
        self.tree_rows(frame).into_iter().nth(tree.cursor.row)
    }

    /// The filter of the list in view.
    pub fn filter(&self) -> &Filter {
        match self.view {
            View::Meter | View::Actors => &self.roster.filter,
            View::Why => &self.tuning.filter,
            View::State => &self.tree.filter,
            _ => self.events.filter(),
        }
    }

    pub fn set_filter(&mut self, text: &str) {
        let filter = Filter::new(text);
        match self.view {
            View::Meter | View::Actors => self.roster.filter = filter,
            View::Why | View::State => {
                let tree = self.tree_in_view();
                (tree.filter, tree.cursor.row) = (filter, 0);
            }
            _ => self.events.set_filter(filter),
        }
    }

    /// The last `diff`, unless history has changed since.
    pub fn difference(&self) -> Option<Option<&Difference>> {
        let (frame, (revision, difference)) = (&self.session.frame, self.difference.as_ref()?);
        (*revision == frame.revision && frame.ghost.is_some()).then_some(difference.as_ref())
    }
}
