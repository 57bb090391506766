//! Why a move is refused. A fault is cheap to make, so the same checks also sift the choices.

use parlor_rules::Refusal;

pub(crate) type Allowed = Result<(), Fault>;

/// Refuses with `fault` unless `condition` holds.
pub(crate) fn require(condition: bool, fault: Fault) -> Allowed {
    if condition { Ok(()) } else { Err(fault) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    WrongPhase,
    ChooseFirst,
    OccupyFirst,
    OptionOff,
    NotYours,
    AlreadyYours,
    NotLinked,
    NoPath,
    OutOfRange,
    Unseen,
    Truce,
    NoMoonAccess,
    BadAmount { min: u32, max: u32 },
    PoolEmpty,
    DeployCap { room: u32 },
    TooFewUnits,
    NotASet,
    MissingCards,
    NoFortifyLeft,
    NotBySea,
    NoFleet,
    NoEnemyFleet,
    NotCoastal,
    NeedsPp { price: u32 },
    NeedsTp { price: u32 },
    NeedsUnits { price: u32 },
    NeedsNode,
    NeedsBuilding,
    AlreadyBuilt,
    AlreadyKnown,
    NoSuchAbility,
    AbilitySpent,
    BadTarget,
    TooStrong { most: u32 },
    InfluenceWait { turns: u32 },
}

/// Refuses an amount outside a range.
pub(crate) fn within(amount: u32, min: u32, max: u32) -> Allowed {
    require((min..=max).contains(&amount), Fault::BadAmount { min, max })
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        let priced =
            |code, price: u32, of: &str| Self::new(code, format!("that costs {price} {of}")).with("price", price);
        match fault {
            Fault::WrongPhase => Self::new("wrong_phase", "that cannot be done in this phase"),
            Fault::ChooseFirst => Self::new("choose_first", "first choose one of the event's effects"),
            Fault::OccupyFirst => Self::new("occupy_first", "first choose how many units move in"),
            Fault::OptionOff => Self::new("option_off", "that is not part of this game's rules"),
            Fault::NotYours => Self::new("not_yours", "that territory is not yours"),
            Fault::AlreadyYours => Self::new("already_yours", "that territory is already yours"),
            Fault::NotLinked => Self::new("not_linked", "those territories are not linked"),
            Fault::NoPath => Self::new("no_path", "no path of your territories leads from one to the other"),
            Fault::OutOfRange => Self::new("out_of_range", "that territory is out of range"),
            Fault::Unseen => Self::new("unseen", "the fog hides that territory's units"),
            Fault::Truce => Self::new("truce", "you have a truce with that player"),
            Fault::NoMoonAccess => Self::new("no_moon_access", "crossing to or from the Moon needs Moon access"),
            Fault::BadAmount { min, max } => Self::new("bad_amount", format!("the number must be from {min} to {max}"))
                .with("min", min)
                .with("max", max),
            Fault::PoolEmpty => Self::new("pool_empty", "you have no units left to place"),
            Fault::DeployCap { room } => {
                Self::new("deploy_cap", format!("its deploy cap leaves room for {room} more")).with("room", room)
            }
            Fault::TooFewUnits => Self::new("too_few_units", "one unit must stay behind, so that takes at least 2"),
            Fault::NotASet => Self::new("not_a_set", "a set is three alike, one of each, or any two with a wild"),
            Fault::MissingCards => Self::new("missing_cards", "you do not hold those cards"),
            Fault::NoFortifyLeft => Self::new("no_fortify_left", "you have no fortify move left in this turn"),
            Fault::NotBySea => Self::new("not_by_sea", "fleets need a sea link"),
            Fault::NoFleet => Self::new("no_fleet", "that needs a fleet at the source"),
            Fault::NoEnemyFleet => Self::new("no_enemy_fleet", "there is no fleet there to fight"),
            Fault::NotCoastal => Self::new("not_coastal", "that territory has no sea link"),
            Fault::NeedsPp { price } => priced("needs_pp", price, "PP"),
            Fault::NeedsTp { price } => priced("needs_tp", price, "TP"),
            Fault::NeedsUnits { price } => priced("needs_units", price, "spare units within range"),
            Fault::NeedsNode => Self::new("needs_node", "that needs other research first"),
            Fault::NeedsBuilding => Self::new("needs_building", "that needs another building first"),
            Fault::AlreadyBuilt => Self::new("already_built", "that, or a better one, is already built"),
            Fault::AlreadyKnown => Self::new("already_known", "you have already researched that"),
            Fault::NoSuchAbility => Self::new("no_such_ability", "you do not have that ability"),
            Fault::AbilitySpent => Self::new("ability_spent", "you have already used that ability"),
            Fault::BadTarget => Self::new("bad_target", "the ability does not work on that"),
            Fault::TooStrong { most } => {
                Self::new("too_strong", format!("the target may have at most {most} units")).with("most", most)
            }
            Fault::InfluenceWait { turns } => {
                Self::new("influence_wait", format!("turns until influence is ready: {turns}")).with("turns", turns)
            }
        }
    }
}
