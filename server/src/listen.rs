//! Accepts connections, but only so many at a time. The rest wait in the system's queue, at no cost here.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::ServerError;

/// Under the usual limit of 1,024 open files.
const MAX_CONNECTIONS: usize = 900;
/// The system cuts this to what it allows.
const BACKLOG: u32 = 16_384;
const MAX_HEAD_BYTES: usize = 32 << 10;
const WAIT_FOR_HEAD: Duration = Duration::from_secs(10);
/// Enough for the largest recording on a slow network.
const LONGEST_CONNECTION: Duration = Duration::from_mins(30);
const LINGER: Duration = Duration::from_secs(2);

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub async fn serve(listener: TcpListener, router: Router) {
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    while let Ok(place) = places.clone().acquire_owned().await {
        match listener.accept().await {
            Ok((stream, _)) => {
                let router = router.clone();
                tokio::spawn(async move {
                    // A client that stalls or hangs up is no fault of ours.
                    drop(timeout(LONGEST_CONNECTION, answer(stream, router)).await);
                    drop(place);
                });
            }
            Err(error) => {
                ServerError::Io(error).log();
                tokio::time::sleep(Duration::from_millis(200)).await;
            }
        }
    }
}

/// One request for each connection: a phone that kept its own open would keep a place from the next.
async fn answer(mut stream: TcpStream, router: Router) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let mut http = http1::Builder::new();
    http.keep_alive(false)
        .timer(TokioTimer::new())
        .header_read_timeout(WAIT_FOR_HEAD)
        .max_buf_size(MAX_HEAD_BYTES);
    let service = TowerToHyperService::new(router);
    http.serve_connection(TokioIo::new(&mut stream), service).await.map_err(io::Error::other)?;
    // Closing on a body that was refused unread would reset the connection, and the refusal be lost.
    stream.shutdown().await?;
    let mut unread = vec![0; 8192];
    let drain = async {
        while stream.read(&mut unread).await? > 0 {}
        Ok(())
    };
    timeout(LINGER, drain).await?
}
