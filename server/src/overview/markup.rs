//! The overview as a page. It has no script, and loads nothing.

use doorstep_core::map::OsmId;
use doorstep_pages::figures::{PARTS, headline, method};
use doorstep_pages::words::{count, grouped, hours, percent};
use doorstep_pages::{sheet, text};
use maud::{Markup, html};

use super::view::{FEWEST_VISITS, PERCENTILES};
use super::{STYLE, View, charts};

const MOST_RESTAURANTS: usize = 20;
const TOO_FEW: &str = "Too few couriers to show.";

pub fn page(view: &View) -> String {
    let body = html! {
        @if view.simulated { (sheet::simulated_banner()) }
        @if !view.is_current { p.warning { "The latest changes are still being counted. Reload in a moment." } }
        @if !view.choices.periods.is_empty() { (filters(view)) }
        @if view.weeks.is_empty() {
            section {
                p.lead { "There is nothing to show here yet." }
                p { "A week appears on the Tuesday after it, if at least five couriers worked in it." }
            }
        } @else {
            (headline(&view.figures, &[]))
            (weeks(view))
            (part(view, "When couriers wait", "hours.csv", &html! {
                @if view.hours.iter().all(Option::is_none) { p { (TOO_FEW) } } @else {
                    (charts::heat_map(view, 0)) (charts::heat_map(view, 1))
                    p.aside { "Hours are those of the courier’s own clock. A dot means too few couriers to show." }
                }
            }))
            (restaurants(view))
            (deliveries(view))
            (corrections(view))
            (method("Couriers can correct their own stops; staff have not checked them. Shifts with mock positions are left out."))
        }
        section {
            h2 { "What is not shown" }
            p {
                "No figure here comes from fewer than five couriers. Where a city or platform has fewer in a week, its "
                "shifts count only under “All”, and only if five couriers remain when such groups are pooled. An hour, a "
                "restaurant or a band of delivery times needs five in a quarter. So totals can be too low, and the "
                "parts need not add up to the whole. The number of couriers is rounded down."
            }
        }
    };
    let log_out = html! { form method="post" action="logout" { button.quiet { "Log out" } } };
    sheet::page("Where couriers wait", &log_out, &body, STYLE)
}

fn filters(view: &View) -> Markup {
    let (filter, choices) = (&view.filter, &view.choices);
    let menus = [
        ("Period", "period", &filter.period, &choices.periods),
        ("City", "city", &filter.city, &choices.cities),
        ("Platform", "platform", &filter.platform, &choices.platforms),
    ];
    html! {
        form.filters action="./" {
            @for (label, name, chosen, offered) in menus {
                label { (label) select name=(name) {
                    option value="" { "All" }
                    @for choice in offered { option value=(choice) selected[choice == chosen] { (text::visible(choice)) } }
                } }
            }
            button { "Show" }
        }
    }
}

/// A button that asks for something else about the view that is shown, whatever the menus say by now.
fn with_filter(view: &View, action: &str, button: &Markup) -> Markup {
    let filter = &view.filter;
    html! {
        form action=(action) {
            @for (name, value) in [("period", &filter.period), ("city", &filter.city), ("platform", &filter.platform)] {
                input type="hidden" name=(name) value=(value);
            }
            (button)
        }
    }
}

fn part(view: &View, title: &str, file: &str, content: &Markup) -> Markup {
    let button = html! { button.quiet aria-label={ "Export " (file) } { "Export CSV" } };
    html! {
        section aria-label=(title) {
            div.title { h2 { (title) } (with_filter(view, &format!("export/{file}"), &button)) }
            (content)
        }
    }
}

fn weeks(view: &View) -> Markup {
    let content = html! {
        (charts::weeks(view))
        details {
            summary { "The figures" }
            div.scrolls tabindex="0" role="group" aria-label="The figures for each week" { table {
                thead { tr { th { "Week of" } th { "Shifts" } @for (name, _) in &PARTS[..3] { th { (name) ", h" } } th { "Unknown share" } } }
                tbody { @for (week, sums) in view.weeks.iter().rev() { tr {
                    th scope="row" { (week.monday().strftime("%-d %B %Y")) }
                    td { (grouped(sums.hours.shifts as u64)) }
                    @for &seconds in &sums.hours.parts_s[..3] { td { (hours(seconds)) } }
                    td { (percent(sums.hours.shares()[3])) }
                } } }
            } }
        }
    };
    part(view, "Week by week", "weeks.csv", &content)
}

fn restaurants(view: &View) -> Markup {
    let shown = &view.restaurants[..view.restaurants.len().min(MOST_RESTAURANTS)];
    let longest_s = shown.iter().map(|restaurant| restaurant.p90_s).max().unwrap_or(1);
    let minutes = |seconds: u32| format!("{}:{:02}", seconds / 60, seconds % 60);
    let on_the_map = |id: OsmId| (!view.simulated).then(|| format!("https://www.openstreetmap.org/{id}"));
    let (ranked, other, value) = if view.filter.rank == "p90" {
        ("90th percentile", "median", "")
    } else {
        ("median", "90th percentile", "p90")
    };
    let content = html! {
        @if shown.is_empty() { p { (TOO_FEW) } } @else {
            div.title {
                p {
                    "Ranked by their " (ranked) "."
                    @if shown.len() < view.restaurants.len() { " These are the " (shown.len()) " longest of " (grouped(view.restaurants.len() as u64)) "." }
                }
                (with_filter(view, "./#restaurants", &html! { button.quiet name="rank" value=(value) { "Rank by " (other) } }))
            }
            table.ranking {
                thead { tr { th { "Restaurant" } th { "Visits" } th { "Median" } th { "90th percentile" } td {} } }
                tbody { @for restaurant in shown { tr {
                    th scope="row" { a href=[on_the_map(restaurant.id)] {
                        bdi { (restaurant.name.as_deref().map_or_else(|| restaurant.id.to_string(), text::visible)) }
                    } }
                    td { (grouped(restaurant.visits)) }
                    td { (minutes(restaurant.median_s)) }
                    td { (minutes(restaurant.p90_s)) }
                    td { (charts::wait(restaurant.median_s, restaurant.p90_s, longest_s)) }
                } } }
            }
        }
        p.aside {
            "In minutes and seconds, to the nearest ten seconds. Half of the waits are longer than the median, and one in "
            "ten than the 90th percentile. A restaurant needs " (FEWEST_VISITS) " visits. A pickup where the map has "
            "several food places, as in a food court, counts for none of them. Names © OpenStreetMap contributors, ODbL."
        }
    };
    html! { div #restaurants { (part(view, "Restaurants by waiting time", "restaurants.csv", &content)) } }
}

fn deliveries(view: &View) -> Markup {
    let content = html! {
        @if let Some(minutes) = view.delivery_minutes {
            p { "From leaving the restaurant to leaving the customer, half of the deliveries take up to " b { (count(minutes[2], "minute")) } "." }
            @if view.delivery_bands.iter().any(Option::is_some) { (charts::deliveries(view)) }
            dl.counts { @for (percent, minutes) in PERCENTILES.iter().zip(minutes) { div { dt { (percent) "% take up to" } dd { (minutes) " min" } } } }
        } @else { p { (TOO_FEW) } }
    };
    part(view, "Delivery times", "deliveries.csv", &content)
}

fn corrections(view: &View) -> Markup {
    let sums = view.all_weeks;
    let share = |part: u64, whole: u64| percent(part as f64 / whole.max(1) as f64);
    html! {
        section aria-label="Corrections" {
            h2 { "How often couriers correct the model" }
            p {
                "Couriers gave " b { (share(sums.corrected_stops, sums.stops)) } " of " (count(sums.stops as usize, "stop"))
                " another label than the model did, in " b { (share(sums.corrected_shifts, sums.hours.shifts as u64)) } " of the shifts."
            }
            p.aside { "Not every courier looks, so the model is wrong more often than this. The weekly export has these counts." }
        }
    }
}
