//! Takes one change back, and leaves alone what others have changed since.

use doorstep_labels::{Labels, TrueStop};

use crate::{EditError, Subject, edit};

/// The labels before an edit and after it.
#[derive(Clone, Debug)]
pub struct Change {
    /// As they were.
    pub before: Labels,
    /// As the edit left them.
    pub after: Labels,
}

impl Change {
    /// The labels as they are `now`, without this change.
    ///
    /// # Errors
    /// If someone has since changed the same stop, break or name.
    pub fn undo(&self, subject: &Subject, now: &Labels) -> Result<Labels, EditError> {
        let Self { before, after } = self;
        if now == after {
            return Ok(before.clone());
        }
        // Labels that a check stored are nobody's work. They go with the check, which is taken back below.
        let own = |labels: &Labels| {
            labels
                .stops
                .iter()
                .filter(|stop| stop.drawn || !stop.by.is_inferred())
                .copied()
                .collect::<Vec<TrueStop>>()
        };
        let mut labels = Labels {
            stops: items_back(&own(before), &own(after), &own(now))?,
            off_duty: items_back(&before.off_duty, &after.off_duty, &now.off_duty)?,
            platform_times: value_back(&before.platform_times, &after.platform_times, &now.platform_times)?,
            courier: value_back(&before.courier, &after.courier, &now.courier)?,
            platform: value_back(&before.platform, &after.platform, &now.platform)?,
            vehicle: value_back(&before.vehicle, &after.vehicle, &now.vehicle)?,
            checked: now.checked && (before.checked || !after.checked),
            ..now.clone()
        };
        labels.checked_by_record &= labels.checked;
        labels.put_in_order().map_err(|_| EditError::ChangedSince)?;
        if labels.checked && labels.stops == own(now) {
            labels.stops.clone_from(&now.stops);
        }
        edit::settle_check(subject, now, labels)
    }
}

fn value_back<T: Clone + PartialEq>(before: &T, after: &T, now: &T) -> Result<T, EditError> {
    match (before == after, now == after) {
        (true, _) => Ok(now.clone()),
        (false, true) => Ok(before.clone()),
        (false, false) => Err(EditError::ChangedSince),
    }
}

fn items_back<T: Copy + PartialEq>(before: &[T], after: &[T], now: &[T]) -> Result<Vec<T>, EditError> {
    let added: Vec<_> = after.iter().filter(|item| !before.contains(item)).collect();
    if !added.iter().all(|item| now.contains(item)) {
        return Err(EditError::ChangedSince);
    }
    let taken = before.iter().filter(|item| !after.contains(item) && !now.contains(item));
    Ok(now.iter().filter(|item| !added.contains(item)).chain(taken).copied().collect())
}
