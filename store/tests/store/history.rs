//! Past shifts: their list and totals, corrections, export and deletion.

use std::fs;

use doorstep_core::report::DecidedBy;
use doorstep_core::{Correction, Label, Time};
use doorstep_store::{PeriodTotals, Shift, StoreError, Task};

use crate::app::{App, child, child_folder, delivery, scratch};
use crate::server::acknowledgement;

#[test]
fn shifts_count_on_the_local_day_of_their_start_and_weeks_start_on_monday() {
    let mut app = App::new(delivery());
    let starts = ["06-07T23:55", "06-01T12:00", "06-08T00:30", "06-07T09:00"];
    let ids = starts.map(|start| {
        let start: jiff::Timestamp = format!("2026-{start}+03:00").parse().unwrap();
        app.work(delivery().starting_at(Time::from(start)))
    });
    let listed: Vec<_> = app.store().history().unwrap().into_iter().map(|(id, _)| id).collect();
    assert_eq!(listed, [ids[2], ids[0], ids[3], ids[1]]);

    let one = app.report(ids[0]).report.totals;
    let lines = |periods: Vec<PeriodTotals>| -> Vec<_> {
        let line = |period: PeriodTotals| {
            assert_eq!(period.totals.working_s, period.shifts as f64 * one.working_s);
            assert_eq!(period.deliveries, period.shifts);
            format!("{}: {}", period.first_day, period.shifts)
        };
        periods.into_iter().map(line).collect()
    };
    assert_eq!(
        lines(app.store().totals_by_day().unwrap()),
        ["2026-06-08: 1", "2026-06-07: 2", "2026-06-01: 1"]
    );
    assert_eq!(lines(app.store().totals_by_week().unwrap()), ["2026-06-08: 1", "2026-06-01: 3"]);
}

#[test]
fn corrections_rerun_the_rules_outlive_the_app_and_are_undone_last_first() {
    let (mut app, id) = App::after_a_shift();
    let (original, off) = (app.report(id), app.span(10, 70));
    let hand_over = original.report.stops[1].span;
    let relabelled = app.store().correct(id, Correction::Stop(hand_over, Label::Other)).unwrap();
    assert_eq!(
        (relabelled.report.stops[1].decided_by, relabelled.report.deliveries.len()),
        (DecidedBy::Person, 0)
    );
    app.store().correct(id, Correction::OffDuty(off)).unwrap();

    app.kill();
    let listing = app.listing(id);
    assert_eq!((listing.deliveries, listing.totals.off_duty_s), (0, 60.0));
    assert_eq!(app.store().undo_correction(id).unwrap(), relabelled);
    assert_eq!(app.store().undo_correction(id).unwrap(), original);
    assert_eq!(app.listing(id).totals, original.report.totals);
    assert!(matches!(app.store().undo_correction(id), Err(StoreError::Invalid(_))));
}

#[test]
fn confirmed_corrections_survive_any_damage_to_the_end_of_the_journal() {
    let (mut app, id) = App::after_a_shift();
    let (finished, spans) = (app.journal(id).len(), [app.span(10, 70), app.span(80, 90)]);
    for span in spans {
        app.store().correct(id, Correction::OffDuty(span)).unwrap();
    }
    let (whole, corrected) = (app.journal(id), app.report(id));
    let mut changed = whole.clone();
    *changed.last_mut().unwrap() ^= 1;
    for damaged in (finished..whole.len()).map(|length| &whole[..length]).chain([&changed[..]]) {
        app.kill();
        fs::write(app.journal_path(id), damaged).unwrap();
        assert!(app.report(id) == corrected && app.journal(id) == whole, "{} bytes", damaged.len());
    }
}

#[test]
fn totals_say_how_many_shifts_of_the_day_cannot_be_read() {
    for (damaged_byte, has_a_digest) in [(500, true), (500, false), (20, true)] {
        let (mut app, id) = App::after_a_shift();
        app.work(delivery().starting_at(app.time()));
        let mut journal = app.journal(id);
        journal[damaged_byte] ^= 1;
        journal.pop();
        fs::write(app.journal_path(id), journal).unwrap();
        if !has_a_digest {
            fs::remove_file(app.file(id, "digest.json")).unwrap();
        }
        for periods in [app.store().totals_by_day().unwrap(), app.store().totals_by_week().unwrap()] {
            assert!(matches!(periods[..], [PeriodTotals { shifts: 1, unreadable: 1, .. }]), "{periods:?}");
        }
    }
}

#[test]
fn correction_that_replaces_a_damaged_one_of_its_length_shows_in_the_history() {
    let (mut app, id) = App::after_a_shift();
    let (first, second) = (app.span(10, 70), app.span(10, 40));
    app.store().correct(id, Correction::OffDuty(first)).unwrap();
    assert_eq!(app.listing(id).totals.off_duty_s, 60.0);
    let mut journal = app.journal(id);
    *journal.last_mut().unwrap() ^= 1;
    fs::write(app.journal_path(id), journal).unwrap();
    fs::remove_file(app.file(id, "amendments.bin")).unwrap();
    app.store().correct(id, Correction::OffDuty(second)).unwrap();
    assert_eq!(app.listing(id).totals.off_duty_s, 30.0);
}

#[test]
fn correction_outside_the_shift_or_backwards_is_refused() {
    let (mut app, id) = App::after_a_shift();
    for span in [app.span(5000, 6000), app.span(60, 30), app.span(30, 30)] {
        assert!(matches!(app.store().correct(id, Correction::OffDuty(span)), Err(StoreError::Invalid(_))));
    }
}

#[test]
fn running_shift_can_be_corrected_and_exported_but_not_deleted() {
    let mut app = App::new(delivery());
    let id = app.start();
    app.run_to(100);
    let (correction, elsewhere) = (Correction::OffDuty(app.span(0, 30)), scratch());
    app.store().correct(id, correction).unwrap();
    app.run_to(101);
    let copy = elsewhere.path().join("monday.shift");
    app.store().export(id, &copy).unwrap();
    let exported = Shift::from_journal(&fs::read(copy).unwrap()).unwrap();
    assert_eq!(
        (exported.recording.fixes().len(), exported.recording.said.corrections),
        (101, vec![correction])
    );
    assert!(matches!(app.store().delete(id), Err(StoreError::Running)));
}

#[test]
fn deleted_shift_leaves_no_file_even_if_its_upload_was_under_way() {
    let (mut app, id) = App::after_a_shift();
    app.join();
    let request = app.request();
    app.store().delete(id).unwrap();
    app.answer(&request, &acknowledgement(&request));
    assert_eq!(fs::read_dir(app.folder.join("shifts")).unwrap().count(), 0);
    assert_eq!(app.task(), Task::Done);
    assert!(matches!(app.store().report(id), Err(StoreError::NoSuchShift)));
    assert!(matches!(app.store().delete(id), Err(StoreError::NoSuchShift)));
}

#[test]
fn deletion_that_a_crash_cut_short_is_completed() {
    let (mut app, id) = App::after_a_shift();
    app.kill();
    fs::rename(app.file(id, ""), app.folder.join("shifts/deleted")).unwrap();
    assert!(app.store().history().unwrap().is_empty());
    assert_eq!(fs::read_dir(app.folder.join("shifts")).unwrap().count(), 0);
}

#[test]
fn export_takes_a_bare_file_name() {
    if child_folder().is_some() {
        let (mut app, id) = App::after_a_shift();
        return app.store().export(id, "monday.shift".as_ref()).unwrap();
    }
    let folder = scratch();
    let mut command = child("history::export_takes_a_bare_file_name", folder.path(), &[]);
    assert!(command.current_dir(folder.path()).output().unwrap().status.success());
    assert!(folder.path().join("monday.shift").exists());
}

#[test]
fn manuals_example_gives_the_phones_totals_for_a_shift_with_a_pause_and_a_correction() {
    let mut app = App::new(delivery());
    let id = app.start();
    app.run_to(20);
    app.pause(true);
    app.run_to(40);
    app.pause(false);
    app.run_to_the_end();
    let first = app.finish().report.stops[0].span;
    app.store().correct(id, Correction::Stop(first, Label::Other)).unwrap();

    let imported = doorstep_import::read(&app.journal_path(id), None).unwrap();
    let phones_model = doorstep_core::Model::from_bytes(crate::app::TINY_MODEL).unwrap();
    let report = doorstep_core::analyze(&imported.recording, &phones_model, None, &[]).unwrap().report;
    assert!(report.totals.off_duty_s >= 20.0 && report.stops[0].decided_by == DecidedBy::Person);
    assert_eq!(report.totals, app.report(id).report.totals);
}
