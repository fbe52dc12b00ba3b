//! Keeps retrained models in a folder, and takes one into use.

use std::fs;
use std::path::{Path, PathBuf};

use doorstep_folder::{CURRENT_MODEL, Folder, FolderError, Problem, disk, packs, plain_name};
use doorstep_words::Language;

use crate::{PAGE, Record, Retrained};

/// The retrained models that a folder keeps.
#[derive(Clone, Copy, Debug)]
pub struct KeptModels<'a>(pub &'a Folder);

impl KeptModels<'_> {
    /// Where the folder keeps the retrained model with an id.
    pub fn path(self, id: &str) -> PathBuf {
        self.0.path.join("models").join(plain_name(id) + ".model")
    }

    /// The page that judges a kept model: in a language, or else as it was first written.
    pub fn page(self, id: &str, language: Language) -> PathBuf {
        let (model, translated) = (self.path(id), translated_page(&self.path(id), language));
        if translated.exists() { translated } else { disk::beside(&model, PAGE) }
    }

    /// Keeps a retrained model in the folder, with its page in every language, without starting to use it.
    ///
    /// # Errors
    /// If the system refuses.
    pub fn keep(self, retrained: &Retrained, language: Language) -> Result<PathBuf, FolderError> {
        let path = self.path(&retrained.record.model);
        fs::create_dir_all(self.0.path.join("models"))
            .map_err(|error| FolderError::at(&self.0.path, error))?;
        // Retraining on the same shifts gives the model in use again. Its first verdict is the one to keep.
        if retrained.record.model != retrained.record.against || !path.exists() {
            retrained
                .files(&path, language)
                .iter()
                .try_for_each(|(path, content)| disk::replace(path, content))?;
            for other in Language::ALL {
                disk::replace(&translated_page(&path, other), retrained.page(other).as_bytes())?;
            }
        }
        Ok(path)
    }

    /// The records of the models that it keeps, the latest first, and then why any cannot be read.
    ///
    /// # Errors
    /// If they cannot be listed.
    pub fn records(self) -> Result<Vec<Result<Record, FolderError>>, FolderError> {
        let folder = self.0.path.join("models");
        let files = if folder.is_dir() { disk::entries(&folder)? } else { Vec::new() };
        let models = files.iter().filter(|path| path.extension().is_some_and(|ending| ending == "model"));
        let mut records: Vec<_> = models.filter_map(|model| Record::beside(model).transpose()).collect();
        records.sort_by_key(|record| std::cmp::Reverse(record.as_ref().ok().map(|record| record.made)));
        Ok(records)
    }

    /// The record of the model in use. Without one, a comparison says that it may be unfair.
    pub fn current_record(self) -> Option<Record> {
        Record::beside(&self.path(&self.0.model.id())).ok().flatten()
    }

    /// Makes a kept model the current one or, with `None`, the bundled one. Open the folder anew to use it.
    ///
    /// # Errors
    /// If there is no such model, or the system refuses.
    pub fn adopt(self, id: Option<&str>) -> Result<(), FolderError> {
        let current = self.0.path.join(CURRENT_MODEL);
        let next = id.map(|id| packs::model(Some(&self.path(id)))).transpose()?;
        let failed = |error| FolderError::at(&current, Problem::Io(error));
        // A model that someone put there is nowhere else.
        if current.exists() {
            let damaged = || disk::digest(&current).map(|digest| format!("damaged-{digest}"));
            let id = packs::model(Some(&current)).map_or_else(|_| damaged(), |model| Ok(model.id()));
            let kept = self.path(&id.map_err(failed)?);
            if !kept.exists() {
                fs::create_dir_all(self.0.path.join("models")).map_err(failed)?;
                disk::replace(&kept, &fs::read(&current).map_err(failed)?)?;
            }
        }
        match next {
            Some(model) => disk::replace(&current, &model.to_bytes()),
            None if current.exists() => fs::remove_file(&current).map_err(failed),
            None => Ok(()),
        }
    }
}

fn translated_page(model: &Path, language: Language) -> PathBuf {
    disk::beside(model, &format!(".{}{PAGE}", language.tag()))
}
