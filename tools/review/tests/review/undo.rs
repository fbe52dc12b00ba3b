//! Taking one change back among others'.

use doorstep_core::Label;
use doorstep_review::{Change, Edit, EditError};

use crate::evening::Evening;

fn change(evening: &mut Evening, edit: Edit) -> Change {
    let before = evening.labels.clone();
    evening.edit(edit).unwrap();
    Change { before, after: evening.labels.clone() }
}

#[test]
fn undoing_one_of_two_changes_gives_what_the_other_alone_would() {
    let fresh = Evening::new();
    let edits = [
        Edit::Label(fresh.span(0), Label::Customer),
        Edit::Split(fresh.span(2), fresh.span(2).start.plus_s(30.0)),
        Edit::Break(fresh.span(3)),
        Edit::Details(Some("heron".into()), None, None),
        Edit::Details(None, Some("Pedal".into()), None),
    ];
    for (mine, theirs) in
        edits.iter().flat_map(|mine| edits.iter().map(move |theirs| (mine, theirs))).filter(|(a, b)| a != b)
    {
        let mut evening = Evening::new();
        let mine = change(&mut evening, mine.clone());
        evening.edit(theirs.clone()).unwrap();
        assert_eq!(
            mine.undo(&evening.subject(), &evening.labels),
            theirs.clone().apply(&fresh.subject(), &fresh.labels)
        );
    }
}

#[test]
fn change_that_someone_has_overruled_is_left_as_it_is() {
    let mut evening = Evening::new();
    let span = evening.span(0);
    let mine = change(&mut evening, Edit::Label(span, Label::Customer));
    evening.label(0, Label::Other);
    assert_eq!(mine.undo(&evening.subject(), &evening.labels), Err(EditError::ChangedSince));
}

#[test]
fn undoing_a_label_that_someone_has_since_checked_opens_the_shift_again() {
    let mut evening = Evening::new();
    let span = evening.span(0);
    let (name, label) = (
        change(&mut evening, Edit::Details(Some("heron".into()), None, None)),
        change(&mut evening, Edit::Label(span, Label::Restaurant)),
    );
    evening.check();
    let [without_name, without_label] =
        [name, label].map(|it| it.undo(&evening.subject(), &evening.labels).unwrap());
    assert!(
        without_name.checked && without_name.courier.is_none() && without_name.stops == evening.labels.stops
    );
    assert!(
        !without_label.checked
            && without_label.stops.iter().all(|stop| stop.span != span && !stop.by.is_inferred())
    );
}
