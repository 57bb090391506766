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
        nodes: 3000,
        options: |_| options([("holes", 3.into())]),
        goal: Text::new(
            "Three holes at a table of four. Win with the lowest total that you can.",
            "四人同桌，共打三洞。以尽量低的总分获胜。",
        ),
        measures: vec![Text::new("Total", "总分"), Text::new("Lead", "领先")],
        mark: Mark::lowest_score,
    }
}
