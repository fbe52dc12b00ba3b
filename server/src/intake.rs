//! Stores the uploads that arrive together in one transaction. Each is acknowledged only once that
//! is on disk, and a crowd then costs one sync and not one each.

use tokio::sync::{mpsc, oneshot};

use crate::{Checked, Courier, Database, ServerError};

const LARGEST_BATCH: usize = 256;

/// An upload that is on disk gets the mark of the server's last restore, if there has been one.
type Outcome = Result<Option<String>, ServerError>;
type Waiting = ((Courier, Checked), oneshot::Sender<Outcome>);

pub struct Intake(mpsc::Sender<Waiting>);

impl Intake {
    pub fn start(database: Database) -> Self {
        let (sender, mut receiver) = mpsc::channel::<Waiting>(LARGEST_BATCH);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while receiver.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let (uploads, waiting): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
                let stored = async {
                    Ok::<_, ServerError>((
                        database.news().await?,
                        database.store(&uploads, crate::now()).await?,
                    ))
                };
                match stored.await {
                    Ok((news, outcomes)) => {
                        for (phone, outcome) in waiting.into_iter().zip(outcomes) {
                            // A phone that has hung up will ask again.
                            drop(phone.send(outcome.map(|()| news.restored.clone())));
                        }
                    }
                    Err(error) => error.log(),
                }
            }
        });
        Self(sender)
    }

    pub async fn store(&self, courier: Courier, upload: Checked) -> Outcome {
        let (sender, outcome) = oneshot::channel();
        self.0.send(((courier, upload), sender)).await.map_err(|_| ServerError::Unavailable)?;
        outcome.await.map_err(|_| ServerError::Unavailable)?
    }
}
