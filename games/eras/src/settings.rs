//! The options, and a game set up from them.

use std::sync::Arc;

use parlor_rules::{OptionSpec, PICKS, Refusal};

use crate::map::{Board, CUSTOM};
use crate::wire::{EraRule, Options, Settings};
use crate::{Eras, content};

/// The option `era` for the map's own era.
pub(crate) const AUTO: &str = "auto";

/// The round limit of a game that only bots play, unless it has its own.
pub(crate) const UNATTENDED_ROUNDS: u32 = 100;

/// The option that gives seats bonus attack dice, the most that it may give, and for how many rounds.
pub(crate) const PRESTIGE: &str = "prestige";
pub(crate) const MOST_PRESTIGE_DICE: u32 = 3;
pub(crate) const PRESTIGE_ROUNDS: u32 = 3;

pub(crate) fn specs() -> Vec<OptionSpec> {
    let maps: Vec<_> = content::maps().iter().map(|map| map.id).chain([CUSTOM]).collect();
    let eras: Vec<_> = [AUTO].into_iter().chain(content::eras().iter().map(|era| era.id.as_str())).collect();
    vec![
        OptionSpec::choice("map", &maps).common(),
        OptionSpec::choices("victory", &["domination", "threshold", "capital", "mission"]).common(),
        OptionSpec::toggle("factions", false).common(),
        OptionSpec::toggle("fog", false),
        OptionSpec::toggle("tech", false),
        OptionSpec::toggle("economy", false),
        OptionSpec::toggle("naval", false),
        OptionSpec::toggle("stability", false),
        OptionSpec::toggle("events", false),
        OptionSpec::number("event_interval", 1, 1, 10),
        OptionSpec::number("threshold", 65, 1, 99),
        OptionSpec::number("starting_units", 3, 1, 10),
        OptionSpec::number("round_limit", 0, 0, 1000),
        OptionSpec::choice("era", &eras),
        OptionSpec::free(PICKS),
        OptionSpec::free(PRESTIGE),
        OptionSpec::free("custom_map"),
    ]
}

/// The board, and the name of its asset.
fn board_of(options: &Options) -> Result<(Arc<Board>, String), Refusal> {
    match (content::map(&options.map), &options.custom_map) {
        (Some(built_in), None) => Ok((built_in.board().clone(), options.map.clone())),
        (None, Some(custom)) => {
            let board =
                custom.board().map_err(|fault| Refusal::bad_option("custom_map", format!("is wrong {fault}")))?;
            Ok((board.into(), custom.edition.clone()))
        }
        _ => Err(Refusal::bad_option("map", format!("is \"{CUSTOM}\" if and only if \"custom_map\" is given"))),
    }
}

pub(crate) fn set_up(seats: u8, options: Options) -> Result<Eras, Refusal> {
    if options.naval && !options.economy {
        let refusal = Refusal::bad_option("naval", "needs the option \"economy\", as fleets come from ports");
        return Err(Refusal { code: "naval_needs_economy", ..refusal });
    }
    let (board, map) = board_of(&options)?;
    let era = content::era(&options.era).unwrap_or_else(|| content::era_of(&board.era_theme));
    let dealt = board.on_moon.iter().filter(|&&on_moon| !(on_moon && era.rule == Some(EraRule::Orbit))).count();
    if dealt < seats.into() {
        let message = format!("this map has {dealt} territories to deal, too few for {seats} players");
        return Err(Refusal::new("map_too_small", message).with("max", dealt));
    }

    let wanted = options.picks.filter(|_| options.factions).unwrap_or_default();
    if wanted.len() > seats.into() {
        return Err(Refusal::bad_option(PICKS, format!("has {} entries for {seats} seats", wanted.len())));
    }
    let mut picks = vec![None; seats.into()];
    for (pick, id) in picks.iter_mut().zip(wanted) {
        let Some(id) = id else { continue };
        *pick = Some(era.faction(&id).ok_or_else(|| {
            let ids: Vec<_> = era.factions.iter().map(|faction| faction.id.as_str()).collect();
            Refusal::bad_option(PICKS, format!("names {}; the factions are {}", Refusal::quote(&id), ids.join(", ")))
        })?);
    }

    let prestige = options.prestige.unwrap_or_default();
    if prestige.len() > seats.into() || prestige.iter().any(|&dice| dice > MOST_PRESTIGE_DICE) {
        return Err(Refusal::bad_option(PRESTIGE, format!("gives each seat from 0 to {MOST_PRESTIGE_DICE} dice")));
    }

    let settings = Settings {
        map,
        era: &era.id,
        victory: options.victory,
        threshold: (board.size() * options.threshold as usize).div_ceil(100),
        fog: options.fog,
        factions: options.factions,
        tech: options.tech,
        economy: options.economy,
        naval: options.naval,
        stability: options.stability,
        events: options.events,
        event_interval: options.event_interval,
        round_limit: Some(options.round_limit).filter(|&limit| limit > 0),
    };
    Ok(Eras { seats, settings, starting_units: options.starting_units, picks, prestige, board, era })
}
