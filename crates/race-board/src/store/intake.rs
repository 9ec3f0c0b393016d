//! Commits runs in groups, since a disk syncs only a few hundred times a second.
//!
//! No run waits for company: a group is whatever came in while the last one was being written.

use chrono::{DateTime, Utc};
use sqlx::AnyPool;
use tokio::sync::{mpsc, oneshot};

use super::runs::{self, Entry, Receipt};
use crate::judge::Verified;
use crate::refusal::Refusal;

const LARGEST_GROUP: usize = 64;

type Decision = Result<Receipt, Refusal>;

struct Submission {
    entry: Entry,
    run: Verified,
    arrived: DateTime<Utc>,
    reply: oneshot::Sender<Decision>,
}

#[derive(Clone)]
pub struct Intake(mpsc::Sender<Submission>);

impl Intake {
    pub fn start(writers: AnyPool) -> Self {
        let (sender, queue) = mpsc::channel(LARGEST_GROUP);
        tokio::spawn(serve(writers, queue));
        Self(sender)
    }

    /// Returns once the run is on the disk, or refused.
    pub async fn submit(&self, entry: Entry, run: Verified, arrived: DateTime<Utc>) -> Decision {
        let (reply, decision) = oneshot::channel();
        // If this fails, `reply` is dropped, and so the next line fails too.
        let _ = self.0.send(Submission { entry, run, arrived, reply }).await;
        decision.await.map_err(|_| sqlx::Error::WorkerCrashed)?
    }
}

async fn serve(writers: AnyPool, mut queue: mpsc::Receiver<Submission>) {
    let mut group = Vec::new();
    while queue.recv_many(&mut group, LARGEST_GROUP).await > 0 {
        // Instances that lock challenges in the same order cannot deadlock.
        group.sort_by(|one, other| one.entry.challenge.id.cmp(&other.entry.challenge.id));
        let decisions = commit(&writers, &group)
            .await
            .unwrap_or_else(|failure| group.iter().map(|_| Err(failure.clone())).collect());
        for (submission, decision) in group.drain(..).zip(decisions) {
            // A client that has hung up will ask again.
            let _ = submission.reply.send(decision);
        }
    }
}

/// A refusal is one run's affair, but a database error undoes the whole group.
async fn commit(writers: &AnyPool, group: &[Submission]) -> Result<Vec<Decision>, Refusal> {
    let (mut db, mut decisions) = (writers.begin().await?, Vec::new());
    for Submission { entry, run, arrived, .. } in group {
        match runs::record(&mut db, entry, run, *arrived).await {
            Err(failure @ Refusal::Database(_)) => return Err(failure),
            decision => decisions.push(decision),
        }
    }
    db.commit().await?;
    Ok(decisions)
}
