//! Mangled commands, configs and recordings must be obeyed or refused, and never panic.
//! `LABRYS_FUZZ_ROUNDS` makes it as long as wanted.

use crate::history::escape;
use crate::random::{Random, for_cases, size};
use crate::support::{play, saved};
use labrys_core::config::ConfigFiles;
use labrys_core::console::complete;

const FRAGMENTS: &str = "0 -0 -1 1e308 1e-320 0.001 99999 -99999 1000000 4294967296 nan inf null true {} [] [[ ]] ( ) , . .. \" ' \\ # = \
    ! - && player config m é İ \u{1b} \u{0} \u{a0} \u{feff} 𝔘 as {\"a\":";
const LINES: &str = r#"print size(enemies) + enemies[0].x * -abs(m.charge.ticksLeft) / 2 >= 1 || event("died", m)
set config.minotaur {"width": 1, "speed": 3, "flightDamping": 1, "boss": {"title": "B", "phases": [{"below": 0.5, "set": {"height": 3}}]}}
set config.minotaur.ranged {"range": 90, "cooldown": 0.1, "windup": 0, "projectile": "boulder", "projectileSpeed": 8, "shots": 2, "spread": 1}
set config.minotaur.charge {"duration": 4, "windupDuration": 0, "speedMultiplier": 2, "damageMultiplier": 2, "overshoot": 1, "knockback": 5}
set config.player {"speed": 6, "height": 1.7, "jump": {"speed": 11, "hold": 0.2}, "sprint": {"drainPerSecond": 20}, "axe": {"reach": 1}}
sweep config.minotaur.speed 1,2 m.x
bolt 30 1 skyOffset=8 speed=12 damage=0 freezeTicks=120
solid 20 0 3 2
hazard 28 0 3 2
tap jump 6
hold attack dash left sprint
rename main other
rfind m.x < 35
watch config["minotaur"].speed
why m
press jump 3 9
release left 101 120
shift left 110 -3
mark here
sum event(damaged, player, weapon == "rush").damage by attacker
count chargeEnd.reason == "wall"
diff main only m.x
undo
diff"#;

fn mangle(text: &str, random: &mut Random) -> String {
    let mut pieces: Vec<_> = text.split_inclusive([' ', ':', ',', '[', '\n']).map(String::from).collect();
    for _ in 0..random.below(3) {
        let (index, fragment) = (random.below(pieces.len()), random.pick(FRAGMENTS.split(' ')));
        let other = pieces[random.below(pieces.len())].clone();
        let piece = &mut pieces[index];
        match random.below(6) {
            0 => *piece = other,
            1 => *piece = piece.chars().take(random.below(4)).collect(),
            2 => piece.insert_str(0, fragment),
            _ => {
                *piece = format!(
                    "{fragment}{}",
                    &piece[piece.trim_end_matches([' ', ':', ',', '[', '\n', '}', ']']).len()..]
                )
            }
        }
    }
    pieces.concat()
}

fn rounds(share: u64, test: impl Fn(Random)) {
    for_cases(size("LABRYS_FUZZ_ROUNDS", 300) * share, 400, test);
}

#[test]
fn mangled_commands_are_obeyed_or_refused_and_what_is_obeyed_can_be_saved() {
    rounds(1, |mut random| {
        let (mut console, mut typed) = (escape(), String::new());
        console.run("goto 0");
        for round in 0..20 {
            let line =
                if random.below(2) == 0 { random.pick(LINES.lines()).into() } else { random.edit(console.0.world()) };
            let (line, before) = (mangle(&line, &mut random), console.hash());
            typed += &format!("{line}\n");
            assert!(line.is_char_boundary(complete(&line, console.0.world()).start));
            if let Err(failure) = console.0.run(&line, &mut drop) {
                assert!(console.hash() == before && !failure.to_string().contains(char::is_control), "{typed}");
            }
            console.run(if round > 5 { "step 3" } else { "" });
        }
        let mut opened = play("");
        assert_eq!(opened.attempt(&saved(&mut console)).map_err(|failure| failure.to_string()), Ok(vec![]), "{typed}");
        assert_eq!(opened.ask("goto 240\nhash"), console.ask("goto 240\nhash"), "{typed}");
    });
}

#[test]
fn mangled_recordings_open_or_are_refused_in_plain_text() {
    let (text, refused) = (saved(&mut escape()), std::cell::Cell::new(false));
    rounds(2, |mut random| {
        let mut lines: Vec<_> = text.lines().map(|line| format!("{line} ")).collect();
        let index = if random.below(2) == 0 { 2 + random.below(2) } else { random.below(lines.len()) };
        lines[index] = mangle(&lines[index], &mut random);
        if let Err(failure) = play("").attempt(&lines.join("\n")) {
            assert!(!failure.to_string().contains(char::is_control));
            refused.set(true);
        }
    });
    assert!(refused.get());
}

#[test]
fn mangled_configs_load_or_are_refused_with_their_file_and_line() {
    let folder = tempfile::tempdir().unwrap();
    let text = String::from_utf8(labrys_configs::read("NPCs.json").unwrap().into()).unwrap();
    rounds(2, |mut random| {
        std::fs::write(folder.path().join("NPCs.json"), mangle(&text, &mut random)).unwrap();
        if let Err(refusal) = ConfigFiles::new(Some(folder.path().into())).load() {
            assert!(
                refusal.line.is_some() && refusal.file.as_ref().is_some_and(|file| file.ends_with("NPCs.json")),
                "{refusal}"
            );
        }
    });
}
