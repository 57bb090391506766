//! Runs events: opens their tables, reads the endings back, and tells everyone.
//!
//! A round is stored with its tables, and a board is scored from its stored table, each under the event's lock. So any
//! node may look at any event at any time, and nothing is done twice.

use std::time::Duration;

use parlor_accounts::{AfterCommit, UserId};
use parlor_base::{ApiResult, Millis, Subject};
use parlor_community::Announcement;
use parlor_search::Level;
use parlor_tables::wire::{Action, Occasion, OccasionKind, Visibility};
use parlor_tables::{Arrangement, Attendee, Company, Sitter, Tables, Terms};
use sea_orm::{DatabaseTransaction, TransactionTrait};

use crate::event::{Board, Event, Finish, Out, Stage};
use crate::{TournamentPush, Tournaments, storage};

const LOOK_EVERY: Duration = Duration::from_secs(5);

impl Tournaments {
    /// Edits an event, does all that is then due, and stores it.
    pub(crate) async fn change(&self, id: &str, edit: impl FnOnce(&mut Event) -> ApiResult<()>) -> ApiResult<()> {
        let (transaction, mut after) = (self.0.store.writer().begin().await?, AfterCommit::default());
        let old = storage::lock(&transaction, id).await?;
        let mut event = old.clone();
        for (number, board) in old.open_boards() {
            if let Some(finishes) = finishes(board, self.table_of(board).await?.as_ref()) {
                event.score(number, &finishes);
            }
        }
        for user in storage::banned_members(&transaction, id).await? {
            event.withdraw(&user, Out::Withdrawn).ok();
        }
        edit(&mut event)?;
        event.advance(self.0.clock.now(), &mut rand::rng());
        if event == old {
            return Ok(());
        }
        if event.rounds.len() > old.rounds.len() {
            self.open_tables(&transaction, id, &mut event, &mut after).await?;
        }
        self.store(&transaction, id, &old, &event, &mut after).await?;
        after.commit(transaction).await
    }

    /// Stores a changed event, with the notifications that the change leads to.
    pub(crate) async fn store(
        &self,
        db: &DatabaseTransaction,
        id: &str,
        old: &Event,
        event: &Event,
        after: &mut AfterCommit,
    ) -> ApiResult<()> {
        storage::update(db, id, old, event).await?;
        for (index, entrant) in event.entrants.iter().enumerate() {
            let Some(user) = &entrant.user else { continue };
            let was_in = old.entrants.get(index).is_some_and(|old| old.out.is_none());
            let news = match event.stage {
                Stage::Over if !old.is_finished() => Announcement::Over { tournament: id },
                Stage::Cancelled if !old.is_finished() => Announcement::Cancelled { tournament: id },
                Stage::Running if was_in && entrant.out == Some(Out::Absent) => Announcement::Missed { tournament: id },
                _ => continue,
            };
            self.0.community.announce(db, user, news, &event.settings.game, after).await?;
        }
        let mut concerned: Vec<_> = old.members().into_iter().chain(event.members()).cloned().collect();
        concerned.sort();
        concerned.dedup();
        let (bus, push) = (self.0.bus.clone(), TournamentPush::Tournament { id: id.into() });
        after.then(async move { concerned.iter().for_each(|user| bus.publish(&Subject::user(user.as_str()), &push)) });
        Ok(())
    }

    async fn open_tables(
        &self,
        db: &DatabaseTransaction,
        id: &str,
        event: &mut Event,
        after: &mut AfterCommit,
    ) -> ApiResult<()> {
        let mut opened = Vec::new();
        for (number, board) in event.open_boards() {
            let settings = &event.settings;
            let people = || (0..board.seats.len()).map(|seat| event.person_at(board, seat));
            let bot = Sitter::Bot(settings.bots.unwrap_or(Level::Normal));
            let seats = people().map(|person| person.cloned().map_or(bot.clone(), Sitter::Person)).collect();
            let arrangement = Arrangement {
                options: settings.options.clone(),
                clock: Some(settings.clock),
                visibility: if settings.listed { Visibility::Public } else { Visibility::Private },
                terms: Terms { hints: false, takebacks: false, pauses: false, ..Terms::default() },
                ..Arrangement::new(
                    &settings.game,
                    seats,
                    Occasion { kind: OccasionKind::Tournament, reference: id.into() },
                )
            };
            let (arranged, tables) = (self.0.tables.arrange_in(db, arrangement).await?, self.0.tables.clone());
            let table = arranged.id.clone();
            after.then(async move { drop(tables.open_arranged(arranged).await) });
            for person in people().flatten() {
                let news = Announcement::GameBegun { table: &table };
                self.0.community.announce(db, person, news, &settings.game, after).await?;
            }
            opened.push((number, table));
        }
        if let Some(round) = event.rounds.last_mut() {
            opened.into_iter().for_each(|(number, table)| round.boards[number].table = table);
        }
        Ok(())
    }

    pub(crate) async fn keep_directing(self) {
        loop {
            let (now, mut next) = (self.0.clock.now(), self.0.clock.after(LOOK_EVERY));
            for (id, at) in storage::waking_by(self.0.store.reader(), next).await.unwrap_or_default() {
                if at > now {
                    next = next.min(at);
                } else if let Err(cause) = self.look_at(&id).await {
                    tracing::warn!(%cause, id, "a tournament could not go on");
                }
            }
            self.0.clock.sleep_until(next).await;
        }
    }

    /// Standings change as a game ends, rather than at the next look.
    pub(crate) async fn follow_endings(self) {
        let this = &self;
        let look = |occasion: Occasion| async move {
            if occasion.kind == OccasionKind::Tournament {
                this.look_at(&occasion.reference).await.ok();
            }
        };
        self.0.bus.follow(Tables::endings(), look).await;
    }

    /// Takes the event's lock only if there is something to store.
    pub(crate) async fn look_at(&self, id: &str) -> ApiResult<()> {
        let (event, now) = (storage::find(self.0.store.reader(), id).await?.event, self.0.clock.now());
        let mut has_news = event.is_due(now);
        for (_, board) in event.open_boards() {
            match self.table_of(board).await? {
                Some(table) if table.is_playing() => self.dismiss(&event, board, &table, now).await,
                _ => has_news = true,
            }
        }
        if has_news { self.change(id, |_| Ok(())).await } else { Ok(()) }
    }

    /// Makes the no-shows leave a table, and anyone whom the host has removed.
    async fn dismiss(&self, event: &Event, board: &Board, table: &Company, now: Millis) {
        let attendees = table.attendees();
        let is_late = self.forfeit_at(event).is_some_and(|at| at <= now);
        let unseen: Vec<_> = (0..attendees.len()).filter(|&seat| is_late && attendees[seat].expected).collect();
        let is_removed =
            |&seat: &usize| board.seats[seat].is_some_and(|at| event.entrants[at].out == Some(Out::Removed));
        let seats = event.seats_to_dismiss(&unseen).into_iter().chain((0..attendees.len()).filter(is_removed));
        let people: Vec<&UserId> = seats.filter_map(|seat| attendees[seat].user.as_ref()).collect();
        for user in people.into_iter().filter(|&user| table.seats(Some(user))) {
            self.0.tables.act(&board.table, user, Action::Leave).await.ok();
        }
    }

    /// When those who have not come to this round's games forfeit them.
    pub(crate) fn forfeit_at(&self, event: &Event) -> Option<Millis> {
        let began_at = event.rounds.last()?.began_at;
        // A slow game's patience is longer than any downtime, and must not begin again with each restart.
        let grace = event.settings.patience().min(crate::event::NO_SHOW);
        Some((began_at + event.settings.patience()).max(self.0.tables.playable_since(&event.settings.game) + grace))
    }

    /// None if the table went with the last of its players' accounts.
    async fn table_of(&self, board: &Board) -> ApiResult<Option<Company>> {
        match self.0.tables.company(&board.table).await {
            Err(error) if error.status.is_client_error() => Ok(None),
            other => other.map(Some),
        }
    }
}

/// None while the game goes on.
fn finishes(board: &Board, table: Option<&Company>) -> Option<Vec<Finish>> {
    let Some(table) = table else {
        return Some(board.seats.iter().map(|seat| Finish { rank: 1, left: seat.is_some(), unseen: false }).collect());
    };
    let attendees = table.attendees();
    // A game that people give up is lost to its bots, or giving up would be a way to draw with them.
    let given_up =
        |seat: &Attendee| if attendees.iter().any(|other| other.user.is_none()) && seat.user.is_some() { 2 } else { 1 };
    let finish =
        |seat: &Attendee| Finish { rank: seat.rank.unwrap_or(given_up(seat)), left: seat.left, unseen: seat.expected };
    (!table.is_playing()).then(|| attendees.iter().map(finish).collect())
}
