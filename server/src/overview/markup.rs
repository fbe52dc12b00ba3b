//! The overview as a page.

use doorstep_analytics::{FEWEST_VISITS, LeftOut, Part, RestaurantRow, TimeRow};
use doorstep_pages::figures::{couriers_in_brief, headline, method, name};
use doorstep_pages::words::{count, grouped, hours, percent};
use doorstep_pages::{sheet, text};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use maud::{Markup, html};

use super::filter::Menu;
use super::{Overview, charts};

const MOST_RESTAURANTS: usize = 20;
const TOO_FEW: &str = "Too few couriers to show.";
/// A headline that leaves out more than this says so loudly.
const MUCH_LEFT_OUT: LeftOut = LeftOut(10);

pub fn body(overview: &Overview) -> Markup {
    let Overview { view, filter, .. } = overview;
    html! {
        @if overview.simulated { (sheet::simulated_banner()) }
        @if !overview.is_current { p.warning { "The latest changes are still being counted. Reload in a moment." } }
        @if filter.menus().iter().any(|menu| !menu.offered.is_empty()) { (menus(overview)) }
        @if !filter.is_offered {
            section { p.lead role="alert" { "That period, city or platform is not one that the overview offers." } }
        } @else if view.is_empty() {
            section {
                @if !filter.is_widest() { (scope(overview)) }
                p.lead { "There is nothing to show here yet." }
                @if !filter.is_widest() { p { "Too few couriers worked for this choice to show it apart." } }
            }
        } @else {
            (figures(overview))
        }
    }
}

fn figures(overview: &Overview) -> Markup {
    let view = &overview.view;
    html! {
        @if let Some(total) = &view.total {
            (headline(&total.figures, &about_the_total(overview, total), &[]))
            (weeks(overview))
        } @else {
            section { (scope(overview)) p.lead { "No week has enough couriers to show its hours." } }
        }
        (part(overview, "When couriers wait", "hours.csv", &html! {
            @if view.hours.is_empty() { p { (TOO_FEW) } } @else {
                (charts::heat_map(view, Part::AtRestaurant)) (charts::heat_map(view, Part::Idle))
                p.aside {
                    "Hours are those of the courier’s own clock. A dot means too few couriers to show. "
                    (leaves_out(view.hours_left_out, "the hours"))
                }
            }
        }))
        (restaurants(overview))
        (deliveries(overview))
        @if let Some(total) = &view.total { (corrections(total)) }
        (method("Couriers can correct their own stops; staff have not checked them."))
        (what_is_not_shown())
    }
}

fn menus(overview: &Overview) -> Markup {
    html! {
        // A browser would otherwise put the last choice back above the figures of the one before it.
        form.filters action="./" autocomplete="off" {
            @for (label, menu) in ["Period", "City", "Platform"].into_iter().zip(overview.filter.menus()) {
                label { (label) select name=(menu.parameter) {
                    option value="" { "All" }
                    @for choice in &menu.offered {
                        option value=(choice) selected[Some(choice) == menu.chosen.as_ref()] { (text::visible(choice)) }
                    }
                } }
            }
            button { "Show" }
        }
    }
}

fn day(date: Date) -> String {
    date.strftime("%-d %B %Y").to_string()
}

/// Which city, platform, dates and edition the figures are of.
fn scope(Overview { filter, view, edition, .. }: &Overview) -> Markup {
    let chosen = |menu: &Menu, all: &str| menu.chosen.as_deref().map_or_else(|| all.into(), text::visible);
    let weeks = view.weeks.keys().next().zip(view.weeks.keys().next_back());
    let days = weeks.map(|(first, last)| format!("{} to {}", day(first.monday()), day(last.sunday())));
    html! {
        p.scope {
            bdi { (chosen(&filter.city, "All cities")) } " · " bdi { (chosen(&filter.platform, "All platforms")) } " · "
            (days.unwrap_or_else(|| chosen(&filter.period, "All periods")))
            @if let Some(published) = edition.published {
                span { " · Edition " (edition.number) " of " (day(TimeZone::UTC.to_datetime(published.into()).date())) }
            }
        }
    }
}

fn about_the_total(overview: &Overview, total: &TimeRow) -> Markup {
    let is_much = total.left_out.0 > MUCH_LEFT_OUT.0;
    html! {
        div.title { (scope(overview)) (export(overview, "totals.csv")) }
        p.warning[is_much].aside[!is_much] {
            (leaves_out(total.left_out, "the hours"))
            @if is_much { " They would give away a few couriers, or give one too much weight. With them, the shares could differ." }
            @if overview.filter.platform.chosen.is_some() { " A shift for several platforms counts in full for each of them." }
        }
    }
}

fn leaves_out(LeftOut(percent): LeftOut, whole: &str) -> String {
    match percent {
        0 => format!("This leaves out none of {whole}."),
        1..=10 => format!("This leaves out up to 10% of {whole}."),
        _ => format!("This leaves out between {}% and {percent}% of {whole}.", percent - 10),
    }
}

fn left_out_in_brief(LeftOut(percent): LeftOut) -> String {
    if percent == 0 { "none".into() } else { format!("up to {percent}%") }
}

/// A button that asks for something else about the view that is shown, whatever the menus say by now.
fn with_filter(overview: &Overview, action: &str, button: &Markup) -> Markup {
    html! {
        form action=(action) {
            @for menu in overview.filter.menus() {
                input type="hidden" name=(menu.parameter) value=(menu.chosen.as_deref().unwrap_or_default());
            }
            (button)
        }
    }
}

fn export(overview: &Overview, file: &str) -> Markup {
    with_filter(
        overview,
        &format!("export/{file}"),
        &html! { button.quiet aria-label={ "Export " (file) } { "Export CSV" } },
    )
}

fn part(overview: &Overview, title: &str, file: &str, content: &Markup) -> Markup {
    html! { section aria-label=(title) { div.title { h2 { (title) } (export(overview, file)) } (content) } }
}

fn weeks(overview: &Overview) -> Markup {
    let known = &Part::ALL[..3];
    let content = html! {
        (charts::weeks(&overview.view))
        details {
            summary { "The figures" }
            div.scrolls tabindex="0" role="group" aria-label="The figures for each week" { table {
                thead { tr {
                    th { "Week of" } th { "Couriers" } th { "Shifts" }
                    @for &part in known { th { (name(part)) ", h" } }
                    th { "Unknown share" } th { "Left out" }
                } }
                tbody { @for (week, TimeRow { figures, left_out, .. }) in overview.view.weeks.iter().rev() { tr {
                    th scope="row" { (day(week.monday())) }
                    td { (couriers_in_brief(figures)) }
                    td { (grouped(figures.hours.shifts as u64)) }
                    @for &part in known { td { (hours(figures.hours.seconds[part])) } }
                    td { (percent(figures.hours.shares().unknown)) }
                    td { (left_out_in_brief(*left_out)) }
                } } }
            } }
        }
    };
    part(overview, "Week by week", "weeks.csv", &content)
}

fn restaurants(overview: &Overview) -> Markup {
    let all = &overview.view.restaurants;
    let shown = &all[..all.len().min(MOST_RESTAURANTS)];
    let longest_s = shown.iter().map(|restaurant| restaurant.p90_s).max().unwrap_or(1);
    let (ranked, other, value) = if overview.filter.by_p90 {
        ("90th percentile", "median", "")
    } else {
        ("median", "90th percentile", "p90")
    };
    let content = html! {
        @if shown.is_empty() { p { (TOO_FEW) } } @else {
            div.title {
                p {
                    "Ranked by their " (ranked) "."
                    @if shown.len() < all.len() { " These are the " (shown.len()) " longest of " (grouped(all.len() as u64)) "." }
                }
                (with_filter(overview, "./#restaurants", &html! { button.quiet name="rank" value=(value) { "Rank by " (other) } }))
            }
            div.scrolls tabindex="0" role="group" aria-label="The ranking" { table.ranking {
                thead { tr { th { "Restaurant" } th { "Visits" } th { "Median" } th { "90th percentile" } th { "Left out" } td {} } }
                tbody { @for row in shown { (restaurant(overview, row, longest_s)) } }
            } }
        }
        p.aside {
            "In minutes and seconds, to the nearest ten seconds. Half of the waits are longer than the median, and one in "
            "ten than the 90th percentile. A restaurant needs " (FEWEST_VISITS) " visits. A pickup whose restaurant is "
            "not certain, as in a food court, counts for none. "
            @if !shown.is_empty() { (leaves_out(overview.view.restaurants_left_out, "the pickups")) " " }
            "Names © OpenStreetMap contributors, ODbL."
        }
    };
    html! { div #restaurants { (part(overview, "Restaurants by waiting time", "restaurants.csv", &content)) } }
}

fn restaurant(overview: &Overview, row: &RestaurantRow, longest_s: u32) -> Markup {
    let minutes = |seconds: u32| format!("{}:{:02}", seconds / 60, seconds % 60);
    let on_the_map = (!overview.simulated).then(|| format!("https://www.openstreetmap.org/{}", row.id));
    let restaurant = overview.restaurants.get(row.id);
    html! {
        tr {
            th scope="row" {
                a href=[on_the_map] { bdi { @if restaurant.name.is_empty() { (row.id) } @else { (text::visible(&restaurant.name)) } } }
                @if !restaurant.branch.is_empty() { " " small { bdi { (text::visible(&restaurant.branch)) } } }
            }
            td { (grouped(row.visits)) }
            td { (minutes(row.median_s)) }
            td { (minutes(row.p90_s)) }
            td { (left_out_in_brief(row.left_out)) }
            td { (charts::wait(row.median_s, row.p90_s, longest_s)) }
        }
    }
}

fn deliveries(overview: &Overview) -> Markup {
    let deliveries = &overview.view.deliveries;
    let content = html! {
        @if let Some((_, median)) = deliveries.percentiles.iter().find(|(percent, _)| *percent == 50) {
            p { "From leaving the restaurant to leaving the customer, half of these deliveries take up to " b { (count(*median as usize, "minute")) } "." }
            (charts::deliveries(&deliveries.bands))
            dl.counts { @for (percent, minutes) in &deliveries.percentiles { div { dt { (percent) "% take up to" } dd { (minutes) " min" } } } }
            p.aside { (leaves_out(deliveries.left_out, "the deliveries")) }
        } @else { p { (TOO_FEW) } }
    };
    part(overview, "Delivery times", "deliveries.csv", &content)
}

fn corrections(total: &TimeRow) -> Markup {
    let share = |part: u64, whole: u64| percent(part as f64 / whole.max(1) as f64);
    html! {
        section aria-label="Corrections" {
            h2 { "How often couriers correct the model" }
            p {
                "Couriers gave " b { (share(total.corrected_stops, total.stops)) } " of " (count(total.stops as usize, "stop"))
                " another label than the model did, in " b { (share(total.corrected_shifts, total.figures.hours.shifts as u64)) }
                " of the shifts."
            }
            p.aside { "Not every courier looks, so the model is wrong more often than this. The weekly export has these counts." }
        }
    }
}

fn what_is_not_shown() -> Markup {
    html! {
        section {
            h2 { "What is not shown" }
            ul {
                li {
                    "No figure comes from fewer than five couriers, or mostly from one, and nor does the difference of two. "
                    "Shifts of a rare city or platform are pooled with a few others, and those are then only under “All”. "
                    "The number of couriers is rounded down."
                }
                li {
                    "A figure changes only when five couriers have changed it. Until then, late shifts, corrections and "
                    "erasures wait. What it says it leaves out is as of its last change."
                }
                li { "A courier who alone would move a share by several points counts with only some of their shifts." }
                li {
                    "Shifts with mock positions, shifts that nobody could have worked, and phones that staff have left out "
                    "are not counted at all, not even as left out."
                }
                li { "A shift for several platforms counts once under “All”, and in full for each of them." }
            }
        }
    }
}
