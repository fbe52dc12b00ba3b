//! The model that ships with Doorstep. Its card is `README.md`, beside the file.

use doorstep_core::{FileError, Model};

/// The model file.
pub const BYTES: &[u8] = include_bytes!("../doorstep.model");

/// Opens the bundled model.
///
/// # Errors
/// If it was not rebuilt after a change to the features.
pub fn bundled() -> Result<Model, FileError> {
    Model::from_file(BYTES.into())
}

/// Opens the same model from a deflated copy. That takes longer, and a program that uses only this is smaller.
///
/// # Errors
/// As for [`bundled`].
pub fn inflated() -> Result<Model, FileError> {
    let deflated = include_bytes!(concat!(env!("OUT_DIR"), "/model.deflated"));
    let mut file = miniz_oxide::inflate::decompress_to_vec(deflated).unwrap_or_default();
    file.shrink_to_fit();
    Model::from_file(file.into())
}

#[cfg(test)]
mod tests {
    #[test]
    fn deflated_copy_is_the_model_file() {
        assert!(super::inflated().unwrap().to_bytes() == super::BYTES);
    }
}
