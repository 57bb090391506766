//! Earns a game's achievements by real play, and fails if any is left that nothing has earned.

use std::collections::BTreeSet;

use parlor_rules::testkit::KitRng;
use parlor_rules::{Entry, Game, Line, Next, Play, Seat, SeededLuck};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::book::Book;
use crate::tally::KINDS_LIMIT;
use crate::{COMMON, Deeds, Feats, HOLIDAYS, Honoured, Laurel, Opposition, Sitting, Stored, Tally, Verdict};

/// The fewest achievements that a game has of its own.
const FEWEST: usize = 15;

/// Chooses the move of a seat that is to move.
pub trait Policy<G: Game>: FnMut(&Play<G>, Seat, &mut KitRng) -> G::Move {}

impl<G: Game, F: FnMut(&Play<G>, Seat, &mut KitRng) -> G::Move> Policy<G> for F {}

pub fn at_random<G: Game>(play: &Play<G>, seat: Seat, rng: &mut KitRng) -> G::Move {
    play.moves(seat).choose(rng).expect("a seat that is to move has a move").clone()
}

/// The first legal move that begins with one of these texts, the earlier texts first.
pub fn preferred<G: Game>(play: &Play<G>, seat: Seat, beginnings: &[&str]) -> Option<G::Move> {
    let texts = play.game().move_texts(play.state(), seat);
    let text = beginnings.iter().find_map(|beginning| texts.iter().find(|text| text.starts_with(beginning)))?;
    play.game().read_move(text).ok()
}

/// Resolves the chance that is due as it is written, and plays until the next is due.
pub fn play_dealt<G: Game>(play: &mut Play<G>, chance: &str, mut policy: impl Policy<G>) {
    play.replay(&Line::Chance(chance.into())).unwrap_or_else(|refusal| panic!("{chance}: {refusal}"));
    move_on(play, &mut policy, &mut KitRng::seed_from_u64(0));
}

/// Plays a game to its end with seeded chance.
pub fn played_out<G: Game>(mut play: Play<G>, seed: u64, mut policy: impl Policy<G>) -> Play<G> {
    let mut rng = KitRng::seed_from_u64(seed);
    while play.next() != Next::Over {
        play.settle(&SeededLuck(seed));
        move_on(&mut play, &mut policy, &mut rng);
    }
    play
}

/// Plays until chance is due or the game is over.
pub fn move_on<G: Game>(play: &mut Play<G>, policy: &mut impl Policy<G>, rng: &mut KitRng) {
    while let Some(seat) = play.next().seats().first() {
        let mv = policy(play, seat, rng);
        play.push(Entry::Move(seat, mv)).expect("a policy makes legal moves");
    }
}

/// What a seat did, judged from the game's log as it is stored, and a sitting at noon against easy bots.
pub fn judged<G: Honoured>(play: &Play<G>, seat: usize) -> (Deeds, Sitting) {
    let lines: Vec<_> = play.log().iter().map(|entry| entry.line(play.game())).collect();
    let game = Stored { version: play.version(), seats: play.seats().into(), options: play.options(), lines: &lines };
    let sitting = plain_sitting(play, Seat::at(seat));
    (crate::judge::<G>(&game, &[(Seat::at(seat), sitting.verdict)]).expect("the game is over").remove(0), sitting)
}

fn plain_sitting<G: Game>(play: &Play<G>, seat: Seat) -> Sitting {
    Sitting {
        verdict: Verdict::of(&play.game().outcome(play.state()), seat),
        earns: true,
        left: false,
        opposition: Opposition::Easy,
        people: 1,
        partner_wins: 0,
        hour: 12,
        holiday: None,
        sound_off: false,
        occasion: None,
    }
}

/// Keeps track of which of a game's achievements have been earned.
pub struct Trial {
    feats: Feats,
    common: BTreeSet<String>,
    earned: BTreeSet<String>,
    /// Every game that was looked at, as one career.
    all: Tally,
}

impl Trial {
    pub fn of<G: Honoured>() -> Self {
        let common = Book::read(COMMON).achievements().into_iter().map(|achievement| achievement.id).collect();
        Self { feats: Feats::of::<G>(), common, earned: BTreeSet::new(), all: Tally::default() }
    }

    fn met(&self, career: &Tally) -> BTreeSet<String> {
        self.feats.met_by(career).into_iter().map(|achievement| achievement.id.clone()).collect()
    }

    /// Asserts that of the game's own achievements, a newcomer earns exactly these in this seat.
    #[track_caller]
    pub fn earns<G: Honoured>(&mut self, play: &Play<G>, seat: usize, ids: &str) {
        let ((deeds, sitting), mut career) = (judged(play, seat), Tally::default());
        sitting.enter(&deeds, &mut career);
        let own: BTreeSet<_> = self.met(&career).difference(&self.common).cloned().collect();
        assert_eq!(own, ids.split_whitespace().map(String::from).collect());
        self.earned.extend(own);
        self.all.absorb(&career);
    }

    /// Asserts that an achievement comes with the last of these sittings, and no sooner.
    #[track_caller]
    pub fn earns_at_last(&mut self, id: &str, sittings: impl IntoIterator<Item = (Deeds, Sitting)>) {
        let achievement = self.feats.achievements.iter().find(|known| known.id == id).expect("there is such a one");
        let mut career = Tally::default();
        for (number, (deeds, sitting)) in sittings.into_iter().enumerate() {
            assert!(!achievement.is_met(&career), "{id} came after only {number} games");
            sitting.enter(&deeds, &mut career);
        }
        assert!(achievement.is_met(&career), "{id} did not come: {career:?}");
        self.earned.insert(id.into());
    }

    /// Asserts that the tiers of a series come with these numbers of a game like this one.
    #[track_caller]
    pub fn climbs<G: Honoured>(&mut self, series: &str, play: &Play<G>, seat: usize, games: [usize; 3]) {
        let sitting = judged(play, seat);
        for (tier, games) in (1..).zip(games) {
            self.earns_at_last(&format!("{series}_{tier}"), vec![sitting.clone(); games]);
        }
    }

    /// Asserts that the tiers of a series come with wins on so many different occasions of a kind, each won twice.
    #[track_caller]
    pub fn climbs_by_occasion(&mut self, series: &str, kind: &str, win: &(Deeds, Sitting), occasions: [usize; 3]) {
        for (tier, occasions) in (1..).zip(occasions) {
            assert!(occasions <= KINDS_LIMIT);
            let on =
                |number: usize| Sitting { occasion: Some((kind.into(), (number / 2).to_string())), ..win.1.clone() };
            self.earns_at_last(&format!("{series}_{tier}"), (0..2 * occasions - 1).map(|n| (win.0.clone(), on(n))));
        }
    }

    /// Plays seeded games until each of these has been earned in one, and also missed in one.
    #[track_caller]
    pub fn finds<G: Honoured>(&mut self, ids: &str, most: u64, mut game: impl FnMut(u64) -> Play<G>) {
        let wanted = || ids.split_whitespace().map(String::from).collect::<BTreeSet<_>>();
        let (mut unearned, mut unmissed) = (wanted(), wanted());
        for seed in 0..most {
            let play = game(seed);
            for seat in Seat::all(play.seats()) {
                let (sitting, mut career) = (plain_sitting(&play, seat), Tally::default());
                sitting.enter(&G::deeds(&play, seat, sitting.verdict), &mut career);
                let met = self.met(&career);
                unearned.retain(|id| !met.contains(id));
                unmissed.retain(|id| met.contains(id));
                self.all.absorb(&career);
            }
            if unearned.is_empty() && unmissed.is_empty() {
                println!("{} games earned {ids}", seed + 1);
                return self.earned.extend(wanted());
            }
        }
        panic!("in {most} games nobody earned {unearned:?}, and nobody missed {unmissed:?}");
    }

    /// Earns what all games have, from a game that `winner` won and `loser` lost. Then asserts that nothing is left.
    #[track_caller]
    pub fn finish<G: Honoured>(mut self, play: &Play<G>, winner: usize, loser: usize) {
        self.earn_the_common(judged(play, winner), judged(play, loser));
        let ids: BTreeSet<_> = self.feats.achievements.iter().map(|achievement| achievement.id.clone()).collect();
        assert_eq!(ids.len(), self.feats.achievements.len(), "two achievements share an id");
        assert!(ids.len() - self.common.len() >= FEWEST, "a game has at least {FEWEST} achievements of its own");
        let untested: Vec<_> = ids.difference(&self.earned).collect();
        assert!(untested.is_empty(), "no test earns {untested:?}");
        for statistic in &self.feats.statistics {
            assert!(statistic.value(&self.all).is_some(), "no game counts {}", statistic.count);
        }
    }

    fn earn_the_common(&mut self, win: (Deeds, Sitting), loss: (Deeds, Sitting)) {
        let changed = |game: &(Deeds, Sitting), change: &dyn Fn(&mut Sitting)| {
            let mut game = game.clone();
            change(&mut game.1);
            game
        };
        let (wins, losses) = (|n| vec![win.clone(); n], |n| vec![loss.clone(); n]);
        let (unearning, left) = (changed(&win, &|s| s.earns = false), changed(&loss, &|s| s.left = true));
        self.earns_at_last("first_game", [unearning.clone(), left.clone(), loss.clone()]);
        self.earns_at_last("first_win", [unearning, loss.clone(), win.clone()]);
        self.earns_at_last("streak", [wins(4), losses(1), wins(4), vec![left.clone()], wins(1)].concat());
        self.earns_at_last("win_rate_1", [wins(10), losses(10)].concat());
        self.earns_at_last("win_rate_2", [losses(14), wins(21)].concat());
        self.earns_at_last("win_rate_3", [wins(38), losses(12)].concat());

        let against = |game, level| changed(game, &|s| s.opposition = level);
        let levels = [Opposition::Easy, Opposition::Normal, Opposition::Hard, Opposition::Expert];
        for (tier, pair) in (1..).zip(levels.windows(2)) {
            let short = [against(&win, Opposition::People), against(&win, pair[0]), against(&loss, pair[1])];
            self.earns_at_last(&format!("bots_{tier}"), short.into_iter().chain([against(&win, pair[1])]));
        }
        let (expert, hard) = (Opposition::Expert, Opposition::Hard);
        self.earns_at_last("bowed_out", [against(&loss, expert), against(&left, hard), against(&left, expert)]);
        self.earns_at_last("company", [loss.clone(), changed(&loss, &|s| s.people = 2)]);
        self.earns_at_last("sound_off", [loss.clone(), changed(&loss, &|s| s.sound_off = true)]);

        let at = |hour| changed(&loss, &|s| s.hour = hour);
        self.earns_at_last("small_hours", [at(23), at(5), at(4)]);
        self.earns_at_last("dawn", [at(4), at(8), at(5)]);
        let on = |holiday| changed(&loss, &|s| s.holiday = Some(holiday));
        for (index, holiday) in HOLIDAYS.into_iter().enumerate() {
            self.earns_at_last(holiday, HOLIDAYS[..=index].iter().map(|&day| on(day)));
        }
        self.earns_at_last("holidays", [HOLIDAYS[0]].into_iter().chain(HOLIDAYS).map(on));

        let during = |game, kind: &str| changed(game, &|s| s.occasion = Some((kind.into(), "1".into())));
        let lesson = changed(&during(&loss, "tutorial"), &|s| s.earns = false);
        self.earns_at_last("tutorial", [loss.clone(), during(&left, "tutorial"), lesson]);
        for kind in ["ranked", "tournament"] {
            self.earns_at_last(kind, [win.clone(), during(&loss, kind), during(&win, kind)]);
        }
        self.climbs_by_occasion("daily", "daily", &win, [1, 7, 30]);

        // Who has won the most is the site's to say, and its tests have people win their way there.
        for (laurel, id) in [(Laurel::Month, "top_of_month"), (Laurel::AllTime, "top_of_all")] {
            let mut career = Tally::default();
            laurel.enter(&mut career);
            assert_eq!(self.met(&career), [id.to_owned()].into());
            self.earned.insert(id.into());
        }
    }
}
