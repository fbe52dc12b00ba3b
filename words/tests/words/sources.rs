//! Finds the messages that source code names.

use std::collections::BTreeSet;
use std::path::Path;

/// What the pattern's group catches in the files of some folders of the repository that end in one of some ways.
pub fn named_in(folders: &[&str], endings: &[&str], pattern: &str) -> BTreeSet<String> {
    let (root, pattern) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), regex::Regex::new(pattern).unwrap());
    let files = folders
        .iter()
        .flat_map(|folder| walkdir::WalkDir::new(root.join(folder)))
        .map(|entry| entry.unwrap().into_path());
    let is_source = |path: &std::path::PathBuf| {
        path.extension().is_some_and(|own| endings.iter().any(|&ending| own == ending))
            && path.strip_prefix(&root).unwrap().iter().all(|part| part != "tests")
    };
    let names =
        |source: String| pattern.captures_iter(&source).map(|found| found[1].to_owned()).collect::<Vec<_>>();
    files.filter(is_source).flat_map(|path| names(std::fs::read_to_string(path).unwrap())).collect()
}
