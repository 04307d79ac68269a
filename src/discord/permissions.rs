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

/// What the bot cannot show a board without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    View,
    Send,
    SendInThreads,
    Attach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelKind {
    Thread,
    Other,
}

/// Those that the bot does not have, where it is `allowed` this much.
pub fn lacking(allowed: Permissions, channel: ChannelKind) -> Vec<Permission> {
    // Neither of these stands in for the other.
    let send = match channel {
        ChannelKind::Thread => Permission::SendInThreads,
        ChannelKind::Other => Permission::Send,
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

/// Servers that hold an older invite have not allowed it.
pub fn may_open_thread(allowed: Permissions, channel: ChannelKind) -> bool {
    let needed = Permissions::CREATE_PUBLIC_THREADS | Permissions::SEND_MESSAGES_IN_THREADS;
    channel != ChannelKind::Thread
        && (allowed.contains(needed) || allowed.contains(Permissions::ADMINISTRATOR))
}

/// How a jump can be typed in a channel. Plain chat needs the Message Content intent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    PlainChat,
    Command,
}
