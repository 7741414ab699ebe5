//! Runs the simulation with no window: the hero sprints at a Minotaur, and everything that happens is printed.

use labrys_core::{Button, Buttons, Refusal, Vec2, World, config::Config, edit::Edit, level::Level};

fn main() -> Result<(), Refusal> {
    let mut world = World::new(Level::arena(40.0).into(), Config::built_in()?.into(), 1)?;
    world.apply(&Edit::Spawn { kind: "minotaur".into(), at: Vec2::new(20.0, 0.0), name: "m".into() })?;
    for tick in 0..300 {
        let running = Buttons::from(Button::Right) | Button::Sprint;
        world.step(if tick < 70 { running } else { Buttons::NONE });
        for event in &world.events {
            println!("{}", event.to_json());
        }
    }
    println!("{:#}", world.why("player".into())?);
    Ok(())
}
