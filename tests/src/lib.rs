//! Builds tracks for tests, so that each reads as a story: `ride(200.0).stand(30).walk(15.0)`.
//!
//! It shares no code with the simulator that the bundled model learned from.

mod phone;
mod story;
mod uploads;

pub use phone::{Phone, recording};
pub use story::{ORIGIN, START_S, Sky, Story, ride, stand, walk};
pub use uploads::{Order, fresh_database, summary};

/// Fails if a generated file, named from the repository's root, is not as it would be made now. With `DOORSTEP_GENERATE`
/// set, as by `just generate`, it writes the file instead.
#[expect(clippy::unwrap_used, clippy::missing_panics_doc, reason = "it is an assertion")]
pub fn keep_generated(name: &str, content: &str) {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name);
    if std::env::var_os("DOORSTEP_GENERATE").is_some() {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).is_ok_and(|kept| kept == content),
        "{name} is out of date: run `just generate`"
    );
}
