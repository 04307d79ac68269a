//! What someone who joins later may do to the others' game.

use super::*;

#[test]
fn only_the_host_undoes_what_was_played_before_they_joined() {
    let mut sitting = Sitting::with(setup(), &[]);
    sitting.act(ANA, typed("4-1 6-4 1-6")).unwrap();
    sitting.act(ANA, UNDO).unwrap();
    sitting.act(BEN, Action::Join).unwrap();
    sitting.act(BEN, Action::Redo(NonZeroUsize::MIN)).unwrap();
    assert_eq!(
        sitting.act(BEN, UNDO),
        Err(Refusal::BeforeJoining { own: 0 })
    );
    sitting.act(ANA, typed("7-2")).unwrap();
    assert_eq!(
        sitting.act(BEN, Action::Rewind(0)),
        Err(Refusal::BeforeJoining { own: 1 })
    );
    sitting.act(BEN, UNDO).unwrap();

    sitting.act(ANA, Action::Rewind(0)).unwrap();
    sitting.act(ANA, typed("6-1")).unwrap();
    sitting
        .act(BEN, UNDO)
        .expect("that jump came after he joined");
}

#[test]
fn a_latecomer_waits_as_long_as_anyone() {
    let mut sitting = Sitting::with(setup(), &[]);
    sitting.act(ANA, typed(TRIANGLE_KEY)).unwrap();
    sitting.act(BEN, Action::Join).unwrap();
    let none = Outages::default();
    sitting.wait(119);
    sitting.game = sitting.game.after_waiting(sitting.now, &none);
    for action in [Action::Restart, Action::End] {
        assert_eq!(sitting.act(BEN, action), Err(Refusal::Latecomer));
    }
    assert!(!sitting.game.may_replace(actor(BEN), sitting.now, &none));
    sitting.wait(1);
    sitting.game = sitting.game.after_waiting(sitting.now, &none);
    sitting.act(BEN, Action::Restart).unwrap();
}

#[test]
fn several_jumps_are_redone_all_or_not_at_all() {
    let mut sitting = Sitting::with(setup(), &[BEN]);
    sitting.act(ANA, typed("4-1 6-4")).unwrap();
    sitting.act(BEN, typed("1-6")).unwrap();
    let before = sitting.game.clone();
    sitting.act(BEN, Action::Rewind(0)).unwrap();
    let redo = |count| Action::Redo(NonZeroUsize::new(count).unwrap());
    assert_eq!(
        sitting.act(BEN, redo(4)),
        Err(Refusal::RedoTooFar { undone: 3 })
    );
    sitting.act(BEN, redo(3)).unwrap();
    assert_eq!(
        (&sitting.game.attempt, &sitting.game.table),
        (&before.attempt, &before.table)
    );
}
