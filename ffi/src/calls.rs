//! The API's side of what a courier asks of the server, apart from the queue.

#![allow(clippy::missing_errors_doc, reason = "the error types describe how a call can fail")]

use doorstep_protocol::{Account, Asset, AssetKind, Refusal, Terms, Translation};
use doorstep_store::{Answer, Call, CallError, StoreError};

use crate::{DoorstepError, ShiftStore, UploadOutcome, UploadRequest};

/// What a courier is asked to agree to.
#[uniffi::remote(Record)]
pub struct Terms {
    /// Changes whenever the text does in any language.
    pub id: String,
    /// To be shown in full. It is English, unless the platform's library has picked a translation.
    pub text: String,
    /// How long the server keeps a shift.
    pub keep_days: u32,
    /// The text in the server's other languages.
    #[uniffi(default)]
    pub translations: Vec<Translation>,
}

/// The terms in one language.
#[uniffi::remote(Record)]
pub struct Translation {
    /// A BCP 47 tag without a region, such as `nl`.
    pub language: String,
    /// Changes whenever this text does.
    pub version: String,
    /// To be shown in full.
    pub text: String,
}

/// A courier's identity on a server.
#[uniffi::remote(Record)]
pub struct Account {
    /// The pseudonym that the server has made up.
    pub courier: String,
    /// Moves the identity to a new phone, once. Ask the courier to write it down.
    pub recovery_code: String,
}

/// A model or a map pack that staff have published.
#[uniffi::remote(Record)]
pub struct Asset {
    /// Which of the two.
    pub kind: AssetKind,
    /// The model's id, or the pack's city.
    pub name: String,
    /// The SHA-256 of its file, in hexadecimal.
    pub sha256: String,
    /// The size of its file.
    pub bytes: u64,
}

/// What an asset is.
#[uniffi::remote(Enum)]
pub enum AssetKind {
    /// It replaces the model.
    Model,
    /// It replaces the pack of its name.
    Map,
}

/// Something to ask of the server. Each can be repeated safely if no answer comes.
#[derive(Clone, Debug, uniffi::Enum)]
pub enum ServerCall {
    /// What the courier would agree to.
    ReadTerms {
        /// An invitation, or the server's address.
        link: String,
    },
    /// Records the courier's consent and enrols. With a recovery code, it takes over that identity.
    Join {
        /// An invitation. With a recovery code, the server's address will do.
        link: String,
        /// The id of the terms that the courier has agreed to.
        consent: String,
        /// That of the old phone.
        recovery_code: Option<String>,
    },
    /// All that the server holds on the courier, as JSON.
    Export,
    /// Erases all that. Uploads stop as soon as this is asked.
    Erase,
    /// The published model and packs that this phone lacks.
    ListUpdates,
    /// Downloads one of those, checks it and installs it.
    Install {
        /// As the list of updates gave it.
        asset: Asset,
    },
    /// Sends a finished shift's whole recording, with its track.
    Share {
        /// The id of the shift.
        shift_id: String,
    },
    /// Takes that back for good.
    Unshare {
        /// The id of the shift.
        shift_id: String,
    },
    /// A recording that the export lists.
    ExportRecording {
        /// The id of the shift.
        shift_id: String,
    },
}

/// What came of a call.
#[derive(Clone, Debug, uniffi::Enum)]
pub enum ServerAnswer {
    /// The answer to `ReadTerms`.
    Offer {
        /// Show these in full before asking for consent.
        terms: Terms,
    },
    /// The answer to `Join`.
    Joined {
        /// The courier's pseudonym and recovery code.
        account: Account,
    },
    /// For the two exports.
    Exported {
        /// The file's content.
        bytes: Vec<u8>,
    },
    /// The answer to `ListUpdates`.
    Updates {
        /// What can be installed.
        assets: Vec<Asset>,
    },
    /// For the others.
    Done,
    /// No answer came, or not the server's, or it is busy. Try again later.
    Unreachable,
    /// The server said no.
    Refused {
        /// Why, in an English sentence, for a code that the app does not know.
        reason: String,
        /// Why, as a word that stays the same, such as `bad_invitation`. It is empty from a server of release 0.1.
        code: String,
        /// What the code's sentence needs.
        arguments: Vec<String>,
    },
}

impl TryFrom<ServerCall> for Call {
    type Error = StoreError;

    fn try_from(call: ServerCall) -> Result<Self, StoreError> {
        Ok(match call {
            ServerCall::ReadTerms { link } => Self::Terms { link },
            ServerCall::Join { link, consent, recovery_code } => Self::Join { link, consent, recovery_code },
            ServerCall::Export => Self::Export,
            ServerCall::Erase => Self::Erase,
            ServerCall::ListUpdates => Self::Updates,
            ServerCall::Install { asset } => Self::Install(asset),
            ServerCall::Share { shift_id } => Self::Share(shift_id.parse()?),
            ServerCall::Unshare { shift_id } => Self::Unshare(shift_id.parse()?),
            ServerCall::ExportRecording { shift_id } => Self::ExportRecording(shift_id.parse()?),
        })
    }
}

#[uniffi::export]
impl ShiftStore {
    /// The courier's identity on the server, once the phone has joined one.
    pub fn account(&self) -> Result<Option<Account>, DoorstepError> {
        self.with(|store| store.account())
    }

    /// The platforms that the union lists, as last fetched. Offer these at the start of a shift.
    pub fn platforms(&self) -> Result<Vec<String>, DoorstepError> {
        self.with(|store| store.platforms())
    }

    /// The request for a call. Perform it, following no redirect, and pass the whole answer to `server_answer`.
    pub fn server_request(&self, call: ServerCall) -> Result<UploadRequest, DoorstepError> {
        self.with(|store| Ok(store.request(&call.try_into()?)?.into()))
    }

    /// Says what came of that request, and acts on it.
    pub fn server_answer(
        &self,
        call: ServerCall,
        outcome: UploadOutcome,
    ) -> Result<ServerAnswer, DoorstepError> {
        self.with(|store| {
            Ok(match store.answer(&call.try_into()?, outcome.into()) {
                Ok(Answer::Terms(terms)) => ServerAnswer::Offer { terms },
                Ok(Answer::Joined(account)) => ServerAnswer::Joined { account },
                Ok(Answer::File(bytes)) => ServerAnswer::Exported { bytes },
                Ok(Answer::Updates(assets)) => ServerAnswer::Updates { assets },
                Ok(Answer::Done) => ServerAnswer::Done,
                Err(CallError::Unreachable) => ServerAnswer::Unreachable,
                Err(CallError::Refused(Refusal { error, code, arguments })) => {
                    ServerAnswer::Refused { reason: error, code, arguments }
                }
                Err(CallError::Store(error)) => return Err(error),
            })
        })
    }
}
