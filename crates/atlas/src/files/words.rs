//! Names, and the ids made from them.

use std::collections::HashSet;

use parlor_eras::wire::MapFile;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Composed, on one line, and without the characters that would garble the text around it.
pub fn tidy(text: &str) -> String {
    let garbles =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace(garbles, "").trim().nfc().collect()
}

pub(super) fn tidy_names(file: &mut MapFile) {
    let heading = [(&mut file.name, &mut file.name_zh), (&mut file.description, &mut file.description_zh)];
    let regions = file.regions.iter_mut().map(|region| (&mut region.name, &mut region.name_zh));
    let territories = file.territories.iter_mut().map(|territory| (&mut territory.name, &mut territory.name_zh));
    for (text, chinese) in heading.into_iter().chain(regions).chain(territories) {
        *text = tidy(text);
        *chinese = chinese.as_deref().map(tidy).filter(|text| !text.is_empty());
    }
    file.era_theme = tidy(&file.era_theme);
}

/// In lower case and without accents, for searching.
pub fn fold(text: &str) -> String {
    tidy(text).nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}

/// The name's Latin letters and digits as an id, or else `fallback`.
pub fn slug(name: &str, fallback: &str) -> String {
    let folded = fold(name);
    let words: Vec<_> = folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { fallback.into() } else { words.join("_").chars().take(32).collect() }
}

/// Hands out ids, each once.
#[derive(Default)]
pub(super) struct Ids(HashSet<String>);

impl Ids {
    pub fn claim(&mut self, wanted: String) -> String {
        let stem: String = wanted.chars().take(56).collect();
        let mut ids = [wanted].into_iter().chain((2..).map(|number| format!("{stem}_{number}")));
        ids.find(|id| self.0.insert(id.clone())).expect("numbers do not run out")
    }
}
