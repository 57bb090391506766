//! The difference between two views, so that an update carries what changed and not the whole world.
//!
//! A scalar or `null` replaces the old value; `[value]` replaces it with an array or object; and an object descends, by
//! key or by array index, into a value whose shape is unchanged. RFC 6902 spends about four times the bytes on this.

use super::{HEAD, Outline, Part, tag};

impl Outline {
    /// What turns this into `new`.
    pub fn patch_to(&self, new: &Self) -> Self {
        // A card's worth fits without growing.
        let mut patch = Self(Vec::with_capacity(320));
        patch.add_patch(Part(&self.0), Part(&new.0));
        patch
    }

    fn add_patch(&mut self, old: Part, new: Part) {
        if !matches!(new.tag(), tag::OBJECT | tag::ARRAY) {
            return self.0.extend_from_slice(new.0);
        }
        let at = self.begin(tag::OBJECT);
        if old.tag() != new.tag() || !self.add_changed_items(old, new) {
            self.0.truncate(at + HEAD);
            self.0[at] = tag::ARRAY;
            self.0.extend_from_slice(new.0);
        }
        self.close(at);
    }

    /// Gives up, with `false`, on finding that the two differ in their keys or their number of items.
    fn add_changed_items(&mut self, old: Part, new: Part) -> bool {
        let keyed = new.tag() == tag::OBJECT;
        // An item is the same in both exactly if it ends within these bytes.
        let mut alike = common_start(&old.0[HEAD..], &new.0[HEAD..]);
        let (mut olds, mut news) = (old.items(), new.items());
        for index in 0_u64.. {
            if olds.rest.is_empty() || news.rest.is_empty() {
                break;
            }
            let key = if keyed { olds.next().zip(news.next()) } else { None };
            let (old, new) = olds.next().zip(news.next()).expect("an outline is whole");
            let key = key.map_or(&[][..], |(_, key)| key.0);
            if key.len() + new.0.len() <= alike {
                alike -= key.len() + new.0.len();
                continue;
            }
            match keyed {
                true if key.len() > alike => return false,
                true => self.0.extend_from_slice(key),
                false => self.add_with(tag::UNSIGNED, index.to_le_bytes()),
            }
            self.add_patch(old, new);
            alike = common_start(olds.rest, news.rest);
        }
        olds.rest.is_empty() && news.rest.is_empty()
    }
}

/// How many bytes at their start are the same.
fn common_start(one: &[u8], other: &[u8]) -> usize {
    let words = one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0).take_while(|(a, b)| a == b).count() * 8;
    words + one[words..].iter().zip(&other[words..]).take_while(|(a, b)| a == b).count()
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

    fn applied(old: &Value, patch: &Value) -> Value {
        let Value::Object(changes) = patch else { return patch.get(0).unwrap_or(patch).clone() };
        let mut new = old.clone();
        for (key, patch) in changes {
            let place = new.pointer_mut(&format!("/{key}")).unwrap();
            let changed = applied(place, patch);
            assert_ne!(std::mem::replace(place, changed), *place, "{key} is in the patch and has not changed");
        }
        new
    }

    #[test]
    fn a_patch_turns_any_small_value_into_any_other() {
        let wrapped = |items: &[Value]| {
            let pairs = items.iter().flat_map(|a| items.iter().map(move |b| (a, b)));
            let twos = pairs.flat_map(|(a, b)| [json!([a, b]), json!({"a": a, "b": b})]);
            let ones = items.iter().flat_map(|a| [json!([a]), json!({"a": a}), json!({"ab": a})]);
            items.iter().cloned().chain(ones).chain(twos).collect::<Vec<_>>()
        };
        let mut values = wrapped(&[json!(null), json!(1), json!("a"), json!("ab"), json!([]), json!({})]);
        values.extend(wrapped(&[json!([1, 2]), json!([1, 3]), json!([1]), json!({"a": 1, "b": 2}), json!({"a": 1})]));
        for (old, new) in values.iter().flat_map(|old| values.iter().map(move |new| (old, new))) {
            assert_eq!(&applied(old, &between(old, new)), new, "from {old}");
        }
    }

    #[test]
    fn an_object_of_another_shape_is_replaced_whole() {
        assert_eq!(between(&json!({"a": 1}), &json!({"b": 1})), json!([{"b": 1}]));
        assert_eq!(between(&json!({"a": 1, "b": 1}), &json!({"a": 1})), json!([{"a": 1}]));
    }
}
