//! The difference between two views, so that an update carries what changed and not the whole world.
//!
//! A scalar or `null` replaces the old value; `[value]` replaces it with an array or object; and an object descends, by
//! key or by array index, into a value whose shape is unchanged. RFC 6902 spends about four times the bytes on this.

use serde_json::{Map, Value};

/// The patch that turns `old` into `new`.
pub fn between(old: &Value, new: &Value) -> Value {
    let changed = |(key, old, new): (String, &Value, &Value)| (old != new).then(|| (key, between(old, new)));
    let parts: Map<String, Value> = match (old, new) {
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            old.iter().zip(new.values()).map(|((key, old), new)| (key.clone(), old, new)).filter_map(changed).collect()
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => old
            .iter()
            .zip(new)
            .enumerate()
            .map(|(at, (old, new))| (at.to_string(), old, new))
            .filter_map(changed)
            .collect(),
        (_, Value::Object(_) | Value::Array(_)) => return Value::Array(vec![new.clone()]),
        (_, scalar) => return scalar.clone(),
    };
    Value::Object(parts)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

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
    }
}
