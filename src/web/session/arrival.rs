//! From a page's hello to the game that it wants.

use super::client::Client;
use super::failure::Failure;
use super::protocol::Hello;
use crate::game::Challenge;
use crate::service::{Destination, Problem, UtcOffset};
use crate::web::Web;
use crate::web::address::{Address, BadAddress};
use crate::web::limits::SLOW_PUZZLE;

pub async fn destination(
    web: &Web,
    client: &Client,
    hello: &Hello,
) -> Result<Destination, Failure> {
    let address = Address::read(&hello.path, None).map_err(Failure::Nowhere)?;
    let (service, offset) = (&web.service, UtcOffset::claimed(hello.utc_offset));
    if is_slow(web, &address) && !web.limits.allow(client.sender(), SLOW_PUZZLE) {
        return Err(Failure::TooFast);
    }
    let challenge = match address {
        Address::Daily(date) => service.visitors_daily(offset, date).await,
        Address::Level(level) => Ok(Challenge::of_level(level)),
        Address::Puzzle(puzzle) => service.sent_challenge(client.browser, offset, puzzle).await,
        // The other screens choose for the game in their fragment. With none they only need the guest's records.
        other if other != Address::Home && hello.fragment.is_empty() => {
            return Ok(Destination::Own);
        }
        _ => return Destination::read(&hello.fragment).ok_or(Failure::ShutOut(None)),
    };
    match challenge {
        Ok(challenge) => Ok(Destination::Private(challenge, hello.game)),
        Err(Problem::FutureDate { date, .. }) => {
            Err(Failure::Nowhere(BadAddress::FutureDate(date)))
        }
        Err(problem) => Err(problem.into()),
    }
}

/// Whether opening an address takes slow work. A whole class may open one link, and only the first of them causes that.
pub fn is_slow(web: &Web, address: &Address) -> bool {
    match *address {
        Address::Daily(Some(date)) => web.service.needs_growing(date),
        Address::Puzzle(puzzle) => web.service.needs_measuring(puzzle),
        _ => false,
    }
}
