//! Keeps what was worked out about a shift, so that it need not be read again. Deleting it loses nothing.
//!
//! Each result carries a key over all that it was made from, and is used only under that very key.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};

use doorstep_core::Format;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::disk;

const FOLDER: &str = ".doorstep-cache";
const FORMAT: Format = Format { kind: "cache", magic: b"DOORCCH\n", version: 1 };

/// The same for equal values, within one build of the program.
pub(crate) fn key(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// The cache of one folder, with one model and one set of maps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cache {
    /// `None` if nothing may be taken from it, or put in.
    setting: Option<u64>,
}

impl Cache {
    pub const OFF: Self = Self { setting: None };

    /// Another build may analyse differently, whatever its version says.
    pub fn new(setting: impl Hash) -> Self {
        let program = std::env::current_exe().ok().and_then(|program| disk::stamp(&program));
        Self { setting: program.map(|program| key((program, setting))) }
    }

    pub fn load<T: DeserializeOwned>(self, shift: &Path, kind: &str, made_from: u64) -> Option<T> {
        let wanted = key((self.setting?, made_from));
        let bytes = fs::read(folder_of(shift).join(kind)).ok()?;
        let (key, content): (u64, &[u8]) = FORMAT.decode(FORMAT.open(&bytes).ok()?.1).ok()?;
        (key == wanted).then(|| FORMAT.decode(content).ok())?
    }

    /// A write that fails or is torn only costs time, since the file has a checksum.
    pub fn store(self, shift: &Path, kind: &str, made_from: u64, content: &impl Serialize) {
        let (Some(setting), Ok(content), folder) =
            (self.setting, postcard::to_allocvec(content), folder_of(shift))
        else {
            return;
        };
        let bytes = FORMAT.write(&(key((setting, made_from)), content));
        drop(fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(kind), bytes)));
    }
}

/// It holds places, so it goes when its shift does.
pub(crate) fn folder_of(shift: &Path) -> PathBuf {
    shift.with_file_name(FOLDER).join(disk::name_of(shift))
}
