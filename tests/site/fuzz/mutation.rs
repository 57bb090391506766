//! Small random changes to input that is right.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

/// Numbers at the edges of the types and of the limits.
const EDGES: [i64; 22] = [
    -1,
    0,
    1,
    2,
    3,
    4,
    5,
    7,
    8,
    9,
    11,
    64,
    127,
    255,
    256,
    501,
    65_535,
    65_536,
    2_147_483_647,
    4_294_967_295,
    i64::MAX,
    i64::MIN,
];
const ODD_WORDS: [&str; 18] = [
    "",
    " ",
    "\0",
    "\n",
    "é",
    "红",
    "🂡",
    "\u{202e}",
    "ß",
    "İ",
    "-",
    "+",
    "/",
    ",",
    "@",
    "%",
    "'",
    "18446744073709551615",
];

pub struct Mutator(pub StdRng);

impl Mutator {
    pub fn new(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        items.choose(&mut self.0).unwrap()
    }

    pub fn word(&mut self) -> String {
        if self.0.random() { self.pick(&EDGES).to_string() } else { (*self.pick(&ODD_WORDS)).into() }
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut bytes = bytes.to_vec();
        let start = self.0.random_range(0..=bytes.len());
        let end = bytes.len().min(start + self.0.random_range(0..8));
        match self.0.random_range(0..4) {
            0 => bytes.truncate(start),
            1 => bytes[start..end].iter_mut().for_each(|byte| *byte = self.0.random()),
            2 => drop(bytes.splice(start..end, self.word().into_bytes())),
            _ => drop(bytes.splice(start..start, bytes[start..end].repeat(self.0.random_range(1..40)))),
        }
        bytes
    }

    /// `other` is another right text, to borrow from.
    pub fn text(&mut self, text: &str, other: &str) -> String {
        let [mut words, others] = [text, other].map(|text| text.split(' ').map(String::from).collect::<Vec<_>>());
        let at = self.0.random_range(0..words.len());
        match self.0.random_range(0..8) {
            0 => return String::from_utf8_lossy(&self.bytes(text.as_bytes())).into(),
            1 => drop(words.remove(at)),
            2 => words.insert(at, self.pick(&others).clone()),
            3 => words[at] = self.pick(&others).clone(),
            4 => words[at] = self.word(),
            5 => words[at] = words[at].trim_end_matches(|c: char| c.is_ascii_digit()).to_owned() + &self.word(),
            6 => words[at] = words[at].repeat(self.0.random_range(2..70)),
            _ => {
                let mut letters: Vec<_> = words[at].chars().collect();
                let donor = other.chars().chain('0'..='9').choose(&mut self.0).unwrap();
                letters.iter_mut().choose(&mut self.0).into_iter().for_each(|letter| *letter = donor);
                words[at] = letters.into_iter().collect();
            }
        }
        words.join(" ")
    }

    /// Changes one place, which is as likely to be in a small part as in a large one.
    pub fn json(&mut self, json: &mut Value) {
        let children: Vec<&mut Value> = match json {
            Value::Array(items) => items.iter_mut().collect(),
            Value::Object(fields) => fields.values_mut().collect(),
            _ => Vec::new(),
        };
        if let Some(child) = children.into_iter().choose(&mut self.0).filter(|_| self.0.random_bool(0.85)) {
            return self.json(child);
        }
        match (self.0.random_range(0..8), &mut *json) {
            (0, _) => {
                let others = json!([null, true, "", [], {}, [[]], 0.5, 1e308, -1e308, 1e-300, u64::MAX]);
                *json = self.pick(others.as_array().unwrap()).clone();
            }
            (choice, Value::Array(items)) if !items.is_empty() => {
                let (one, other) = (self.0.random_range(0..items.len()), self.0.random_range(0..items.len()));
                match choice {
                    1 => items.truncate(one),
                    2 => drop(items.remove(one)),
                    3 => items.swap(one, other),
                    4 => items[one] = items[other].clone(),
                    5 => items.insert(one, items[other].clone()),
                    6 => *items = vec![items[one].clone(); items.len()],
                    _ => *items = items.iter().cycle().take(items.len() + 260).cloned().collect(),
                }
            }
            (_, Value::Object(fields)) if !fields.is_empty() => {
                let key = fields.keys().choose(&mut self.0).unwrap().clone();
                fields.remove(&key);
            }
            (_, Value::String(text)) => *text = self.text(text, text),
            (_, Value::Bool(on)) => *on = !*on,
            _ => *json = json!(self.pick(&EDGES)),
        }
    }

    /// A changed copy: mostly still JSON, and now and then not.
    pub fn file(&mut self, json: &Value) -> Vec<u8> {
        let mut json = json.clone();
        for _ in 0..self.0.random_range(1..=2) {
            self.json(&mut json);
        }
        let bytes = json.to_string().into_bytes();
        if self.0.random_bool(0.1) { self.bytes(&bytes) } else { bytes }
    }
}
