//! Sends the page's own files, and those that it has written into the folder.

use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use doorstep_folder::disk;
use doorstep_pages::sheet;
use doorstep_retrain::{CARD, KeptModels};
use doorstep_words::{Language, say};
use maud::{DOCTYPE, html};
use rust_embed::Embed;
use serde_json::json;

use crate::language::Reader;
use crate::refusal::Refusal;
use crate::state::Shared;

#[derive(Embed)]
#[folder = "web"]
struct Web;

/// A language that the address names is remembered, and leaves the address.
pub async fn page(Reader { language, is_named }: Reader) -> Response {
    if is_named {
        return ([(header::SET_COOKIE, language.cookie())], Redirect::to("./")).into_response();
    }
    let page = html! {
        (DOCTYPE)
        html lang=(language.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Doorstep" }
                link rel="icon" href="web/icon.svg";
                @for sheet in ["base", "home", "shift", "map", "timeline"] { link rel="stylesheet" href={ "web/" (sheet) ".css" }; }
                script type="module" src="web/main.js" {}
            }
            body {
                main {}
                aside.notices aria-label=(say!(language, desk_notices)) {}
                noscript { (say!(language, desk_needs_javascript)) }
            }
        }
    };
    Html(page.into_string()).into_response()
}

/// The reader's messages, as a module. `types/page.d.ts` describes it.
pub async fn catalogue(Reader { language, .. }: Reader) -> Result<Response, Refusal> {
    let catalogue = json!({
        "tag": language.tag(),
        "locale": language.locale(),
        "languages": Language::ALL.map(|language| json!({"tag": language.tag(), "name": language.own_name()})),
        "messages": language.outline().map_err(Refusal::new)?,
    });
    Ok(([(header::CONTENT_TYPE, "text/javascript")], format!("export default {catalogue};")).into_response())
}

pub async fn embedded(Path(name): Path<String>) -> Result<Response, StatusCode> {
    let file = Web::get(&name).ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(header::CONTENT_TYPE, file.metadata.mimetype().to_owned())], file.data).into_response())
}

pub async fn model(
    State(workplace): Shared,
    reader: Reader,
    Path((id, part)): Path<(String, String)>,
) -> Result<Response, Refusal> {
    let folder = workplace.folder();
    let model = KeptModels(&folder).path(&id);
    let path = match &*part {
        "comparison" => return written_page(&KeptModels(&folder).page(&id, reader.language)).await,
        "card" => disk::beside(&model, CARD),
        "file" => model,
        _ => return Ok(StatusCode::NOT_FOUND.into_response()),
    };
    let saved_as = format!("attachment; filename=\"{}\"", disk::name_of(&path));
    Ok(([(header::CONTENT_DISPOSITION, saved_as)], tokio::fs::read(path).await?).into_response())
}

/// Anyone who can write to the folder could have put it there, so it may run nothing.
pub async fn written_page(path: &std::path::Path) -> Result<Response, Refusal> {
    Ok(([(header::CONTENT_SECURITY_POLICY, sheet::POLICY)], Html(tokio::fs::read(path).await?))
        .into_response())
}
