//! Short texts that people type and others see.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::{ApiError, ApiResult};

/// Letters that draw nothing, and so could make a name look empty or like another.
const BLANK_LETTERS: [char; 5] = ['\u{115f}', '\u{1160}', '\u{2800}', '\u{3164}', '\u{ffa0}'];
/// Joins the parts of an emoji, and shapes some scripts.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// A display name: composed, with single spaces between its words, and 1 to `limit` characters that can all be seen.
pub fn display_name(text: &str, limit: usize) -> ApiResult<String> {
    let name: String = text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    let hidden = |c: char| {
        let unseen = matches!(c.general_category(), GeneralCategory::Control | GeneralCategory::Format);
        (unseen && !JOINERS.contains(&c)) || BLANK_LETTERS.contains(&c)
    };
    let draws = |c: char| !matches!(c.general_category_group(), GeneralCategoryGroup::Mark) && !JOINERS.contains(&c);
    if name.chars().count() > limit || name.chars().any(hidden) || !name.chars().filter(|&c| c != ' ').any(draws) {
        let message = format!("a name has 1 to {limit} characters, none of them invisible");
        return Err(ApiError::invalid("bad_name", message).with("max", limit));
    }
    Ok(name)
}

/// The text, cut to `limit` characters.
pub fn shorten(text: &str, limit: usize) -> String {
    text.char_indices().nth(limit).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_tidied_and_may_be_in_any_script() {
        assert_eq!(display_name("  Zoe\u{308}\t\u{a0}B ", 5).unwrap(), "Zoë B");
        assert_eq!(display_name("小明<b>", 24).unwrap(), "小明<b>");
    }

    #[test]
    fn a_name_that_is_long_empty_or_invisible_is_refused() {
        for name in ["abcdef", "", "  ", "a\u{202e}b", "a\0", "\u{3164}", "\u{200d} \u{301}"] {
            assert_eq!(display_name(name, 5).unwrap_err().problem.code, "bad_name", "{name:?}");
        }
    }
}
