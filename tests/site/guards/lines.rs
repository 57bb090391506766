//! Reads `access.txt`.

use std::collections::HashMap;

use serde_json::{Value, json};

pub const SOCKET: &str = "SOCKET";
/// The columns of a rule.
pub const PEOPLE: [&str; 8] = ["stranger", "guest", "player", "banned", "moderator", "operator", "program", "owner"];

/// One request, and what each of [`PEOPLE`] must get.
#[derive(Clone, Debug)]
pub struct Line {
    pub method: String,
    /// Empty on the socket.
    pub path: String,
    pub body: String,
    pub answers: Vec<String>,
    /// Whether people are not the same after it.
    pub recasts: bool,
}

impl Line {
    /// Whether it is a request to this path of the OpenAPI document.
    pub fn is_to(&self, route: &str) -> bool {
        let own: Vec<_> = self.path.split('?').next().unwrap().split('/').collect();
        let parts: Vec<_> = route.split('/').collect();
        own.len() == parts.len() && own.iter().zip(parts).all(|(own, part)| *own == part || part.starts_with('{'))
    }

    /// The same as a socket message, if it is one of these actions at a table.
    pub fn on_the_socket(&self, actions: &[String]) -> Option<Self> {
        let (table, route) = self.path.strip_prefix("/api/tables/")?.split_once('/')?;
        let name = if route == "moves" { "move" } else { route };
        actions.iter().find(|action| *action == name)?;
        let mut action: Value = self.body.parse().unwrap_or(json!({}));
        action["type"] = name.into();
        let body = json!({"type": "act", "id": 1, "table": table, "action": action}).to_string();
        Some(Self { method: SOCKET.into(), path: String::new(), body, ..self.clone() })
    }
}

pub fn lines() -> Vec<Line> {
    let text = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/site/guards/access.txt")).unwrap();
    let (mut rules, mut lines) = (HashMap::new(), Vec::new());
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let words: Vec<_> = line.split_whitespace().collect();
        match words[..] {
            ["rule", ref heading @ ..] if heading == PEOPLE => {}
            ["rule", name, ref answers @ ..] if answers.len() == PEOPLE.len() => {
                _ = rules.insert(name, answers.to_vec())
            }
            [rule, method, ref rest @ ..] => {
                let (name, otherwise) = rule.trim_end_matches('!').split_once(':').unzip();
                let answers = rules.get(name.unwrap_or(rule.trim_end_matches('!')));
                let answers = answers.unwrap_or_else(|| panic!("no such rule: {line}")).iter();
                let answers = answers.map(|&answer| otherwise.filter(|_| answer == "ok").unwrap_or(answer).into());
                let (path, body) = rest.split_at(usize::from(method != SOCKET));
                let (method, path, body) = (method.into(), path.concat(), body.join(" "));
                lines.push(Line { method, path, body, answers: answers.collect(), recasts: rule.ends_with('!') });
            }
            _ => panic!("neither a rule nor a request: {line}"),
        }
    }
    lines
}

/// The `type` of each variant of a tagged union in the OpenAPI document.
pub fn variants(document: &Value, schema: &str) -> Vec<String> {
    let tag = |variant: &Value| {
        let mut parts = variant["allOf"].as_array().into_iter().flatten().chain([variant]);
        parts.find_map(|part| part["properties"]["type"]["enum"][0].as_str()).expect("it has a tag").to_owned()
    };
    document["components"]["schemas"][schema]["oneOf"].as_array().unwrap().iter().map(tag).collect()
}
