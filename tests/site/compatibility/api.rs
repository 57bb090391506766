//! A program that was written against a released OpenAPI document goes on working.
//!
//! All that it may send is still taken, and all that it is told to expect is still there, of the same type. Routes,
//! optional fields of requests, and any fields, variants and words of answers may be added.

use serde_json::{Map, Value, json};

use super::Fixtures;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Sent,
    Received,
}

/// The document without its prose, with a line for each path and each schema.
pub fn snapshot() -> String {
    fn strip(json: &mut Value) {
        if let Value::Object(fields) = json {
            let is_prose = |key: &str| ["description", "summary", "operationId"].contains(&key);
            fields.retain(|key, value| !(is_prose(key) && value.is_string() || key == "tags" && value.is_array()));
            fields.values_mut().for_each(strip);
        }
        json.as_array_mut().into_iter().flatten().for_each(strip);
    }
    let mut document = json!(parlor_server::openapi());
    strip(&mut document);
    let [paths, schemas] = [&document["paths"], &document["components"]["schemas"]]
        .map(|part| fields(part).map(|(key, value)| format!("{}:{value}", json!(key))).collect::<Vec<_>>().join(",\n"));
    format!("{{\"paths\":{{\n{paths}\n}},\"components\":{{\"schemas\":{{\n{schemas}\n}}}}}}")
}

fn fields(json: &Value) -> impl Iterator<Item = (&String, &Value)> {
    json.as_object().into_iter().flatten()
}

fn items(json: &Value) -> &[Value] {
    json.as_array().map_or(&[], Vec::as_slice)
}

/// The shapes that a schema allows, each with one type and no reference or combination at its top.
fn shapes(document: &Value, schema: &Value) -> Vec<Value> {
    if let Some(name) = schema["$ref"].as_str() {
        return shapes(document, document.pointer(&name[1..]).unwrap());
    }
    if let Some(variants) = schema["oneOf"].as_array().or(schema["anyOf"].as_array()) {
        return variants.iter().flat_map(|variant| shapes(document, variant)).collect();
    }
    if let Some(parts) = schema["allOf"].as_array() {
        let join = |one: &Value, other: &Value| {
            let properties = fields(&one["properties"]).chain(fields(&other["properties"]));
            let properties: Map<_, _> = properties.map(|(key, value)| (key.clone(), value.clone())).collect();
            let required = [items(&one["required"]), items(&other["required"])].concat();
            json!({"type": "object", "properties": properties, "required": required})
        };
        return parts.iter().map(|part| shapes(document, part)).fold(vec![json!({})], |so_far, part| {
            so_far.iter().flat_map(|one| part.iter().map(|other| join(one, other))).collect()
        });
    }
    let of_type = |kind: &Value| {
        let mut shape = schema.clone();
        shape["type"] = kind.clone();
        shape
    };
    schema["type"].as_array().map_or_else(|| vec![schema.clone()], |kinds| kinds.iter().map(of_type).collect())
}

struct Documents<'a> {
    then: &'a Value,
    now: &'a Value,
}

impl Documents<'_> {
    fn breaks(&self) -> Vec<String> {
        let mut broken = Vec::new();
        // A parameter's name is no part of a request.
        let pattern = |path: &str| {
            path.split('/').map(|part| part.split('{').next()).collect::<Option<Vec<_>>>().unwrap().join("/")
        };
        for (path, methods) in fields(&self.then["paths"]) {
            let now = fields(&self.now["paths"]).find(|(other, _)| pattern(other) == pattern(path));
            for (method, then) in fields(methods) {
                match now.and_then(|(_, methods)| methods.get(method)) {
                    Some(now) => broken.extend(self.operation(then, now, &format!("{method} {path}"))),
                    None => broken.push(format!("{method} {path} is gone")),
                }
            }
        }
        for (name, way) in [("ClientMessage", Way::Sent), ("ServerMessage", Way::Received)] {
            let schema = json!({"$ref": format!("#/components/schemas/{name}")});
            broken.extend(self.schema(&schema, &schema, way, name));
        }
        broken
    }

    fn operation(&self, then: &Value, now: &Value, place: &str) -> Vec<String> {
        let [query_then, query_now] = [then, now].map(|operation| {
            let query = || items(&operation["parameters"]).iter().filter(|parameter| parameter["in"] == "query");
            let schemas = query().map(|it| (it["name"].as_str().unwrap().to_owned(), it["schema"].clone()));
            let required: Value = query().filter(|it| it["required"] == true).map(|it| it["name"].clone()).collect();
            json!({"type": "object", "properties": schemas.collect::<Map<_, _>>(), "required": required})
        });
        let mut broken = self.schema(&query_then, &query_now, Way::Sent, &format!("{place} query"));
        let (body_then, body_now) = (&then["requestBody"], &now["requestBody"]);
        if body_then.is_null() {
            // An empty body reads as `{}`.
            let (empty, wanted) = (json!({"type": "object"}), &body_now["content"]["application/json"]["schema"]);
            broken.extend(self.schema(&empty, wanted, Way::Sent, &format!("{place} body")));
        }
        let answers =
            fields(&then["responses"]).map(|(status, it)| (it, &now["responses"][status], Way::Received, &**status));
        for (then, now, way, part) in answers.chain([(body_then, body_now, Way::Sent, "body")]) {
            for (media, then) in fields(&then["content"]) {
                match now["content"].get(media) {
                    Some(now) => {
                        broken.extend(self.schema(&then["schema"], &now["schema"], way, &format!("{place} {part}")))
                    }
                    None => broken.push(format!("{place} {part} is no longer {media}")),
                }
            }
        }
        broken
    }

    fn schema(&self, then: &Value, now: &Value, way: Way, place: &str) -> Vec<String> {
        let (then, now) = (shapes(self.then, then), shapes(self.now, now));
        let takes_anything = |shapes: &[Value]| shapes.iter().any(|shape| shape["type"].is_null());
        if takes_anything(if way == Way::Sent { &now } else { &then }) {
            return Vec::new();
        }
        let mut broken = Vec::new();
        // An answer that can no longer be `null` breaks nothing.
        for shape in then.iter().filter(|shape| way == Way::Sent || shape["type"] != "null") {
            let is_alike = |other: &&Value| {
                let tag = |shape: &Value| shape["properties"]["type"]["enum"][0].clone();
                other["type"] == shape["type"] && (now.len() == 1 || tag(other) == tag(shape))
            };
            let nearest =
                now.iter().filter(is_alike).map(|other| self.shape(shape, other, way, place)).min_by_key(Vec::len);
            let name = shape.pointer("/properties/type/enum/0").unwrap_or(&shape["type"]);
            broken.extend(nearest.unwrap_or_else(|| vec![format!("{place} can no longer be {name}")]));
        }
        let is_new = |shape: &&Value| way == Way::Received && then.iter().all(|old| old["type"] != shape["type"]);
        broken.extend(now.iter().filter(is_new).map(|shape| format!("{place} can now be {}", shape["type"])));
        broken
    }

    fn shape(&self, then: &Value, now: &Value, way: Way, place: &str) -> Vec<String> {
        let lacks = |list: &Value, item: &Value| !items(list).contains(item);
        let words = items(&then["enum"]).iter().filter(|word| now["enum"].is_array() && lacks(&now["enum"], word));
        let mut broken: Vec<_> = words.map(|word| format!("{place} can no longer be {word}")).collect();
        let (stricter, laxer, change) = match way {
            Way::Sent => (now, then, "is now required"),
            Way::Received => (then, now, "may now be absent"),
        };
        let keys = items(&stricter["required"]).iter().filter(|key| lacks(&laxer["required"], key));
        broken.extend(keys.map(|key| format!("{place}: {key} {change}")));
        if way == Way::Sent && then["enum"].is_null() && now["enum"].is_array() {
            broken.push(format!("{place} takes only some words now"));
        }
        for (key, then) in fields(&then["properties"]) {
            match now["properties"].get(key) {
                Some(now) => broken.extend(self.schema(then, now, way, &format!("{place}.{key}"))),
                None => broken.push(format!("{place}.{key} is gone")),
            }
        }
        for key in ["items", "additionalProperties"].into_iter().filter(|&key| then[key].is_object()) {
            broken.extend(self.schema(&then[key], &now[key], way, &format!("{place}[]")));
        }
        for (index, then) in items(&then["prefixItems"]).iter().enumerate() {
            broken.extend(self.schema(then, &now["prefixItems"][index], way, &format!("{place}[{index}]")));
        }
        broken
    }
}

pub fn is_kept(fixtures: &Fixtures) {
    let (then, now) = (fixtures.text("openapi.json").parse().unwrap(), json!(parlor_server::openapi()));
    let broken = Documents { then: &then, now: &now }.breaks();
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn every_released_route_and_socket_message_is_kept() {
    Fixtures::all().iter().for_each(is_kept);
}

#[test]
fn additions_pass_and_each_kind_of_break_is_named() {
    let mut then: Value = snapshot().parse().unwrap();
    let wanted = ["/api/tables/join", "/api/tables/{id}/moves"];
    then["paths"].as_object_mut().unwrap().retain(|path, _| wanted.contains(&path.as_str()));
    let after = |pointer: &str, key: &str, value: Value| {
        let mut now = then.clone();
        let fields = now.pointer_mut(&pointer.replace('@', "/components/schemas/")).unwrap().as_object_mut().unwrap();
        _ = if value.is_null() { fields.remove(key) } else { fields.insert(key.into(), value) };
        Documents { then: &then, now: &now }.breaks().join("\n")
    };
    let text = json!({"type": "string"});
    for (pointer, key, value) in [
        ("/paths", "/api/new", json!({"get": {}})),
        ("@Moves/properties", "comment", text.clone()),
        ("@Moved/properties", "comment", text.clone()),
        ("@Join", "required", json!([])),
        (
            "@Motion",
            "enum",
            json!([items(&then["components"]["schemas"]["Motion"]["enum"]), &[json!("adjourn")]].concat()),
        ),
    ] {
        assert_eq!(after(pointer, key, value), "", "{pointer}");
    }
    for (pointer, key, value, named) in [
        ("/paths", "/api/tables/join", Value::Null, "post /api/tables/join is gone"),
        ("@Moves/properties", "then", Value::Null, "moves body.then is gone"),
        ("@Moves", "required", json!(["decision", "move", "then"]), "\"then\" is now required"),
        ("@Moved/properties", "seq", text, "moves 200.seq can no longer be \"integer\""),
        ("@Moved/properties", "seq", json!({"type": ["integer", "null"]}), "seq can now be \"null\""),
        ("@Moved", "required", json!([]), "\"seq\" may now be absent"),
        ("@Motion", "enum", json!(["draw"]), "ClientMessage.action.motion can no longer be \"pause\""),
        ("@SocketPush", "oneOf", json!([]), "ServerMessage can no longer be \"hello\""),
    ] {
        let broken = after(pointer, key, value);
        assert!(broken.contains(named), "{named} is not among: {broken}");
    }
}
