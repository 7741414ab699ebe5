use crate::fixtures::{SMALL, painter};
use labrys_core::config::Config;
use labrys_core::history::Log;
use labrys_core::level::{CAMPAIGN, Landmark, Level};
use labrys_core::{Rect, World};
use labrys_picture::{Keys, Painter, Pixmap, Scene, View};

fn arena_with(painter: &mut Painter, name: Option<&str>) -> Pixmap {
    let landmarks = name.map(|name| Landmark { name: name.into(), area: Rect::new(1.0, 0.0, 24.0, 14.0) });
    let level = Level { landmarks: landmarks.into_iter().collect(), ..Level::arena(26.0) };
    let world = World::new(level.into(), Config::built_in().unwrap().into(), 1).unwrap();
    let (log, keys) = (Log::default(), Keys::default());
    painter.render(&View { scene: Some(Scene::new(&world, &log, &keys)), ..View::default() }, SMALL).unwrap()
}

#[test]
fn each_level_has_a_drawing_unlike_the_others() {
    let mut painter = painter();
    let mut seen = vec![arena_with(&mut painter, None)];
    for name in CAMPAIGN {
        let picture = arena_with(&mut painter, Some(name));
        for other in &seen {
            let differing = picture.pixels().iter().zip(other.pixels()).filter(|(one, other)| one != other).count();
            assert!(differing > picture.pixels().len() / 5, "{name}: {differing}");
        }
        seen.push(picture);
    }
}

#[test]
fn a_recorded_landmark_that_this_release_lacks_is_left_out() {
    let mut painter = painter();
    let bare = arena_with(&mut painter, None);
    for name in ["lighthouse", "../props"] {
        assert!(arena_with(&mut painter, Some(name)) == bare, "{name}");
    }
}
