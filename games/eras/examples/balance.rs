//! Measures how often each faction wins, as a multiple of its fair share.
//!
//! `cargo run -p parlor-eras --example balance -- GAMES [ERA…]` seats one `normal` bot for each faction of an era, and
//! plays so many games with factions alone and so many with every switch on. It fails if a faction wins under half or
//! over twice its share. The games are seeded, so a run can be repeated.

use std::env;
use std::process::ExitCode;

use parlor_eras::wire::Era;
use parlor_eras::{Eras, content};
use parlor_rules::{Entry, Game, JsonOptions, Play, SeededLuck, Viewer};
use parlor_search::{Bot, BotRng, Budget, Level, advise};
use rand::SeedableRng;

const FAIR: std::ops::RangeInclusive<f64> = 0.5..=2.0;
const SYSTEMS: [&str; 6] = ["fog", "tech", "economy", "naval", "stability", "events"];

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let games = arguments.first().and_then(|games| games.parse().ok()).filter(|&games| games > 0);
    let named: Option<Vec<&Era>> = arguments.iter().skip(1).map(|id| content::era(id)).collect();
    let (Some(games), Some(named)) = (games, named) else {
        eprintln!("usage: balance GAMES [ERA…], where an era is named as its file in games/eras/eras");
        return ExitCode::from(2);
    };
    let mut balanced = true;
    for era in if named.is_empty() { content::eras().iter().collect() } else { named } {
        let [alone, with_all] = [false, true].map(|systems| shares(era, systems, games));
        let cells = era.factions.iter().enumerate();
        let cells: Vec<_> =
            cells.map(|(at, faction)| format!("{} {:.2}/{:.2}", faction.id, alone[at], with_all[at])).collect();
        println!("| `{}` | {} |", era.id, cells.join(", "));
        balanced &= alone.iter().chain(&with_all).all(|share| FAIR.contains(share));
    }
    if balanced { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Each faction's wins over its fair share. The factions' seats are drawn by lot for each game.
fn shares(era: &Era, systems: bool, games: u64) -> Vec<f64> {
    let maps = &content::atlas().maps;
    let map = maps.iter().find(|map| map.era == era.id).unwrap_or(&maps[0]);
    let mut options: JsonOptions = SYSTEMS.iter().map(|&system| (system.into(), systems.into())).collect();
    options.extend([
        ("factions".into(), true.into()),
        ("map".into(), (*map.id).into()),
        ("era".into(), (*era.id).into()),
    ]);
    Eras::unattended(&mut options);

    let seats = era.factions.len();
    let mut shares = vec![0.0; seats];
    for seed in 0..games {
        let play = play(Play::new(Eras::INFO.version, seats, &options).expect("the options are sound"), seed);
        let (players, winners) = (play.view(Viewer::Spectator).players, play.game().outcome(play.state()).winners());
        for (share, faction) in shares.iter_mut().zip(&era.factions) {
            if winners.iter().any(|winner| players[winner.index()].faction == Some(&faction.id)) {
                *share += seats as f64 / winners.len() as f64 / games as f64;
            }
        }
    }
    shares
}

fn play(mut play: Play<Eras>, seed: u64) -> Play<Eras> {
    let mut rng = BotRng::seed_from_u64(seed);
    loop {
        play.settle(&SeededLuck(seed));
        let Some(seat) = play.next().seats().first() else { return play };
        let perspective = play.perspective(seat).expect("the seat is to move");
        let (advice, _) = advise(&perspective, Bot::Level(Level::Normal), Some(Budget::nodes(u64::MAX)), &mut rng);
        play.push(Entry::Move(seat, advice.mv)).expect("a bot's move is legal");
    }
}
