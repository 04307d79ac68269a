//! For whom help counts, and for how long.

use std::num::NonZeroUsize;

use super::*;

const DAY: i64 = 24 * 3600;

async fn solve(rig: &Rig, caller: &Caller, sharing: Sharing) {
    rig.service
        .solve(caller, Target::Channel, sharing)
        .await
        .unwrap();
}

/// Ana and Ben play the key, in their turns. Says who was assisted.
async fn play_out(rig: &Rig) -> Vec<UserId> {
    let mut view = rig.service.view(&person(1), Target::Channel).await.unwrap();
    for jump in TRIANGLE_KEY.split(' ') {
        view = rig
            .act(&person(view.mover().unwrap().user.0), typed(jump))
            .await;
    }
    let assisted = &view.finish.as_ref().unwrap().assisted;
    assisted
        .iter()
        .map(|&player| view.person(player).unwrap().user)
        .collect()
}

async fn pair() -> Rig {
    let rig = Rig::at("2027-01-04T12:00Z");
    rig.service
        .start(&person(1), TRIANGLE, UNTIMED)
        .await
        .unwrap();
    rig.act(&person(2), Action::Join).await;
    rig
}

#[tokio::test]
async fn a_mark_is_personal_and_lasts_through_its_attempt() {
    let rig = pair().await;
    solve(&rig, &person(2), Sharing::Usual).await;
    rig.pass(3 * DAY);
    assert_eq!(play_out(&rig).await, [UserId(2)]);
    assert_eq!(rig.rows("credits WHERE assisted").await, 1);
    rig.act(&person(1), Action::Restart).await;
    assert_eq!(play_out(&rig).await, []);
}

#[tokio::test]
async fn a_redo_with_help_counts_for_whoever_redid() {
    let rig = pair().await;
    assert_eq!(play_out(&rig).await, []);
    rig.act(&person(2), Action::Undo(NonZeroUsize::MIN)).await;
    solve(&rig, &person(2), Sharing::Usual).await;
    let view = rig.act(&person(2), Action::Redo(NonZeroUsize::MIN)).await;
    assert_eq!(
        view.finish.unwrap().assisted,
        [view.seated[1]],
        "the jump was Ana's"
    );
}

#[tokio::test]
async fn only_the_host_shows_help_to_everyone_and_that_marks_whoever_joins() {
    let rig = pair().await;
    let refused = rig
        .service
        .solve(&person(2), Target::Channel, Sharing::Everyone)
        .await;
    assert!(matches!(
        refused,
        Err(Problem::Refused(crate::game::Refusal::NotHost, _))
    ));
    solve(&rig, &person(1), Sharing::Everyone).await;
    rig.act(&person(3), Action::Join).await;
    assert_eq!(rig.rows("marks").await, 3);
    assert_eq!(play_out(&rig).await, [1, 2, 3].map(UserId));
}

#[tokio::test]
async fn a_dailys_mark_lasts_until_its_date_has_ended_everywhere() {
    let rig = Rig::at("2027-01-04T01:00Z");
    let ana = person(1);
    let start = rig
        .service
        .start_daily(&ana)
        .await
        .unwrap()
        .view
        .puzzle
        .start;
    solve(&rig, &ana, Sharing::Usual).await;
    rig.set_time("2027-01-05T11:59Z");
    assert!(is_assisted(rig.win(&ana, start).await));
    rig.set_time("2027-01-05T12:00Z");
    assert!(!is_assisted(rig.win(&ana, start).await));
}
