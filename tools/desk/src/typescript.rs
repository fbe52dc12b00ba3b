//! Keeps `types/shapes.d.ts` in step with the Rust types. `just generate` writes it anew.

use doorstep_analytics::dossier::Stage;
use doorstep_analytics::patterns::Income;
use doorstep_core::Label;
use doorstep_core::gait::Gait;
use doorstep_core::map::StreetKind;
use doorstep_core::report::Activity;
use doorstep_labels::Source;
use doorstep_records::Role;
use doorstep_review::Doubt;
use doorstep_words::{DayStyle, Text};
use ts_rs::{Config, TS};

#[allow(clippy::wildcard_imports, reason = "every shape is declared")]
use crate::shapes::*;

/// The union of an enum's codes, so that the domain's types need no attribute. It compiles only with every variant.
macro_rules! codes {
    ($name:ident: $($variant:ident)+) => {{
        let _ = |code: $name| match code { $($name::$variant)|+ => () };
        let codes = [$(serde_json::json!($name::$variant).to_string()),+];
        format!("type {} = {};", stringify!($name), codes.join(" | "))
    }};
}

macro_rules! declarations {
    ($($shape:ty),+) => { [$(<$shape>::decl(&Config::new().with_large_int("number"))),+] };
}

#[test]
fn page_is_checked_against_the_shapes_that_it_is_sent() {
    let codes = [
        codes!(Label: Restaurant Customer Other),
        codes!(Source: Person Courier Model Rules Record Simulator),
        codes!(Activity: RidingEmpty AtRestaurant Delivering AtCustomer Idle OffDuty Unknown),
        codes!(Doubt: Redrawn LongStay PlatformDisagrees NotOnPlatform PressDisagrees RulesDisagree Unpaired Unsure WrongElsewhere Audited),
        codes!(Stage: WithoutOrder ToRestaurant AtRestaurant Carrying Uncompleted),
        codes!(Role: PickedUp Delivered Date Accepted Arrived AtDoor Courier Platform Vehicle Restaurant PickupLat PickupLon DistanceKm Pay Tip Currency),
        codes!(Income: Main Side Student),
        codes!(Gait: Riding Halted OnFoot Standing),
        codes!(StreetKind: Main Local Path),
    ];
    let shapes = declarations![
        DayStyle,
        Text,
        JobKind,
        Deed,
        Span,
        Offset,
        About,
        Mark,
        Reason,
        Nearby,
        Stop,
        Period,
        Offers,
        Shift,
        Scene,
        Surroundings,
        Row,
        Unreadable,
        Listed,
        ListedMap,
        KeptModel,
        ListedModel,
        Folder,
        Arrival,
        Remarked,
        ListedRecord,
        UnknownTable,
        Audit,
        Terms,
        Outcome,
        Progress
    ];
    let content = format!(
        "// Generated from src/shapes.rs by `just generate`.\n\n{}\n{}\n",
        codes.join("\n"),
        shapes.join("\n")
    );
    doorstep_tests::keep_generated("tools/desk/types/shapes.d.ts", &content);
}
