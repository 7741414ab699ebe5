use super::Page;
use super::theme::{self, BAD, GOOD, KEY, NOTE, PLAIN, STRONG, WARNING};
use crate::control::mouse::Target;
use crate::model::state::State;
use labrys_core::world::{Dash, Player};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

pub const HEIGHT: u16 = 4;

pub fn draw(state: &State, page: &mut Page, area: Rect) {
    let world = &state.session.frame.world;
    let Some(player) = &world.player else {
        let area = page.panel("player", "", area);
        return page.explain("An edit removed the player.", area);
    };
    let (actor, config) = (&player.actor, world.config.player());
    let area = page.panel("player", &format!("at {:.1}, {:.1}", actor.body.at.x, actor.body.at.y), area);
    page.mark(area, Target::Actor(actor.name));
    let width = (area.width / 4).min(25);
    let label = |word| Span::styled(word, NOTE);
    let amount = |now: u32, most: u32| Span::styled(format!(" {:<8}", format!("{now}/{most}")), STRONG);

    let mut health = Line::from(label(" health "));
    health.extend(theme::health_bar(actor.health, config.health.get(), width));
    health.push_span(amount(actor.health, config.health.get()));
    health.extend(match (actor.alive(), world.progress.completed) {
        (false, _) => vec![Span::styled("dead: ", BAD), Span::styled("w", KEY), " respawns".into()],
        (true, Some(_)) => vec![Span::styled("level complete", GOOD)],
        (true, None) => {
            vec![format!("{:<10}", <&str>::from(actor.bearing.now.stance)).into(), label("dash "), dash(player)]
        }
    });

    let (gauge, most) = (player.sprint.gauge, config.sprint.max.get());
    let mut sprint = Line::from(label(" sprint "));
    sprint.extend(theme::bar(f64::from(gauge) / f64::from(most.max(1)), width, WARNING));
    let (word, style) = match (gauge, player.sprint.active) {
        (0, _) => ("empty", BAD),
        (_, true) => ("draining", WARNING),
        _ => ("", PLAIN),
    };
    let buttons =
        state.session.held() | state.session.frame.script.buttons_after(world.tick) | live_buttons(state, player);
    let held = if buttons.iter().count() == 0 { label("nothing") } else { Span::styled(buttons.to_string(), KEY) };
    sprint.extend([amount(gauge, most), Span::styled(format!("{word:<10}"), style), label("held "), held]);

    let mut speed = Line::from(label(" speed  "));
    speed.extend(theme::effects(&actor.effects));
    speed.extend(actor.effects.list().is_empty().then(|| label(" no effects")));
    page.draw(Paragraph::new(vec![health, sprint, speed]), area);
}

/// While the clock runs, the window's buttons are in the world before they are in the script.
fn live_buttons(state: &State, player: &Player) -> labrys_core::Buttons {
    if state.session.running() { player.held } else { labrys_core::Buttons::NONE }
}

fn dash(player: &Player) -> Span<'static> {
    match player.dash {
        Dash::Ready => Span::styled("ready", GOOD),
        dash => format!("{} {}", <&str>::from(dash), dash.timer().left).into(),
    }
}
