//! Where a server may be.

/// An invitation is the server's address, this, and a code.
pub const JOIN_PATH: &str = "/join/";

/// An address is neither HTTPS nor loopback, or has a query or a user name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the server's address must start with https://, and have no query or user name")]
pub struct UnsafeAddress;

/// A server's address without its final slash. Data and secrets travel encrypted, unless they stay on the device.
///
/// # Errors
/// If they would not.
pub fn safe_address(url: &str) -> Result<&str, UnsafeAddress> {
    let uri = url.parse::<http::Uri>().ok().filter(|uri| uri.query().is_none() && !url.contains(['#', '@']));
    let is_safe = uri.is_some_and(|uri| match (uri.scheme_str(), uri.host()) {
        (Some("https"), Some(host)) => !host.is_empty(),
        (Some("http"), Some(host)) => ["localhost", "127.0.0.1", "[::1]"].contains(&host),
        _ => false,
    });
    is_safe.then(|| url.trim_end_matches('/')).ok_or(UnsafeAddress)
}
