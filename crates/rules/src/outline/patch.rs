//! The difference between two views, so that an update carries what changed and not the whole world.
//!
//! A scalar or `null` replaces the old value; `[value]` replaces it with an array or object; and an object descends, by
//! key or by array index, into a value whose shape is unchanged. RFC 6902 spends about four times the bytes on this.

use serde::{Serialize, Serializer};

use super::{Part, Token};

/// It is worked out as it is serialized.
pub struct Patch<'a> {
    old: Part<'a>,
    new: Part<'a>,
}

impl<'a> Patch<'a> {
    pub(super) fn between(old: Part<'a>, new: Part<'a>) -> Self {
        Self { old, new }
    }

    fn if_changed(old: Part<'a>, new: Part<'a>) -> Option<Self> {
        (old != new).then_some(Self { old, new })
    }
}

impl Serialize for Patch<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { old, new } = *self;
        let keys = |part| Part::entries(part).map(|(key, _)| key);
        match (old.head(), new.head()) {
            (Token::Object(_), Token::Object(_)) if keys(old).eq(keys(new)) => {
                let entries = old.entries().zip(new.entries());
                serializer
                    .collect_map(entries.filter_map(|((key, old), (_, new))| Some((key, Self::if_changed(old, new)?))))
            }
            (Token::Array(_), Token::Array(_)) if old.items().count() == new.items().count() => {
                let items = old.items().zip(new.items()).enumerate();
                serializer.collect_map(items.filter_map(|(at, (old, new))| Some((at, Self::if_changed(old, new)?))))
            }
            (_, Token::Object(_) | Token::Array(_)) => [new].serialize(serializer),
            _ => new.serialize(serializer),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::Outline;

    fn between(old: &Value, new: &Value) -> Value {
        json!(Outline::of(old).patch_to(&Outline::of(new)))
    }

    #[test]
    fn a_patch_holds_only_what_changed() {
        let old = json!({"turn": 1, "seats": [{"cards": 13}, {"cards": 13}], "trick": [], "last": {"winner": 2}});
        let new = json!({"turn": 1, "seats": [{"cards": 13}, {"cards": 12}], "trick": ["2C"], "last": null});
        assert_eq!(between(&old, &new), json!({"seats": {"1": {"cards": 12}}, "trick": [["2C"]], "last": null}));
        assert_eq!(between(&old, &old), json!({}));
    }

    #[test]
    fn an_object_of_another_shape_is_replaced_whole() {
        assert_eq!(between(&json!({"a": 1}), &json!({"b": 1})), json!([{"b": 1}]));
        assert_eq!(between(&json!({"a": 1, "b": 1}), &json!({"a": 1})), json!([{"a": 1}]));
    }
}
