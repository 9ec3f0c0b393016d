//! A desktop operating system as a host.

use std::path::Path;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, UNIX_EPOCH};

use chrono::{DateTime, Utc};
use race_core::replay::MOST_BYTES;

use super::files::Files;
use super::{Answer, Host, Network, Reply, Request, World};

const TIMEOUT: Duration = Duration::from_secs(15);

impl Host {
    /// This machine. Files go where its platform expects them, or all into `data_dir`.
    pub fn native(data_dir: Option<&Path>) -> Self {
        let (sender, replies) = mpsc::channel();
        Self {
            world: Box::new(System),
            store: Rc::new(Files::new(data_dir)),
            network: Box::new(Http { sender, replies }),
        }
    }
}

struct System;

impl World for System {
    fn random(&mut self) -> u32 {
        getrandom::u32().expect("the operating system gives random numbers")
    }

    fn now(&self) -> DateTime<Utc> {
        DateTime::UNIX_EPOCH + UNIX_EPOCH.elapsed().unwrap_or_default()
    }
}

struct Http {
    sender: Sender<Answer>,
    replies: Receiver<Answer>,
}

impl Network for Http {
    fn send(&mut self, id: u32, request: Request) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            sender.send((id, fetch(&request).map_err(|error| error.to_string())))
        });
    }

    fn receive(&mut self) -> Option<Answer> {
        self.replies.try_recv().ok()
    }
}

fn fetch(request: &Request) -> Result<Reply, ureq::Error> {
    #[allow(
        deprecated,
        reason = "ring has no post-quantum key exchange, but needs no NASM on Windows"
    )]
    let _already_installed = rustls::crypto::ring::default_provider().install_default();
    // No redirects: a request goes to the board that the player named, and nowhere else.
    let config = ureq::Agent::config_builder()
        .timeout_global(Some(TIMEOUT))
        .http_status_as_error(false)
        .max_redirects(0);
    let head = ureq::http::Request::builder().method(request.method).uri(&request.url);
    let head = request.headers.iter().fold(head, |head, (name, value)| head.header(*name, value));
    let mut response = config.build().new_agent().run(head.body(&request.body[..])?)?;
    let body = response.body_mut().with_config().limit(u64::from(MOST_BYTES) + 1).read_to_vec()?;
    Ok(Reply { status: response.status().as_u16(), body })
}
