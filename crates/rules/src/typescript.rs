//! Writes the types that a game's board receives as TypeScript.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use ts_rs::{Config, TS, TypeVisitor};

use crate::Game;

/// Every named type that the game's wire types reach, and `View`, `Event`, `Choice`, `Preview` and `Options` for them.
pub(crate) fn module<G: Game>() -> String {
    let config = Config::new().with_large_int("number");
    let mut types = Declarations { config, visited: HashSet::new(), by_name: BTreeMap::new() };
    types.alias::<G::View>("View");
    types.alias::<G::Event>("Event");
    types.alias::<G::Choice>("Choice");
    types.alias::<G::Preview>("Preview");
    types.alias::<G::Options>("Options");
    G::asset_types(&mut types);
    let mut module = String::from("// Generated from the game's Rust types by `cargo xtask codegen`.\n");
    for (_, declaration) in types.by_name.values() {
        write!(module, "\n{declaration}\n").expect("writing to a string cannot fail");
    }
    module.lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

struct Declarations {
    config: Config,
    visited: HashSet<TypeId>,
    /// The Rust path and the declaration behind each TypeScript name.
    by_name: BTreeMap<String, (&'static str, String)>,
}

impl Declarations {
    fn alias<T: TS + 'static>(&mut self, alias: &str) {
        self.visit::<T>();
        let name = T::name(&self.config);
        if name != alias {
            self.declare::<T>(alias.into(), || format!("export type {alias} = {name};"));
        }
    }

    /// Whether the name is new.
    fn declare<T: ?Sized>(&mut self, name: String, declaration: impl FnOnce() -> String) -> bool {
        let path = std::any::type_name::<T>().split('<').next().unwrap_or_default();
        if let Some((known, _)) = self.by_name.get(&name) {
            assert_eq!(*known, path, "two Rust types are both named {name} in TypeScript");
            return false;
        }
        self.by_name.insert(name, (path, declaration()));
        true
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.visited.insert(TypeId::of::<T>()) {
            return;
        }
        T::visit_generics(self);
        if T::output_path().is_some() {
            let declaration = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
            if !self.declare::<T>(T::ident(&self.config), || declaration) {
                return;
            }
        }
        T::visit_dependencies(self);
    }
}
