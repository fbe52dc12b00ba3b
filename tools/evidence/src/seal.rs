//! Writes one zip that fixes what a folder said at one moment.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use doorstep_folder::{Folder, FolderError, Problem, disk};
use doorstep_protocol::sha256;
use doorstep_words::{Language, say};
use jiff::ZonedDateTime;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::manifest::{self, CHECKSUM_BYTES, INPUTS, Manifest, at};
use crate::{log, tables};

/// Seals the folder at `path` into the file `seal`, and returns that file's SHA-256. Every shift is analysed anew, and
/// `done` is called for each. With `holds_inputs`, the seal has the tracks too.
///
/// # Errors
/// If the folder gives no report or changes meanwhile, or the system refuses.
pub fn seal(
    (path, who): (&Path, &str),
    seal: &Path,
    holds_inputs: bool,
    (language, now): (Language, ZonedDateTime),
    done: &(dyn Fn() + Sync),
) -> Result<String, FolderError> {
    let folder = Folder::open(path)?.uncached();
    let stamps =
        |inputs: &BTreeMap<String, PathBuf>| inputs.values().map(|it| disk::stamp(it)).collect::<Vec<_>>();
    let inputs = manifest::inputs(&folder)?;
    let before = stamps(&inputs);
    let (digests, counted) = (
        manifest::digests(&inputs)?,
        doorstep_report::count(&folder, &folder.settings()?, now.clone(), done)?,
    );
    let mut files = manifest::figures(&counted, language);
    files.extend(tables::as_csv(&[log::table(&folder)?]));
    files.push(("doorstep.model".into(), folder.model.to_bytes()));
    files.push((
        "README.txt".into(),
        format!("{}\n\n{}\n", say!(language, seal_proves), say!(language, seal_how)).into(),
    ));

    let beside = seal.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let [from, to] = [beside, path].map(|it| it.canonicalize().map_err(at(it)));
    let manifest = Manifest {
        version: manifest::VERSION,
        release: env!("CARGO_PKG_VERSION").into(),
        sealed: now,
        who: who.into(),
        language: language.tag().into(),
        model: folder.model.id(),
        folder: pathdiff::diff_paths(to?, from?).unwrap_or_default(),
        contents: files.iter().map(|(name, content)| (name.clone(), sha256(content))).collect(),
        inputs: digests,
        holds_inputs,
    };
    let write = || {
        let draft = tempfile::NamedTempFile::new_in(beside)?;
        let (mut zip, options) = (ZipWriter::new(draft.as_file()), SimpleFileOptions::default());
        for (name, content) in
            [(manifest::NAME.into(), serde_json::to_vec_pretty(&manifest)?)].iter().chain(&files)
        {
            zip.start_file(name, options)?;
            zip.write_all(content)?;
        }
        for (name, input) in inputs.iter().filter(|_| holds_inputs) {
            zip.start_file(format!("{INPUTS}{name}"), options.compression_level(Some(1)))?;
            io::copy(&mut File::open(input)?, &mut zip)?;
        }
        zip.set_comment(" ".repeat(CHECKSUM_BYTES))?;
        let mut file = zip.finish()?;
        let length = file.seek(SeekFrom::End(-(CHECKSUM_BYTES as i64)))?;
        file.write_all(disk::sha256_of(io::Read::take(File::open(draft.path())?, length))?.as_bytes())?;
        file.sync_all().map(|()| draft)
    };
    let draft = write().map_err(at(seal))?;
    if stamps(&manifest::inputs(&folder)?) != before {
        return Err(FolderError::at(path, Problem::ChangedMeanwhile));
    }
    draft.persist(seal).map_err(|error| at(seal)(error.error))?;
    disk::sha256(seal).map_err(at(seal))
}
