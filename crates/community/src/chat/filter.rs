//! The operator's word filter.

/// Masks listed words, in any letter case. In scripts that put spaces between words only whole words match, so that a
/// place name is not masked for what it contains.
pub struct WordFilter(Vec<Vec<char>>);

fn folded(text: &str) -> Vec<char> {
    text.chars().map(|c| c.to_lowercase().next().unwrap_or(c)).collect()
}

/// Below the CJK blocks, letters run together into words.
fn is_spaced_letter(c: char) -> bool {
    c.is_alphanumeric() && c < '\u{2e80}'
}

impl WordFilter {
    pub fn new(words: &[String]) -> Self {
        Self(words.iter().map(|word| folded(word.trim())).filter(|word| !word.is_empty()).collect())
    }

    pub fn mask(&self, text: &str) -> String {
        let (lower, mut shown) = (folded(text), text.chars().collect::<Vec<_>>());
        let within_a_word =
            |at: usize| at > 0 && at < lower.len() && lower[at - 1..=at].iter().copied().all(is_spaced_letter);
        for word in &self.0 {
            for (start, _) in lower.windows(word.len()).enumerate().filter(|(_, window)| window == word) {
                if !within_a_word(start) && !within_a_word(start + word.len()) {
                    shown[start..start + word.len()].fill('*');
                }
            }
        }
        shown.into_iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_words_are_masked_in_any_case_and_chinese_anywhere() {
        let filter = WordFilter::new(&["Darn".into(), " 笨蛋 ".into(), String::new()]);
        assert_eq!(filter.mask("DARN! darning 你是笨蛋darn"), "****! darning 你是******");
    }
}
