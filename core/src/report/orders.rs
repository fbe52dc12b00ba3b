//! Pairs pickups with hand-overs.

use std::collections::VecDeque;

use super::{Delivery, PartialDelivery};
use crate::episodes::Episode;
use crate::recording::Label;
use crate::rules::Decision;

/// The orders with both ends seen, and those with one. First in, first out.
pub(crate) fn deliveries(
    episodes: &[Episode],
    decisions: &[Decision],
) -> (Vec<Delivery>, Vec<PartialDelivery>) {
    let (mut on_board, mut ends) = (VecDeque::new(), Vec::new());
    for (episode, decision) in episodes.iter().zip(decisions) {
        let seen = (decision.label != Label::Other).then_some(episode.span.end);
        if decision.label == Label::Customer && on_board.is_empty() {
            ends.push((None, seen));
        }
        let handed_over = on_board.len().saturating_sub(decision.orders);
        ends.extend(on_board.drain(..handed_over).map(|picked_up| (picked_up, seen)));
        on_board.resize(decision.orders, seen);
    }
    ends.extend(on_board.into_iter().map(|picked_up| (picked_up, None)));

    let (mut whole, mut partial) = (Vec::new(), Vec::new());
    for ends in ends {
        match ends {
            (Some(picked_up), Some(delivered)) => whole.push(Delivery { picked_up, delivered }),
            (None, None) => {}
            (picked_up, delivered) => partial.push(PartialDelivery { picked_up, delivered }),
        }
    }
    (whole, partial)
}
