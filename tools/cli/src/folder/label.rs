//! `doorstep label`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use doorstep_desk::Desk;
use doorstep_words::{Language, text};

use crate::outputs;

#[derive(clap::Args)]
pub struct Args {
    /// The folder of shifts, which is made if need be
    #[arg(required_unless_present = "demo")]
    folder: Option<PathBuf>,
    /// Open a simulated folder, which is thrown away when this stops
    #[arg(long, conflicts_with = "folder")]
    demo: bool,
    /// The port on this computer [default: any free one]
    #[arg(long, default_value_t = 0, hide_default_value = true)]
    port: u16,
    /// Print the page's address, and open no browser
    #[arg(long)]
    no_open: bool,
}

/// Unless a language is named, the page follows the browser.
pub fn run(args: &Args, language: Option<Language>) -> Result<()> {
    let demo = args.demo.then(|| tempfile::Builder::new().prefix("doorstep-demo-").tempdir()).transpose()?;
    let folder = demo.as_ref().map(|demo| demo.path().into()).or(args.folder.clone()).unwrap_or_default();
    std::fs::create_dir_all(&folder).with_context(|| folder.display().to_string())?;
    if args.demo {
        super::demo::fill(&folder)?;
    }
    let desk = Desk::bind(&folder, args.port)?;
    let address = desk.address() + &language.map(|it| format!("?language={}", it.tag())).unwrap_or_default();
    outputs::say(text!(label_address, address = &address))?;
    outputs::say(if args.demo { text!(label_demo, folder = &folder) } else { text!(label_keep_open) })?;
    if !args.no_open {
        // A browser that runs in the terminal would otherwise hold up the page that it asks for.
        std::thread::spawn(move || {
            if webbrowser::open(&address).is_err() {
                outputs::remark(text!(label_no_browser));
            }
        });
    }
    Ok(desk.serve()?)
}
