//! The names of a folder's files, and the marks on those that have been removed.

use std::path::{Path, PathBuf};

use doorstep_labels::Labels;

use crate::{Folder, FolderError, Problem, disk};

const MAX_NAME_CHARACTERS: usize = 50;
/// What has been removed has a file beside it, under its whole name with this ending.
pub(crate) const MARK: &str = ".removed";
const MARK_TEXT: &str =
    "Doorstep passes over what has this file's name without \".removed\". Delete this file to undo that.\n";

pub(crate) fn is_removed(path: &Path) -> bool {
    disk::beside(path, MARK).exists()
}

pub(crate) fn mark(path: &Path) -> Result<(), FolderError> {
    disk::replace(&disk::beside(path, MARK), MARK_TEXT.as_bytes())
}

/// Only a listed name leads anywhere.
pub(crate) fn named(name: &str, paths: Vec<PathBuf>) -> Result<PathBuf, FolderError> {
    let path = paths.into_iter().find(|path| disk::name_of(path) == name);
    path.ok_or_else(|| FolderError::at(name, Problem::NoSuchShift))
}

/// A name that every system takes for a visible file in the folder, whatever it was made from.
pub fn plain_name(text: &str) -> String {
    let is_fit = |character: char| character.is_alphanumeric() || " -_.()".contains(character);
    let name: String = text
        .chars()
        .take(MAX_NAME_CHARACTERS)
        .map(|character| if is_fit(character) { character } else { '_' })
        .collect();
    match name.trim_matches(['.', ' ']) {
        "" => "unnamed".into(),
        name => name.into(),
    }
}

impl Folder {
    /// A name in the folder that nothing has, and nothing that was removed had.
    pub(crate) fn free_path(&self, stem: &str, ending: &str) -> PathBuf {
        let numbered = (2..).map(|number| format!("{stem}-{number}{ending}"));
        let mut paths =
            std::iter::once(format!("{stem}{ending}")).chain(numbered).map(|name| self.path.join(name));
        let is_free = |path: &PathBuf| {
            !(path.exists()
                || Labels::path_for(path).exists()
                || is_removed(path)
                || path.ends_with("models")
                || path.ends_with(crate::DOSSIER))
        };
        paths.find(is_free).unwrap_or_default()
    }
}
