//! A view's tables as CSV.

use doorstep_pages::text;

use super::View;
use super::tally::{BAND_MINUTES, BANDS};
use crate::ServerError;

pub const DAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/// Each row also says what was filtered and whether the data is simulated, since a file travels alone.
pub fn csv(view: &View, name: &str) -> Result<Vec<u8>, ServerError> {
    let (columns, rows): (&str, Vec<Vec<String>>) = match name {
        "weeks.csv" => (
            "week,shifts,working_h,at_restaurants_h,between_orders_h,unknown_h,unknown_share,stops,corrected_stops,corrected_shifts",
            view.weeks
                .iter()
                .map(|(week, sums)| {
                    let hours = sums.hours.parts_s.map(|seconds| format!("{:.2}", seconds / 3600.0));
                    let counts = [sums.stops, sums.corrected_stops, sums.corrected_shifts]
                        .map(|count| count.to_string());
                    let (start, unknown) =
                        ([week.monday().to_string(), sums.hours.shifts.to_string()], sums.hours.shares()[3]);
                    [&start[..], &hours, &[format!("{unknown:.3}")], &counts].concat()
                })
                .collect(),
        ),
        "hours.csv" => (
            "day,hour,at_restaurants_percent,between_orders_percent",
            view.hours
                .iter()
                .enumerate()
                .filter_map(|(hour, percents)| {
                    let [at_restaurants, between_orders] = (*percents)?.map(|percent| percent.to_string());
                    Some(vec![
                        DAYS[hour / 24].into(),
                        (hour % 24).to_string(),
                        at_restaurants,
                        between_orders,
                    ])
                })
                .collect(),
        ),
        "restaurants.csv" => (
            "restaurant,openstreetmap,visits,median_wait_s,p90_wait_s",
            view.restaurants
                .iter()
                .map(|it| {
                    vec![
                        it.name.clone().unwrap_or_default(),
                        it.id.to_string(),
                        it.visits.to_string(),
                        it.median_s.to_string(),
                        it.p90_s.to_string(),
                    ]
                })
                .collect(),
        ),
        "deliveries.csv" => (
            "from_minutes,under_minutes,deliveries",
            view.delivery_bands
                .iter()
                .enumerate()
                .filter_map(|(band, deliveries)| {
                    let under = if band + 1 < BANDS {
                        ((band + 1) * BAND_MINUTES).to_string()
                    } else {
                        String::new()
                    };
                    Some(vec![(band * BAND_MINUTES).to_string(), under, (*deliveries)?.to_string()])
                })
                .collect(),
        ),
        _ => return Err(ServerError::refused(404, "there is no such table")),
    };
    let chosen = [&view.filter.period, &view.filter.city, &view.filter.platform]
        .map(|name| if name.is_empty() { "all" } else { name });
    let about = || chosen.into_iter().chain([if view.simulated { "simulated" } else { "real" }]);
    // Without this mark, Excel misreads every name that is not ASCII.
    let mut writer = text::csv_writer(Vec::from("\u{feff}"));
    writer
        .write_record(columns.split(',').chain(["period", "city", "platform", "data"]))
        .map_err(std::io::Error::from)?;
    for row in &rows {
        writer
            .write_record(row.iter().map(String::as_str).chain(about()).map(text::cell))
            .map_err(std::io::Error::from)?;
    }
    Ok(writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
