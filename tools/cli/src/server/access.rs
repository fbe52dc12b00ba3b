//! How a command reaches the server: through its database on the same machine, or over HTTPS.

use std::time::Duration;

use anyhow::{Context, Result};
use doorstep_protocol::{self as protocol, Asset, MAX_FILE_BYTES, Refusal, Shared};
use doorstep_server::{Database, Invitation, ServerError, now};
use doorstep_words::text;
use tokio::runtime::Runtime;
use ureq::tls::{RootCerts, TlsConfig};

use crate::outputs;

/// Where the server keeps its data.
#[derive(clap::Args)]
pub struct Location {
    /// A SQLite file, or a postgres:// URL
    #[arg(
        long,
        value_name = "FILE_OR_URL",
        env = "DOORSTEP_DATABASE",
        hide_env_values = true,
        global = true,
        default_value = "doorstep.db"
    )]
    pub database: String,
}

/// The database, or a server elsewhere.
#[derive(clap::Args)]
pub struct ServerOptions {
    #[command(flatten)]
    location: Location,
    /// Ask the server at this address instead. It takes a staff password, from `DOORSTEP_PASSWORD` or the keyboard.
    #[arg(long, value_name = "URL", env = "DOORSTEP_SERVER", value_parser = parse_address)]
    server: Option<String>,
}

pub fn parse_address(url: &str) -> Result<String> {
    Ok(protocol::safe_address(url)?.to_owned())
}

pub enum ServerAccess {
    Here(Runtime, Database),
    Elsewhere(Remote),
}

pub struct Remote {
    agent: ureq::Agent,
    url: String,
    password: String,
}

impl ServerAccess {
    pub fn open(options: &ServerOptions) -> Result<Self> {
        let Some(url) = options.server.clone() else {
            let runtime = Runtime::new()?;
            let database = runtime.block_on(Database::open(&options.location.database))?;
            return Ok(Self::Here(runtime, database));
        };
        let password = std::env::var("DOORSTEP_PASSWORD")
            .or_else(|_| rpassword::prompt_password(outputs::language().say(&text!(server_password)) + " "));
        let password = password.context("give a staff password in DOORSTEP_PASSWORD")?.trim().to_owned();
        // It fails only if that is done already.
        #[allow(deprecated, reason = "the database library uses ring too, and it builds without CMake")]
        drop(rustls::crypto::ring::default_provider().install_default());
        let trust = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
        // A redirect would take the password to a host that nobody chose.
        let config =
            ureq::Agent::config_builder().tls_config(trust).max_redirects(0).http_status_as_error(false);
        let config = config
            .timeout_connect(Some(Duration::from_secs(30)))
            .timeout_global(Some(Duration::from_mins(30)));
        // Plain HTTP is for loopback only, and a proxy would carry it off the machine.
        let config = if url.starts_with("https:") { config } else { config.proxy(None) };
        Ok(Self::Elsewhere(Remote { agent: config.build().into(), url, password }))
    }

    pub fn invite(&self, invitation: Invitation) -> Result<String> {
        match self {
            Self::Here(runtime, database) => Ok(runtime.block_on(database.invite(invitation, now()))?),
            Self::Elsewhere(remote) => remote.json("invites", Some(&serde_json::to_vec(&invitation)?)),
        }
    }

    pub fn publish(&self, content: Vec<u8>) -> Result<Asset> {
        match self {
            Self::Here(runtime, database) => Ok(runtime.block_on(database.publish(content))?),
            Self::Elsewhere(remote) => remote.json("assets", Some(&content)),
        }
    }

    pub fn recordings(&self) -> Result<Vec<Shared>> {
        match self {
            Self::Here(runtime, database) => Ok(runtime.block_on(database.recordings(None))?),
            Self::Elsewhere(remote) => remote.json("recordings", None),
        }
    }

    /// A refusal is a [`ServerError::Refused`] either way.
    pub fn recording(&self, id: &str) -> Result<Vec<u8>> {
        match self {
            Self::Here(runtime, database) => Ok(runtime.block_on(database.recording(id, None))?),
            Self::Elsewhere(remote) => remote.ask(&format!("recordings/{id}"), None),
        }
    }
}

impl Remote {
    fn ask(&self, path: &str, body: Option<&[u8]>) -> Result<Vec<u8>> {
        let (url, authorization) =
            (format!("{}/staff/{path}", self.url), format!("Bearer {}", self.password));
        let sent = match body {
            Some(body) => self
                .agent
                .post(url)
                .header("Authorization", authorization)
                .content_type("application/json")
                .send(body),
            None => self.agent.get(url).header("Authorization", authorization).call(),
        };
        let mut response =
            sent.with_context(|| outputs::language().say(&text!(server_silent, address = &self.url)))?;
        let body = response.body_mut().with_config().limit(MAX_FILE_BYTES as u64 + 1).read_to_vec()?;
        match (response.status().as_u16(), serde_json::from_slice(&body)) {
            (200, _) => Ok(body),
            (status, Ok(Refusal { error, .. })) => Err(ServerError::Refused(status, error.into()).into()),
            (status, Err(_)) => {
                anyhow::bail!("{} answered {status}, and not as a Doorstep server does", self.url)
            }
        }
    }

    fn json<T: serde::de::DeserializeOwned>(&self, path: &str, body: Option<&[u8]>) -> Result<T> {
        serde_json::from_slice(&self.ask(path, body)?)
            .with_context(|| format!("{} is not a Doorstep server", self.url))
    }
}
