//! Points and tie-breaks.

use std::cmp::Reverse;

use super::{Event, Format, Side};

/// A side's figures. Points are counted in halves, and so their products in quarters.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Score {
    pub side: Side,
    /// Shared by those whom no tie-break parts.
    pub place: usize,
    pub points: u32,
    pub wins: u32,
    /// Against those with the same points.
    pub direct: u32,
    /// The points of every opponent.
    pub buchholz: u32,
    /// The points of every opponent beaten, and half those of each drawn with.
    pub sonneborn_berger: u32,
    /// By round; nothing where it sat out or is still playing.
    pub rounds: Vec<Option<u32>>,
}

/// One side against one opponent in one game.
struct Encounter {
    side: Side,
    /// None for a bot or a bye, which count as an opponent with the side's own points.
    opponent: Option<Side>,
    result: u32,
}

impl Event {
    /// The best first.
    pub fn standings(&self) -> Vec<Score> {
        let merit = |score: &Score| {
            let first = match self.settings.format {
                Format::RoundRobin => score.direct,
                Format::Swiss => score.buchholz,
            };
            (score.points, first, score.sonneborn_berger, score.wins)
        };
        let mut scores = self.scores();
        let merits: Vec<_> = scores.iter().map(merit).collect();
        for score in &mut scores {
            score.place = 1 + merits.iter().filter(|&&other| other > merits[score.side]).count();
        }
        scores.sort_by_key(|score| Reverse(merit(score)));
        scores
    }

    /// By side.
    pub(super) fn scores(&self) -> Vec<Score> {
        let blank = |side| Score { side, rounds: vec![None; self.rounds.len()], ..Score::default() };
        let mut scores: Vec<_> = (0..self.side_count()).map(blank).collect();
        let encounters = self.tally(&mut scores);
        scores.iter_mut().for_each(|score| score.points = score.rounds.iter().flatten().sum());
        for Encounter { side, opponent, result } in encounters {
            let theirs = scores[opponent.unwrap_or(side)].points;
            let score = &mut scores[side];
            score.buchholz += theirs;
            score.sonneborn_berger += result * theirs;
            if opponent.is_some() && theirs == score.points {
                score.direct += result;
            }
        }
        scores
    }

    /// Fills in each round's points and the wins.
    fn tally(&self, scores: &mut [Score]) -> Vec<Encounter> {
        let (camps, per_camp) = (&self.settings.camps, self.settings.sides_per_camp());
        let (opposing, mut encounters) = (camps.len() - 1, Vec::new());
        for (number, round) in self.rounds.iter().enumerate() {
            for &side in &round.byes {
                let result = self.settings.bye_result();
                scores[side].rounds[number] = Some(result * opposing as u32);
                encounters.extend((0..opposing * per_camp).map(|_| Encounter { side, opponent: None, result }));
            }
            for board in &round.boards {
                let Some(points) = &board.points else { continue };
                let best = |seats: &[usize]| seats.iter().map(|&seat| points[seat]).max().unwrap_or(0);
                for (camp, side) in
                    camps.iter().flat_map(|camp| self.sides_at(board, camp).into_iter().map(move |side| (camp, side)))
                {
                    let seats: Vec<_> =
                        camp.iter().copied().filter(|&seat| self.sides_at(board, &[seat]) == [side]).collect();
                    let (own, others) = (best(&seats), || camps.iter().filter(|&other| other != camp));
                    scores[side].rounds[number] = Some(own);
                    scores[side].wins +=
                        u32::from(own == best(&camps.concat()) && others().any(|other| best(other) < own));
                    for other in others() {
                        let result = u32::from(own > 0 && own >= best(other)) + u32::from(own > best(other));
                        let sides = self.sides_at(board, other);
                        let opponents = (0..per_camp).map(|index| sides.get(index).copied());
                        encounters.extend(opponents.map(|opponent| Encounter { side, opponent, result }));
                    }
                }
            }
        }
        encounters
    }
}
