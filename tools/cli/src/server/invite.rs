//! `doorstep invite`.

use std::io::Write;

use anyhow::Result;
use doorstep_server::Invitation;
use doorstep_words::text;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use super::access::{ServerAccess, ServerOptions};
use crate::outputs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    server: ServerOptions,
    /// How many couriers can join with it
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    uses: u32,
    /// For how many days
    #[arg(long, default_value_t = 14, value_parser = clap::value_parser!(u16).range(1..))]
    days: u16,
}

pub fn run(args: &Args) -> Result<()> {
    let link = ServerAccess::open(&args.server)?.invite(Invitation { uses: args.uses, days: args.days })?;
    let code = QrCode::new(&link)?.render::<Dense1x2>().build();
    // Black on white whatever the terminal's colours: not every camera reads a negative.
    let (on, off) = if std::io::IsTerminal::is_terminal(&std::io::stdout()) {
        ("\x1b[30;107m", "\x1b[0m")
    } else {
        ("", "")
    };
    code.lines().try_for_each(|line| writeln!(std::io::stdout(), "{on}{line}{off}"))?;
    outputs::say(&link)?;
    outputs::say(text!(invitation_reach, uses = args.uses, days = args.days))?;
    if !link.starts_with("https:") {
        outputs::remark(text!(invite_local_link));
    }
    Ok(())
}
