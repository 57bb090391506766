//! The lesson, the daily challenge and the campaign.

use parlor_lessons::{Campaign, Daily, Lesson, Mark, Stage, Text, options};
use parlor_search::Level;

use crate::settings::{MOST_PRESTIGE_DICE, PRESTIGE};

/// The daily challenge goes round these maps, each under its own era.
const DAILY_MAPS: [&str; 7] = ["ancient", "medieval", "discovery", "ww2", "coldwar", "modern", "acw"];

pub fn lesson() -> Lesson {
    Lesson::read(include_str!("../lesson.toml"))
}

pub fn daily() -> Daily {
    Daily {
        bots: 3,
        level: Level::Hard,
        nodes: 20_000,
        options: |day| options([("map", DAILY_MAPS[day.rem_euclid(DAILY_MAPS.len() as i64) as usize].into())]),
        goal: Text::new(
            "Another era each day. Conquer the whole map in as few rounds as you can.",
            "每天换一个时代。用尽量少的轮数征服整张地图。",
        ),
        measures: vec![Text::new("Rounds", "轮数"), Text::new("Territories", "领土")],
        mark: |outcome, view| {
            let (rounds, territories) = (Mark::count(view, "round"), outcome.scores[0]);
            Mark { figures: vec![rounds, territories], order: [-rounds, territories] }
        },
    }
}

pub fn campaign() -> Campaign {
    let stage = |map: &str, bots, level, [name, period, story]: [(&str, &str); 3]| Stage {
        name: Text::new(name.0, name.1),
        period: Text::new(period.0, period.1),
        story: Text::new(story.0, story.1),
        bots,
        level,
        options: options([("map", map.into()), ("factions", true.into())]),
    };
    Campaign {
        stages: vec![
            stage(
                "ancient",
                3,
                Level::Easy,
                [
                    ("Ancient World", "古代世界"),
                    ("200 AD", "公元200年"),
                    (
                        "Legions march from Britain to Korea. Every attacker rerolls their lowest die, so fortune favours the bold.",
                        "军团从不列颠一路开到朝鲜。进攻方总能重掷最小的骰子，命运眷顾勇者。",
                    ),
                ],
            ),
            stage(
                "medieval",
                3,
                Level::Normal,
                [
                    ("Medieval World", "中世纪世界"),
                    ("1200", "1200年"),
                    (
                        "Crowns and khans share one great continent. No rule favours anyone: hold the narrow borders.",
                        "国王与可汗共处一片大陆。没有哪条规则偏袒谁，守住狭窄的边境吧。",
                    ),
                ],
            ),
            stage(
                "discovery",
                3,
                Level::Normal,
                [
                    ("Age of Discovery", "大航海时代"),
                    ("1600", "1600年"),
                    (
                        "The oceans open. An attack by sea has only two dice, so a foothold overseas is hard to win and easy to keep.",
                        "大洋已经敞开。跨海进攻只有两颗骰子，海外据点难攻而易守。",
                    ),
                ],
            ),
            stage(
                "ww2",
                3,
                Level::Hard,
                [
                    ("World War II", "第二次世界大战"),
                    ("1939–45", "1939–45年"),
                    (
                        "War on every front at once. Two fortify moves a turn carry your armies to where they are needed.",
                        "各条战线同时开战。每回合可调防两次，把军队送到最需要的地方。",
                    ),
                ],
            ),
            stage(
                "coldwar",
                4,
                Level::Hard,
                [
                    ("Cold War", "冷战"),
                    ("1947–91", "1947–91年"),
                    (
                        "Five powers, and not every land falls to the dice: influence takes a weak neighbour without a shot.",
                        "五强并立，夺地不全靠骰子：施加影响力，就能不发一枪拿下弱小的邻邦。",
                    ),
                ],
            ),
            stage(
                "modern",
                4,
                Level::Expert,
                [
                    ("The Modern Day", "当代世界"),
                    ("Today", "今日"),
                    (
                        "Everything borders on everything, and your rivals are the best there are. Take the world one last time.",
                        "处处都是边境，对手个个顶尖。最后一次征服世界吧。",
                    ),
                ],
            ),
        ],
        boon: Text::new(
            "Each point of prestige, up to three, gives you one more attack die in your first three turns.",
            "每点声望让你在前三个回合多掷一颗进攻骰子，最多三颗。",
        ),
        favour: |prestige, options| {
            if prestige > 0 {
                options.insert(PRESTIGE.into(), vec![prestige.min(MOST_PRESTIGE_DICE)].into());
            }
        },
    }
}
