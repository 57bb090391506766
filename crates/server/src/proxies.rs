//! Finds a request's real sender behind the proxies that the operator trusts.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use axum::extract::{ConnectInfo, Request, State};
use ipnet::IpNet;
use parlor_base::ClientAddress;

use crate::Site;

/// One address, or a range of them.
#[derive(Clone, Debug)]
pub struct Network(IpNet);

impl FromStr for Network {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let network = text.trim().parse().or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from));
        network.map(Self).map_err(|_| "it must be an IP address or a range, such as 127.0.0.1 or 10.0.0.0/8")
    }
}

pub(crate) async fn find_sender(State(site): State<Site>, mut request: Request) -> Request {
    if let Some(peer) = request.extensions().get::<ConnectInfo<SocketAddr>>() {
        let lines = request.headers().get_all("x-forwarded-for").into_iter();
        let lines: Vec<_> = lines.map(|line| String::from_utf8_lossy(line.as_bytes())).collect();
        let sender = sender(peer.ip(), &lines.join(","), &site.0.addressing.trusted_proxies);
        request.extensions_mut().insert(ClientAddress::of(sender));
    }
    request
}

/// Each proxy appends whom it heard from. Whatever stands before the first stranger is that stranger's own claim.
fn sender(peer: IpAddr, forwarded_for: &str, trusted: &[Network]) -> IpAddr {
    let mut hops = forwarded_for
        .rsplit(',')
        .map(str::trim)
        .map_while(|hop| hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|with_port| with_port.ip())).ok());
    let mut sender = peer;
    while trusted.iter().any(|network| network.0.contains(&sender.to_canonical()))
        && let Some(hop) = hops.next()
    {
        sender = hop;
    }
    sender
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_trusted_proxies_are_believed() {
        let trusted = ["127.0.0.1".parse().unwrap(), "10.0.0.0/8".parse().unwrap()];
        for (peer, forwarded_for, expected) in [
            ("192.0.2.1", "192.0.2.9", "192.0.2.1"),
            ("127.0.0.1", "192.0.2.9, 192.0.2.1", "192.0.2.1"),
            ("::ffff:127.0.0.1", "192.0.2.9,192.0.2.1:4000, 10.1.2.3", "192.0.2.1"),
            ("127.0.0.1", "192.0.2.9, unknown", "127.0.0.1"),
            ("127.0.0.1", "", "127.0.0.1"),
        ] {
            assert_eq!(sender(peer.parse().unwrap(), forwarded_for, &trusted).to_string(), expected);
        }
    }
}
