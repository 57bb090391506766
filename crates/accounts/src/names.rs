//! Usernames.

use std::ops::RangeInclusive;

use parlor_base::{ApiError, ApiResult, text};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

const LENGTH: RangeInclusive<usize> = 2..=20;

/// Letters, digits and underscores of any script, in compatibility form.
#[derive(Debug)]
pub struct Username(String);

impl Username {
    pub fn parse(typed: &str) -> ApiResult<Self> {
        let name: String = typed.nfkc().take(LENGTH.end() + 1).collect();
        let allowed = |c: char| {
            c == '_'
                || c.general_category_group() == GeneralCategoryGroup::Letter
                || c.general_category() == GeneralCategory::DecimalNumber
        };
        let visible = text::display_name(&name, *LENGTH.end()).is_ok();
        if !LENGTH.contains(&name.chars().count()) || !name.chars().all(allowed) || !visible {
            let (min, max) = LENGTH.into_inner();
            let message = format!("a username has {min} to {max} letters, digits or underscores");
            return Err(ApiError::invalid("bad_username", message).with("min", min).with("max", max));
        }
        Ok(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn key(&self) -> String {
        fold(&self.0)
    }
}

/// What is the same in all the ways of writing one name.
pub fn fold(name: &str) -> String {
    caseless::default_case_fold_str(&name.nfkc().collect::<String>()).nfkc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_username_may_be_in_any_script_and_is_counted_after_normalising() {
        for (typed, name) in [("小明", "小明"), ("Ａｎｎ＿７", "Ann_7"), ("Zoe\u{308}", "Zoë"), ("ﬁ", "fi")]
        {
            assert_eq!(Username::parse(typed).unwrap().as_str(), name);
        }
        assert!(Username::parse(&"e\u{301}".repeat(20)).is_ok());
    }

    #[test]
    fn spaces_emoji_markup_and_invisible_characters_are_refused() {
        let long = "a".repeat(21);
        for typed in ["a", &long, "a b", " ann", "ann🎲", "<b>", "a@b", "an\u{200d}n", "ann\u{3164}", "ann\u{fe0f}"] {
            assert_eq!(Username::parse(typed).unwrap_err().problem.code, "bad_username", "{typed:?}");
        }
    }

    #[test]
    fn names_that_differ_in_case_alone_share_a_key() {
        for (one, other) in [("Ann", "ａNN"), ("Straße", "STRASSE"), ("ΟΔΟΣ", "οδος")] {
            assert_eq!(fold(one), fold(other));
        }
        assert_ne!(fold("Zoe"), fold("Zoë"));
    }
}
