//! Declares each English message with its arguments, so that the compiler checks every use of `text!`.

#[path = "src/outline.rs"]
mod outline;

use std::fmt::Write;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=catalogue/en.ftl");
    let mut declarations = String::new();
    for (id, pieces) in outline::read(&std::fs::read_to_string("catalogue/en.ftl")?)? {
        let fields: Vec<_> =
            outline::arguments(&pieces).iter().map(|name| format!("pub {name}: ()")).collect();
        writeln!(declarations, "pub struct {id} {{ {} }}", fields.join(", "))?;
    }
    let folder = std::path::PathBuf::from(std::env::var("OUT_DIR")?);
    Ok(std::fs::write(folder.join("signatures.rs"), declarations)?)
}
