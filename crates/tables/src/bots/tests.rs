//! The pool, with searches that hang or panic as no game's do.

use std::num::NonZero;
use std::sync::mpsc;

use parlor_search::{Reason, Weighed};

use super::*;

const SEARCHED: &str = "searched";
const QUICK: &str = "quick";

fn pool(workers: usize, queue: usize, patience: Duration) -> Pool {
    Pool::start(BotSettings {
        workers: NonZero::new(workers).unwrap(),
        queue: Some(queue),
        patience,
        ..Default::default()
    })
}

fn patient(workers: usize, queue: usize) -> Pool {
    pool(workers, queue, Duration::from_secs(600))
}

fn order() -> Order {
    Order { game: "game", level: Level::Expert, budget: Budget::nodes(100), seed: None, spreads: true }
}

/// A search that does this first, and a quick policy that does not.
fn search(first: impl Fn() + Send + Sync + 'static) -> Search {
    Arc::new(move |_, budget, _| {
        let nodes = budget.nodes.unwrap();
        let mv = if nodes > 1 { SEARCHED } else { QUICK };
        if mv == SEARCHED {
            first();
        }
        let candidates = vec![Weighed { mv: mv.into(), visits: nodes, value: 0.0, chance: None }];
        Suggestion { mv: mv.into(), nodes, candidates, reason: Reason::Playouts, aim: None }
    })
}

/// Holds a worker until what it returns is dropped.
fn occupy(pool: &Pool) -> impl Sized + use<> {
    let (release, held) = mpsc::channel::<()>();
    (release, pool.workers.run(0, move || held.recv().ok()).unwrap())
}

async fn outcome(pool: &Pool, order: Order, search: Search) -> (String, Option<Trouble>) {
    let thought = pool.decide(order, search).await.unwrap();
    (thought.suggestion.mv, thought.trouble)
}

#[tokio::test]
async fn a_panic_gets_the_quick_policy_and_a_new_worker() {
    let pool = patient(1, 4);
    assert_eq!(outcome(&pool, order(), search(|| panic!("a bug"))).await, (QUICK.into(), Some(Trouble::Panic)));
    assert_eq!(outcome(&pool, order(), search(|| {})).await, (SEARCHED.into(), None));
    let (counts, _) = pool.tally.lock().figures(None);
    assert_eq!((counts.decisions, counts.fallbacks, counts.panics, pool.workers.load().restarts), (2, 1, 1, 1));
}

#[tokio::test]
async fn a_full_queue_gets_the_quick_policy_at_once() {
    let pool = patient(1, 1);
    let (_busy, _waiting) = (occupy(&pool), pool.workers.run(1, || {}).unwrap());
    assert_eq!(outcome(&pool, order(), search(|| {})).await, (QUICK.into(), Some(Trouble::Overload)));
    assert_eq!(pool.workers.load().peak_waiting, 1);
}

#[tokio::test]
async fn a_late_search_gets_the_quick_policy_and_is_never_begun() {
    let pool = pool(1, 4, Duration::ZERO);
    let busy = occupy(&pool);
    assert_eq!(outcome(&pool, order(), search(|| panic!("too late"))).await, (QUICK.into(), Some(Trouble::Timeout)));
    drop(busy);
    pool.workers.run(4, || {}).unwrap().await.unwrap();
    assert_eq!((pool.tally.lock().figures(None).0.timeouts, pool.workers.load().restarts), (1, 0));
}

#[tokio::test]
async fn a_seeded_search_waits_its_turn_however_full_the_queue() {
    let pool = pool(1, 0, Duration::ZERO);
    let busy = occupy(&pool);
    let seeded = outcome(&pool, Order { seed: Some(1), ..order() }, search(|| {}));
    assert_eq!(tokio::join!(biased; seeded, async { drop(busy) }).0, (SEARCHED.into(), None));
}

#[tokio::test]
async fn a_search_spreads_over_half_of_the_idle_workers_unless_it_must_repeat() {
    let shared = patient(4, 4).decide(order(), search(|| {})).await.unwrap();
    assert_eq!((shared.workers, shared.suggestion.nodes, shared.suggestion.candidates[0].visits), (3, 300, 300));
    let seeded = patient(4, 4).decide(Order { seed: Some(1), ..order() }, search(|| {})).await.unwrap();
    assert_eq!((seeded.workers, seeded.suggestion.nodes), (1, 100));
}

#[tokio::test]
async fn background_work_never_holds_up_a_decision() {
    let pool = patient(1, 0);
    let ((release, held), (begun, has_begun)) = (mpsc::channel::<()>(), tokio::sync::oneshot::channel());
    let _review = pool.workers.run_in_background(move || (begun.send(()), held.recv()));
    has_begun.await.unwrap();
    assert_eq!(outcome(&pool, order(), search(|| {})).await, (SEARCHED.into(), None));
    drop(release);
}

#[tokio::test]
async fn background_work_waits_until_no_decision_does() {
    let (pool, done) = (patient(1, 8), Arc::new(Mutex::new(Vec::new())));
    let note = |what| {
        let done = done.clone();
        move || done.lock().push(what)
    };
    let busy = occupy(&pool);
    let review = pool.workers.run_in_background(note("review"));
    let _decision = pool.workers.run(8, note("decision")).unwrap();
    drop(busy);
    review.await.unwrap();
    assert_eq!(*done.lock(), ["decision", "review"]);
}
