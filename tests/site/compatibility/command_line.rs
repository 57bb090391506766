//! Scripts and settings that worked go on working.

use std::collections::BTreeSet;

use clap::Command;

use super::Fixtures;
use crate::support::parlor;

const REQUIRED: &str = " is required";

/// What the help promises, a fact on each line.
pub fn snapshot() -> BTreeSet<String> {
    let mut facts = BTreeSet::new();
    gather(&parlor::commands::interface(), "parlor", &mut facts);
    facts
}

fn gather(command: &Command, words: &str, facts: &mut BTreeSet<String>) {
    facts.insert(words.into());
    let mut positions = 1..;
    for arg in command.get_arguments().filter(|arg| !arg.is_hide_set()) {
        let value = if arg.get_action().takes_values() { " VALUE" } else { "" };
        let longs = arg.get_long().into_iter().chain(arg.get_all_aliases().into_iter().flatten());
        let mut names: Vec<_> = longs.map(|long| format!("{words} --{long}{value}")).collect();
        names.extend(arg.get_short().map(|short| format!("{words} -{short}{value}")));
        if arg.is_positional() {
            names.push(format!("{words} ARGUMENT-{}", positions.next().unwrap()));
        }
        let name = &names[0];
        facts.extend(arg.get_env().map(|variable| format!("variable {}", variable.display())));
        let choices = arg.get_possible_values().into_iter().filter(|_| !value.is_empty());
        facts.extend(choices.map(|choice| format!("{name} may be {}", choice.get_name())));
        facts.extend(arg.is_required_set().then(|| format!("{name}{REQUIRED}")));
        facts.extend(names);
    }
    for inner in command.get_subcommands().filter(|inner| !inner.is_hide_set()) {
        for name in inner.get_all_aliases().chain([inner.get_name()]) {
            gather(inner, &format!("{words} {name}"), facts);
        }
    }
}

/// The example file, with each of its settings turned on.
pub fn every_setting() -> String {
    let example = include_str!("../../../deploy/parlor.example.toml").lines();
    let settings =
        example.filter_map(|line| line.strip_prefix('#')).filter(|line| line.starts_with(char::is_alphabetic));
    settings.collect::<Vec<_>>().join("\n")
}

fn breaks(then: &BTreeSet<String>, now: &BTreeSet<String>) -> Vec<String> {
    let gone = then.difference(now).filter(|fact| !fact.ends_with(REQUIRED)).map(|fact| format!("no longer: {fact}"));
    let was_a_command = |fact: &str| {
        let command = fact.split(' ').take_while(|word| word.starts_with(char::is_lowercase));
        then.contains(&command.collect::<Vec<_>>().join(" "))
    };
    gone.chain(now.difference(then).filter(|fact| fact.ends_with(REQUIRED) && was_a_command(fact)).cloned()).collect()
}

pub fn is_kept(fixtures: &Fixtures) {
    let broken = breaks(&fixtures.text("command-line.txt").lines().map(String::from).collect(), &snapshot());
    assert!(broken.is_empty(), "{broken:#?}");
    let folder = tempfile::tempdir().unwrap();
    let mut list = parlor(folder.path(), &["backup", "list", "--backup-dir=none", "--backup-key=", "--config"]);
    let output = list.arg(fixtures.0.join("parlor.toml")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn every_released_command_flag_variable_and_setting_is_still_taken() {
    Fixtures::all().iter().for_each(is_kept);
}

#[test]
fn a_flag_that_goes_or_becomes_required_is_a_break_and_a_new_one_is_not() {
    let facts = |lines: &[&str]| lines.iter().map(|&line| line.to_owned()).collect();
    let then = facts(&["parlor map", "parlor map --json", "parlor map ARGUMENT-1 is required"]);
    let more =
        ["parlor map", "parlor map --json", "parlor map --all", "parlor new", "parlor new --to VALUE is required"];
    assert!(breaks(&then, &facts(&more)).is_empty());
    assert_eq!(
        breaks(&then, &facts(&["parlor map", "parlor map --to VALUE is required"])),
        ["no longer: parlor map --json", "parlor map --to VALUE is required"]
    );
}
