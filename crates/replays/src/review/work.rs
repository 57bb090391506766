//! Judging a game's moves one at a time, so that live bots can come between any two.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use parlor_base::{ApiError, ApiResult};
use parlor_rules::{Line, Retelling};
use parlor_search::{Assessment, Budget, Level, Title};

use super::queue::Job;
use super::{BetterMove, MoveVerdict};
use crate::Replays;

/// How often the database is asked for reviews that another node was given, or has dropped.
const LOOK_EVERY: Duration = Duration::from_secs(15);
const SAVE_EVERY: Duration = Duration::from_secs(1);
/// However long the game, a move gets this much.
const LEAST_TIME: Duration = Duration::from_millis(10);

struct Judge {
    title: Arc<Title>,
    retelling: Box<dyn Retelling>,
    step: usize,
    budget: Budget,
}

impl Judge {
    fn advance(&mut self) -> bool {
        self.step += 1;
        self.retelling.step()
    }

    /// The verdict on the first move after a step. The expert is given the mover's perspective, and nothing else.
    fn judge_after(&mut self, step: usize) -> Option<MoveVerdict> {
        let (seat, played) = loop {
            match self.retelling.upcoming() {
                Some(Line::Move(seat, played)) if self.step >= step => break (seat, played),
                _ => self.advance().then_some(())?,
            }
        };
        let perspective = self.retelling.position().perspective(seat).ok()?;
        let Assessment { best, aim, best_chance, played_chance } =
            self.title.assess(&*perspective, &played, self.budget, self.step as u64).ok()?;
        self.advance();
        let better = (best != played).then(|| BetterMove { mv: best, chance: rounded(best_chance), aim });
        Some(MoveVerdict { step: self.step, seat: seat.index(), chance: rounded(played_chance), better })
    }
}

fn rounded(chance: f32) -> f32 {
    if chance.is_finite() { (chance.clamp(0.0, 1.0) * 1000.0).round() / 1000.0 } else { 0.5 }
}

impl Replays {
    pub(crate) async fn work_through_reviews(self) {
        if self.0.tables.bot_settings().allow(Level::Expert).is_err() {
            return;
        }
        loop {
            let (outlet, mut hints) = parlor_base::Outlet::open();
            let _listening = self.0.bus.subscribe(super::queue::asked(), outlet);
            let next_look = self.0.clock.after(LOOK_EVERY);
            while let Ok(Some(mut job)) = self.claim().await {
                // If it is storage that failed, the lease lapses and the work goes on from what was saved.
                if self.work_on(&mut job).await.is_err_and(|error| error.status != StatusCode::SERVICE_UNAVAILABLE) {
                    tracing::warn!(table = job.table, "a review failed");
                    self.give_up(&job).await.ok();
                }
            }
            tokio::select! {
                _ = hints.take() => {}
                () = self.0.clock.sleep_until(next_look) => {}
            }
        }
    }

    async fn work_on(&self, job: &mut Job) -> ApiResult<()> {
        let tables = &self.0.tables;
        let annals = tables.archived(&job.table).await?.annals().await?;
        let moves = annals.lines.iter().filter(|(line, _)| matches!(line, Line::Move(..))).count();
        let live = tables.bot_settings().budget(&annals.title, Level::Expert);
        let share = (tables.bot_settings().review_time / moves.max(1) as u32).max(LEAST_TIME);
        let budget = Budget { time: live.time.map(|time| time.min(share)), ..live };
        let begin = move || Ok(Judge { retelling: annals.game()?.retell(), title: annals.title, step: 0, budget });
        let mut judge = self.compute(begin).await?;

        while self.save(job, moves).await? && job.verdicts.len() < moves {
            let began = Instant::now();
            while job.verdicts.len() < moves && began.elapsed() < SAVE_EVERY {
                let last = job.verdicts.last().map_or(0, |verdict| verdict.step);
                let judged = tables.in_background(move || Some((judge.judge_after(last)?, judge))).await.flatten();
                let (verdict, back) = judged.ok_or_else(|| ApiError::internal("the expert could not judge a move"))?;
                job.verdicts.push(verdict);
                judge = back;
            }
        }
        Ok(())
    }
}
