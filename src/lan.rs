//! Finding this machine on the local network, and showing the way to it.

use std::net::{IpAddr, Ipv4Addr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// Interfaces of containers, virtual machines and tunnels, which the phones in the room cannot reach.
const VIRTUAL: [&str; 9] = ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale"];

/// The address of this machine that others on the network are likeliest to reach.
pub fn own_address() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    likeliest(interfaces.iter().map(|interface| (interface.name.as_str(), interface.ip())))
}

fn likeliest<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<Ipv4Addr> {
    let usable = interfaces.filter_map(|(name, address)| match address {
        IpAddr::V4(address) if !address.is_loopback() => Some((name.to_lowercase(), address)),
        _ => None,
    });
    let unlikeliness = |(name, address): &(String, Ipv4Addr)| {
        let is_virtual = VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
        (is_virtual, address.is_link_local(), !address.is_private(), address.octets()[0] != 192)
    };
    usable.min_by_key(unlikeliness).map(|(_, address)| address)
}

/// A QR code in block characters. It is drawn light on dark, as most terminals are; cameras read either.
pub fn qr_code(text: &str) -> Option<String> {
    let code = QrCode::new(text).ok()?;
    Some(code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_is_preferred_to_loopback_containers_and_tunnels() {
        let all = [("lo", "127.0.0.1"), ("docker0", "192.168.49.1"), ("tun0", "10.8.0.2"), ("wlan0", "10.0.0.7")];
        let pick =
            |list: &[(&'static str, &str)]| likeliest(list.iter().map(|(name, ip)| (*name, ip.parse().unwrap())));
        assert_eq!(pick(&all), Some(Ipv4Addr::new(10, 0, 0, 7)));
        assert_eq!(pick(&all[..1]), None);
    }
}
