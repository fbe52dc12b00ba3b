//! `doorstep pull`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use doorstep_folder::{Contents, Details, Folder, Replay, ShiftFile, disk};
use doorstep_protocol::{self as protocol, Shared};
use doorstep_retrain::KeptModels;
use doorstep_server::ServerError;
use doorstep_store::ShiftId;
use doorstep_words::text;

use super::access::{ServerAccess, ServerOptions};
use crate::outputs;

/// A pulled recording is named for its shift, so the folder itself says what came from the server.
const PREFIX: &str = "shared-";
const ENDING: &str = ".shift";

#[derive(clap::Args)]
pub struct Args {
    /// The folder of shifts, which is made if need be
    folder: PathBuf,
    #[command(flatten)]
    server: ServerOptions,
}

pub fn run(args: &Args) -> Result<()> {
    let access = ServerAccess::open(&args.server)?;
    let shared = access.recordings()?;
    fs::create_dir_all(&args.folder).with_context(|| args.folder.display().to_string())?;
    let folder = Folder::open(&args.folder)?;
    let (mut fetched, mut removed, mut failed) = (0, 0_u32, 0_u32);

    let Contents { shifts, removed: set_aside, .. } = Contents::of(&folder.path)?;
    for path in shifts.into_iter().chain(set_aside) {
        let name = disk::name_of(&path);
        let id = name
            .strip_prefix(PREFIX)
            .and_then(|rest| rest.strip_suffix(ENDING))
            .filter(|id| id.parse::<ShiftId>().is_ok());
        let Some(id) = id.filter(|&id| shared.iter().all(|recording| recording.shift != id)) else {
            continue;
        };
        // Only the server's word that it was erased removes it. Another server, or an old backup, just lacks it.
        match access.recording(id).map_err(anyhow::Error::downcast) {
            Err(Ok(ServerError::Refused(410, _))) => {
                folder.erase(&path)?;
                outputs::say(text!(pull_removed, name))?;
                removed += 1;
            }
            Err(Ok(ServerError::Refused(404, _))) => {
                outputs::remark(text!(pull_kept, name));
            }
            Err(Ok(other)) => return Err(other.into()),
            Err(Err(other)) => return Err(other),
            Ok(_) => {}
        }
    }
    for recording in &shared {
        match fetch(&access, &folder, recording).with_context(|| format!("shift {}", recording.shift)) {
            Ok(is_new) => fetched += usize::from(is_new),
            Err(error) => {
                outputs::complain(&error);
                failed += 1;
            }
        }
    }
    crate::folder::records::line_up(&folder)?;
    outputs::say(text!(pull_sum, shared = shared.len(), fetched, removed))?;
    if removed > 0 && !KeptModels(&folder).records()?.is_empty() {
        outputs::remark(text!(pull_retrain));
    }
    ensure!(failed == 0, text!(pull_failed, failed));
    Ok(())
}

/// Whether the folder lacked it, or had it without the courier's later corrections.
fn fetch(access: &ServerAccess, folder: &Folder, recording: &Shared) -> Result<bool> {
    let id: ShiftId = recording.shift.parse()?;
    let name = format!("{PREFIX}{id}{ENDING}");
    let path = folder.path.join(&name);
    if fs::read(&path).is_ok_and(|journal| protocol::sha256(&journal) == recording.sha256) {
        return Ok(false);
    }
    let journal = access.recording(&recording.shift)?;
    ensure!(protocol::sha256(&journal) == recording.sha256, text!(pull_damaged));
    if path.exists() || doorstep_labels::Labels::path_for(&path).exists() {
        disk::replace(&path, &journal)?;
        Replay::of(folder, &ShiftFile::read(&path, None)?)?.save(&path)?;
    } else {
        let arrival = tempfile::tempdir_in(&folder.path)?;
        let source = arrival.path().join(&name);
        fs::write(&source, journal)?;
        let details = Details { courier: Some(recording.courier.clone()), ..Details::default() };
        folder.add(&[source], &details, &|| ())?.into_iter().try_for_each(|added| added.map(drop))?;
    }
    Ok(true)
}
