//! The lesson and the daily challenge.

use parlor_lessons::{Daily, Lesson, Mark, Text, options};
use parlor_search::Level;

pub fn lesson() -> Lesson {
    Lesson::read(include_str!("../lesson.toml"))
}

pub fn daily() -> Daily {
    Daily {
        bots: 1,
        level: Level::Normal,
        nodes: 300_000,
        options: |_| options([]),
        goal: Text::new(
            "You are White. Win in as few moves as you can; short of a win, hold out as long as you can.",
            "你执白。用尽量少的步数获胜；未能获胜则坚持得越久越好。",
        ),
        measures: vec![Text::new("Moves", "步数")],
        mark: |outcome, view| {
            let moves = (Mark::count(view, "plies") + 1) / 2;
            let order = match outcome.ranks[..] {
                [1, 1] => [1, moves],
                [1, _] => [0, -moves],
                _ => [0, moves],
            };
            Mark { figures: vec![moves], order }
        },
    }
}
