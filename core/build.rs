//! Names this crate's source by a hash, so that no cache outlives the analysis that filled it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-env=SOURCE_HASH={:016x}", hash(Path::new("src"))?);
    Ok(())
}

/// It does not depend on the order in which a folder is listed.
fn hash(path: &Path) -> io::Result<u64> {
    if path.is_dir() {
        return fs::read_dir(path)?
            .try_fold(0, |sum: u64, entry| Ok(sum.wrapping_add(hash(&entry?.path())?)));
    }
    let mut hasher = DefaultHasher::new();
    fs::read(path)?.hash(&mut hasher);
    Ok(hasher.finish())
}
