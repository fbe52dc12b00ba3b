//! Invitations, tokens and logins.

use doorstep_server::{Invitation, now};
use doorstep_tests::summary;

use crate::union::{ORDER, Union, evening, new_id, send};

#[test]
fn invitation_admits_as_many_as_it_says_however_often_each_asks_and_however_many_ask_at_once() {
    let union = Union::new();
    let link = union.link(3);
    assert!(send("GET", &link, &[], &[]).text().contains("You are invited"));
    let requests: Vec<_> = (0..8).map(|_| union.joining("invite", &link)).collect();
    let replies: Vec<_> = std::thread::scope(|scope| {
        let asking: Vec<_> = requests
            .iter()
            .flat_map(|request| [request; 2])
            .map(|request| scope.spawn(|| union.try_to_join(request)))
            .collect();
        asking.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    assert!(replies.chunks(2).all(|twins| twins[0].body == twins[1].body));
    assert_eq!(
        [200, 403].map(|status| replies.iter().filter(|reply| reply.status == status).count()),
        [6, 10]
    );
}

#[test]
fn joining_takes_a_live_invitation_and_consent_to_the_present_terms() {
    let union = Union::new();
    let expired = union.wait(union.database.invite(Invitation { uses: 1, days: 1 }, now().plus_s(-90_000.0)));
    union.try_to_join(&union.joining("invite", &expired)).refuses(403, "expired");

    let good = union.joining("invite", &union.link(1));
    for (key, value, status) in [
        ("consent", "other".into(), 409),
        ("consent", serde_json::Value::Null, 400),
        ("nonce", "1".into(), 400),
    ] {
        let mut joining = good.clone();
        joining[key] = value;
        union.try_to_join(&joining).refuses(status, "error");
    }
    let consent = union.export(&union.join_with(good))["consent"].take();
    assert_eq!(consent["text"], union.ask("GET", "/v1/terms", "", "").json()["text"]);
    assert!(consent["text"].as_str().unwrap().contains("36,500 days"));
}

#[test]
fn recovery_code_moves_the_identity_once_and_ends_the_old_token() {
    let union = Union::new();
    let old = union.enrol();
    let id = union.upload(&old, &summary(evening(0, 0), &[ORDER]));
    let from_paper = old.recovery_code.to_lowercase().replace('-', " ").replace('0', "o");
    let new = union.join_with(union.joining("recovery_code", &from_paper));
    assert_eq!((&new.pseudonym, &union.export(&new)["shifts"][0]["id"]), (&old.pseudonym, &id.into()));
    assert_eq!(union.join_with(new.joining.clone()).token, new.token);

    union.try_to_join(&old.joining).refuses(403, "invitation");
    union.try_to_join(&union.joining("recovery_code", &old.recovery_code)).refuses(403, "recovery code");
    union.ask("GET", "/v1/me", &old.token, "").refuses(401, "token");
    union.ask("DELETE", "/v1/me", &old.token, "").refuses(401, "token");
}

#[test]
fn revoking_ends_the_token_and_the_code_and_keeps_the_data() {
    let union = Union::new();
    let stolen = union.join_with(union.joining("invite", &union.link(5)));
    union.upload(&stolen, &summary(evening(0, 0), &[ORDER]));
    let code = union.wait(union.database.revoke(&stolen.pseudonym));
    union.put(&stolen, &new_id(), &summary(evening(0, 1), &[ORDER])).refuses(401, "token");
    union.try_to_join(&stolen.joining).refuses(403, "invitation");
    union.try_to_join(&union.joining("recovery_code", &stolen.recovery_code)).refuses(403, "recovery code");
    assert_eq!(
        union.export(&union.join_with(union.joining("recovery_code", &code)))["shifts"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}

#[test]
fn no_secret_is_stored() {
    let union = Union::new();
    let (member, password, browser) =
        (union.enrol(), union.wait(union.database.add_staff("chair")), union.staff());
    let dump = union.dump();
    assert!(dump.contains("chair") && dump.contains(&doorstep_protocol::sha256(member.token.as_bytes())));
    let (invite, session) =
        (member.joining["invite"].as_str().unwrap(), browser.cookie.split_once('=').unwrap().1);
    for secret in [
        &*member.token,
        &member.recovery_code,
        &member.recovery_code.replace('-', ""),
        invite,
        &password,
        session,
    ] {
        assert!(!dump.contains(secret), "{secret}");
    }
}

#[test]
fn no_token_reads_or_changes_another_couriers_data() {
    let union = Union::new();
    let (owner, other, journal) = (union.enrol(), union.enrol(), crate::erasure::JOURNAL);
    let mut shift = summary(evening(0, 0), &[ORDER]);
    let (id, only_shared) = (union.upload(&owner, &shift), new_id());
    union.ask("PUT", &format!("/v1/recordings/{only_shared}"), &owner.token, journal).json();
    let before = union.export(&owner);

    shift["revision"] = 2.into();
    union.put(&other, &id, &shift).refuses(409, "another courier's");
    for id in [&id, &only_shared] {
        for (method, body, status) in [("PUT", journal, 409), ("DELETE", &[], 409), ("GET", &[], 404)] {
            union.ask(method, &format!("/v1/recordings/{id}"), &other.token, body).refuses(status, "error");
        }
    }
    let own = union.export(&other).to_string();
    assert!(![&id, &only_shared, &owner.pseudonym].iter().any(|theirs| own.contains(*theirs)));
    union.ask("DELETE", "/v1/me", &other.token, "").json();
    assert_eq!(union.export(&owner), before);
}

#[test]
fn staff_pages_need_a_session_and_staff_commands_a_password() {
    let union = Union::new();
    let (member, browser) = (union.enrol(), union.staff());
    let session = browser.cookie.split_once('=').unwrap().1;
    for path in ["/", "/export/weeks.csv"] {
        assert_eq!(
            (union.ask("GET", path, &member.token, "").status, browser.send("GET", path).status),
            (303, 200)
        );
    }
    for (method, path) in [
        ("POST", "invites"),
        ("POST", "assets"),
        ("GET", "recordings"),
        ("GET", "recordings/0000000000000001"),
    ] {
        for secret in ["", &member.token, session] {
            union.ask(method, &format!("/staff/{path}"), secret, "").refuses(401, "staff password");
        }
        browser.send(method, &format!("/staff/{path}")).refuses(401, "staff password");
    }
    union.log_in("clerk", "guess").refuses(403, "do not match");
    browser.send("POST", "/logout");
    assert_eq!(browser.send("GET", "/").status, 303);

    let again = union.staff();
    union.wait(union.database.remove_staff("clerk"));
    assert_eq!(again.send("GET", "/").status, 303);
}

#[test]
fn too_many_requests_are_refused_and_hold_up_nobody_else() {
    let union = Union::new();
    let (greedy, modest) = (union.enrol(), union.enrol());
    for token in [&*greedy.token, "guess"] {
        let replies = std::iter::repeat_with(|| union.ask("GET", "/v1/assets", token, ""));
        let (count, refusal) = replies.take(2000).enumerate().find(|(_, reply)| reply.status == 429).unwrap();
        assert!(count >= 200 && refusal.headers.contains_key("retry-after"));
        union.ask("GET", "/v1/assets", &modest.token, "").json();
    }
}
