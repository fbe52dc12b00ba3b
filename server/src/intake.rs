//! Stores the uploads that arrive together in one transaction. Each is acknowledged only once that
//! is on disk, and a crowd then costs one sync and not one each.

use tokio::sync::{mpsc, oneshot};

use crate::{Checked, Courier, Database, ServerError};

const LARGEST_BATCH: usize = 256;

type Waiting = ((Courier, Checked), oneshot::Sender<Result<(), ServerError>>);

pub struct Intake(mpsc::Sender<Waiting>);

impl Intake {
    pub fn start(database: Database) -> Self {
        let (sender, mut receiver) = mpsc::channel::<Waiting>(LARGEST_BATCH);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while receiver.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let (uploads, waiting): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
                match database.store(&uploads, crate::now()).await {
                    // A phone that has hung up will ask again.
                    Ok(outcomes) => waiting
                        .into_iter()
                        .zip(outcomes)
                        .for_each(|(phone, outcome)| drop(phone.send(outcome))),
                    Err(error) => error.log(),
                }
            }
        });
        Self(sender)
    }

    pub async fn store(&self, courier: Courier, upload: Checked) -> Result<(), ServerError> {
        let (sender, outcome) = oneshot::channel();
        self.0.send(((courier, upload), sender)).await.map_err(|_| ServerError::Unavailable)?;
        outcome.await.map_err(|_| ServerError::Unavailable)?
    }
}
