//! The page that a courier gets who opens an invitation, as a camera app does with its QR code. That uses nothing up.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Html;
use axum::routing::get;
use doorstep_protocol::JOIN_PATH;
use maud::{Markup, html};

use crate::database::InvitationState;
use crate::{App, Profile, ServerError, Shared, now, page};

pub fn routes() -> Router<Arc<App>> {
    let path = format!("{JOIN_PATH}{{code}}");
    Router::new().route(&path, get(invitation)).route(&format!("{path}/"), get(invitation))
}

async fn invitation(
    State(app): Shared,
    Path(code): Path<String>,
) -> Result<(StatusCode, Html<String>), ServerError> {
    let profile = app.database.profile().await?;
    let union = if profile.name.is_empty() { "Your union" } else { &profile.name };
    let (status, title, problem) = match app.database.invitation(&code, now()).await? {
        InvitationState::Open => {
            let link = format!("{}{JOIN_PATH}{code}", app.database.settings().await?.url);
            let body = welcome(union, &profile, &link, &app.database.terms().await?.text);
            return Ok((StatusCode::OK, page::framed("You are invited", &html! {}, &body)));
        }
        InvitationState::UsedUp => (
            StatusCode::GONE,
            "This invitation is used up",
            "If it was you who joined with it, there is nothing more to do.",
        ),
        InvitationState::Unknown => (
            StatusCode::NOT_FOUND,
            "This invitation is not valid",
            "It has expired, or the link is mistyped or cut short.",
        ),
    };
    // Guessing here is as slow as guessing anywhere else.
    if let too_many @ ServerError::TooMany(_) = app.limits.failed(ServerError::refused(403, problem)) {
        return Err(too_many);
    }
    let body = html! {
        section {
            p.lead role="alert" { (problem) }
            p { bdi { (union) } " can give you a new one." @if !profile.contact.is_empty() { " Contact: " bdi { (profile.contact) } } }
        }
    };
    Ok((status, page::framed(title, &html! {}, &body)))
}

fn welcome(union: &str, profile: &Profile, link: &str, terms: &str) -> Markup {
    let app = if profile.app.is_empty() { "Doorstep" } else { &profile.app };
    html! {
        section {
            p.lead { bdi { (union) } " invites you to help show how long couriers wait." }
            p {
                "An app on your phone works out how much of each shift you spend working, and how much waiting. It sends "
                "those times under a made-up name. Your route stays on your phone."
            }
        }
        section {
            h2 { "How to join" }
            ol {
                li {
                    "Install the app " b { bdi { (app) } } ". "
                    @if profile.app_link.is_empty() { "Whoever invited you can tell you where to get it." }
                    @else { a href=(profile.app_link) { "Get it here" } "." }
                }
                li { "Copy this link: " code.link { (link) } }
                li { "Open the app, choose to join a server, and paste the link. Nothing is sent until you agree." }
            }
        }
        section { h2 { "What you would agree to" } p.prose { (terms) } }
    }
}
