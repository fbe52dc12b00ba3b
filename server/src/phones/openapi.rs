//! Keeps `openapi.json` in step with the handlers and their types. `just generate` writes it anew.
#![allow(dead_code, reason = "the export is streamed, so only these types' schemas are used")]

use doorstep_protocol::{Acknowledgement, Assets, Joined, Refusal, Shared, Upload};
use serde_json::{Value, json};
use utoipa::{OpenApi, ToSchema};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Doorstep's API for phones",
        version = "1",
        description = "Every call can be repeated safely. Keys may be added to any answer. Keys that are not named here are dropped from a request, and never stored."
    ),
    servers((url = "..", description = "The address in the invitation, up to /join/")),
    security(("token" = [])),
    paths(
        super::terms, super::platforms, super::join, super::upload, super::export, super::erase, super::share,
        super::own_recording, super::unshare, super::assets, super::asset
    ),
    components(schemas(Acknowledgement, Assets, Joined, Refusal))
)]
struct Api;

/// All that is held on a courier.
#[derive(ToSchema)]
pub struct Export {
    version: u32,
    courier: String,
    consent: Consent,
    #[schema(format = Date)]
    last_active_week: String,
    recordings: Vec<Shared>,
    shifts: Vec<ExportedShift>,
}

/// What the courier agreed to. The server does not know in which language they read it.
#[derive(ToSchema)]
struct Consent {
    #[schema(format = DateTime)]
    at: String,
    text: String,
    translations: Vec<AgreedTranslation>,
    keep_days: u32,
}

#[derive(ToSchema)]
struct AgreedTranslation {
    language: String,
    text: String,
}

#[derive(ToSchema)]
struct ExportedShift {
    id: String,
    summary: Upload,
    /// What earlier revisions added to the figures, if an edition took them in.
    earlier: Option<Vec<Value>>,
}

/// Adds the refusals that follow from a call's needing a token or having a body, and gives every refusal its body.
fn add_refusals(call: &mut Value) {
    let (needs_a_token, has_a_body) = (call["security"].is_null(), call["requestBody"].is_object());
    let answers = call["responses"].as_object_mut().unwrap();
    for (status, applies, description) in [
        ("400", has_a_body, "The request is malformed"),
        ("401", needs_a_token, "The token is unknown or revoked"),
        ("408", has_a_body, "The body came too slowly, or was cut off"),
        ("413", has_a_body, "The body is too large"),
        ("429", needs_a_token, "Too many requests. Retry-After has the seconds to wait."),
        ("503", true, "The server cannot do it now. Retry-After has the seconds to wait."),
    ] {
        if applies || answers.contains_key(status) {
            answers.insert(status.into(), json!({"description": description}));
        }
    }
    for (_, refusal) in answers.iter_mut().filter(|(status, _)| *status != "200") {
        refusal["content"] =
            json!({"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}});
    }
}

#[test]
fn description_is_that_of_the_handlers() {
    let mut api = json!(Api::openapi());
    api["info"].as_object_mut().unwrap().remove("license");
    api["components"]["securitySchemes"] = json!({"token": {"type": "http", "scheme": "bearer"}});
    for calls in api["paths"].as_object_mut().unwrap().values_mut() {
        for call in calls.as_object_mut().unwrap().values_mut() {
            call.as_object_mut().unwrap().remove("tags");
            add_refusals(call);
        }
    }
    doorstep_tests::keep_generated("server/openapi.json", &format!("{api:#}\n"));
}
