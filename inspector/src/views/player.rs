use super::Page;
use super::theme::{self, BAD, GOOD, KEY, NOTE, STRONG, WARNING};
use crate::control::mouse::Target;
use crate::model::state::State;
use labrys_core::Buttons;
use labrys_core::world::{Charge, Dash, Player};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

pub const HEIGHT: u16 = 3;

pub fn draw(state: &State, page: &mut Page, area: Rect) {
    let world = &state.session.frame.world;
    let Some(player) = &world.player else {
        let area = page.panel("player", "", area);
        return page.explain("An edit removed the player.", area);
    };
    let (actor, config) = (&player.actor, world.config.player());
    let area = page.panel_with("player", status(state, player), area);
    page.mark(area, Target::Actor(actor.name));
    let width = (area.width.saturating_sub(44) / 2).clamp(2, 25);
    let amount = |now: u32, most: u32| Span::styled(format!(" {:<8}", format!("{now}/{most}")), STRONG);

    let mut bars = Line::from(Span::styled(" health ", NOTE));
    bars.extend(theme::health_bar(actor.health, config.health.get(), width));
    bars.extend([amount(actor.health, config.health.get()), Span::styled(" sprint ", NOTE)]);
    let (gauge, most) = (player.sprint.gauge, config.sprint.max.get());
    bars.extend(theme::bar(f64::from(gauge) / f64::from(most.max(1)), width, WARNING));
    bars.push_span(amount(gauge, most));
    bars.extend((gauge == 0).then(|| Span::styled("empty", BAD)));
    bars.extend(player.sprint.active.then(|| Span::styled("draining", WARNING)));

    let mut speed = Line::from(Span::styled(" speed  ", NOTE));
    speed.extend(theme::effects(&actor.effects));
    speed.extend(actor.effects.list().is_empty().then(|| Span::styled(" no effects", NOTE)));
    page.draw(Paragraph::new(vec![bars, speed]), area);
}

fn status(state: &State, player: &Player) -> Vec<Span<'static>> {
    let (frame, at) = (&state.session.frame, player.actor.body.at);
    let mut words = vec![Span::styled(format!("at {:.1}, {:.1} · ", at.x, at.y), NOTE)];
    words.push(match (player.actor.alive(), frame.world.progress.completed) {
        (false, _) => Span::styled("dead: w respawns", BAD),
        (true, Some(_)) => Span::styled("level complete", GOOD),
        (true, None) => <&str>::from(player.actor.animation.now.stance).into(),
    });
    if player.dash != Dash::Ready {
        words.push(format!(" · dash {} {}", <&str>::from(player.dash), player.dash.timer().left).into());
    }
    if player.charge != Charge::Ready {
        words.push(format!(" · charge {} {}", <&str>::from(player.charge), player.charge.timer().left).into());
    }
    words.extend(player.holds_bolt.then(|| " · holds a bolt".into()));
    let buttons = state.session.held() | frame.script.buttons_after(frame.world.tick);
    if buttons != Buttons::NONE {
        words.extend([Span::styled(" · holding ", NOTE), Span::styled(buttons.to_string(), KEY)]);
    }
    words
}
