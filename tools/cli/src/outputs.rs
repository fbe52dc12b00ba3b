//! Writes files, progress bars, messages and errors, in the language of the run.

use std::fs::{self, File};
use std::io::{IsTerminal, Read, Write};
use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};
use doorstep_words::{Language, Text, text};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Two files of one of our kinds agree in this many bytes at their start.
const SIGNATURE_BYTES: u64 = 10;
/// A binary one starts with a magic word of this length, and then has its version, which may differ.
const MAGIC_BYTES: u64 = 8;

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// Settles the language of this run.
pub fn speak(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

pub fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or_default()
}

/// Writes a file. It replaces an earlier one of its kind, but nothing else: `analyze --csv *.csv`
/// must not destroy the first recording.
pub fn write(path: &Path, content: &[u8]) -> Result<()> {
    check_is_ours(path, content)?;
    fs::write(path, content).with_context(|| path.display().to_string())
}

/// Fails if [`write`] would not replace what is there.
pub fn check_is_ours(path: &Path, content: &[u8]) -> Result<()> {
    let attempt = || {
        if path.is_file() {
            let mut start = Vec::new();
            let length = if content.starts_with(b"DOOR") { MAGIC_BYTES } else { SIGNATURE_BYTES };
            File::open(path)?.take(length).read_to_end(&mut start)?;
            ensure!(content.starts_with(&start), text!(command_not_ours));
        }
        Ok(())
    };
    attempt().with_context(|| path.display().to_string())
}

/// Fails early if `path` has no folder to go in, so that long work is not done in vain.
pub fn check_folder_of(path: &Path) -> Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(folder.is_none_or(Path::is_dir), text!(command_no_folder, file = path));
    ensure!(!path.is_dir(), text!(command_is_a_folder, file = path));
    Ok(())
}

/// A bar on standard error, shown only in a terminal. It clears itself when dropped.
pub fn progress(doing: impl Into<Text>, steps: usize) -> ProgressBar {
    // It would be hidden anyway, but its words would first wait for the catalogue.
    if !std::io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {eta}");
    ProgressBar::new(steps as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(harmless(doing))
        .with_finish(ProgressFinish::AndClear)
}

/// The same for work whose number of steps is not known.
pub fn tally(doing: impl Into<Text>) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {spinner} {pos}");
    progress(doing, 0).with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()))
}

/// Prints a line of the result. File names in it cannot command the terminal.
pub fn say(line: impl Into<Text>) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{}", harmless(line))?)
}

/// The same for a line that is no part of the result.
pub fn remark(line: impl Into<Text>) {
    eprintln!("{}", harmless(line));
}

/// A line that belongs to the one above it.
pub fn indented(line: impl Into<Text>) -> Text {
    Text::joined(["  ".into(), line.into()], "")
}

/// Prints an error with its causes.
pub fn complain(error: &anyhow::Error) {
    let mut causes = Vec::new();
    for cause in error.chain() {
        // One of our own errors has its causes in its words.
        let known = in_words(cause);
        let is_last = known.is_some();
        causes.push(known.unwrap_or_else(|| cause.to_string().into()));
        if is_last {
            break;
        }
    }
    let problem = causes.into_iter().rev().reduce(|problem, file| text!(file_problem, file, problem));
    remark(text!(command_error, problem = problem.unwrap_or("".into())));
}

fn in_words(cause: &(dyn std::error::Error + 'static)) -> Option<Text> {
    macro_rules! first_of {
        ($($error:ty),+) => { None$(.or_else(|| cause.downcast_ref::<$error>().map(Text::from)))+ };
    }
    let ours = first_of!(
        Text,
        std::io::Error,
        doorstep_core::RecordingError,
        doorstep_desk::DeskError,
        doorstep_folder::FolderError,
        doorstep_import::ImportError,
        doorstep_learn::LearnError,
        doorstep_map::BuildError,
        doorstep_retrain::RetrainError
    );
    ours.or_else(|| cause.downcast_ref().map(doorstep_server::ServerError::text))
}

fn harmless(line: impl Into<Text>) -> String {
    language().say(&line.into()).replace(char::is_control, "\u{fffd}")
}
