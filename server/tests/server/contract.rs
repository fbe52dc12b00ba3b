//! Holds every answer in these tests against `openapi.json`.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use jsonschema::Validator;
use serde_json::{Value, json};

/// The description, made strict: an answer may gain keys in a later release, but none that is not described.
static API: LazyLock<Value> = LazyLock::new(|| {
    fn close(value: &mut Value) {
        let Value::Object(fields) = value else {
            return value.as_array_mut().into_iter().flatten().for_each(close);
        };
        for (key, field) in fields {
            close(field);
            if ["schema", "items"].contains(&key.as_str())
                && field.as_object().is_some_and(|schema| !schema.is_empty())
            {
                field["unevaluatedProperties"] = false.into();
            }
        }
    }
    let mut api = serde_json::from_str(include_str!("../../openapi.json")).unwrap();
    close(&mut api);
    api
});

/// The status must be described, and the body must fit its schema.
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
    let answer = &item[method.to_lowercase()]["responses"][status.to_string()];
    assert!(answer.is_object() || status == 405, "{method} {path} is not described to answer {status}");
    if let Some(schema) = answer.pointer("/content/application~1json/schema") {
        assert_eq!(misfits(&serde_json::from_slice(body).unwrap(), schema), [""; 0], "{method} {path}");
    }
}

fn misfits(value: &Value, schema: &Value) -> Vec<String> {
    static VALIDATORS: LazyLock<Mutex<HashMap<String, Validator>>> = LazyLock::new(Mutex::default);
    let mut validators = VALIDATORS.lock().unwrap();
    let validator = validators.entry(schema.to_string()).or_insert_with(|| {
        let mut whole = schema.clone();
        whole["components"] = API["components"].clone();
        jsonschema::draft202012::options().should_validate_formats(true).build(&whole).unwrap()
    });
    validator.iter_errors(value).map(|error| error.to_string()).collect()
}

#[test]
fn wrong_type_missing_key_and_undescribed_key_do_not_fit() {
    let schema =
        &API["paths"]["/v1/terms"]["get"]["responses"]["200"]["content"]["application/json"]["schema"];
    let fits = |terms: Value| misfits(&terms, schema).is_empty();
    assert!(fits(json!({"id": "a", "text": "b", "keep_days": 30})));
    assert!(!fits(json!({"id": "a", "text": "b", "keep_days": "30"})));
    assert!(!fits(json!({"id": "a", "keep_days": 30})));
    assert!(!fits(json!({"id": "a", "text": "b", "keep_days": 30, "lat": 1})));
}
