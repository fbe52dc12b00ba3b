//! The steps that take a union from an empty server to its first shifts, as forms.

use doorstep_analytics::{FEWEST_COURIERS, Week};
use doorstep_pages::text;
use doorstep_pages::words::count;
use doorstep_protocol::AssetKind;
use maud::{Markup, PreEscaped, html};
use qrcode::QrCode;
use qrcode::render::svg;

use super::login::LoggedIn;
use crate::page::Fields;
use crate::{App, Invitation, Profile, ServerError, Settings, now, terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Address,
    Map,
    Platforms,
    Terms,
    App,
    Invitation,
    Exclusions,
}

impl Step {
    const ALL: [Self; 7] = [
        Self::Address,
        Self::Map,
        Self::Platforms,
        Self::Terms,
        Self::App,
        Self::Invitation,
        Self::Exclusions,
    ];

    /// As it is written in forms and addresses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Address => "address",
            Self::Map => "map",
            Self::Platforms => "platforms",
            Self::Terms => "terms",
            Self::App => "app",
            Self::Invitation => "invitation",
            Self::Exclusions => "exclusions",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|step| step.name() == name)
    }
}

/// What the page says about the form that was just sent.
pub enum Reply {
    None,
    Saved(Step),
    Refused { step: Step, why: String, typed: Fields },
    Invited { link: String, invitation: Invitation },
}

/// How far the set-up has come.
pub struct Steps {
    form_key: String,
    settings: Settings,
    profile: Profile,
    maps: Vec<String>,
    excluded: Vec<String>,
    /// Counted no further than five, so that nobody can watch couriers come and go.
    couriers_with_shifts: usize,
}

impl Steps {
    pub async fn load(app: &App, staff: &LoggedIn) -> Result<Self, ServerError> {
        let database = &app.database;
        let maps = database.assets().await?.into_iter().filter(|asset| asset.kind == AssetKind::Map);
        Ok(Self {
            form_key: staff.form_key.clone(),
            settings: database.settings().await?,
            profile: database.profile().await?,
            maps: maps.map(|asset| asset.name).collect(),
            excluded: database.excluded().await?,
            couriers_with_shifts: database.couriers_with_shifts(FEWEST_COURIERS).await?,
        })
    }

    pub fn markup(&self, reply: &Reply) -> Markup {
        let (profile, is_public) = (&self.profile, self.settings.url.starts_with("https:"));
        let steps = [
            (Step::Address, "1. The server’s address", Some(is_public)),
            (Step::Map, "2. A map of each city", Some(!self.maps.is_empty())),
            (Step::Platforms, "3. The platforms", Some(!profile.platforms.is_empty())),
            (Step::Terms, "4. The terms", Some(!profile.name.is_empty())),
            (Step::App, "5. The app", Some(!profile.app_link.is_empty())),
            (Step::Invitation, "6. Invite couriers", None),
            (Step::Exclusions, "Leave a phone out of the figures", None),
        ];
        html! {
            (self.arrivals())
            @for (step, title, is_done) in steps {
                section.step #(step.name()) aria-label=(title) {
                    div.title {
                        h2 { (title) }
                        @if let Some(is_done) = is_done { span.state.done[is_done] { @if is_done { "Done" } @else { "To do" } } }
                    }
                    @match reply {
                        Reply::Saved(own) if *own == step => p.saved role="status" { "Saved." },
                        Reply::Refused { step: own, why, .. } if *own == step => p.warning role="alert" { (why) },
                        _ => {},
                    }
                    (self.step(step, reply))
                }
            }
        }
    }

    fn arrivals(&self) -> Markup {
        let tuesday = Week::first_open(now()).next().monday().tomorrow().unwrap_or_default();
        html! {
            section aria-label="Uploads" {
                h2 { "Uploads" }
                p { @match self.couriers_with_shifts {
                    0 => "No shift has arrived yet.",
                    1..FEWEST_COURIERS => "Shifts have arrived, so far from fewer than five couriers.",
                    _ => "Shifts have arrived, from five couriers or more.",
                } }
                p.aside {
                    "A week appears on the Tuesday after it, if at least five couriers worked in it. The next is due on "
                    (tuesday.strftime("%-d %B")) "."
                }
            }
        }
    }

    fn form(&self, step: Step, fields: &Markup) -> Markup {
        let is_a_file = step == Step::Map;
        let action = format!("{}#{}", if is_a_file { "setup-map" } else { "setup" }, step.name());
        html! {
            form method="post" action=(action) enctype=[is_a_file.then_some("multipart/form-data")] autocomplete="off" {
                input type="hidden" name="key" value=(self.form_key);
                @if !is_a_file { input type="hidden" name="step" value=(step.name()); }
                (fields)
            }
        }
    }

    fn step(&self, step: Step, reply: &Reply) -> Markup {
        let value = |name: &str, stored: &str| match reply {
            Reply::Refused { step: own, typed, .. } if *own == step => typed.get(name).to_owned(),
            _ => stored.to_owned(),
        };
        let input = |label: &str, name: &str, stored: &str| html! { label { (label) input name=(name) value=(value(name, stored)); } };
        let (profile, url) = (&self.profile, &self.settings.url);
        match step {
            Step::Address => html! {
                p { "Phones reach the server at this address, which goes into each invitation. Whoever runs the server knows it." }
                (self.form(step, &html! {
                    (input("Address, such as https://shifts.union.example", "url", if url.starts_with("https:") { url } else { "" }))
                    button { "Save the address" }
                }))
            },
            Step::Map => html! {
                p {
                    "Phones fetch the maps, to tell restaurants from other stops and to name them. A map pack ends in .map, and "
                    "is made from OpenStreetMap with " code { "doorstep map build" } ". One replaces any of the same name."
                }
                @if !self.maps.is_empty() { p { "Published: " b { bdi { (text::visible(&self.maps.join(", "))) } } } }
                (self.form(step, &html! { label { "Map pack" input type="file" name="file" required; } button { "Publish the map" } }))
            },
            Step::Platforms => html! {
                p { "Phones fetch this list, so that couriers can choose from it. A shift for a platform that is not on it still counts." }
                (self.form(step, &html! {
                    label { "Platforms, one on each line" textarea name="platforms" rows="4" { (value("platforms", &profile.platforms.join("\n"))) } }
                    button { "Save the platforms" }
                }))
            },
            Step::Terms => html! {
                p { "A courier agrees to these before anything is sent. A change holds for those who join after it." }
                (self.form(step, &html! {
                    div.pair { (input("The union’s name", "name", &profile.name)) (input("Contact, such as an e-mail address", "contact", &profile.contact)) }
                    p.aside { "The terms begin: " bdi { (terms::controller(profile)) } }
                    label { "Wording" textarea name="terms" rows="10" { (value("terms", terms::wording(profile))) } }
                    p.aside { "They end: " (terms::rights(self.settings.keep_days)) }
                    button { "Save the terms" }
                }))
            },
            Step::App => html! {
                p { "An invitation tells couriers which app to install, and where to get it." }
                (self.form(step, &html! {
                    div.pair { (input("The app’s name", "app", &profile.app)) (input("Link to the app", "app_link", &profile.app_link)) }
                    button { "Save the app" }
                }))
            },
            Step::Invitation => html! {
                @if let Reply::Invited { link, invitation } = reply { (invited(link, *invitation)) }
                (self.form(step, &html! {
                    div.pair { (input("For how many couriers", "uses", "1")) (input("For how many days", "days", "14")) }
                    button { "Make an invitation" }
                }))
            },
            Step::Exclusions => self.exclusions(&input("Pseudonym, as its app shows it", "courier", "")),
        }
    }

    fn exclusions(&self, input: &Markup) -> Markup {
        html! {
            p {
                "This is for a test phone, say. Its new shifts are in no figure. What is already in a figure leaves it with the "
                "next batch of changes from five couriers, so its own figures are never seen."
            }
            @if !self.excluded.is_empty() {
                ul { @for courier in &self.excluded { li { (self.form(Step::Exclusions, &html! {
                    input type="hidden" name="courier" value=(courier);
                    code { (courier) }
                    button.quiet name="include" value="yes" aria-label={ "Count " (courier) " again" } { "Count again" }
                })) } } }
            }
            (self.form(Step::Exclusions, &html! { (input) button { "Leave out" } }))
        }
    }
}

fn invited(link: &str, Invitation { uses, days }: Invitation) -> Markup {
    let picture = QrCode::new(link).map(|code| code.render::<svg::Color>().build()).unwrap_or_default();
    // The picture holds only squares, and is put into the page without its XML declaration.
    let picture = picture.find("<svg").map_or("", |start| &picture[start..]);
    html! {
        p.saved role="status" { (count(uses as usize, "courier")) " can join with this, within " (count(days.into(), "day")) ". It is not shown again." }
        code.link { (link) }
        div role="img" aria-label="The link as a QR code" { (PreEscaped(picture)) }
        @if !link.starts_with("https:") { p.warning { "This link works only on the server’s own machine. Give its address in step 1." } }
    }
}
