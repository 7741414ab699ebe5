//! The grid of levels.

use super::Page;
use super::rows::ROW;
use crate::art::Illustration;
use crate::hud::act_title;
use crate::palette::{ASH, CLAY, CREAM, GLAZE, GOLD, Palette, SOOT, WINE};
use crate::{Align, Area, Card, Colour, Hit, Motif, Style, clock_text};
use glam::Vec2;
use labrys_core::level::Act;
use labrys_core::world::Stance;
use labrys_figures::Inks;
use strum::IntoEnumIterator;

const CARD: Vec2 = Vec2::new(5.3, 2.5);
const GAP: f32 = 0.25;
/// From one act's line of cards to the next.
const LINE: f32 = 3.3;
/// Who stands on each card.
const CARD_FIGURES: [[(&str, Stance); Card::PER_ACT]; 3] = [
    [
        ("skeleton", Stance::Idle),
        ("minotaur", Stance::ChargeWindup),
        ("bronzeBull", Stance::Idle),
        ("asterion", Stance::Idle),
    ],
    [("skeletonArcher", Stance::Idle), ("medusa", Stance::Idle), ("cyclops", Stance::Idle), ("cerberus", Stance::Idle)],
    [("harpy", Stance::Idle), ("hero", Stance::Sprint), ("steed", Stance::Rush), ("zeus", Stance::Idle)],
];

impl Page<'_, '_> {
    pub fn levels(&mut self, cards: &[Card]) {
        let width = Card::PER_ACT as f32 * (CARD.x + GAP) - GAP;
        let panel = Area::around(self.centre(), width + 1.2, 13.4);
        self.canvas.plate(panel, 1.0);
        self.heading(panel.point(0.5, 0.0) + Vec2::Y * 0.95, width);
        let caption = Style::SMALL.aligned(Align::Centre).within(width);
        self.canvas.write(&self.menu.caption, panel.point(0.5, 1.0) - Vec2::Y * 1.6, caption);
        let corner = panel.min + Vec2::new(0.6, 2.2);
        for (line, (act, cards)) in Act::iter().zip(cards.chunks(Card::PER_ACT)).enumerate() {
            let start = corner + Vec2::Y * LINE * line as f32;
            let name = self.canvas.write(act_title(act), start - Vec2::Y * 0.36, Style::LABEL.coloured(CLAY));
            let rule =
                Area::new(start.x + name + 0.3, start.y - 0.38, width - name - 0.3, self.canvas.whole_pixels(0.03));
            self.canvas.fill(rule, WINE);
            for (column, card) in cards.iter().enumerate() {
                let area = Area::new(start.x + column as f32 * (CARD.x + GAP), start.y, CARD.x, CARD.y);
                self.card(area, card, line * Card::PER_ACT + column, Palette::of(act), CARD_FIGURES[line][column]);
            }
        }
        let rows = &self.menu.rows;
        let each = (width / rows.len() as f32).min(7.0);
        for (index, row) in rows.iter().enumerate() {
            let x = (index as f32 - (rows.len() - 1) as f32 / 2.0) * each;
            let area = Area::around(panel.point(0.5, 1.0) + Vec2::new(x, -0.75), each, ROW);
            self.row(area, row, cards.len() + index, true);
        }
    }

    fn card(&mut self, area: Area, card: &Card, item: usize, palette: &Palette, figure: (&str, Stance)) {
        let selected = item == self.menu.selected;
        self.card_background(area, item);
        let window = area.filled(0.45);
        // A locked level shows its figure as a silhouette.
        let (ground, inks) = if card.locked {
            (SOOT.mixed(palette.trim, 0.25), Inks::flat(GLAZE.bytes()))
        } else {
            (palette.ground, palette.figures)
        };
        let feet = window.point(0.5, 0.9);
        self.canvas.fill(window, ground);
        self.canvas.fill(window.band(feet.y, window.max.y), if card.locked { GLAZE } else { palette.rock });
        self.figure(figure, 1.45, feet, &inks, if selected && !card.locked { self.menu.seconds } else { 0.0 });
        self.card_border(area, item);

        let words = Area::between(window.point(1.0, 0.0), area.max);
        let style =
            Style { height: 0.25, ..Style::STRONG }.coloured(if card.locked { ASH.mixed(CREAM, 0.3) } else { CREAM });
        let title = self.canvas.wrap(&card.title, &crate::Keys::default(), style.within(words.size().x - 0.25));
        self.canvas.write_paragraph(&title, words.point(0.5, 0.26));
        if card.locked {
            return self.canvas.stamp(Motif::Lock.at(words.point(0.5, 0.74)).sized(0.9).tinted(CLAY));
        }
        let (time, colour) = match card.best {
            Some(best) if card.earlier => (format!("{} (old)", clock_text(best)), CLAY),
            Some(best) => (clock_text(best), GOLD),
            None => ("No time yet".into(), CLAY),
        };
        self.canvas.write(&time, words.point(0.5, 0.57), Style::SMALL.aligned(Align::Centre).coloured(colour));
        for (place, &(medal, won)) in card.medals.iter().enumerate() {
            self.medal(medal, won, words.point(0.16 + 0.21 * place as f32, 0.83), 0.55);
        }
        let tint = Colour::WHITE.faded(if card.secret { 1.0 } else { 0.16 });
        self.canvas.illustrate(Illustration::icon("shard"), words.point(0.84, 0.83), 0.66, tint);
    }

    /// Fills a card, and makes it a target for the mouse.
    pub fn card_background(&mut self, area: Area, item: usize) {
        self.target(area, Hit::Item(item));
        self.canvas.fill(area, if item == self.menu.selected { WINE } else { SOOT.mixed(GLAZE, 0.5) });
    }

    pub fn card_border(&mut self, area: Area, item: usize) {
        let selected = item == self.menu.selected;
        self.canvas.outline(area, if selected { GOLD } else { SOOT });
        if selected {
            self.canvas.outline(area.grown(0.08), GOLD);
        }
    }
}
