//! A game as one visitor's page shows it. The page holds no rule, so this also says what they may do.

use serde::Serialize;

use super::answers::Rings;
use super::wording;
use super::wording::{Phrase, phrases, plain};
use crate::game::Origin;
use crate::game::{Action, Event, HintStage, Phase, Play, PlayerId, Refusal, Revision};
use crate::ids::GameId;
use crate::place::Place;
use crate::puzzle::{Block, Board, Hole, Jump, KitPuzzle};
use crate::service::{Caller, Control, Destination, Footing, Rights, Ticket, View, WayIn};
use crate::service::{Company, Suggestion};
use crate::web::address::Address;
use crate::words::{Language, Text, sentence, tr};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct State {
    game: GameId,
    revision: Revision,
    /// The fragment that the next hello gives, to come back to this game.
    fragment: String,
    /// The path that goes with that fragment.
    path: String,
    /// Whether nobody else can see the game, so that another puzzle is opened beside it and not in its place.
    is_alone: bool,
    has_cookie: bool,
    title: String,
    board: Board,
    pegs: Vec<Hole>,
    finish: Option<Hole>,
    /// The legal jumps, whoever's turn it is.
    jumps: Vec<Jump>,
    /// Why this visitor can neither jump nor suggest a jump.
    barred: Option<String>,
    /// Whether the visitor is waiting, so that their jump is a suggestion.
    suggests: bool,
    suggestions: Vec<ShownSuggestion>,
    /// Whether others are waiting for this visitor.
    is_awaited: bool,
    last: Option<Jump>,
    hint: Option<ShownHint>,
    /// What stays in view under the board, such as what a level teaches.
    lesson: Option<String>,
    /// The holes of the block in hand.
    block: Vec<Hole>,

    /// The stars of the finish, which are none unless the puzzle is solved.
    stars: u8,
    /// What has just happened.
    news: Vec<Phrase>,
    /// How the game stands.
    standing: Vec<Phrase>,
    seats: Vec<Seat>,
    log: Vec<String>,
    /// The visitor's own name, which may be empty.
    name: String,
    may: Vec<Control>,
    /// The path of the kit, less its paper.
    kit: String,
    /// The path of the editor, opened on this puzzle.
    editor: String,
    /// It is there only on a guest's own board.
    daily: Option<ShownDaily>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ShownSuggestion {
    jump: Jump,
    /// Who suggests it, to stand beside its arrow.
    names: String,
    /// The jump, as its button has it.
    label: String,
    /// The sentence that says who suggests what.
    text: String,
    is_own: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownHint {
    peg: Hole,
    jump: Option<Jump>,
    rings: Option<Rings>,
    /// How many jumps Rewind keeps.
    rewind: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Seat {
    player: PlayerId,
    name: String,
    role: String,
    is_mover: bool,
    /// Whether this player has the page open. For one who may be in Discord instead, it is true or null.
    is_here: Option<bool>,
    /// The name of the button that removes this player, if the visitor may do that.
    removal: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownDaily {
    date: String,
    /// The best that the visitor has done at it, as a sentence.
    best: Option<String>,
}

impl ShownDaily {
    fn of(lang: Language, view: &View) -> Option<Self> {
        let best = view.private?.scorecard.best;
        Some(Self {
            date: view.daily?.date.to_string(),
            best: best.map(|best| tr!(lang, "web-your-best", score = lang.score(best))),
        })
    }
}

impl State {
    pub fn new(
        lang: Language,
        view: &View,
        caller: &Caller,
        ticket: Ticket,
        footing: Footing,
        company: &Company,
    ) -> Self {
        let rights = view.rights_of(caller, footing).among(company);
        let own_name = view
            .person(rights.player())
            .map(|person| person.name.clone());
        Self {
            game: view.game,
            revision: view.revision,
            fragment: match ticket.destination {
                Destination::Discord(_) => Destination::Discord(None).fragment(),
                other => other.fragment(),
            },
            path: match view.place {
                Place::Private(_) if caller.way_in == WayIn::Guest => {
                    Address::of(view.challenge()).to_string()
                }
                _ => Address::Home.to_string(),
            },
            is_alone: footing == Footing::Alone && !view.is_shared(),
            has_cookie: ticket.browser.is_some(),
            title: lang.title(view),
            board: view.position.board(),
            pegs: view.position.pegs().collect(),
            finish: view.puzzle.finish,
            jumps: view.position.jumps().collect(),
            barred: rights
                .why_not_jump()
                .filter(|_| !rights.may_suggest())
                .map(|why| {
                    if rights.was_removed() {
                        Refusal::Removed
                    } else {
                        why
                    }
                })
                .map(|why| wording::refusal(lang, &why, view)),
            suggests: rights.may_suggest(),
            suggestions: view
                .suggestions
                .iter()
                .map(|each| suggestion(lang, view, rights, each))
                .collect(),
            is_awaited: view.is_shared() && rights.why_not_jump().is_none(),
            last: view.last_jump(),
            hint: view.hint.map(|hint| ShownHint {
                peg: hint.jump.from,
                rings: hint.explanation.map(Rings::of),
                jump: (hint.stage == HintStage::Jump).then_some(hint.jump),
                rewind: hint.lost_after.filter(|_| rights.may(Control::Rewind)),
            }),

            lesson: lang.lesson_in_play(view).or_else(|| remark(lang, view)),
            block: view.block().into_iter().flat_map(Block::holes).collect(),
            stars: view.finish.as_ref().map_or(0, |finish| finish.stars.get()),
            news: phrases(news(lang, view, rights, footing, company)),
            standing: phrases(standing(lang, view, rights)),
            seats: view
                .seated
                .iter()
                .map(|&player| seat(lang, view, rights, company, player))
                .collect(),
            log: log(lang, view, rights),
            name: own_name.unwrap_or_default(),
            may: rights.controls(),
            kit: wording::kit_path(KitPuzzle {
                puzzle: view.puzzle,
                level: view.level(),
            }),
            editor: Address::Editor(view.puzzle).to_string(),
            daily: ShownDaily::of(lang, view).filter(|_| caller.way_in == WayIn::Guest),
        }
    }
}

fn news(
    lang: Language,
    view: &View,
    rights: Rights,
    footing: Footing,
    company: &Company,
) -> Vec<Text> {
    if footing == Footing::Unseated && !rights.is_team() && view.has_free_seat() {
        return vec![sentence!(lang, "web-unseated")];
    }
    let mut lines = Vec::new();
    lines.extend(match view.event() {
        Some(Event::Undone(player, jumps)) if *player == rights.player() => {
            Some(sentence!(lang, "web-you-undid", jumps = jumps.len()))
        }
        _ => lang.news(view),
    });
    let tells_of_jump = view.event().is_none_or(|event| {
        event.is_advice()
            || matches!(
                event,
                Event::Jumped | Event::Redone(_) | Event::Hinted | Event::Handled
            )
    });
    match view.plays.last() {
        _ if view.hint.is_some() => lines.extend(lang.hint(view).map(Text::from)),
        // A win has so much to say that the last jump would crowd it.
        Some(_)
            if !tells_of_jump || view.finish.as_ref().is_some_and(|finish| finish.is_solved) => {}
        Some(play) if view.is_shared() => lines.push(sentence!(
            lang,
            "web-last-jump",
            jump = lang.jump(play.jump),
            player = lang.player(view, play.player)
        )),
        Some(play) => lines.push(sentence!(lang, "last-jump", jump = lang.jump(play.jump))),
        None if lines.is_empty() && rights.why_not_jump().is_none() => lines.push(
            lang.introduction(view)
                .map(Text::from)
                .unwrap_or_else(|| sentence!(lang, "web-how-to")),
        ),
        None => {}
    }
    if rights.was_removed() {
        lines.push(sentence!(lang, "web-removed"));
    } else if !view.has_free_seat() && !rights.is_team() {
        lines.push(sentence!(lang, "web-table-full"));
    }
    match view.turn.map(|turn| lang.player(view, turn.mover)) {
        Some(mover) if company.is_mover_gone => {
            lines.push(sentence!(lang, "web-mover-gone", mover = mover))
        }
        Some(mover) if view.is_mover_idle() => {
            lines.push(sentence!(lang, "web-mover-idle", mover = mover))
        }
        _ => {}
    }
    lines
}

/// What has to be known of a game that is not all that it seems.
fn remark(lang: Language, view: &View) -> Option<String> {
    match view.origin {
        Origin::Unsolvable(best) if !view.plays.is_empty() => {
            Some(lang.best_possible(best, view.puzzle))
        }
        _ => view
            .private
            .filter(|own| own.is_practice)
            .map(|_| tr!(lang, "web-practice")),
    }
}

fn suggestion(
    lang: Language,
    view: &View,
    rights: Rights,
    suggestion: &Suggestion,
) -> ShownSuggestion {
    let names = suggestion
        .by
        .iter()
        .map(|&player| lang.short_player(view, player));
    ShownSuggestion {
        jump: suggestion.jump,
        names: plain(&Text::join(names, &tr!(lang, "list-separator"))),
        label: lang.short_jump(suggestion.jump),
        text: plain(&lang.suggestion(view, suggestion)),
        is_own: suggestion.by.contains(&rights.player()),
    }
}

fn standing(lang: Language, view: &View, rights: Rights) -> Vec<Text> {
    let mut lines = Vec::new();
    if let Some(finish) = &view.finish {
        lines.push(lang.verdict(view, finish));
        lines.extend(lang.moves(view).map(Text::from));
        let streak = view
            .private
            .and_then(|own| own.streak)
            .filter(|_| finish.is_solved);
        lines.extend(streak.map(|days| sentence!(lang, "web-streak", days = days)));
        if view.kind.ranks() {
            lines.extend(lang.credits(view, finish));
        }
    }
    let pegs = view.position.peg_count();
    lines.extend(match (view.phase, view.turn) {
        (Phase::Finished, _) => None,
        (Phase::Closed, _) => Some(sentence!(lang, "status-closed")),
        (Phase::Paused, _) => Some(sentence!(lang, "status-paused", minutes = view.limit.get())),
        (Phase::InPlay, None) => Some(sentence!(lang, "status-nobody-seated")),
        (Phase::InPlay, Some(turn)) => {
            let number = turn.jump_number();
            Some(if rights.why_not_jump().is_some() {
                sentence!(
                    lang,
                    "web-their-turn",
                    pegs = pegs,
                    mover = lang.player(view, turn.mover),
                    number = number
                )
            } else if view.is_shared() {
                sentence!(lang, "web-your-turn", pegs = pegs, number = number)
            } else {
                sentence!(lang, "web-pegs-left", pegs = pegs)
            })
        }
    });
    lines
}

fn seat(lang: Language, view: &View, rights: Rights, company: &Company, player: PlayerId) -> Seat {
    let name = wording::name(lang, view, player);
    let role = match (view.host == Some(player), rights.player() == player) {
        (true, true) => tr!(lang, "web-you-host"),
        (true, false) => tr!(lang, "web-host"),
        (false, true) => tr!(lang, "web-you"),
        (false, false) => String::new(),
    };
    let is_here = company.here.contains(&player);
    let may_remove = rights.is_host() && rights.allow(&Action::Remove(player));
    Seat {
        player,
        role,
        is_mover: view.phase == Phase::InPlay && view.turn.is_some_and(|turn| turn.mover == player),
        is_here: (is_here || view.kind.is_for_guests()).then_some(is_here),
        removal: may_remove.then(|| tr!(lang, "web-remove", player = name.as_str())),
        name,
    }
}

fn log(lang: Language, view: &View, rights: Rights) -> Vec<String> {
    if view.is_sealed && !view.kind.is_for_guests() && !rights.is_team() {
        return Vec::new();
    }
    let is_own = |player| player == rights.player() && view.seated == [player];
    let line = |play: &Play| {
        let jump = lang.jump(play.jump);
        if is_own(play.player) {
            jump
        } else {
            plain(&sentence!(
                lang,
                "web-log-jump",
                jump = jump,
                player = lang.player(view, play.player)
            ))
        }
    };
    view.plays.iter().map(line).collect()
}
