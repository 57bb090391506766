//! Moves, log lines, options and records, of every game.

use parlor_rules::{Action, JsonOptions, Line, Match, OptionKind, Record, Rules, SeededLuck, Viewer};
use rand::RngExt;
use serde_json::{Value, json};

use super::mutation::Mutator;
use super::{on, properties};

properties!(
    a_move_is_refused_and_changes_nothing_or_is_played,
    a_damaged_log_or_record_is_refused_or_replays,
    damaged_options_are_refused_or_give_a_game_that_can_be_played
);

/// A game with random options and seats, that has begun.
fn begin(rules: &dyn Rules, mutator: &mut Mutator, luck: &SeededLuck) -> Box<dyn Match> {
    loop {
        let info = rules.info();
        let mut options = JsonOptions::new();
        for spec in rules.options() {
            let value = match &spec.kind {
                OptionKind::Toggle => json!(mutator.0.random_bool(0.7)),
                OptionKind::Number { min, max } => json!(mutator.pick(&[json!(min), json!(max), spec.default])),
                OptionKind::Choice(values) => json!(mutator.pick(values)),
                OptionKind::Choices(values) => json!([mutator.pick(values)]),
                OptionKind::Free => Value::Null,
            };
            options.insert(spec.key.into(), value);
        }
        let seats = mutator.0.random_range(info.seats.min..=info.seats.max);
        if let Ok(mut game) = rules.set_up(info.version, seats.into(), &options) {
            game.advance(Action::Begin, luck, &[]).unwrap();
            return game;
        }
    }
}

/// Makes a random legal move, and gives it. `None` once the game is over.
fn play_one(game: &mut dyn Match, mutator: &mut Mutator, luck: &SeededLuck) -> Option<String> {
    let seat = game.next().seats().first()?;
    let mv = [mutator.pick(&game.moves(seat)).clone()];
    game.advance(Action::Moves(seat, &mv), luck, &[Viewer::Seat(seat)]).unwrap();
    mv.into_iter().next()
}

async fn a_move_is_refused_and_changes_nothing_or_is_played(seed: u64) {
    let (mut mutator, luck) = (Mutator::new(seed), SeededLuck(seed));
    for title in parlor::games::catalog().iter() {
        let (mut game, mut earlier) = (begin(title.rules(), &mut mutator, &luck), vec![String::new()]);
        let mut refused = 0;
        for _ in 0..600 {
            let Some(seat) = game.next().seats().first() else {
                game = begin(title.rules(), &mut mutator, &luck);
                continue;
            };
            let (legal, before) = (game.moves(seat), game.view(Viewer::Seat(seat)));
            let mut played = false;
            for _ in 0..30 {
                let (one, other) = (mutator.pick(&legal), mutator.pick(&earlier));
                let text = [if mutator.0.random() { mutator.text(one, other) } else { mutator.text(other, one) }];
                played = on(format!("{}: {}", title.id(), text[0]), || {
                    if let Ok(spelt) = game.spell(&text[0]) {
                        assert_eq!(game.spell(&spelt), Ok(spelt), "the log could not be read back");
                    }
                    let previewed = game.preview(seat, &text[0]).is_ok();
                    let outcome = game.advance(Action::Moves(seat, &text), &luck, &[]);
                    assert_eq!(previewed, outcome.is_ok());
                    outcome.inspect_err(|refusal| assert!((1..300).contains(&refusal.message.len()))).is_ok()
                });
                if played {
                    break;
                }
                refused += 1;
            }
            if !played {
                assert_eq!(game.view(Viewer::Seat(seat)), before);
            }
            earlier.extend(play_one(&mut *game, &mut mutator, &luck));
        }
        assert!(refused > 500, "{}: only {refused}", title.id());
        let again = title.rules().open(&game.record()).unwrap();
        assert_eq!(again.view(Viewer::Spectator), game.view(Viewer::Spectator));
    }
}

/// Does with a game all that the site does with an uploaded one.
fn look_through(mut game: Box<dyn Match>, mutator: &mut Mutator, luck: &SeededLuck) {
    let mut retelling = game.retell();
    while retelling.step() {}
    assert_eq!(retelling.position().view(Viewer::Spectator), game.view(Viewer::Spectator));
    game.record();
    game.advance(Action::Begin, luck, &[]).unwrap();
    for _ in 0..8 {
        play_one(&mut *game, mutator, luck);
    }
}

async fn a_damaged_log_or_record_is_refused_or_replays(seed: u64) {
    let (mut mutator, luck) = (Mutator::new(seed), SeededLuck(seed));
    for (rules, length) in
        parlor::games::catalog().iter().flat_map(|title| [0, 5, 90].map(|length| (title.rules(), length)))
    {
        let mut game = begin(rules, &mut mutator, &luck);
        for _ in 0..length {
            play_one(&mut *game, &mut mutator, &luck);
        }
        let (record, log) = (json!(game.record()), Vec::from_iter(game.lines().iter().map(Line::to_string)));
        for _ in 0..300 {
            let file = mutator.file(&record);
            on(&file, || {
                let record = serde_json::from_slice::<Record>(&file).ok();
                if let Some(opened) = record.and_then(|record| rules.open(&record).ok()) {
                    look_through(opened, &mut mutator, &luck);
                }
            });
        }
        for _ in 0..if log.is_empty() { 0 } else { 120 } {
            let (mut log, at) = (log.clone(), mutator.0.random_range(0..log.len()));
            let other = mutator.pick(&log).clone();
            log[at] = mutator.text(&log[at], &other);
            on(format!("{} with {:?}:\n{}", rules.info().id, game.options(), log[..=at].join("\n")), || {
                let mut replayed = rules.set_up(rules.info().version, game.seats().into(), game.options()).unwrap();
                if log.iter().all(|line| line.parse().is_ok_and(|line| replayed.replay(&line).is_ok())) {
                    look_through(replayed, &mut mutator, &luck);
                }
            });
        }
    }
}

/// The options that a game checks for itself, as no form offers them.
async fn damaged_options_are_refused_or_give_a_game_that_can_be_played(seed: u64) {
    let (mut mutator, luck, catalog) = (Mutator::new(seed), SeededLuck(seed), parlor::games::catalog());
    let puzzles = include_str!("../../../games/snell/puzzles.txt").lines();
    let positions = puzzles.filter_map(|line| Some(json!({"position": line.splitn(5, ' ').nth(4)?})));
    let handicaps = json!({"map": "acw", "factions": true, "picks": [null, "western_volunteers"], "prestige": [3, 0]});
    let samples = positions.map(|options| ("snell", options)).chain([("eras", handicaps.clone()), ("eras", handicaps)]);
    for (game, sample) in samples {
        let rules = catalog.get(game).unwrap().rules();
        let set_up = |options: &Value| rules.set_up(rules.info().version, 2, options.as_object()?).ok();
        assert!(set_up(&sample).is_some(), "{sample}");
        for _ in 0..60 {
            let mut options = sample.clone();
            mutator.json(&mut options);
            on(options.to_string(), || set_up(&options).map(|game| look_through(game, &mut mutator, &luck)));
        }
    }
}
