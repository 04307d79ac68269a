//! What the bot needs to be allowed in a channel.

use serenity::all::Permissions;

/// Everything that the invite link asks for.
pub const ASKED_FOR: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY);

/// A permission that the bot cannot show a board without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    View,
    Send,
    SendInThreads,
    Attach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelKind {
    Text,
    Announcements,
    PublicThread,
    /// A private thread, in which the bot hears and posts nothing until it has been added. A mention adds it.
    PrivateThread,
    /// A voice channel's chat, or any other kind that has no threads.
    Other,
}

/// Why the bot cannot open a thread in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoThread {
    NotThatKind,
    /// The bot lacks a permission for threads, as in servers that hold an older invite.
    NotAllowed,
}

/// The permissions that a board needs in this kind of channel, and that are not among those `allowed`.
pub fn lacking(allowed: Permissions, channel: ChannelKind) -> Vec<Permission> {
    // Neither of these stands in for the other.
    let send = match channel {
        ChannelKind::PublicThread | ChannelKind::PrivateThread => Permission::SendInThreads,
        _ => Permission::Send,
    };
    let mut needed = vec![Permission::View, send, Permission::Attach];
    needed.retain(|permission| {
        let bit = match permission {
            Permission::View => Permissions::VIEW_CHANNEL,
            Permission::Send => Permissions::SEND_MESSAGES,
            Permission::SendInThreads => Permissions::SEND_MESSAGES_IN_THREADS,
            Permission::Attach => Permissions::ATTACH_FILES,
        };
        !allowed.intersects(bit | Permissions::ADMINISTRATOR)
    });
    needed
}

pub fn why_no_thread(allowed: Permissions, channel: ChannelKind) -> Option<NoThread> {
    let needed = Permissions::CREATE_PUBLIC_THREADS | Permissions::SEND_MESSAGES_IN_THREADS;
    match channel {
        ChannelKind::Text | ChannelKind::Announcements => {
            let is_allowed =
                allowed.contains(needed) || allowed.contains(Permissions::ADMINISTRATOR);
            (!is_allowed).then_some(NoThread::NotAllowed)
        }
        _ => Some(NoThread::NotThatKind),
    }
}

/// How a jump can be typed in a channel. Plain chat needs the Message Content intent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    PlainChat,
    Command,
}

/// Who can install the app, as its operator has set in the developer portal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Installs {
    Servers,
    ServersAndUsers,
}
