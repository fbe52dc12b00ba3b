//! Decides which of a folder's shifts count, and adds them up with its platforms' records.

mod audit;
mod careers;
mod entry;
mod json;
mod omission;
mod patterns;
mod sorting;

pub use audit::{DEFAULT_DRAW, Progress, draw};
use doorstep_analytics::dossier::{Dossier, Earnings, Filter};
use doorstep_analytics::{Hours, Record};
use doorstep_folder::records::{self, Import};
use doorstep_folder::{Contents, Folder, FolderError, Problem, Settings};
use doorstep_pages::dossier::{Clocks, Statement, Voucher};
use doorstep_pages::figures::{FolderReport, Measured};
use doorstep_words::{Text, text};
pub use entry::{Entry, Stop};
use jiff::ZonedDateTime;
pub use patterns::patterns_json;

use crate::sorting::Sorted;

/// A folder, added up.
#[derive(Debug)]
pub struct Counted {
    /// The page's content. It says how many shifts were left out or are in doubt, but not which.
    pub report: FolderReport,
    /// The shifts that count, in time order.
    pub shifts: Vec<Entry>,
    /// Those and the records, for further questions.
    pub dossier: Dossier,
    /// Whether those records are simulated.
    pub has_simulated_records: bool,
    /// How far the audit is.
    pub progress: Progress,
    /// The shifts that were left out, each with the reason.
    pub left_out: Vec<Text>,
    /// What is in doubt in those that count, each with the shifts' names, and the files that are no shift.
    pub remarks: Vec<Text>,
    /// When it was added up. Shifts that name no zone are on this one's clock.
    pub now: ZonedDateTime,
}

/// Adds up a folder's shifts as their labels have them, and its records. `done` is called for each shift.
///
/// # Errors
/// If nothing counts, or the records or the audit are damaged.
pub fn count(
    folder: &Folder,
    settings: &Settings,
    now: ZonedDateTime,
    done: &(dyn Fn() + Sync),
) -> Result<Counted, FolderError> {
    let (sorted, imports) = rayon::join(|| Sorted::of(folder, done), || folder.imports());
    let (sorted, (mut records, are_simulated)) = (sorted?, real_or_simulated(imports?));
    let strays =
        Contents::of(&folder.path)?.strays.into_iter().map(|why| text!(report_not_a_shift, why = &why));
    if sorted.shifts.is_empty() && records.is_empty() {
        let reasons = sorted.left_out.into_iter().chain(strays).collect();
        return Err(FolderError::at(&folder.path, Problem::NothingToCount(reasons)));
    }

    for record in &mut records {
        let unnamed = record
            .orders
            .iter_mut()
            .map(|it| &mut it.currency)
            .chain(record.payments.iter_mut().map(|it| &mut it.currency));
        unnamed
            .filter(|currency| currency.is_none())
            .for_each(|currency| currency.clone_from(&settings.pay.currency));
    }
    let has_unnamed_orders = records.iter().any(|record| record.courier.is_none());
    let dossier = careers::dossier(&sorted.shifts, records, &folder.maps, now.time_zone());
    let (total, days) = rayon::join(
        || dossier.total(&Filter::default()),
        || dossier.paid_days(&Filter::default(), &settings.pay),
    );
    let (audit, progress) = audit::of(&sorted.shifts, &folder.draws()?, settings.wanted_width);
    let (doubts, width) = (sorted.doubts(), settings.wanted_width);
    let measured = (!sorted.shifts.is_empty()).then(|| Measured {
        all: sorted.figures(|_| true),
        checked: sorted.figures(|entry| entry.is_checked),
        by_record: sorted.shifts.iter().filter(|it| it.is_checked_by_record).map(Entry::hours).sum::<Hours>(),
        estimate: audit.estimate(),
        audit: progress.in_words(width),
        model: folder.model.id(),
    });
    // A recording that has no date starts in 1970.
    let dates = || days.values().flatten().map(|it| it.day).filter(|day| day.year() > 1970);
    let notes = sorted.reasons.iter().map(|(reason, &shifts)| reason.of_many(shifts));
    let report = FolderReport {
        measured,
        recorded: total.has_records().then(|| {
            let couriers = dossier.careers.values().filter(|career| !career.records.is_empty()).count();
            doorstep_analytics::dossier::Sums { couriers, ..total }
        }),
        clocks: Clocks {
            waits_s: sorted.shifts.iter().flat_map(|entry| entry.waits_by_both_s.clone()).collect(),
        },
        earnings: Earnings::of(&days),
        terms: settings.pay.clone(),
        days: dates().min().zip(dates().max()),
        written: now.datetime(),
        simulated: are_simulated || sorted.shifts.iter().any(|entry| entry.is_simulated),
        doubts: doubts.iter().map(|(doubt, names)| (names.len(), doubt.clone())).collect(),
        notes: notes.chain(has_unnamed_orders.then(|| text!(report_unnamed_orders))).collect(),
    };
    let doubts =
        doubts.iter().map(|(doubt, names)| text!(name_and_detail, name = first_few(names), detail = doubt));
    let remarks = doubts.chain(strays).collect();
    Ok(Counted {
        report,
        remarks,
        left_out: sorted.left_out,
        shifts: sorted.shifts,
        dossier,
        has_simulated_records: are_simulated,
        progress,
        now,
    })
}

/// Simulated records count only if there are no real ones. Says whether that is so.
fn real_or_simulated(mut imports: Vec<Import>) -> (Vec<Record>, bool) {
    let tables = || imports.iter().flat_map(|import| &import.tables);
    let are_simulated = tables().next().is_some() && tables().all(|table| table.is_simulated);
    for import in &mut imports {
        import.tables.retain(|table| table.is_simulated == are_simulated);
    }
    (records::merged(&imports), are_simulated)
}

fn first_few(names: &[&str]) -> Text {
    match names.split_at_checked(5) {
        Some((shown, more @ [_, ..])) => text!(and_more, names = shown.join(", "), more = more.len()),
        _ => names.join(", ").into(),
    }
}

impl Counted {
    /// The statement of the courier and the dates that a filter names, if they have any work.
    pub fn statement(&self, courier: &str, filter: &Filter) -> Option<Statement> {
        let courier = doorstep_labels::typed_name(Some(courier)).unwrap_or_default().to_lowercase();
        let filter =
            Filter { courier: Some(courier.clone()), from: filter.from, to: filter.to, ..Filter::default() };
        let days = self.dossier.paid_days(&filter, &self.report.terms);
        let own = self.shifts.iter().filter(|entry| entry.pseudonym() == courier);
        let vouchers = own.flat_map(|entry| {
            let zone = entry.zone(self.now.time_zone());
            entry.stops.iter().filter(|stop| stop.label != doorstep_core::Label::Other).map(move |stop| {
                Voucher {
                    start: zone.to_datetime(stop.span.start.into()),
                    seconds: stop.span.seconds(),
                    label: stop.label,
                    by: stop.source_in_words(),
                }
            })
        });
        let is_within = |voucher: &Voucher| {
            filter.from.is_none_or(|day| day <= voucher.start.date())
                && filter.to.is_none_or(|day| voucher.start.date() <= day)
        };
        Some(Statement {
            earnings: Earnings::of(&days),
            days: days.into_values().next()?,
            total: self.dossier.total(&filter),
            vouchers: vouchers.filter(is_within).collect(),
            terms: self.report.terms.clone(),
            written: self.report.written,
            simulated: self.report.simulated,
            courier,
        })
    }
}
