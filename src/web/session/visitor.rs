//! Whom one page belongs to, and the game that it shows.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use super::arrival;
use super::client::Client;
use super::failure::Failure;
use super::handler::{Handler, guest_name};
use super::hub::Changes;
use super::protocol::{Hello, Message, Request, Wish};
use crate::game::Event;
use crate::place::Place;
use crate::service::{Attendee, Company};
use crate::service::{
    Belongings, Caller, Consent, Destination, Footing, Problem, Stats, Target, Ticket, UtcOffset,
    View, Visit,
};
use crate::web::Web;
use crate::web::limits::{NEW_PUZZLE, NEW_TABLE};
use crate::web::view::records::Records;
use crate::web::view::state::State;

/// How long to wait before reading a visitor's records again, when the service is busy.
/// After a restart every page asks for its records at once, which can be more than the queue takes.
const RECORDS_RETRIED_AFTER: Duration = Duration::from_millis(500);

/// Something that goes on while its page's connection does other things.
pub type Work<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

pub struct Visitor<'a> {
    web: &'a Web,
    client: &'a Client,
    destination: Destination,
    utc_offset: UtcOffset,
    caller: Caller,
    footing: Footing,
    /// Whether anything is stored about the visitor.
    is_known: bool,
    view: Arc<View>,
    changes: Changes,
    attendee: Attendee,
    /// Who was here, as the page was last told.
    company: Company,
    /// Whether the page has yet to be sent the state.
    has_new_state: bool,
    /// Whether the page has yet to be sent the records.
    has_new_records: bool,
}

impl<'a> Visitor<'a> {
    pub async fn arrive(web: &'a Web, client: &'a Client, hello: Hello) -> Result<Self, Failure> {
        let destination = arrival::destination(web, client, &hello).await?;
        let utc_offset = UtcOffset::claimed(hello.utc_offset);
        let ticket = Ticket {
            browser: client.browser,
            destination,
            utc_offset,
        };
        let arrived = web.service.arrive(ticket).await;
        let Visit {
            caller,
            view,
            footing,
            is_known,
        } = arrived.map_err(|problem| Failure::at(destination, problem))?;
        let mut visitor = Self {
            web,
            client,
            destination,
            utc_offset,
            attendee: web.service.attend(view.place, caller.person.user),
            company: Company::default(),
            caller,
            footing,
            is_known,
            changes: web.hub.follow(view.place),
            view: Arc::new(view),
            has_new_state: true,
            has_new_records: true,
        };
        visitor.settle();
        if visitor.view.is_stored() {
            // It may have changed before the hub was following it.
            visitor.admit_again().await?;
        }
        Ok(visitor)
    }

    pub fn unseen_state(&mut self) -> Option<Message> {
        let company = self.attendee.company(&self.view);
        self.has_new_state |= company != self.company;
        self.company = company;
        let state = || {
            State::new(
                self.client.lang,
                &self.view.as_seen_by(self.caller.person.user),
                &self.caller,
                self.ticket(),
                self.footing,
                &self.company,
            )
        };
        let message = self
            .has_new_state
            .then(|| Message::State(Box::new(state())));
        self.has_new_state = false;
        message
    }

    /// The work of reading the visitor's records, if they may have changed. It ends only once it has them.
    pub fn unseen_records(&mut self) -> Option<Work<'a, Message>> {
        if !std::mem::take(&mut self.has_new_records) {
            return None;
        }
        let (service, lang, caller) = (&self.web.service, self.client.lang, self.caller.clone());
        let is_known = self.is_known;
        Some(Box::pin(async move {
            let user = caller.person.user;
            let today = caller.utc_offset.date_at(service.now());
            let records = |stats, belongings| {
                Message::Records(Records::new(lang, user, today, &stats, belongings))
            };
            if !is_known {
                return records(Stats::default(), Belongings::default());
            }
            loop {
                let read = async {
                    Ok((
                        service.stats(&caller, user).await?,
                        service.belongings(&caller).await?,
                    ))
                };
                match read.await {
                    Ok((stats, belongings)) => return records(stats, belongings),
                    Err(Problem::Busy) => tokio::time::sleep(RECORDS_RETRIED_AFTER).await,
                    Err(problem) => {
                        problem.log();
                        tokio::time::sleep(20 * RECORDS_RETRIED_AFTER).await;
                    }
                }
            }
        }))
    }

    /// The game and the revision that the page is shown.
    pub fn target(&self) -> Target {
        self.view.target()
    }

    /// Waits for a change of the game, and gives its view, or for a change of who is here.
    pub async fn next_change(&mut self) -> Option<Arc<View>> {
        tokio::select! {
          biased;
          // The hub keeps a sender for as long as it has a receiver.
          _ = self.changes.changed() => self.changes.borrow_and_update().clone(),
          () = self.attendee.next_change(&self.view) => None,
        }
    }

    pub async fn follow(&mut self, change: Option<Arc<View>>) -> Result<(), Failure> {
        let Some(view) = change else {
            return Ok(());
        };
        if view.event()
            == Some(&Event::Removed(
                view.rights(self.caller.person.user).player(),
            ))
            && view.game == self.view.game
        {
            return Err(Failure::Removed);
        }
        if self.depends_on_link(&view) {
            let visit = self.admit().await?;
            // The change knows what has happened, which a view that is read afresh does not.
            let is_same = (visit.view.game, visit.view.edition) == (view.game, view.edition);
            self.show(if is_same { view } else { Arc::new(visit.view) });
        } else {
            self.show(view);
        }
        Ok(())
    }

    /// Admits the visitor again if they depend on a link, which can expire, or be voided, with no change to the game.
    pub async fn check_link(&mut self) -> Result<(), Failure> {
        if self.depends_on_link(&self.view) {
            self.admit_again().await?;
        }
        Ok(())
    }

    /// Admits a request, and returns the work of carrying it out.
    pub async fn begin(&mut self, mut request: Request) -> Work<'a, Result<Message, Failure>> {
        let admitted = self.admit_request(&mut request).await;
        let (web, client) = (self.web, self.client);
        let consent = if request.confirmed {
            Consent::Given
        } else {
            Consent::NotAsked
        };
        let caller = Caller {
            consent,
            ..self.caller.clone()
        };
        let view = Arc::clone(&self.view);
        Box::pin(async move {
            admitted?;
            let handler = Handler {
                web,
                client,
                caller: &caller,
                view: &view,
            };
            handler.handle(request).await
        })
    }

    /// The answer for what a request has come to. An error ends the connection.
    pub async fn answer(&mut self, outcome: Result<Message, Failure>) -> Result<Message, Failure> {
        if self.changes.has_changed().unwrap_or_default() {
            let change = self.next_change().await;
            self.follow(change).await?;
        }
        match outcome {
            Ok(invite @ Message::Invite(_)) if self.footing == Footing::Alone => {
                // The table is no longer theirs alone.
                self.admit().await?;
                self.has_new_state = true;
                Ok(invite)
            }
            Ok(answer) => Ok(answer),
            Err(shut_out) if shut_out.is_final() => Err(shut_out),
            Err(failure) => {
                if let Failure::Problem(Problem::NoGame) = failure {
                    self.admit_again().await?;
                }
                // The page may have drawn a jump that was not made.
                self.has_new_state = true;
                Ok(failure.message(self.client.lang))
            }
        }
    }

    /// Checks the visitor's link, and stores the guest and the game if the request needs them.
    async fn admit_request(&mut self, request: &mut Request) -> Result<(), Failure> {
        self.check_link().await?;
        if request.wish.needs_no_game() {
            return Ok(());
        }
        if !self.view.is_stored() {
            let shown = self.view.puzzle;
            self.take_part().await?;
            // Another tab may have begun a game meanwhile.
            if self.view.puzzle == shown {
                request.game = self.view.game;
            }
        } else if let Wish::Join { name } = &request.wish
            && !self.is_known
        {
            guest_name(name.as_deref())?;
            self.take_part().await?;
        }
        Ok(())
    }

    async fn take_part(&mut self) -> Result<(), Failure> {
        self.client.browser.ok_or(Failure::NoCookie)?;
        let is_one_more_puzzle = self.is_known && self.view.kind.is_private();
        let allowance = if is_one_more_puzzle {
            NEW_PUZZLE
        } else {
            NEW_TABLE
        };
        if !self.web.limits.allow(self.client.sender(), allowance) {
            return Err(Failure::TooManyTables);
        }
        let stored = self.web.service.take_part(self.ticket()).await;
        let Visit { caller, view, .. } =
            stored.map_err(|problem| Failure::at(self.destination, problem))?;
        self.caller = caller;
        self.is_known = true;
        self.go_to(view.place);
        self.view = Arc::new(view);
        // The game has an id now, which the next request has to name.
        self.has_new_state = true;
        self.has_new_records = true;
        self.settle();
        Ok(())
    }

    /// Keeps the page at this game from now on, also when it connects again.
    fn settle(&mut self) {
        self.destination = match (self.destination, self.view.place.table()) {
            _ if !self.view.is_stored() => self.destination,
            _ if self.caller.place.owner().is_some() => {
                Destination::Private(self.view.challenge(), Some(self.view.game))
            }
            (invited @ Destination::Table(..), _) => invited,
            (_, Some(table)) => Destination::Table(table, None),
            (Destination::Discord(link), None) => Destination::Discord(link),
            (_, None) => Destination::Discord(None),
        };
    }

    /// Whether the visitor needs their link to see this view.
    /// A guest's seat is enough by itself, which spares most jumps a look at the database.
    fn depends_on_link(&self, view: &View) -> bool {
        if self.caller.place.owner().is_some() {
            // A guest's private boards share one place, and a change of another says nothing of this one.
            return !view.is_stored() || view.game != self.view.game;
        }
        !view.kind.is_for_guests() || !view.rights(self.caller.person.user).is_team()
    }

    /// Admits the visitor afresh, and notes who they now are.
    /// Another tab may have made this browser a guest meanwhile.
    async fn admit(&mut self) -> Result<Visit, Failure> {
        let admitted = self.web.service.admit(self.ticket()).await;
        let visit = admitted.map_err(|problem| Failure::at(self.destination, problem))?;
        self.caller.clone_from(&visit.caller);
        self.footing = visit.footing;
        self.is_known = visit.is_known;
        if self.attendee.user() != self.caller.person.user {
            self.attendee = self
                .web
                .service
                .attend(self.view.place, self.caller.person.user);
        }
        Ok(visit)
    }

    async fn admit_again(&mut self) -> Result<(), Failure> {
        let view = self.admit().await?.view;
        self.show(Arc::new(view));
        Ok(())
    }

    fn show(&mut self, view: Arc<View>) {
        let version = |view: &View| (view.game, view.edition);
        let is_other_place = view.place != self.view.place;
        if is_other_place {
            self.go_to(view.place);
        }
        // A pass may go on to a private level that was begun before.
        let is_other_board = view.kind.is_private() && view.game != self.view.game;
        if is_other_place || is_other_board || version(&view) > version(&self.view) {
            self.has_new_state = true;
            self.has_new_records |= view.finish.is_some() || is_other_place;
            self.view = view;
            if is_other_board {
                self.settle();
            }
        }
    }

    fn go_to(&mut self, place: Place) {
        self.changes = self.web.hub.follow(place);
        self.attendee = self.web.service.attend(place, self.caller.person.user);
    }

    fn ticket(&self) -> Ticket {
        Ticket {
            browser: self.client.browser,
            destination: self.destination,
            utc_offset: self.utc_offset,
        }
    }
}
