//! The lesson and the daily challenge.

use parlor_lessons::{Daily, Lesson, Mark, Text, options};
use parlor_search::Level;

pub fn lesson() -> Lesson {
    Lesson::read(include_str!("../lesson.toml"))
}

pub fn daily() -> Daily {
    Daily {
        bots: 2,
        level: Level::Hard,
        nodes: 2000,
        options: |_| options([]),
        goal: Text::new(
            "A table of three. Win in as few rounds as you can; short of a win, points count.",
            "三人同桌。用尽量少的轮数获胜；未能获胜则比较分数。",
        ),
        measures: vec![Text::new("Rounds", "轮数"), Text::new("Points", "分数")],
        mark: |outcome, view| {
            let (rounds, points) = (Mark::count(view, "round"), outcome.scores[0]);
            let order = if outcome.ranks[0] == 1 { [-rounds, points] } else { [points, -rounds] };
            Mark { figures: vec![rounds, points], order }
        },
    }
}
