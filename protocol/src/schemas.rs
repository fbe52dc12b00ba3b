//! How the core's types look in a summary. They are described here so that those types need no attribute. The server's
//! tests hold real summaries against these.
#![allow(dead_code, reason = "only their schemas are used")]

use doorstep_core::report;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

/// The schema of an enum's codes. It compiles only with every variant.
macro_rules! codes {
    ($name:ident of $module:ident: $($variant:ident)+) => {
        pub struct $name;

        impl ToSchema for $name {}

        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                let _ = |code: $module::$name| match code { $($module::$name::$variant)|+ => () };
                let codes = [$(serde_json::json!($module::$name::$variant)),+];
                ObjectBuilder::new().schema_type(Type::String).enum_values(Some(codes)).into()
            }
        }
    };
}
codes!(Label of doorstep_core: Restaurant Customer Other);
codes!(DecidedBy of report: Forest Rules Person);
codes!(Activity of report: RidingEmpty AtRestaurant Delivering AtCustomer Idle OffDuty Unknown);
codes!(GapReason of report: NoFixes CoarseLocation PositionJumped Interrupted LocationOff BatterySaver NoPermission LongStay DistanceFilter);

#[derive(ToSchema)]
pub struct Span {
    #[schema(format = DateTime)]
    start: String,
    #[schema(format = DateTime)]
    end: String,
}

#[derive(ToSchema)]
pub struct Delivery {
    /// The end of a restaurant stop.
    #[schema(format = DateTime)]
    picked_up: String,
    /// The end of a customer stop.
    #[schema(format = DateTime)]
    delivered: String,
}

#[derive(ToSchema)]
pub struct Period {
    #[schema(format = DateTime)]
    start: String,
    #[schema(format = DateTime)]
    end: String,
    activity: Activity,
    reason: Option<GapReason>,
}

/// The sums of the timeline, in seconds, and the distance in metres.
#[derive(ToSchema)]
pub struct Totals {
    working_s: f64,
    waiting_s: f64,
    unknown_s: f64,
    off_duty_s: f64,
    delivery_s: f64,
    at_restaurant_s: f64,
    idle_s: f64,
    distance_m: f64,
}

/// A place's identity in OpenStreetMap.
#[derive(ToSchema)]
#[schema(rename_all = "snake_case")]
pub enum OsmId {
    Node(i64),
    Way(i64),
    Relation(i64),
}
