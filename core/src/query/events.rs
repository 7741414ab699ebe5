//! The fields of events, as expressions read them.

use super::parse::{Step, Term};
use super::types::Type::{self, *};
use super::{Expression, Node};
use crate::base::refusal::refuse;
use crate::config::{PickupKind, ProjectileKind};
use crate::level::BlockKind;
use crate::world::{ChargeEnding, EffectSource, Event, EventKind, Task, Weapon};
use crate::{Name, Refusal, World, text};
use serde_json::Value;
use strum::VariantNames;

/// Makes the fields of each event, their types and the lookup of their values, from the same rows.
macro_rules! events {
    ($($variant:ident { $($field:ident: $type:expr $(=> $make:expr)?),* })*) => {
        fn own_fields(event: &str) -> &'static [(&'static str, Type)] {
            $(if event.eq_ignore_ascii_case(stringify!($variant)) {
                return const { &[$((stringify!($field), $type)),*] };
            })*
            &[]
        }

        fn own_field(kind: EventKind, key: &str) -> Node<'static> {
            match kind {
                $(EventKind::$variant { $($field),* } => match key {
                    $(stringify!($field) => Node::from($($make)?($field)),)*
                    _ => Node::Null,
                },)*
                _ => Node::Null,
            }
        }
    };
}

fn word(variant: impl Into<&'static str>) -> Node<'static> {
    Node::Text(variant.into())
}

events! {
    ChargeWindupStart { ticks: Count }
    ChargeRushStart { ticks: Count }
    TouchAttackHit { target: Name, damage: Count }
    ChargeEnd { reason: Word(ChargeEnding::VARIANTS) => word, cooldown: Count }
    Stunned { ticks: Count }
    HeadOn { other: Name }
    MeleeWindupStart { ticks: Count }
    MeleeAttackHit { target: Name, damage: Count, cooldown: Count }
    MeleeAttackMissed { cooldown: Count }
    RangedWindupStart { ticks: Count, projectile: Word(ProjectileKind::VARIANTS) => word }
    RangedAttackFired { projectile: Word(ProjectileKind::VARIANTS) => word, cooldown: Count }
    WindupDropped { task: Word(<Task as VariantNames>::VARIANTS) => word }
    BoltGathered { id: Count }
    BoulderBounced { id: Count }
    ProjectileHit { id: Count, target: Name, damage: Count }
    ProjectileExpired { id: Count, projectile: Word(ProjectileKind::VARIANTS) => word }
    ApplySpeedEffect { ticks: Count, multiplier: Number, source: Word(EffectSource::VARIANTS) => word }
    Damaged { damage: Count, health: Count, weapon: Word(Weapon::VARIANTS) => word, attacker: Name }
    BossPhase { phase: Count }
    Landed { speed: Number }
    Dashed { ticks: Count }
    PickedUp { pickup: Word(PickupKind::VARIANTS) => word, name: Name }
    Smashed { block: Word(BlockKind::VARIANTS) => word, width: Number, height: Number }
    PlatePressed { by: Name }
    PlateLeft { ticks: Count }
    ColumnRocked { by: Name, ticks: Count }
    ColumnToppled { ticks: Count }
    ColumnLanded { bridge: Bool }
    ThreadPulled { ticks: Count, source: Count }
    EditSkipped { edit: Text, cause: Text }
    Warning { message: Text => word }
}

/// The field of an event that a word means, in any letter case.
pub(super) fn field_of(event: &str, word: &str) -> Result<(&'static str, Type), Refusal> {
    let mut fields = all_fields(event);
    let key = text::choose("field", word, fields.clone().map(|(key, _)| key)).map_err(|it| it.about(event))?;
    Ok(fields.find(|(own, _)| *own == key).unwrap_or((key, Unknown)))
}

pub(crate) fn event_keys(event: &str) -> impl Iterator<Item = &'static str> {
    all_fields(event).map(|(key, _)| key)
}

fn all_fields(event: &str) -> impl Iterator<Item = (&'static str, Type)> + Clone + use<> {
    own_fields(event).iter().copied().chain([("entity", Text), ("tick", Count)])
}

fn read(event: &Event, key: &str) -> Node<'static> {
    match key {
        "entity" => event.entity.into(),
        "tick" => event.tick.into(),
        _ => own_field(event.kind, key),
    }
}

/// Some of a tick's events, and one of their fields.
#[derive(Debug, Clone)]
pub(super) struct Selection {
    pub event: &'static str,
    pub entity: Option<Name>,
    /// Fields that must have these values.
    pub filters: Vec<(&'static str, Value)>,
    /// With none, it asks whether there is such an event.
    pub field: Option<&'static str>,
}

impl Selection {
    /// What `damaged.damage` means.
    pub fn of_path(event: &str, steps: &[Step]) -> Result<Self, Refusal> {
        let event = text::choose("event", event, EventKind::VARIANTS.iter().copied())?;
        let [Step::Key(key)] = steps else { refuse!("an event has only plain fields, as in `{event}.entity`") };
        Ok(Self { event, entity: None, filters: Vec::new(), field: Some(field_of(event, key)?.0) })
    }

    fn events<'w>(&self, world: &'w World) -> impl Iterator<Item = &'w Event> {
        world.events.iter().filter(|event| {
            event.name() == self.event
                && self.entity.is_none_or(|entity| entity == event.entity)
                && self.filters.iter().all(|(key, value)| read(event, key).equals(value.into()))
        })
    }

    /// If several events fit, their `damage` adds up. Any other field is that of the first.
    pub fn value(&self, world: &World) -> Node<'static> {
        let mut events = self.events(world);
        let Some(key) = self.field else { return Node::Bool(events.next().is_some()) };
        let add = |sum: Node<'static>, next: Node| match (sum, next) {
            (Node::Number(sum), Node::Number(next)) if key == "damage" => Node::Number(sum + next),
            _ => sum,
        };
        events.map(|event| read(event, key)).reduce(add).into()
    }
}

/// One field of events, to be summed for each value of another.
pub(crate) struct Grouping {
    selection: Selection,
    key: &'static str,
}

impl Grouping {
    /// The key and the amount of each event of this tick that fits.
    pub fn rows(&self, world: &World) -> impl Iterator<Item = (String, Node<'static>)> {
        self.selection.events(world).map(|event| {
            let key = match read(event, self.key) {
                Node::Text(word) => word.into(),
                other => other.to_json().to_string(),
            };
            (key, self.selection.field.map_or(Node::Bool(true), |field| read(event, field)))
        })
    }
}

impl Expression {
    pub(crate) fn grouped_by(&self, key: &str) -> Result<Grouping, Refusal> {
        let plain = |event, entity| Selection { event, entity, filters: Vec::new(), field: None };
        let named = |root: &Name| EventKind::VARIANTS.iter().find(|event| text::same_word(event, root));
        let selection = match &self.term {
            Term::Events(selection) => Selection::clone(selection),
            &Term::Event(event, entity) => plain(event, entity),
            Term::Path(path) if let Some(event) = named(&path.root) => match &path.steps[..] {
                [] => plain(event, None),
                steps => Selection::of_path(event, steps)?,
            },
            _ => refuse!("`by` needs an event or one field of it, as in `sum damaged.damage by weapon`"),
        };
        Ok(Grouping { key: field_of(selection.event, key)?.0, selection })
    }
}
