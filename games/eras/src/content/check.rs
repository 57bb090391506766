//! What an era's file must satisfy beyond its shape.

use std::collections::HashSet;

use crate::map::is_id;
use crate::wire::{Building, Effect, Era, EventCard, Node, Passive, Text};

/// A player's nodes are the bits of a `u32`.
const MOST_NODES: usize = 32;

pub(super) fn era(era: &Era) -> Result<(), String> {
    named("era", [(&era.id, &era.name)])?;
    named("faction", era.factions.iter().map(|faction| (&faction.id, &faction.name)))?;
    named("node", era.nodes.iter().map(|node| (&node.id, &node.name)))?;
    named("ability", era.abilities().map(|ability| (&ability.id, &ability.name)))?;
    named("event", era.events.iter().map(|card| (&card.id, &card.name)))?;
    if era.nodes.len() > MOST_NODES {
        return Err(format!("a tree has at most {MOST_NODES} nodes"));
    }
    for node in &era.nodes {
        check_node(era, node).map_err(|problem| format!("node {}: {problem}", node.id))?;
    }
    for card in &era.events {
        check_card(card).map_err(|problem| format!("event {}: {problem}", card.id))?;
    }
    let unlocked = |building| era.passives().any(|passive| *passive == Passive::UnlockBuilding { building });
    match era.buildings.iter().find(|spec| spec.id.needs_node() != unlocked(spec.id)) {
        Some(spec) if spec.id.needs_node() => Err(format!("no node unlocks the {}", spec.name.en)),
        Some(spec) => Err(format!("the {} needs no node", spec.name.en)),
        None => Ok(()),
    }
}

impl Building {
    pub(crate) fn needs_node(self) -> bool {
        !matches!(self, Self::Port | Self::Wonder)
    }
}

fn named<'a>(what: &str, items: impl IntoIterator<Item = (&'a String, &'a Text)>) -> Result<(), String> {
    let mut seen = HashSet::new();
    for (id, name) in items {
        if !is_id(id) || !seen.insert(id) {
            return Err(format!("{what} {id:?}: an id is unique, and is 1 to 64 of A-Z a-z 0-9 _ -"));
        }
        if name.en.is_empty() || name.zh.is_empty() {
            return Err(format!("{what} {id}: it needs a name in both languages"));
        }
    }
    Ok(())
}

fn check_node(era: &Era, node: &Node) -> Result<(), &'static str> {
    let needed = node.needs.as_ref().map(|id| era.node(id).ok_or("it needs a node that does not exist")).transpose()?;
    match needed.map(|index| era.nodes[index].tier) {
        _ if !(1..=4).contains(&node.tier) => Err("a tier is from 1 to 4"),
        _ if !(1..=3).contains(&node.effects.len()) => Err("a node has 1 to 3 effects"),
        _ if node.cost == 0 => Err("a node costs at least 1"),
        None if node.tier > 1 => Err("above tier 1 a node needs another"),
        Some(tier) if tier > node.tier => Err("it needs a node of a higher tier"),
        _ if needed.is_some_and(|index| Some(index) >= era.node(&node.id)) => {
            Err("it needs a node that is listed later")
        }
        _ => Ok(()),
    }
}

fn check_card(card: &EventCard) -> Result<(), &'static str> {
    let personal =
        |effect: &Effect| effect.needs_opponent() || matches!(effect, Effect::Transfer | Effect::Gold { .. });
    if !(1..=2).contains(&card.effects.len()) {
        Err("a card has one effect, or two to choose between")
    } else if card.all && card.effects.iter().any(personal) {
        Err("this effect cannot touch all players")
    } else if card.effects.iter().filter(|effect| effect.needs_opponent()).count() > 1 {
        Err("only one of its effects may concern an opponent")
    } else {
        Ok(())
    }
}
