//! At which address other people can reach the page.

use std::net::{IpAddr, SocketAddr};

use axum::http::Uri;

use super::Site;

/// How the interface names of containers and virtual machines begin. No friend's phone is on their networks.
const VIRTUAL_INTERFACES: [&str; 6] = ["docker", "br-", "veth", "virbr", "podman", "vmnet"];

/// Where an invite leads.
#[derive(Debug, PartialEq, Eq)]
pub struct Reach {
    pub origin: String,
    /// Whether the invite works on the inviter's own computer alone.
    pub is_local: bool,
}

impl Site {
    /// Where an invite leads, if it is from a page at this origin whose connection comes from `peer`.
    pub(super) fn reach(&self, page_origin: &str, peer: IpAddr) -> Reach {
        self.reach_by(page_origin, peer, network_address(self.listen))
    }

    fn reach_by(&self, page_origin: &str, peer: IpAddr, network: Option<SocketAddr>) -> Reach {
        let origin = match (&self.public_url, network) {
            (Some(public), _) => public.clone(),
            // If the peer is not on loopback too, a port is being forwarded to here, from an address that is unknown.
            (None, Some(address)) if is_local(page_origin) && peer.is_loopback() => {
                format!("http://{address}")
            }
            (None, _) => page_origin.into(),
        };
        Reach {
            is_local: is_local(&origin),
            origin,
        }
    }
}

/// The address that others on this machine's network would use, if the listener is on every address.
pub fn network_address(listen: SocketAddr) -> Option<SocketAddr> {
    if !listen.ip().is_unspecified() {
        return None;
    }
    let interfaces = if_addrs::get_if_addrs()
        .inspect_err(|error| tracing::warn!("could not list this machine's addresses: {error}"));
    let interfaces = interfaces.unwrap_or_default();
    let addresses = interfaces
        .iter()
        .filter(|interface| interface.is_oper_up())
        .map(|interface| (&*interface.name, interface.ip()));
    Some(SocketAddr::new(
        likeliest(addresses, listen.is_ipv6())?,
        listen.port(),
    ))
}

/// Picks the address that others are likeliest to reach. A home network's address goes before any other.
fn likeliest<'a>(
    addresses: impl Iterator<Item = (&'a str, IpAddr)>,
    takes_ipv6: bool,
) -> Option<IpAddr> {
    let is_usable = |&(_, ip): &(&str, IpAddr)| match ip {
        IpAddr::V4(ip) => !ip.is_loopback() && !ip.is_link_local(),
        IpAddr::V6(ip) => takes_ipv6 && !ip.is_loopback() && !ip.is_unicast_link_local(),
    };
    let doubt = |&(name, ip): &(&str, IpAddr)| {
        let is_virtual = VIRTUAL_INTERFACES.iter().any(|kind| name.starts_with(kind));
        let is_home = matches!(ip, IpAddr::V4(ip) if matches!(ip.octets(), [192, 168, ..]));
        (is_virtual, ip.is_ipv6(), !is_home, !is_private(ip))
    };
    addresses
        .filter(is_usable)
        .min_by_key(doubt)
        .map(|(_, ip)| ip)
}

pub(super) fn is_private(ip: IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => ip.is_private() || ip.is_loopback(),
        IpAddr::V6(ip) => ip.is_unique_local() || ip.is_loopback(),
    }
}

fn is_local(origin: &str) -> bool {
    let uri = origin.parse::<Uri>().ok();
    let host = uri.as_ref().and_then(Uri::host).unwrap_or_default();
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => ip.is_loopback() || ip.is_unspecified(),
        Err(_) => host.eq_ignore_ascii_case("localhost"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invite_leads_where_a_friend_can_follow_or_says_that_it_does_not() {
        let site = Site {
            listen: "0.0.0.0:8015".parse().unwrap(),
            public_url: None,
            trusted_proxy: None,
        };
        let home = "192.168.1.7:8015".parse().ok();
        for (page, peer, network, origin, is_local) in [
            (
                "http://localhost:8015",
                "127.0.0.1",
                home,
                "http://192.168.1.7:8015",
                false,
            ),
            (
                "http://0.0.0.0:8015",
                "127.0.0.1",
                home,
                "http://192.168.1.7:8015",
                false,
            ),
            (
                "http://10.0.0.2:8015",
                "10.0.0.9",
                home,
                "http://10.0.0.2:8015",
                false,
            ),
            ("http://[::1]:8015", "::1", None, "http://[::1]:8015", true),
            (
                "http://localhost:80",
                "172.17.0.1",
                home,
                "http://localhost:80",
                true,
            ),
        ] {
            assert_eq!(
                site.reach_by(page, peer.parse().unwrap(), network),
                Reach {
                    origin: origin.into(),
                    is_local
                }
            );
        }
    }

    #[test]
    fn the_home_networks_address_is_preferred() {
        let mut addresses = vec![
            ("lo", "127.0.0.1"),
            ("eth1", "169.254.3.4"),
            ("docker0", "172.17.0.1"),
            ("tun0", "10.8.0.2"),
            ("wlan0", "192.168.1.7"),
        ];
        while let Some(&(_, last)) = addresses.last() {
            let chosen = likeliest(
                addresses
                    .iter()
                    .map(|&(name, ip)| (name, ip.parse().unwrap())),
                false,
            );
            assert_eq!(chosen, last.parse().ok().filter(|_| addresses.len() > 2));
            addresses.pop();
        }
    }
}
