//! The steps that take a union from an empty server to its first shifts, as forms.

use doorstep_analytics::{FEWEST_COURIERS, Week};
use doorstep_pages::text::rich;
use doorstep_protocol::AssetKind;
use doorstep_words::{Language, Text, say, text};
use maud::{Markup, PreEscaped, html};
use qrcode::QrCode;
use qrcode::render::svg;

use super::login::LoggedIn;
use crate::database::Setting;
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
    language: Language,
    form_key: String,
    settings: Settings,
    profile: Profile,
    maps: Vec<String>,
    excluded: Vec<String>,
    /// Counted no further than five, so that nobody can watch couriers come and go.
    couriers_with_shifts: usize,
}

impl Steps {
    pub async fn load(app: &App, staff: &LoggedIn, language: Language) -> Result<Self, ServerError> {
        let database = &app.database;
        let maps = database.assets().await?.into_iter().filter(|asset| asset.kind == AssetKind::Map);
        Ok(Self {
            language,
            form_key: staff.form_key.clone(),
            settings: database.settings().await?,
            profile: database.profile().await?,
            maps: maps.map(|asset| asset.name).collect(),
            excluded: database.excluded().await?,
            couriers_with_shifts: database.couriers_with_shifts(FEWEST_COURIERS).await?,
        })
    }

    pub fn markup(&self, reply: &Reply) -> Markup {
        let language = self.language;
        let (profile, is_public) = (&self.profile, self.settings.url.starts_with("https:"));
        let steps = [
            (Step::Address, text!(setup_step_address), Some(is_public)),
            (Step::Map, text!(setup_step_map), Some(!self.maps.is_empty())),
            (Step::Platforms, text!(setup_step_platforms), Some(!profile.platforms.is_empty())),
            (Step::Terms, text!(setup_step_terms), Some(!profile.name.is_empty())),
            (Step::App, text!(setup_step_app), Some(!profile.app_link.is_empty())),
            (Step::Invitation, text!(setup_step_invitation), None),
            (Step::Exclusions, text!(setup_step_exclusions), None),
        ];
        html! {
            (self.arrivals())
            @for (step, title, is_done) in steps {
                section.step #(step.name()) aria-label=(language.say(&title)) {
                    div.title {
                        h2 { (language.say(&title)) }
                        @if let Some(is_done) = is_done { span.state.done[is_done] { @if is_done { (say!(language, setup_done)) } @else { (say!(language, setup_to_do)) } } }
                    }
                    @match reply {
                        Reply::Saved(own) if *own == step => p.saved role="status" { (say!(language, saved)) },
                        Reply::Refused { step: own, why, .. } if *own == step => p.warning role="alert" { (why) },
                        _ => {},
                    }
                    (self.step(step, reply))
                }
            }
        }
    }

    fn arrivals(&self) -> Markup {
        let language = self.language;
        let tuesday = Week::first_open(now()).next().monday().tomorrow().unwrap_or_default();
        html! {
            section aria-label=(say!(language, setup_uploads)) {
                h2 { (say!(language, setup_uploads)) }
                p { @match self.couriers_with_shifts {
                    0 => (say!(language, setup_no_uploads)),
                    1..FEWEST_COURIERS => (say!(language, setup_few_uploads)),
                    _ => (say!(language, setup_enough_uploads)),
                } }
                p.aside { (say!(language, setup_next_week, day = tuesday)) }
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
        let language = self.language;
        let value = |name: &str, stored: &str| match reply {
            Reply::Refused { step: own, typed, .. } if *own == step => typed.get(name).to_owned(),
            _ => stored.to_owned(),
        };
        let input = |label: Text, name: &str, stored: &str| html! { label { (language.say(&label)) input name=(name) value=(value(name, stored)); } };
        let (profile, url) = (&self.profile, &self.settings.url);
        match step {
            Step::Address => html! {
                p { (say!(language, setup_address_help)) }
                (self.form(step, &html! {
                    (input(text!(setup_address), "url", if url.starts_with("https:") { url } else { "" }))
                    button { (say!(language, setup_save_address)) }
                }))
            },
            Step::Map => html! {
                p { (say!(language, setup_map_help)) }
                @if !self.maps.is_empty() { p { (rich(language, &text!(setup_published, maps = Text::strong(self.maps.join(", "))))) } }
                (self.form(step, &html! { label { (say!(language, setup_map_pack)) input type="file" name="file" required; } button { (say!(language, setup_publish_map)) } }))
            },
            Step::Platforms => html! {
                p { (say!(language, setup_platforms_help)) }
                (self.form(step, &html! {
                    label { (say!(language, setup_platforms)) textarea name="platforms" rows="4" { (value("platforms", &profile.platforms.join("\n"))) } }
                    button { (say!(language, setup_save_platforms)) }
                }))
            },
            Step::Terms => html! {
                p { (say!(language, setup_terms_help)) }
                (self.form(step, &html! {
                    div.pair { (input(text!(setup_union_name), "name", &profile.name)) (input(text!(setup_contact), "contact", &profile.contact)) }
                    p.aside { (rich(language, &text!(setup_terms_begin, start = terms::controller(profile)))) }
                    @for other in Language::ALL {
                        @let (name, own) = (Setting::Terms(other).name(), terms::own_wording(profile, other));
                        @let stored = if profile.terms.is_empty() { terms::usual_wording(other) } else { own.unwrap_or_default().into() };
                        label {
                            (say!(language, setup_wording, language = other.own_name()))
                            textarea name=(name) lang=(other.tag()) rows="8" { (value(&name, &stored)) }
                        }
                    }
                    p.aside { (say!(language, setup_wording_help)) }
                    p.aside { (say!(language, setup_terms_end, end = terms::rights(self.settings.keep_days))) }
                    button { (say!(language, setup_save_terms)) }
                }))
            },
            Step::App => html! {
                p { (say!(language, setup_app_help)) }
                (self.form(step, &html! {
                    div.pair { (input(text!(setup_app_name), "app", &profile.app)) (input(text!(setup_app_link), "app_link", &profile.app_link)) }
                    button { (say!(language, setup_save_app)) }
                }))
            },
            Step::Invitation => html! {
                @if let Reply::Invited { link, invitation } = reply { (invited(language, link, *invitation)) }
                (self.form(step, &html! {
                    div.pair { (input(text!(setup_uses), "uses", "1")) (input(text!(setup_days), "days", "14")) }
                    button { (say!(language, setup_invite)) }
                }))
            },
            Step::Exclusions => self.exclusions(&input(text!(setup_pseudonym), "courier", "")),
        }
    }

    fn exclusions(&self, input: &Markup) -> Markup {
        let language = self.language;
        html! {
            p {
                (say!(language, setup_exclusions_help))
            }
            @if !self.excluded.is_empty() {
                ul { @for courier in &self.excluded { li { (self.form(Step::Exclusions, &html! {
                    input type="hidden" name="courier" value=(courier);
                    code { (courier) }
                    button.quiet name="include" value="yes" aria-label=(say!(language, setup_count_again_named, courier)) { (say!(language, setup_count_again)) }
                })) } } }
            }
            (self.form(Step::Exclusions, &html! { (input) button { (say!(language, setup_leave_out)) } }))
        }
    }
}

fn invited(language: Language, link: &str, Invitation { uses, days }: Invitation) -> Markup {
    let picture = QrCode::new(link).map(|code| code.render::<svg::Color>().build()).unwrap_or_default();
    // The picture holds only squares, and is put into the page without its XML declaration.
    let picture = picture.find("<svg").map_or("", |start| &picture[start..]);
    html! {
        p.saved role="status" { (say!(language, invitation_reach, uses, days)) " " (say!(language, setup_shown_once)) }
        code.link { (link) }
        div role="img" aria-label=(say!(language, setup_qr_code)) { (PreEscaped(picture)) }
        @if !link.starts_with("https:") { p.warning { (say!(language, setup_local_link)) } }
    }
}
