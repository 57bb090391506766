//! The lesson and the daily challenge.

use parlor_lessons::{Daily, Lesson, Mark, Text, options};
use parlor_search::Level;

pub fn lesson() -> Lesson {
    Lesson::read(include_str!("../lesson.toml"))
}

pub fn daily() -> Daily {
    Daily {
        bots: 3,
        level: Level::Hard,
        nodes: 300,
        options: |_| options([("hands", 4.into())]),
        goal: Text::new(
            "Four hands, one for each way of passing. Win with as few points as you can.",
            "共四局，每种传牌方式各一局。以尽量少的分数获胜。",
        ),
        measures: vec![Text::new("Points", "分数"), Text::new("Lead", "领先")],
        mark: Mark::lowest_score,
    }
}
