//! Accepts connections, and hands on those whose handshake has succeeded.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use axum::serve::Listener;
use rustls_acme::acme::ACME_TLS_ALPN_NAME;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::server::TlsStream;

const HANDSHAKE_LIMIT: Duration = Duration::from_secs(10);
const HANDSHAKES_AT_ONCE: usize = 4096;

type Accepted = (TlsStream<TcpStream>, SocketAddr);

pub struct TlsListener<Tcp> {
    tcp: Tcp,
    acceptor: TlsAcceptor,
    /// Each in a task of its own, so that a silent peer holds up no other.
    handshakes: JoinSet<Option<Accepted>>,
}

impl<Tcp> TlsListener<Tcp> {
    pub fn new(tcp: Tcp, acceptor: TlsAcceptor) -> Self {
        Self { tcp, acceptor, handshakes: JoinSet::new() }
    }
}

impl<Tcp: Listener<Io = TcpStream, Addr = SocketAddr>> Listener for TlsListener<Tcp> {
    type Io = TlsStream<TcpStream>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> Accepted {
        loop {
            tokio::select! {
                (stream, peer) = self.tcp.accept(), if self.handshakes.len() < HANDSHAKES_AT_ONCE => {
                    self.handshakes.spawn(shake_hands(self.acceptor.clone(), stream, peer));
                }
                Some(ended) = self.handshakes.join_next() => {
                    if let Ok(Some(accepted)) = ended {
                        return accepted;
                    }
                }
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.tcp.local_addr()
    }
}

async fn shake_hands(acceptor: TlsAcceptor, stream: TcpStream, peer: SocketAddr) -> Option<Accepted> {
    let mut stream = tokio::time::timeout(HANDSHAKE_LIMIT, acceptor.accept(stream)).await.ok()?.ok()?;
    // An authority wants only to see the certificate that answers its challenge.
    if stream.get_ref().1.alpn_protocol() == Some(ACME_TLS_ALPN_NAME) {
        stream.shutdown().await.ok();
        return None;
    }
    Some((stream, peer))
}
