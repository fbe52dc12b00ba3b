//! A restore loses nothing that is newer, and brings back nothing that is dead.

use std::path::PathBuf;

use doorstep_server::{Database, LedgerChoice, Restored, ServerError, Settings, now};
use doorstep_tests::{fresh_database, summary};

use crate::erasure::JOURNAL;
use crate::phones::Phone;
use crate::union::{Member, ORDER, Union, evening, new_id};

/// A server that was backed up, after which much has happened.
struct Story {
    union: Union,
    backup: String,
    faithful: Member,
    erased: Member,
    erased_shift: String,
    robbed: Member,
    new_code: String,
    moved: [Member; 2],
    latecomer: Member,
    unshared: String,
    sacked_password: String,
    new_password: String,
    used_link: String,
}

impl Story {
    fn new() -> Self {
        let union = Union::new();
        let [faithful, erased, robbed, old_phone] = [(); 4].map(|()| union.enrol());
        let share = |member: &Member| {
            let id = union.upload(member, &summary(evening(1, 0), &[ORDER]));
            union.ask("PUT", &format!("/v1/recordings/{id}"), &member.token, JOURNAL).json();
            id
        };
        let (erased_shift, unshared) = (share(&erased), share(&faithful));
        let (sacked_password, used_link) = (union.wait(union.database.add_staff("sacked")), union.link(1));
        let backup = union.back_up();

        let latecomer = union.join_with(union.joining("invite", &used_link));
        union.upload(&latecomer, &summary(evening(0, 0), &[ORDER]));
        // The erased courier's token in the backup is not the one that asks for the erasure.
        let last_phone = union.join_with(union.joining("recovery_code", &erased.recovery_code));
        union.ask("DELETE", "/v1/me", &last_phone.token, "").json();
        union.ask("DELETE", &format!("/v1/recordings/{unshared}"), &faithful.token, "").json();
        let new_phone = union.join_with(union.joining("recovery_code", &old_phone.recovery_code));
        let new_code = union.wait(union.database.revoke(&robbed.pseudonym));
        union.wait(union.database.remove_staff("sacked"));
        let new_password = union.wait(union.database.add_staff("hired"));
        let moved = [old_phone, new_phone];
        Self {
            union,
            backup,
            faithful,
            erased,
            erased_shift,
            robbed,
            new_code,
            moved,
            latecomer,
            unshared,
            sacked_password,
            new_password,
            used_link,
        }
    }

    fn restore(&self, location: &str, choice: &LedgerChoice) -> Result<Restored, ServerError> {
        let backup = self.union.wait(Database::open_unchanged(&self.backup));
        self.union.runtime.block_on(backup.restore_into(location, choice))
    }

    fn ledger(&self) -> PathBuf {
        self.union.wait(self.union.database.keep_ledger(None))
    }

    #[track_caller]
    fn check(&self, location: &str) -> Union {
        let union = Union::at(location, self.union.folder.clone());
        for dead in [&self.erased, &self.robbed, &self.moved[0]] {
            union.ask("GET", "/v1/me", &dead.token, "").refuses(401, "token");
            union
                .try_to_join(&union.joining("recovery_code", &dead.recovery_code))
                .refuses(403, "recovery code");
        }
        for alive in [&self.faithful, &self.moved[1], &self.latecomer] {
            assert_eq!(union.export(alive)["courier"], alive.pseudonym);
        }
        assert_eq!(union.export(&self.faithful)["shifts"][0]["id"], self.unshared);
        assert_eq!(
            union.join_with(union.joining("recovery_code", &self.new_code)).pseudonym,
            self.robbed.pseudonym
        );
        union.try_to_join(&union.joining("invite", &self.used_link)).refuses(403, "used up");
        union.log_in("sacked", &self.sacked_password).refuses(403, "do not match");
        for id in [&self.erased_shift, &self.unshared] {
            union
                .ask("GET", &format!("/staff/recordings/{id}"), &self.new_password, "")
                .refuses(410, "erased");
        }
        assert!(union.ask("GET", "/v1/platforms", "", "").json()["restored"].is_string());
        union
    }
}

#[test]
fn restore_into_the_live_database_keeps_all_that_it_has_and_all_that_it_has_erased() {
    let story = Story::new();
    assert_eq!(
        story.restore(&story.union.location, &LedgerChoice::Usual).unwrap(),
        Restored::IntoTheLiveDatabase(0)
    );
    let union = story.check(&story.union.location);
    assert_eq!(union.export(&story.latecomer)["shifts"].as_array().unwrap().len(), 1);
}

#[test]
fn live_database_gains_the_shifts_recordings_and_maps_that_it_lacks() {
    let union = Union::new();
    let (member, old_backup) = (union.enrol(), union.back_up());
    let id = union.upload(&member, &summary(evening(0, 0), &[ORDER]));
    union.ask("PUT", &format!("/v1/recordings/{id}"), &member.token, JOURNAL).json();
    union.wait(union.database.publish(doorstep_fixtures::HELSINKI_MAP.into()));
    let (new_backup, location) = (union.back_up(), fresh_database(union.folder.path(), "restored.db"));

    let restore = |backup: &str| {
        union.wait(union.wait(Database::open_unchanged(backup)).restore_into(&location, &LedgerChoice::Usual))
    };
    assert!(matches!(restore(&old_backup), Restored::Anew(0, Some(_))));
    assert_eq!([restore(&new_backup), restore(&new_backup)], [1, 0].map(Restored::IntoTheLiveDatabase));
    let restored = Union::at(&location, union.folder.clone());
    assert_eq!(restored.export(&member), union.export(&member));
    assert_eq!(restored.ask("GET", "/v1/assets", &member.token, "").json()["assets"][0]["name"], "Helsinki");
}

#[test]
fn ledger_does_the_same_for_a_database_that_is_lost_even_if_an_empty_server_has_started_in_its_place() {
    for has_started in [false, true] {
        let story = Story::new();
        let location = fresh_database(story.union.folder.path(), "restored.db");
        if has_started {
            Union::at(&location, story.union.folder.clone()).staff();
        }
        assert_eq!(
            story.restore(&location, &LedgerChoice::Usual).unwrap(),
            Restored::Anew(1, Some(story.ledger()))
        );
        story.check(&location);
    }
}

#[test]
fn serving_a_backup_or_a_copy_of_it_is_as_safe_as_restoring_it() {
    let story = Story::new();
    let location = fresh_database(story.union.folder.path(), "restored.db");
    story.union.wait(story.union.wait(Database::open_unchanged(&story.backup)).copy_to(&location));
    story.check(&location);
    let story = Story::new();
    story.check(&story.backup);
}

#[test]
fn without_its_ledger_a_backup_is_neither_served_nor_restored_unless_that_is_asked_for() {
    let (story, elsewhere) = (Story::new(), tempfile::tempdir().unwrap());
    let (kept, location) = (elsewhere.path().join("kept"), fresh_database(elsewhere.path(), "restored.db"));
    std::fs::rename(story.ledger(), &kept).unwrap();
    assert!(matches!(story.restore(&location, &LedgerChoice::Usual), Err(ServerError::NoLedger(_))));
    assert!(matches!(
        story.union.runtime.block_on(Database::open(&story.backup)),
        Err(ServerError::NoLedger(_))
    ));
    let stranger = Union::new();
    let wrong =
        story.restore(&location, &LedgerChoice::At(stranger.wait(stranger.database.keep_ledger(None))));
    assert!(wrong.unwrap_err().to_string().contains("not a ledger of this server"));
    stranger.enrol();
    assert!(
        story
            .restore(&stranger.location, &LedgerChoice::Without)
            .unwrap_err()
            .to_string()
            .contains("another server's")
    );

    let bare = fresh_database(elsewhere.path(), "bare.db");
    assert_eq!(story.restore(&bare, &LedgerChoice::Without).unwrap(), Restored::Anew(2, None));
    story.restore(&location, &LedgerChoice::At(kept)).unwrap();
    story.check(&location);
}

#[test]
fn phones_notice_a_restore_and_send_again_also_those_that_joined_after_the_backup() {
    let union = Union::new();
    let joined = || {
        let mut phone = Phone::new();
        let join = phone.joining(&union.link(1));
        phone.call(&join).unwrap();
        phone
    };
    let (early, backup) = (joined(), union.back_up());
    let mut phones = [early, joined()];
    assert_eq!(phones.each_mut().map(Phone::upload), [1, 1]);
    // Any write of the ledger has all who have joined.
    union.wait(union.database.add_staff(&new_id()));

    let location = fresh_database(union.folder.path(), "restored.db");
    union.wait(union.wait(Database::open_unchanged(&backup)).restore_into(&location, &LedgerChoice::Usual));
    let restored = union.replace_with(&location);
    for phone in &mut phones {
        assert_eq!((phone.upload(), phone.shifts_on_the_server()), (0, 0));
        assert_eq!((phone.upload_at(now().plus_s(90_000.0)), phone.shifts_on_the_server()), (2, 1));
    }
    drop(restored);
}

#[test]
fn ledger_that_is_out_of_reach_is_warned_of_until_it_has_caught_up() {
    let union = Union::new();
    let (member, staff, backup) = (union.enrol(), union.staff(), union.back_up());
    let ledger = union.wait(union.database.keep_ledger(None));
    let away = ledger.with_extension("away");
    std::fs::rename(&ledger, &away).unwrap();
    assert!(union.wait(union.database.lacks_its_ledger()));
    union.ask("DELETE", "/v1/me", &member.token, "").json();
    assert!(staff.page("").contains("cannot write its ledger"));

    std::fs::rename(&away, &ledger).unwrap();
    union.runtime.block_on(union.database.write_ledger());
    assert!(!staff.page("").contains("ledger"));
    Union::at(&backup, union.folder.clone()).ask("GET", "/v1/me", &member.token, "").refuses(401, "token");
}

#[test]
fn shifts_that_a_shorter_period_has_deleted_stay_deleted() {
    let union = Union::new();
    union.upload(&union.enrol(), &summary(evening(0, 0), &[ORDER]));
    let (backup, settings) = (union.back_up(), union.wait(union.database.settings()));
    union.wait(union.database.configure(&Settings { keep_days: 30, ..settings }));
    union.wait(union.database.keep_ledger(None));

    let location = fresh_database(union.folder.path(), "restored.db");
    let restored = union
        .wait(union.wait(Database::open_unchanged(&backup)).restore_into(&location, &LedgerChoice::Usual));
    assert!(matches!(restored, Restored::Anew(0, _)));
    assert_eq!(union.wait(union.wait(Database::open(&location)).settings()).keep_days, 30);
}
