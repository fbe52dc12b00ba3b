//! Writes files, progress bars and errors.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Two files of one of our kinds agree in this many bytes at their start.
const SIGNATURE_BYTES: u64 = 10;
/// A binary one starts with a magic word of this length, and then has its version, which may differ.
const MAGIC_BYTES: u64 = 8;

/// Writes a file. It replaces an earlier one of its kind, but nothing else: `analyze --csv *.csv`
/// must not destroy the first recording.
pub fn write(path: &Path, content: &[u8]) -> Result<()> {
    let attempt = || {
        if path.is_file() {
            let mut start = Vec::new();
            let length = if content.starts_with(b"DOOR") { MAGIC_BYTES } else { SIGNATURE_BYTES };
            File::open(path)?.take(length).read_to_end(&mut start)?;
            ensure!(
                content.starts_with(&start),
                "this file exists and is not an earlier export of this kind: name another file to write"
            );
        }
        Ok(fs::write(path, content)?)
    };
    attempt().with_context(|| path.display().to_string())
}

/// Fails early if `path` has no folder to go in, so that long work is not done in vain.
pub fn check_folder_of(path: &Path) -> Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(folder.is_none_or(Path::is_dir), "{}: its folder does not exist", path.display());
    ensure!(!path.is_dir(), "{}: this is a folder; name a file to write", path.display());
    Ok(())
}

/// A bar on standard error, shown only in a terminal. It clears itself when dropped.
pub fn progress(doing: &'static str, steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {eta}");
    ProgressBar::new(steps as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(doing)
        .with_finish(ProgressFinish::AndClear)
}

/// Prints a line of the result. File names in it cannot command the terminal.
pub fn say(line: &str) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{}", harmless(line))?)
}

/// The same for a line that is no part of the result.
pub fn remark(line: &str) {
    eprintln!("{}", harmless(line));
}

/// Prints an error with its causes.
pub fn complain(error: &anyhow::Error) {
    remark(&format!("error: {error:#}"));
}

fn harmless(line: &str) -> String {
    line.replace(char::is_control, "\u{fffd}")
}
