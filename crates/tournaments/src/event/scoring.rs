//! What one game is worth: a point for each opposing camp finished ahead of, and a half for each level with.

use super::{Event, Out};

/// How one seat's game ended.
#[derive(Clone, Copy, Debug)]
pub struct Finish {
    /// The same for every seat of an abandoned game.
    pub rank: u8,
    /// Its person left, or had a stand-in at the end.
    pub left: bool,
    /// Its person never came to the table.
    pub unseen: bool,
}

impl Event {
    /// Scores a board of the latest round. A no-show sits out from then on, until they say that they are back.
    pub fn score(&mut self, number: usize, finishes: &[Finish]) {
        let Some(board) = self.rounds.last_mut().and_then(|round| round.boards.get_mut(number)) else { return };
        let nobody_came = finishes.iter().zip(&board.seats).all(|(finish, entrant)| finish.unseen || entrant.is_none());
        // Someone whose opponent resigned before they could come has done no wrong.
        let is_no_show = |&seat: &usize| {
            let Finish { rank, left, unseen } = finishes[seat];
            unseen && (left || rank > 1 || nobody_came)
        };
        let no_shows: Vec<_> = (0..finishes.len()).filter(is_no_show).collect();
        let camps = &self.settings.camps;
        let rank = |seat: &usize| Some(finishes[*seat]).filter(|finish| !finish.left && !no_shows.contains(seat));
        let points = |seat: usize| {
            let opponents = || camps.iter().filter(|camp| !camp.contains(&seat));
            let walkover = !no_shows.contains(&seat) && opponents().flatten().all(|other| no_shows.contains(other));
            let against = |camp: &Vec<usize>| match (rank(&seat), camp.iter().filter_map(rank).map(|it| it.rank).min())
            {
                _ if walkover => 2,
                (None, _) => 0,
                (Some(_), None) => 2,
                (Some(own), Some(theirs)) => u32::from(own.rank <= theirs) + u32::from(own.rank < theirs),
            };
            opponents().map(against).sum()
        };
        board.points = Some((0..finishes.len()).map(points).collect());
        for entrant in no_shows.iter().filter_map(|&seat| board.seats[seat]) {
            self.entrants[entrant].out.get_or_insert(Out::Absent);
        }
        board.no_shows = no_shows;
    }

    /// The seats to be made to leave a table at which these have not come in time. If that leaves one camp with nobody
    /// to play, it has a walkover, and leaves too.
    pub fn seats_to_dismiss(&self, unseen: &[usize]) -> Vec<usize> {
        let (present, absent): (Vec<_>, Vec<_>) =
            self.settings.camps.concat().into_iter().partition(|seat| !unseen.contains(seat));
        let is_walkover = self.settings.camps.iter().any(|camp| present.iter().all(|seat| camp.contains(seat)));
        if is_walkover { [absent, present].concat() } else { absent }
    }
}
