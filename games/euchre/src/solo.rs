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
        nodes: 250,
        options: |_| options([("hands", 8.into())]),
        goal: Text::new(
            "Eight hands at most, with a bot for a partner. Win by as many points as you can.",
            "与机器人搭档，最多打八局。以尽量大的分差获胜。",
        ),
        measures: vec![Text::new("Lead", "领先"), Text::new("Points", "分数")],
        mark: |outcome, _| {
            let order = [outcome.scores[0] - outcome.scores[1], outcome.scores[0]];
            Mark { figures: order.into(), order }
        },
    }
}
