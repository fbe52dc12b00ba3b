//! What a courier is asked to agree to.

use doorstep_protocol::{self as protocol, Terms};

use crate::Profile;

/// The middle of the terms, until the union words it otherwise.
pub const USUAL_WORDING: &str = "Your union will use the data to show how long couriers work and wait, in talks and \
    disputes with platforms. It will receive, under a made-up name: the times of your shifts, stops and deliveries, what \
    each stop was for, the restaurants that you collected from, your corrections, your rough distance, and your city, \
    time zone, platforms and vehicle. That includes the shifts already on this phone.\n\n\
    Your route and your customers’ addresses stay on this phone, unless you choose to share a whole recording.\n\n\
    Union staff see only figures for five couriers or more. Whoever runs the server can read what it holds.";

/// The start of the terms, which follows from the union's name and contact.
pub fn controller(profile: &Profile) -> String {
    let name = if profile.name.is_empty() { "The union that invited you" } else { &profile.name };
    let contact = if profile.contact.is_empty() { "whoever invited you" } else { &profile.contact };
    format!(
        "{name} is the controller of your data. For questions about it, contact {}.",
        contact.trim_end_matches('.')
    )
}

pub fn wording(profile: &Profile) -> &str {
    if profile.terms.is_empty() { USUAL_WORDING } else { &profile.terms }
}

/// The end of the terms, which says what the server does and so cannot be edited.
pub fn rights(keep_days: u32) -> String {
    format!(
        "Each shift is deleted within {keep_days} days. You can get a copy of your data, or erase it, at any time. \
         Erasing deletes it at once. A sum that staff have already been shown loses your part with the next batch of \
         changes to it, which takes five couriers, so that nobody can tell what your part was."
    )
}

pub fn of(profile: &Profile, keep_days: u32) -> Terms {
    let text = [&controller(profile), wording(profile), &rights(keep_days)].join("\n\n");
    Terms { id: protocol::sha256(text.as_bytes())[..16].to_owned(), keep_days, text }
}
