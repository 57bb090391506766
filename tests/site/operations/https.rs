//! HTTPS from files, and by ACME from an authority that the test starts on this machine.

use std::fs;
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use reqwest::{Certificate, Client, Response};
use serde_json::json;
use tokio::net::TcpStream;

use super::{Machine, fails};
use crate::support::{Caller, PATIENCE, eventually, free_port};

/// Writes `NAME.crt` and `NAME.key`, and gives the certificate, which signs itself.
fn certify(machine: &Machine, name: &str) -> String {
    let made = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
    fs::write(machine.path(format!("{name}.crt")), made.cert.pem()).unwrap();
    fs::write(machine.path(format!("{name}.key")), made.key_pair.serialize_pem()).unwrap();
    made.cert.pem()
}

/// A client that trusts this root alone.
fn trusting(root: &str) -> Client {
    let client = Client::builder().no_proxy().timeout(PATIENCE).tls_built_in_root_certs(false);
    let client = client.add_root_certificate(Certificate::from_pem(root.as_bytes()).unwrap());
    client.resolve("localhost", ([127, 0, 0, 1], 0).into()).build().unwrap()
}

async fn health(root: &str, server: SocketAddr) -> Option<Response> {
    trusting(root).get(format!("https://localhost:{}/api/health", server.port())).send().await.ok()
}

#[tokio::test]
async fn a_certificate_in_files_is_served_and_its_renewal_needs_no_restart() {
    let (machine, plain) = (Machine::new(), SocketAddr::from(([127, 0, 0, 1], free_port())));
    let (first, second) = (certify(&machine, "site"), certify(&machine, "next"));
    let flags = format!("--public-url https://localhost --redirect-from {plain} --tls-cert site.crt --tls-key");
    fails(&mut machine.server(&format!("{flags} next.key")), "`tls-key` is not the key of the first certificate");
    let server = machine.serve(&format!("{flags} site.key"));

    let _silent = TcpStream::connect(server.address).await.unwrap();
    let arrival = trusting(&first).post(format!("https://localhost:{}/api/guests", server.address.port()));
    let answer = arrival.header("origin", "https://localhost").send().await.unwrap();
    assert!(answer.headers()["set-cookie"].to_str().unwrap().contains("Secure"));
    assert!(answer.headers().contains_key("strict-transport-security"));
    let moved = Caller::at(std::sync::Arc::new(plain.into())).with("host", "elsewhere.example").get("/lobby?a=b").await;
    assert_eq!((moved.status, &*moved.headers["location"]), (308, "https://localhost/lobby?a=b"));

    // Half way through a renewal, the files do not match.
    fs::rename(machine.path("next.crt"), machine.path("site.crt")).unwrap();
    assert!(health(&first, server.address).await.is_some());
    fs::rename(machine.path("next.key"), machine.path("site.key")).unwrap();
    let renewed = fs::File::options().write(true).open(machine.path("site.key")).unwrap();
    renewed.set_modified(std::time::SystemTime::now() + Duration::from_secs(1)).unwrap();
    assert!(health(&second, server.address).await.is_some() && health(&first, server.address).await.is_none());
}

struct Pebble(Child);

impl Drop for Pebble {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[tokio::test]
#[ignore = "needs Pebble, the ACME server for tests"]
async fn a_certificate_is_obtained_by_acme_and_kept_over_a_restart() {
    let machine = Machine::new();
    let (own_root, [directory, management]) = (certify(&machine, "pebble"), [free_port(), free_port()]);
    let flags = format!(
        "--public-url https://localhost --acme --acme-email host@club.example --acme-root pebble.crt \
         --acme-directory https://localhost:{directory}/dir"
    );
    let server = machine.serve(&flags);
    let config = json!({"pebble": {
        "listenAddress": format!("127.0.0.1:{directory}"),
        "managementListenAddress": format!("127.0.0.1:{management}"),
        "certificate": "pebble.crt",
        "privateKey": "pebble.key",
        "tlsPort": server.address.port(),
    }});
    fs::write(machine.path("pebble.json"), config.to_string()).unwrap();
    let mut pebble = Command::new("pebble");
    pebble.args(["-config", "pebble.json"]).current_dir(machine.path("")).stdout(Stdio::null());
    let pebble = pebble.envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")]).spawn();
    let pebble = Pebble(pebble.expect("Pebble runs: Debian's package is `pebble`"));

    let roots = format!("https://localhost:{management}/roots/0");
    let root = eventually(async || trusting(&own_root).get(&roots).send().await.ok()?.text().await.ok()).await;
    assert_eq!(eventually(async || health(&root, server.address).await).await.status(), 200);
    // The account's key, and the certificate.
    eventually(async || (fs::read_dir(machine.path("data/acme")).unwrap().count() == 2).then_some(())).await;
    drop((pebble, server));
    let server = machine.serve(&flags);
    assert_eq!(eventually(async || health(&root, server.address).await).await.status(), 200);
}
