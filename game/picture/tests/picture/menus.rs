use crate::fixtures::{SMALL, menus, options, painter};
use labrys_picture::{Hit, Layout, Menu, Painter, Picture, View};

fn paint(painter: &mut Painter, menu: &Menu) -> Picture {
    painter.paint(&View { menu: Some(menu), ..View::default() }, SMALL)
}

fn on_screen(picture: &Picture, item: usize) -> bool {
    picture.targets.iter().filter(|target| target.hit == Hit::Item(item)).any(|target| {
        let [left, top, width, height] = target.area;
        let inside = left >= 0.0 && top >= 0.0 && left + width <= 640.0 && top + height <= 360.0;
        inside && picture.hit([left + 2.0, top + height / 2.0]) == Some(Hit::Item(item))
    })
}

#[test]
fn every_item_can_be_seen_and_clicked_when_it_is_selected() {
    let mut painter = painter();
    for mut menu in menus() {
        let items = menu.rows.len() + if matches!(menu.layout, Layout::Levels(_) | Layout::Vase(_)) { 12 } else { 0 };
        for item in (0..items).chain((0..items).rev()) {
            menu.selected = item;
            let picture = paint(&mut painter, &menu);
            assert!(on_screen(&picture, item), "item {item} of {}", menu.heading);
            menu.scroll = picture.scroll;
        }
    }
}

#[test]
fn a_list_stays_still_while_the_selection_is_inside_it() {
    assert_eq!(paint(&mut painter(), &Menu { scroll: 10, selected: 14, ..options() }).scroll, 10);
}

#[test]
fn sliders_and_arrows_answer_the_mouse() {
    let picture = paint(&mut painter(), &options());
    let click = |wanted: fn(Hit) -> bool, share: f32| {
        let [left, top, width, _] = picture.targets.iter().find(|target| wanted(target.hit)).unwrap().area;
        picture.hit([left + width * share, top + 1.0])
    };
    assert_eq!(click(|hit| matches!(hit, Hit::Slider { .. }), 0.25), Some(Hit::Slider { item: 0, share: 0.25 }));
    assert_eq!(click(|hit| matches!(hit, Hit::Next(_)), 0.5), Some(Hit::Next(1)));
    assert_eq!(picture.hit([1.0, 1.0]), None);
}
