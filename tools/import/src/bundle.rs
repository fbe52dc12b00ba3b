//! One view of lone files, folders and zips: named files that can be read, gzipped or not.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use doorstep_words::text;
use flate2::bufread::MultiGzDecoder;
use zip::ZipArchive;

use crate::error::{ImportError, SourceProblem};
use crate::foreign::Foreign;
use crate::limits;
use crate::names::{Name, is_litter};
use crate::text::Text;

/// Room for wrapping folders and `meta/`. It also ends a loop of links.
const MAX_FOLDER_DEPTH: usize = 5;
/// A header is looked for in this much of a file.
const HEAD_BYTES: u64 = 32 * 1024;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// A file of a [`Bundle`].
#[derive(Clone, Debug)]
pub(crate) struct Member {
    /// Its path within the bundle, with `/` between folders.
    pub(crate) name: String,
    /// Its path on disk or, in a zip, as if the zip were a folder.
    pub(crate) path: PathBuf,
    /// Whether a person named this very file as the recording.
    pub(crate) is_asked_for: bool,
    /// Its size, as the disk or the zip gives it.
    pub(crate) bytes: u64,
    /// The number of its zip, and its own within that.
    in_zip: Option<(usize, usize)>,
}

pub(crate) struct Bundle {
    pub(crate) path: PathBuf,
    /// Sorted by name, without litter.
    pub(crate) members: Vec<Member>,
    zips: Vec<ZipArchive<BufReader<File>>>,
    unpacked_bytes: u64,
}

impl Bundle {
    /// A file, folder or zip, with some files that go with it.
    pub(crate) fn open(path: &Path, companions: &[PathBuf]) -> Result<Self, ImportError> {
        let mut bundle = Self { path: path.into(), members: Vec::new(), zips: Vec::new(), unpacked_bytes: 0 };
        bundle.list().map_err(|problem| ImportError::in_file(path, problem))?;
        for file in companions {
            bundle.add_file(file, "", false).map_err(|problem| ImportError::in_file(file, problem))?;
        }
        bundle.members.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(bundle)
    }

    fn list(&mut self) -> Result<(), SourceProblem> {
        let (path, kind) = (self.path.clone(), fs::metadata(&self.path)?);
        if kind.is_dir() {
            return self.add_folder(&path, "");
        }
        if !kind.is_file() {
            // A file is opened more than once, which a pipe does not survive.
            return Err(io::Error::other(text!(import_not_a_file)).into());
        }
        let mut magic = Vec::new();
        File::open(&path)?.take(4).read_to_end(&mut magic)?;
        match magic[..] {
            [b'P', b'K', 3, 4] | [b'P', b'K', 5, 6] => self.add_zip(&path, ""),
            _ => self.add_file(&path, "", true),
        }
    }

    fn add(&mut self, member: Member) -> Result<(), SourceProblem> {
        self.members.push(member);
        if self.members.len() > limits::FILES { Err(SourceProblem::TooManyFiles) } else { Ok(()) }
    }

    fn add_file(&mut self, path: &Path, prefix: &str, is_asked_for: bool) -> Result<(), SourceProblem> {
        let name = format!("{prefix}{}", path.file_name().unwrap_or_default().to_string_lossy());
        self.add(Member {
            name,
            path: path.into(),
            is_asked_for,
            bytes: path.metadata()?.len(),
            in_zip: None,
        })
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str) -> Result<(), SourceProblem> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            if is_litter(&name) {
                continue;
            }
            if path.is_dir() && prefix.matches('/').count() < MAX_FOLDER_DEPTH {
                self.add_folder(&path, &format!("{prefix}{name}/"))?;
            } else if path.is_file() && Name::of(&name).is_zip() {
                self.add_zip(&path, &format!("{prefix}{name}/"))?;
            } else if path.is_file() {
                self.add_file(&path, prefix, false)?;
            }
        }
        Ok(())
    }

    fn add_zip(&mut self, path: &Path, prefix: &str) -> Result<(), SourceProblem> {
        let zip = ZipArchive::new(BufReader::new(File::open(path)?)).map_err(bad_archive)?;
        if zip.has_duplicate_names() {
            return Err(bad_archive("two of its files have one name"));
        }
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(bad_archive)?;
            self.unpacked_bytes = self.unpacked_bytes.saturating_add(entry.size());
            let name = entry.name().map_err(bad_archive)?.replace('\\', "/");
            let parts: Vec<_> = name.split('/').filter(|part| !matches!(*part, "" | "." | "..")).collect();
            if let Some(document) = Foreign::of_zip_entry(&parts) {
                return Err(SourceProblem::NotRead(document));
            }
            if !name.ends_with('/') && !parts.iter().copied().any(is_litter) {
                let (name, in_zip) = (parts.join("/"), Some((self.zips.len(), index)));
                let (path, name) = (path.join(&name), format!("{prefix}{name}"));
                self.add(Member { name, path, is_asked_for: false, bytes: entry.size(), in_zip })?;
            }
        }
        if self.unpacked_bytes > limits::UNPACKED_MB * 1_000_000 {
            return Err(SourceProblem::TooLarge);
        }
        self.zips.push(zip);
        Ok(())
    }

    /// The start of a member's text.
    pub(crate) fn head(&mut self, member: &Member) -> Result<String, ImportError> {
        let mut head = Vec::new();
        (self.text(member, limits::UNPACKED_MB)?.take(HEAD_BYTES).read_to_end(&mut head))
            .map_err(|error| ImportError::in_file(&member.path, SourceProblem::from(error)))?;
        Ok(String::from_utf8_lossy(&head).into_owned())
    }

    /// The start of a member's bytes, which is enough to tell a binary format by.
    pub(crate) fn magic(&mut self, member: &Member) -> Result<Vec<u8>, ImportError> {
        let mut magic = Vec::new();
        (self.bytes(member, u64::MAX)?.take(512).read_to_end(&mut magic))
            .map_err(|error| ImportError::in_file(&member.path, SourceProblem::from(error)))?;
        Ok(magic)
    }

    /// All of a member's text, unless there is more than `most_mb`.
    pub(crate) fn text(&mut self, member: &Member, most_mb: u64) -> Result<Text<'_>, ImportError> {
        Text::new(self.bytes(member, most_mb)?)
            .map_err(|error| ImportError::in_file(&member.path, SourceProblem::from(error)))
    }

    /// All of a member's bytes, likewise. A gzipped file shows its size only while it is unpacked.
    pub(crate) fn bytes(&mut self, member: &Member, most_mb: u64) -> Result<Box<dyn Read + '_>, ImportError> {
        let room = most_mb.saturating_mul(1_000_000);
        if member.bytes > room {
            return Err(ImportError::in_file(&member.path, SourceProblem::FileTooLarge(most_mb)));
        }
        let mut bytes =
            BufReader::new(self.stored(member).map_err(|it| ImportError::in_file(&member.path, it))?);
        if bytes.fill_buf().is_ok_and(|start| start.starts_with(&GZIP_MAGIC)) {
            return Ok(Box::new(Unpacked { packed: MultiGzDecoder::new(bytes), room, most_mb }));
        }
        Ok(Box::new(bytes))
    }

    fn stored(&mut self, member: &Member) -> Result<Box<dyn Read + '_>, SourceProblem> {
        let Some((zip, index)) = member.in_zip else { return Ok(Box::new(File::open(&member.path)?)) };
        let packed = self.zips[zip].by_index(index).map_err(bad_archive)?;
        Ok(Box::new(Unpacked { packed, room: u64::MAX, most_mb: limits::UNPACKED_MB }))
    }
}

fn bad_archive(cause: impl std::fmt::Display) -> SourceProblem {
    SourceProblem::BadArchive(cause.to_string())
}

/// A file in a zip or a gzip, with its faults told apart from the disk's.
struct Unpacked<R> {
    packed: R,
    /// The bytes that may still come.
    room: u64,
    most_mb: u64,
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.packed.read(buffer).map_err(|cause| {
            // The zip crate stops a file at its declared size, which makes the limit on those sizes
            // a real one. Only its wording marks that case.
            let is_false_size = cause.to_string().contains("larger than its declared");
            io::Error::other(if is_false_size { SourceProblem::FalseSize } else { bad_archive(cause) })
        })?;
        let too_large = || io::Error::other(SourceProblem::FileTooLarge(self.most_mb));
        self.room = self.room.checked_sub(read as u64).ok_or_else(too_large)?;
        Ok(read)
    }
}
