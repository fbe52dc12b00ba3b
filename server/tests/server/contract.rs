//! Holds every answer in these tests against `openapi.json`.

use std::sync::LazyLock;

use serde_json::Value;

static API: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../openapi.json")).unwrap());

fn resolved(value: &Value) -> &Value {
    value["$ref"].as_str().map_or(value, |pointer| API.pointer(&pointer[1..]).unwrap())
}

/// The status must be described, and the body must have the keys that are, and no others.
pub fn check(method: &str, path: &str, status: u16, body: &[u8]) {
    let stem = |path: &str| {
        path.split('/').take(3).collect::<Vec<_>>().join("/")
            + if path.matches('/').count() > 2 { "/" } else { "" }
    };
    let Some((_, item)) = API["paths"].as_object().unwrap().iter().find(|(own, _)| stem(own) == stem(path))
    else {
        return assert!(
            !path.starts_with("/v1/") || status == 404 || path.ends_with("openapi.json"),
            "{path} is not described"
        );
    };
    let answer = resolved(&item[method.to_lowercase()]["responses"][status.to_string()]);
    assert!(answer.is_object() || status == 405, "{method} {path} is not described to answer {status}");
    if let Some(schema) = answer.pointer("/content/application~1json/schema") {
        fits(&serde_json::from_slice(body).unwrap(), schema);
    }
}

fn fits(value: &Value, schema: &Value) {
    let schema = resolved(schema);
    assert!(
        schema["enum"].as_array().is_none_or(|allowed| allowed.contains(value)),
        "{value} is not in {schema}"
    );
    match value {
        Value::Array(items) => items.iter().for_each(|item| fits(item, &schema["items"])),
        Value::Object(_) if schema["additionalProperties"] == true => {}
        Value::Object(fields) => {
            for key in schema["required"].as_array().into_iter().flatten() {
                assert!(fields.contains_key(key.as_str().unwrap()), "{key} is missing from {value}");
            }
            for (key, field) in fields {
                assert!(schema["properties"][key].is_object(), "{key} is not described");
                fits(field, &schema["properties"][key]);
            }
        }
        _ => {}
    }
}
