//! The `doorstep` command.

mod folder;
mod inputs;
mod model;
mod outputs;
mod server;
mod shifts;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use doorstep_words::Language;

use crate::folder::{audit, evidence, fixtures, label, patterns, records, report};
use crate::model::{evaluate, train};
use crate::server::{admin, invite, publish, pull, serve};
use crate::shifts::{analyze, demo, map, simulate};

/// Finds a meal courier's stops in a recording, and shows working against waiting time.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of pages, tables and messages: en, nl or fr. JSON and CSV stay English. [default: the system's]
    #[arg(long, global = true, value_name = "LANGUAGE", env = "DOORSTEP_LANGUAGE")]
    language: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    /// Analyse a built-in sample shift, and write its page
    Demo(demo::Args),
    /// Find and label the stops of recordings
    Analyze(analyze::Args),
    /// Work with map packs
    #[command(subcommand)]
    Map(map::Command),
    /// Open a page for checking a folder's shifts, retraining and reporting
    Label(label::Args),
    /// Add to, check and anonymise the shifts of a folder
    #[command(subcommand)]
    Fixtures(fixtures::Command),
    /// Add, list and remove the platforms' own records of a folder's couriers
    #[command(subcommand)]
    Records(records::Command),
    /// Draw shifts at random, whose checking corrects the report, and print their names
    Audit(audit::Args),
    /// Write a printable report on how long a folder's couriers wait, and what they earn
    Report(report::Args),
    /// Write a page on who works when, where the waiting is, and what is unusual
    Patterns(patterns::Args),
    /// Write a folder's shifts, stops and orders as tables
    Export(evidence::Export),
    /// Write one file that fixes a folder's report, its tables and what they were made from
    Seal(evidence::Seal),
    /// Name any change to a seal or its inputs, and recompute its figures
    Verify(evidence::Verify),
    /// Make labelled shifts on a map's streets
    Simulate(simulate::Args),
    /// Learn a new model from checked shifts, and set it against the current one
    Train(train::Args),
    /// Score a model on checked shifts
    Evaluate(evaluate::Args),
    /// Run the union's server: it takes phones' uploads, and shows staff the overview
    Serve(serve::Args),
    /// Print a link and QR code with which couriers join the server
    Invite(invite::Args),
    /// Offer a model or map packs to the phones
    Publish(publish::Args),
    /// Bring the recordings that testers shared into a folder, and remove those since erased
    Pull(pull::Args),
    /// Manage the server's staff accounts, tokens and database
    Admin(admin::Args),
}

fn main() -> ExitCode {
    let Cli { command, language } = Cli::parse();
    outputs::speak(language.unwrap_or_else(|| Language::first_of(sys_locale::get_locales())));
    let outcome = match command {
        Command::Demo(args) => demo::run(&args),
        Command::Analyze(args) => analyze::run(&args),
        Command::Map(command) => map::run(&command),
        Command::Label(args) => label::run(&args, language),
        Command::Fixtures(command) => fixtures::run(command),
        Command::Records(command) => records::run(command),
        Command::Audit(args) => audit::run(&args),
        Command::Report(args) => report::run(&args),
        Command::Patterns(args) => patterns::run(&args),
        Command::Export(args) => evidence::export(&args),
        Command::Seal(args) => evidence::seal(&args),
        Command::Verify(args) => evidence::verify(&args),
        Command::Simulate(args) => simulate::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Evaluate(args) => evaluate::run(&args),
        Command::Serve(args) => serve::run(&args),
        Command::Invite(args) => invite::run(&args),
        Command::Publish(args) => publish::run(&args),
        Command::Pull(args) => pull::run(&args),
        Command::Admin(args) => admin::run(&args),
    };
    // A reader such as `head` may stop listening, which is no failure.
    let is_closed_pipe = |error: &anyhow::Error| {
        error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            outputs::complain(&error);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
