use super::{Handler, Reply};
use crate::discord::input::CoachRequest;
use crate::discord::messages::coach;
use crate::service::Result;

impl Handler<'_> {
    /// A message with a GIF or a PDF is slow to make, so that is offloaded.
    pub(super) async fn coach(&self, request: CoachRequest) -> Result<Reply> {
        let Self {
            service,
            caller,
            lang,
            ..
        } = *self;
        Ok(match request {
            CoachRequest::Hint(target, stage) => {
                Reply::board(service.hint(caller, target, stage).await?)
            }
            CoachRequest::Solve => {
                Reply::Private(coach::solve(lang, &service.solve(caller).await?))
            }
            CoachRequest::Key => Reply::Private(coach::key(lang, &service.key(caller).await?)),
            CoachRequest::FollowKey(target) => {
                let key = service.follow_key(caller, target).await?;
                Reply::Public(coach::key_step(lang, &key, 0))
            }
            CoachRequest::KeyStep { target, step } => {
                let key = service.follow_key(caller, target).await?;
                Reply::Page(coach::key_step(lang, &key, step))
            }
            CoachRequest::Review(target) => {
                let message =
                    service.review(caller, target, move |review| coach::review(lang, review));
                Reply::Public(message.await?)
            }
            CoachRequest::Kit(choice, paper) => {
                let route = service.kit(caller, choice).await?;
                let message = service.offload(move || coach::kit(lang, &route, paper));
                Reply::Private(message.await?)
            }
            CoachRequest::KitKey(puzzle, paper) => {
                let message = service.kit_key(caller, puzzle, move |route| {
                    coach::kit_key(lang, route, paper)
                });
                Reply::Private(message.await?)
            }
        })
    }
}
