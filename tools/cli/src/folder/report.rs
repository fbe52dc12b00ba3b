//! `doorstep report`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use doorstep_analytics::Part;
use doorstep_analytics::dossier::{Filter, Stage};
use doorstep_folder::{Folder, REPORT, Settings, entered, shifts_in};
use doorstep_pages::dossier::cash;
use doorstep_pages::figures::{FolderReport, couriers_in_words, interval, name};
use doorstep_report::{Counted, count};
use doorstep_words::amounts::{hours, percent};
use doorstep_words::{Text, text};

use crate::{inputs, outputs};

#[derive(clap::Args)]
pub struct Args {
    /// The folder of shifts and records
    folder: PathBuf,
    /// A map pack, or a folder of them [default: those in FOLDER]
    #[arg(long, value_name = "FILE_OR_FOLDER")]
    map: Option<PathBuf>,
    /// The page to write [default: doorstep-report.html in FOLDER, and none with --json]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    /// Write one courier's statement, day by day, in place of the report
    #[arg(long, value_name = "PSEUDONYM", requires = "output", conflicts_with = "json")]
    statement: Option<String>,
    #[command(flatten, next_help_heading = "Remembered in the folder. An empty value takes one out")]
    terms: Terms,
}

#[derive(clap::Args, Default, PartialEq)]
struct Terms {
    /// The wage for an hour that pay is set against
    #[arg(long, value_name = "AMOUNT")]
    wage: Option<String>,
    /// What a kilometre costs a courier
    #[arg(long, value_name = "AMOUNT")]
    cost_per_km: Option<String>,
    /// The currency of those two, if pay is in several
    #[arg(long, value_name = "CODE")]
    currency: Option<String>,
    /// What counts as unpaid, with commas: without-order, to-restaurant, at-restaurant, carrying, uncompleted
    #[arg(long, value_name = "PARTS")]
    unpaid: Option<String>,
    /// The wanted width of an interval, in percentage points [at first: 4]
    #[arg(long, value_name = "POINTS")]
    width: Option<String>,
}

impl Terms {
    fn enter(&self, settings: &mut Settings) -> Result<(), Text> {
        let pay = &mut settings.pay;
        pay.wage = self.wage.as_deref().map_or(Ok(pay.wage), entered::amount)?;
        pay.cost_per_km = self.cost_per_km.as_deref().map_or(Ok(pay.cost_per_km), entered::amount)?;
        pay.currency = self.currency.as_deref().map_or(Ok(pay.currency.clone()), entered::currency)?;
        if let Some(parts) = &self.unpaid {
            let stage = |word: &str| {
                serde_json::from_value::<Stage>(word.trim().replace('-', "_").into())
                    .map_err(|error| error.to_string())
            };
            pay.unpaid = parts.split_terminator(',').map(stage).collect::<Result<_, _>>()?;
        }
        settings.wanted_width = self.width.as_deref().map_or(Ok(settings.wanted_width), entered::width)?;
        Ok(())
    }
}

/// Adds a folder up, and says what was left out.
pub fn counted(folder: &Folder) -> Result<Counted> {
    let bar = outputs::progress(text!(progress_counting), shifts_in(&folder.path)?.len());
    let counted = count(folder, &folder.settings()?, doorstep_folder::now(), &|| bar.inc(1))?;
    drop(bar);
    counted.left_out.iter().for_each(|why| outputs::remark(text!(report_left_out, why)));
    counted.remarks.iter().for_each(outputs::remark);
    Ok(counted)
}

pub fn run(args: &Args) -> Result<()> {
    let mut folder = Folder::open(&args.folder)?;
    if let Some(path) = &args.map {
        folder = folder.with_maps(inputs::maps_at(path)?);
    }
    let output = args.output.clone().unwrap_or_else(|| args.folder.join(REPORT));
    outputs::check_folder_of(&output)?;
    if args.terms != Terms::default() {
        let mut entered = folder.settings()?;
        args.terms.enter(&mut entered)?;
        folder.change_settings(|settings| {
            (settings.pay, settings.wanted_width) = (entered.pay, entered.wanted_width);
        })?;
    }
    let counted = counted(&folder)?;
    let page = match &args.statement {
        Some(courier) => {
            let statement = counted.statement(courier, &Filter::default());
            statement.ok_or_else(|| anyhow!(text!(statement_nobody, courier)))?.html(outputs::language())
        }
        None => counted.report.html(outputs::language()),
    };
    if args.output.is_some() || !args.json {
        outputs::write(&output, page.as_bytes())?;
    }
    if args.json {
        return Ok(writeln!(std::io::stdout(), "{}", doorstep_pages::text::json_line(&counted.json()))?);
    }
    let summary = summary(&counted.report).into_iter().filter(|_| args.statement.is_none());
    summary.chain([text!(command_wrote, file = &output)]).try_for_each(outputs::say)
}

fn summary(report: &FolderReport) -> Vec<Text> {
    let (mut lines, item) =
        (Vec::new(), |name: Text, detail: Text| outputs::indented(text!(name_and_detail, name, detail)));
    if let Some(measured) = &report.measured {
        let (all, count) = (measured.best(), measured.all.hours.shifts);
        let shifts = if report.simulated { text!(simulated_shifts, count) } else { text!(shifts, count) };
        lines.push(text!(
            command_report_sum,
            couriers = couriers_in_words(&all),
            shifts,
            hours = hours(all.hours.on_duty_s())
        ));
        for part in Part::ALL {
            let range = measured.estimate.map(|it| it.intervals[part]).filter(|it| it.low < it.high);
            let range = range.map(|range| text!(figures_interval, range = interval(range)));
            lines.push(item(
                name(part),
                Text::joined([percent(all.hours.shares()[part], 1)].into_iter().chain(range), "; "),
            ));
        }
        lines.extend(measured.estimate.is_none().then(|| text!(figures_guess)));
        lines.extend(measured.audit.iter().cloned());
    }
    if let Some(recorded) = &report.recorded {
        lines.extend([text!(by_the_platform), item(text!(column_orders), recorded.orders.into())]);
        for (currency, money) in &recorded.money {
            let amounts = [(text!(column_fares), money.fares), (text!(column_tips), money.tips)];
            lines.extend(amounts.map(|(name, amount)| item(name, cash(amount, currency.as_deref()))));
        }
    }
    lines
}
