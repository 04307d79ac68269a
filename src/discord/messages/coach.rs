//! Private hints, the solve table, keys, reviews and the kit.

use super::board::status;
use super::markdown::markdown;
use super::{Button, Message, Style, controls, pages, show_everyone};
use crate::discord::input::choices::Choice;
use crate::discord::input::custom_id::{CustomId, Press, Surface};
use crate::game::{Hint, HintStage};
use crate::puzzle::{Jump, KitPuzzle, Verdict, count_moves};
use crate::render::Paper;
use crate::service::{
    Caller, Consent, Control, Key, ParLine, Reach, Review, Route, Solution, View,
};
use crate::words::{Language, tr};

pub fn offer_hint(lang: Language, view: &View) -> Message {
    Message::text(tr!(lang, "hint-offer")).buttons(controls::buttons(
        lang,
        view,
        Surface::Side,
        [Control::Hint],
    ))
}

/// A hint for the asker's eyes alone.
pub fn hint(lang: Language, view: &View, hint: Hint, reader: &Caller) -> Message {
    let button =
        |press, label, style| Button::new(Surface::Side.custom_id(view, press), label, style);
    let mut buttons = vec![match hint.stage {
        HintStage::Peg => button(
            Press::Hint(HintStage::Jump),
            tr!(lang, "button-hint"),
            Style::Secondary,
        ),
        HintStage::Jump => button(
            Press::Jump(hint.jump.into()),
            lang.short_jump(hint.jump),
            Style::Success,
        ),
    }];
    buttons.extend(hint.lost_after.map(|keep| {
        button(
            Press::Rewind(keep),
            tr!(lang, "button-rewind"),
            Style::Secondary,
        )
    }));
    let picture = lang.game_picture(view);
    Message::lines(lang.hint(view).map(|hint| format!("💡 {hint}")))
        .buttons(buttons)
        .with_cost(
            lang,
            view,
            Reach::Caller,
            reader,
            Press::ShareHint(hint.stage),
        )
        .picture(lang, &picture, &[format!("{}.", picture.caption)])
}

pub fn solve(lang: Language, solution: &Solution, reader: &Caller) -> Message {
    let Solution {
        view,
        table,
        lost_after,
        reach,
    } = solution;
    let rewind = |keep| {
        Button::new(
            Surface::Side.custom_id(view, Press::Rewind(keep)),
            tr!(lang, "button-rewind"),
            Style::Secondary,
        )
    };
    Message::lines(lang.solve_table(table).into_iter().map(markdown))
        .buttons(lost_after.map(rewind))
        .with_cost(lang, view, *reach, reader, Press::ShareSolve)
}

impl Message {
    /// Says for whom this help counts, and lets a host in company show it to the others.
    fn with_cost(
        self,
        lang: Language,
        view: &View,
        reach: Reach,
        reader: &Caller,
        share: Press,
    ) -> Self {
        match reach {
            Reach::Free | Reach::FreeToCaller => self,
            Reach::Table => self.and(Self::text(status::table_is_marked(lang))),
            Reach::Caller
                if view.is_shared()
                    && view.is_hosted_by(reader)
                    && (matches!(share, Press::ShareHint(_)) || !view.is_secret()) =>
            {
                let button = show_everyone(lang, Surface::Side.custom_id(view, share));
                let notes =
                    Self::lines([status::caller_is_marked(lang), tr!(lang, "marked-if-shown")]);
                self.and(notes).buttons([button])
            }
            Reach::Caller => self.and(Self::text(status::caller_is_marked(lang))),
        }
    }
}

pub fn key(
    lang: Language,
    Key {
        view,
        jumps,
        outlook,
    }: &Key,
) -> Message {
    let mut lines = vec![
        tr!(lang, "key-heading", title = lang.title(view)),
        tr!(lang, "one-route-of-many"),
    ];
    lines.extend(
        (outlook.goal != Verdict::Possible).then(|| lang.outlook(*outlook, view.puzzle.finish)),
    );
    for (number, &jump) in (1..).zip(jumps) {
        lines.push(format!("{number}. {}", lang.jump(jump)));
    }
    lines.push(status::caller_is_marked(lang));
    let follow = Surface::Side.custom_id(view, Press::FollowKey);
    let follow = Button::new(follow, tr!(lang, "button-follow-key"), Style::Primary);
    Message::lines(lines).buttons((!view.is_secret()).then_some(follow))
}

/// The board after the key's first `step` jumps.
pub fn key_step(lang: Language, Key { view, jumps, .. }: &Key, step: usize) -> Message {
    let step = step.min(jumps.len());
    let picture = lang.picture(view.puzzle, &jumps[..step]);
    let told = match jumps[..step].last() {
        Some(&jump) => tr!(
            lang,
            "follow-jump",
            number = step,
            total = jumps.len(),
            jump = lang.jump(jump),
            ending = lang.ending(view.puzzle, picture.position)
        ),
        None => tr!(lang, "follow-start", pegs = picture.position.peg_count()),
    };
    let message = Message::lines([
        tr!(lang, "follow-heading", title = lang.title(view)),
        told.clone(),
        tr!(lang, "follow-note"),
        status::table_is_marked(lang),
    ]);
    let buttons = pages::back_and_next(lang, step, jumps.len(), |step| {
        CustomId::KeyStep(view.game, step)
    });
    message.buttons(buttons).picture(lang, &picture, &[told])
}

/// The board before one move of the line of a par.
pub fn par_step(lang: Language, line: &ParLine, step: usize) -> Message {
    let ParLine {
        view,
        choice,
        par,
        jumps,
    } = line;
    let last = usize::from(count_moves(jumps));
    let step = step.min(last);
    let told = lang.move_of(jumps, step);
    let message = Message::lines([
        format!("**{}**", lang.title(view)),
        lang.par_line(*par, jumps),
        told.clone(),
        status::caller_is_marked(lang),
    ]);
    let buttons = pages::back_and_next(lang, step, last, |step| {
        CustomId::ParStep(view.game, *choice, step)
    });
    message
        .buttons(buttons)
        .picture(lang, &lang.move_picture(view.puzzle, jumps, step), &[told])
}

pub fn review(lang: Language, review: &Review, reader: &Caller) -> Message {
    let Review { view, slips, reach } = review;
    let to_rewind = review.rewind();
    let title = lang.title(view);
    let mut lines = vec![tr!(
        lang,
        "review-heading",
        title = title,
        ending = lang.game_ending(view)
    )];
    lines.extend(lang.slips(review).into_iter().map(markdown));
    lines.extend(to_rewind.map(|keep| tr!(lang, "review-rewind", number = keep + 1)));

    let rewind = |keep| {
        let custom_id = Surface::Side.custom_id(view, Press::Rewind(keep));
        Button::new(custom_id, tr!(lang, "button-rewind"), Style::Primary)
    };
    let jumps: Vec<Jump> = view.jumps().collect();
    let gif = lang.replay(view.puzzle, &jumps, slips).gif();
    let alt_text = tr!(
        lang,
        "review-alt",
        jumps = lang.short_jumps(jumps),
        position = lang.position(view.position)
    );
    Message::lines(lines)
        .buttons(to_rewind.map(rewind))
        .with_cost(lang, view, *reach, reader, Press::ShareReview)
        .file(lang, "replay.gif", gif, alt_text)
}

pub fn kit(lang: Language, printed: KitPuzzle, paper: Paper) -> Message {
    let text = tr!(
        lang,
        "kit-message",
        puzzle = lang.kit_title(printed),
        paper = paper.label(lang)
    );
    let key = Button::new(
        CustomId::KitKey(printed, paper, Consent::NotAsked),
        tr!(lang, "button-host-key"),
        Style::Secondary,
    );
    let name = printed.file_name("kit");
    let pdf = lang.kit(printed, paper).pdf();
    Message::text(text)
        .buttons([key])
        .file(lang, name, pdf, tr!(lang, "kit-alt"))
}

pub fn kit_key(lang: Language, route: &Route, paper: Paper) -> Message {
    let message = Message::lines([
        tr!(
            lang,
            "kit-key-message",
            puzzle = lang.kit_title(route.printed)
        ),
        tr!(lang, "one-route-of-many"),
        status::caller_is_marked(lang),
    ]);
    let name = route.printed.file_name("key");
    let pdf = lang.host_key(route, paper).pdf();
    message.file(lang, name, pdf, tr!(lang, "kit-key-alt"))
}
