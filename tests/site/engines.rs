//! The bots of every game, through the command line and the catalog: secrecy, verdicts, models and training.

use std::fs;

use parlor::games::catalog;
use parlor_learning::{Learner, portably};
use parlor_rules::{Action, Match, Record, Seat, SeededLuck, Viewer};
use parlor_search::{Bot, Budget, Level, Title};
use serde_json::{Value, json};

use crate::command_line::{answers, lines};
use crate::support::run;

const EXPERT: Bot = Bot::Level(Level::Expert);

/// Each game with its seats, options that give it secrets, and enough nodes for a real search.
pub fn tables() -> [(&'static str, usize, Value, u64); 6] {
    [
        ("gems", 3, json!({}), 210),
        ("hearts", 4, json!({}), 150),
        ("euchre", 4, json!({}), 150),
        ("golf", 3, json!({}), 30),
        ("snell", 2, json!({}), 5000),
        ("eras", 6, json!({"fog": true, "victory": ["mission"]}), 500),
    ]
}

pub fn mover(game: &dyn Match) -> Seat {
    game.next().seats().first().expect("the game is not over")
}

/// A game played by a middling bot for so many moves, and then until the mover has a real choice.
pub fn after(title: &Title, seats: usize, options: &Value, moves: u64) -> Box<dyn Match> {
    let mut game = title.rules().set_up(title.rules().info().version, seats, options.as_object().unwrap()).unwrap();
    game.advance(Action::Begin, &SeededLuck(5), &[]).unwrap();
    for made in 0.. {
        let seat = mover(&*game);
        let legal = game.moves(seat);
        if made >= moves && legal.len() > 2 {
            break;
        }
        let blind = legal.into_iter().find(|mv| made < 3 && mv == "reserve deck2");
        let middling = || {
            title
                .suggest(
                    &*game.perspective(seat).unwrap(),
                    Bot::Level(Level::Normal),
                    Some(Budget::nodes(50_000)),
                    made,
                )
                .mv
        };
        let mv = blind.unwrap_or_else(middling);
        game.advance(Action::Moves(seat, &[mv]), &SeededLuck(5), &[]).unwrap();
    }
    game
}

/// The game's record with words of its deal exchanged wherever the mover could not tell, and how many were.
pub fn twin(title: &Title, game: &dyn Match) -> (Record, usize) {
    let knowledge = |of: &dyn Match| (of.view(Viewer::Seat(mover(game))), of.events(Viewer::Seat(mover(game)), 0));
    let (mut record, known, mut exchanges) = (game.record(), knowledge(game), 0);
    let text = record.deal.to_string().replace("\":", "\" :");
    let mut words: Vec<String> = text.split_inclusive(['"', ' ']).map(String::from).collect();
    let is_name = |word: &String| word.len() > 2 && word.starts_with(char::is_alphanumeric) && !word.contains(',');
    let names: Vec<usize> = (0..words.len()).filter(|&place| is_name(&words[place])).collect();
    for (&one, &other) in [1, 2, 15].into_iter().flat_map(|apart| names.iter().zip(names.iter().skip(apart))) {
        let mut changed = words.clone();
        let (ends, stems) = (
            [one, other].map(|at| &words[at][words[at].len() - 1..]),
            [other, one].map(|at| &words[at][..words[at].len() - 1]),
        );
        (changed[one], changed[other]) = ([stems[0], ends[0]].concat(), [stems[1], ends[1]].concat());
        let Ok(deal) = changed.concat().parse() else { continue };
        let tried = Record { deal, ..record.clone() };
        if tried != record && title.rules().open(&tried).is_ok_and(|twin| knowledge(&*twin) == known) {
            (record, words, exchanges) = (tried, changed, exchanges + 1);
        }
    }
    (record, exchanges)
}

#[test]
fn in_every_game_a_suggestion_depends_on_nothing_that_the_seat_cannot_know() {
    let catalog = catalog();
    for (id, seats, options, nodes) in tables() {
        let (title, mut questions) = (catalog.get(id).unwrap(), Vec::new());
        for moves in [0, 4, 11] {
            let game = after(title, seats, &options, moves);
            let (twin, exchanges) = twin(title, &*game);
            assert_eq!(exchanges > 0, id != "snell", "{id} after {moves} moves: {}", twin.deal);
            if ["hearts", "euchre", "eras"].contains(&id) {
                let views =
                    |game: &dyn Match| Viewer::all(seats as u8).map(|viewer| game.view(viewer)).collect::<Vec<_>>();
                assert_ne!(
                    views(&*game),
                    views(&*title.rules().open(&twin).unwrap()),
                    "{id}: no other seat's secrets differ"
                );
            }
            for record in [game.record(), twin] {
                let mut question = json!(record);
                question["seat"] = json!(mover(&*game));
                questions.push(question);
            }
        }
        for level in ["easy", "normal", "hard", "expert", "baseline"] {
            let nodes = if level == "baseline" { 20 } else { nodes }.to_string();
            let ask = |threads| {
                answers(
                    &["suggest", "--level", level, "--nodes", &nodes, "--seed", "7", "--threads", threads],
                    lines(&questions),
                )
            };
            let given = ask("1");
            assert!(given.iter().all(|answer| answer["move"].is_string()), "{id}: {given:?}");
            given.chunks(2).for_each(|twins| assert_eq!(twins[0], twins[1], "{level} at {id}"));
            if level == "expert" {
                assert!(given.iter().any(|answer| answer["candidates"].as_array().unwrap().len() > 1), "{id}");
                assert_eq!(ask("3"), given, "{id}");
            }
        }
    }
}

#[test]
fn in_every_game_any_legal_move_gets_a_verdict_and_some_are_found_wanting() {
    let catalog = catalog();
    for (id, seats, options, nodes) in tables() {
        let (title, mut worst) = (catalog.get(id).unwrap(), 0.0_f32);
        for moves in [0, 5, 12] {
            let game = after(title, seats, &options, moves);
            let (seat, legal) = (game.perspective(mover(&*game)).unwrap(), game.moves(mover(&*game)));
            for played in legal.iter().step_by(legal.len().div_ceil(4)) {
                let verdict = title.assess(&*seat, played, Budget::nodes(nodes), 1).unwrap();
                assert!(
                    game.spell(&verdict.best).is_ok()
                        && verdict.aim.as_ref().is_none_or(|aim| title.aims().contains(&&**aim))
                );
                let (low, high) = (verdict.played_chance, verdict.best_chance);
                assert!(0.0 <= low && low <= high && high <= 1.0, "{id}: {verdict:?}");
                assert_eq!(verdict.best == *played, low == high, "{id}: {verdict:?}");
                assert!(
                    moves > 0
                        || (0.3..2.2).contains(&(high * seats as f32 / title.rules().info().teams.len().max(1) as f32)),
                    "{id} opens with {high}"
                );
                worst = worst.max(high - low);
            }
        }
        assert!(worst > 0.005, "{id}: the worst move loses only {worst}");
    }
}

#[test]
fn every_aim_has_its_text() {
    for title in catalog().iter() {
        let file = format!("{}/web/src/games/{}/locales/en.json", env!("CARGO_MANIFEST_DIR"), title.id());
        let texts: Value = fs::read_to_string(file).unwrap().parse().unwrap();
        let (mut written, mut aims) =
            (Vec::from_iter(texts["aims"].as_object().unwrap().keys()), title.aims().to_vec());
        written.sort();
        aims.sort();
        assert_eq!(written, aims);
    }
}

#[test]
fn each_embedded_model_fits_its_rules_and_answers_alike_without_optional_instructions() {
    let catalog = catalog();
    for (id, seats, options, nodes) in tables().into_iter().take(3) {
        let title = catalog.get(id).unwrap();
        assert!(title.extra::<&Learner>().unwrap().embedded().is_some(), "train {id} again");
        let game = after(title, seats, &options, 9);
        let ask = || title.suggest(&*game.perspective(mover(&*game)).unwrap(), EXPERT, Some(Budget::nodes(nodes)), 3);
        assert_eq!(ask(), portably(ask));
    }
}

#[test]
fn a_bad_model_is_named_and_the_bots_search_with_hand_set_weights() {
    let (catalog, folder) = (catalog(), tempfile::tempdir().unwrap());
    let file_of = |id| catalog.get(id).unwrap().extra::<&Learner>().unwrap().file;
    let game = after(catalog.get("hearts").unwrap(), 4, &json!({}), 17);
    let mut question = json!(game.record());
    question["seat"] = json!(mover(&*game));
    let ask = |flags: &[&str]| {
        let output = run(
            &[&["suggest", "--level", "expert", "--nodes", "200", "--seed", "1"], flags].concat(),
            question.to_string(),
        );
        assert!(output.status.success());
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    let (embedded, weights) = (ask(&[]), ask(&["--no-nets"]));
    assert_ne!(embedded, weights);
    assert!(ask(&["--bot-deals", "9"]).0.contains(r#""visits":9,"#));
    let with_file = |bytes: &[u8]| {
        fs::write(folder.path().join("hearts.model"), bytes).unwrap();
        ask(&["--models", folder.path().to_str().unwrap()])
    };
    assert_eq!(with_file(file_of("hearts")), embedded);
    for (bytes, cause) in
        [(file_of("euchre"), "another game"), (&file_of("hearts")[..5000], "cut short"), (b"", "not a model")]
    {
        let (answer, warning) = with_file(bytes);
        assert!(answer == weights.0 && warning.contains("hearts.model") && warning.contains(cause), "{warning}");
    }
}

#[test]
fn training_repeats_from_its_seed_and_promotes_only_a_winner() {
    let folder = tempfile::tempdir().unwrap();
    let (models, catalog) = (folder.path().to_str().unwrap(), catalog());
    let train = |games: &str| {
        let output = run(&["train", "euchre", "--games", games, "--trial-games", "600", "--models", models], "");
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert!(train("100").contains("not promoted"));
    assert_eq!(fs::read_dir(models).unwrap().count(), 0);

    let learner = catalog.get("euchre").unwrap().extra::<&Learner>().unwrap();
    let nets = (learner.train)(&parlor_learning::Course { seed: 2, games: 1, progress: &|_| {} });
    fs::write(folder.path().join("euchre.model"), parlor_learning::Model { version: 4, nets }.write((learner.kind)()))
        .unwrap();
    let said = train("1500");
    assert!(said.contains("promoted to") && said.contains("as version 5"), "{said}");
    assert!(train("1500").contains("This is the present model, version 5, exactly."));
}
