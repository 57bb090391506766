use parlor_rules::JsonOptions;
use parlor_search::Level;
use parlor_tables::wire::TimeControl;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::grouping::{Meetings, pairs};
use super::*;

fn settings(format: Format, seats: usize, length: usize) -> Settings {
    Settings {
        name: "Cup".into(),
        game: "game".into(),
        clock: TimeControl::Turn { turn_seconds: 60 },
        options: JsonOptions::new(),
        camps: (0..seats).map(|seat| vec![seat]).collect(),
        bots: None,
        fixed_teams: false,
        listed: true,
        break_seconds: 0,
        format,
        length,
    }
}

fn in_teams(format: Format, length: usize, fixed_teams: bool) -> Settings {
    Settings { camps: vec![vec![0, 2], vec![1, 3]], fixed_teams, ..settings(format, 4, length) }
}

fn user(number: usize) -> UserId {
    number.to_string().into()
}

fn started(settings: Settings, people: usize) -> Event {
    let mut event = Event::new(settings, user(0), Some(0));
    (0..people).for_each(|number| event.enter(&user(number), None).unwrap());
    event.advance(0, &mut StdRng::seed_from_u64(people as u64));
    event
}

fn stayed(rank: u8) -> Finish {
    Finish { rank, left: false, unseen: false }
}

/// Plays every game. A camp plays as its earliest entrant does, and a bot as a late one.
fn played(mut event: Event, beats: impl Fn(usize, usize) -> bool) -> Event {
    while event.stage == Stage::Running {
        for (number, board) in event.open_boards().map(|(number, board)| (number, board.clone())).collect::<Vec<_>>() {
            let camps = event.settings.camps.clone();
            let leader = |camp: &Vec<usize>| camp.iter().filter_map(|&seat| board.seats[seat]).min().unwrap_or(99);
            let finish = |seat| {
                let own = leader(camps.iter().find(|camp| camp.contains(&seat)).unwrap());
                stayed(1 + camps.iter().filter(|other| beats(leader(other), own)).count() as u8)
            };
            event.score(number, &(0..board.seats.len()).map(finish).collect::<Vec<_>>());
        }
        event.advance(0, &mut StdRng::seed_from_u64(0));
    }
    assert_eq!(event.stage, Stage::Over);
    for round in &event.rounds {
        let seated = round.boards.iter().flat_map(|board| board.seats.iter().flatten().copied());
        let mut all: Vec<_> = seated.chain(round.byes.iter().flat_map(|&side| event.players_of(side))).collect();
        all.sort_unstable();
        assert_eq!(all, Vec::from_iter(0..event.entrants.len()), "everyone has one place in a round");
    }
    event
}

/// How often each two entrants were together in these seats.
fn meetings(event: &Event, groups: &[Vec<usize>]) -> Vec<u64> {
    let mut met = Meetings::among(event.entrants.len());
    for board in event.rounds.iter().flat_map(|round| &round.boards) {
        groups
            .iter()
            .for_each(|seats| met.note(&seats.iter().filter_map(|&seat| board.seats[seat]).collect::<Vec<_>>()));
    }
    pairs(&Vec::from_iter(0..event.entrants.len())).map(|(a, b)| met.of(a, b)).collect()
}

/// Each entrant's figures, in the order of entry.
fn by_entrant<T>(event: &Event, of: impl Fn(&Score) -> T) -> Vec<T> {
    let standings = event.standings();
    event
        .entrants
        .iter()
        .map(|entrant| of(standings.iter().find(|score| score.side == entrant.side).unwrap()))
        .collect()
}

#[test]
fn in_a_round_robin_of_duels_all_meet_once_a_cycle_and_an_odd_field_has_one_bye_each() {
    for (people, cycles) in (2..=9).flat_map(|people| [(people, 1), (people, 2)]) {
        let event = played(started(settings(Format::RoundRobin, 2, cycles), people), |a, b| a < b);
        assert!(meetings(&event, &[vec![0, 1]]).iter().all(|&times| times == cycles as u64));
        let wins_and_byes = |entrant| (2 * cycles * (people - 1 - entrant + people % 2)) as u32;
        assert_eq!(by_entrant(&event, |score| score.points), Vec::from_iter((0..people).map(wins_and_byes)));
        let boards = || event.rounds.iter().flat_map(|round| &round.boards);
        for entrant in 0..people {
            let [first, second] =
                [0, 1].map(|seat| boards().filter(|board| board.seats[seat] == Some(entrant)).count());
            assert!(first.abs_diff(second) <= 2, "{first} and {second} of {people}");
        }
    }
}

#[test]
fn in_a_round_robin_at_larger_tables_all_meet_and_nobody_plays_bots_alone() {
    for (seats, people) in (3..=8).flat_map(|seats| [2, 5, 9, 16].map(|people| (seats, people))) {
        let event = played(started(settings(Format::RoundRobin, seats, 1), people), |a, b| a < b);
        assert!(!meetings(&event, &[Vec::from_iter(0..seats)]).contains(&0));
        assert!(event.rounds.len() <= 2 * (people - 1).div_ceil(seats - 1) + 1, "{seats} seats, {people} people");
        assert!(
            event.rounds.iter().flat_map(|round| &round.boards).all(|board| board.seats.iter().flatten().count() > 1)
        );
    }
}

#[test]
fn changing_partners_each_play_with_every_other_once() {
    for people in [4, 5, 6, 8, 11] {
        let event = played(started(in_teams(Format::RoundRobin, 1, false), people), |a, b| a < b);
        assert!(meetings(&event, &event.settings.camps).iter().all(|&times| times == 1));
    }
    let event = played(started(in_teams(Format::Swiss, 3, false), 4), |a, b| a < b);
    assert_eq!(meetings(&event, &event.settings.camps), [1; 6]);
}

#[test]
fn fixed_partners_stay_together_and_singles_are_teamed_in_order() {
    let mut event = Event::new(in_teams(Format::RoundRobin, 1, true), user(0), Some(0));
    for (number, partner) in [(0, None), (1, None), (2, Some(0)), (3, None), (4, None)] {
        event.enter(&user(number), partner.map(user).as_ref()).unwrap();
    }
    assert_eq!(event.enter(&user(5), Some(&user(0))).unwrap_err().problem.code, "team_full");
    event.advance(0, &mut StdRng::seed_from_u64(0));
    let event = played(event, |a, b| a < b);
    assert_eq!(meetings(&event, &event.settings.camps), [0, 2, 0, 0, 0, 2, 0, 0, 0, 0]);
    assert_eq!(by_entrant(&event, |score| score.place), [1, 2, 1, 2, 3]);
}

#[test]
fn a_swiss_has_no_rematch_and_no_second_bye_and_finds_the_best() {
    for people in [9, 12, 16, 31, 64] {
        let rounds = usize::ilog2(people - 1) as usize + 1;
        let event = played(started(settings(Format::Swiss, 2, rounds), people), |a, b| a < b);
        assert!(meetings(&event, &[vec![0, 1]]).iter().all(|&times| times <= 1));
        let byes: Vec<_> = event.rounds.iter().flat_map(|round| round.byes.clone()).collect();
        assert!(byes.len() == rounds * (people % 2) && pairs(&byes).all(|(a, b)| a != b));
        let places = by_entrant(&event, |score| score.place);
        assert!(places[0] == 1 && !places[1..].contains(&1));
    }
}

#[test]
fn a_swiss_seats_any_field_at_any_table_with_bots_or_byes() {
    for (seats, people) in (2..=8).flat_map(|seats| [2, 3, 7, 13].map(|people| (seats, people))) {
        for bots in [None, Some(Level::Easy)] {
            let event = played(started(Settings { bots, ..settings(Format::Swiss, seats, 4) }, people), |a, b| a < b);
            let byes = if bots.is_none() && people > seats { people % seats } else { 0 };
            assert!(event.rounds.len() == 4 && event.rounds.iter().all(|round| round.byes.len() == byes));
        }
    }
}

#[test]
fn a_tie_in_a_round_robin_goes_to_the_winner_of_the_game_between_them() {
    let results = [(0, 2), (0, 3), (1, 0), (1, 3), (2, 1), (3, 2)];
    let event = played(started(settings(Format::RoundRobin, 2, 1), 4), |a, b| results.contains(&(a, b)));
    let figures = by_entrant(&event, |score| (score.place, score.points, score.buchholz, score.sonneborn_berger));
    assert_eq!(figures, [(2, 4, 8, 8), (1, 4, 8, 12), (4, 2, 10, 8), (3, 2, 10, 4)]);
}

#[test]
fn those_whom_nothing_parts_share_a_place() {
    let event = played(started(settings(Format::RoundRobin, 2, 1), 3), |a, b| (a + 1) % 3 == b);
    assert_eq!(by_entrant(&event, |score| score.place), [1, 1, 1]);
}

#[test]
fn leavers_and_no_shows_score_nothing_and_a_walkover_scores_in_full() {
    let points = |settings: Settings, finishes: &[Finish]| {
        let mut event = started(settings, finishes.len());
        event.score(0, finishes);
        let absent = event.entrants.iter().filter(|entrant| entrant.out == Some(Out::Absent)).count();
        (event.rounds[0].boards[0].points.clone().unwrap(), absent)
    };
    let table = |seats| settings(Format::Swiss, seats, 1);
    let (left, unseen) = (Finish { left: true, ..stayed(1) }, |rank| Finish { unseen: true, ..stayed(rank) });
    let dismissed = Finish { unseen: true, ..left };
    assert_eq!(points(table(4), &[stayed(2), left, stayed(2), stayed(4)]), (vec![5, 0, 5, 2], 0));
    assert_eq!(points(table(2), &[left, dismissed]), (vec![2, 0], 1));
    assert_eq!(points(table(2), &[unseen(2), unseen(1)]), (vec![0, 0], 2));
    assert_eq!(points(table(2), &[stayed(2), unseen(1)]), (vec![0, 2], 0));
    assert_eq!(
        points(in_teams(Format::Swiss, 1, false), &[left, stayed(3), stayed(1), stayed(3)]),
        (vec![0, 0, 2, 0], 0)
    );
}
