//! Unfinished games, kept as they are played. A thread does the writing, so no frame waits for it.

mod folder;
mod held_game;
#[cfg(test)]
mod tests;
mod writer;

use std::sync::mpsc::{self, Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

pub use folder::Folder;
use writer::{Order, Writer};

use super::files;
use crate::cube::Cube;
use crate::game::{GameStore, KeptGame, KeptId, Snapshot, Summary, Update};

/// Between writes, so that fast hands cost no more than slow ones.
const REST: Duration = Duration::from_secs(1);

type Report = Arc<dyn Fn(String) + Send + Sync>;

pub struct KeptGames {
    folder: Option<Folder>,
    orders: Sender<Order>,
    writer: Arc<Mutex<Writer>>,
    /// Wakes the thread, which the first order starts.
    bell: Option<SyncSender<()>>,
    report: Report,
    last_id: u64,
}

impl KeptGames {
    /// `report` hears of what goes wrong when nobody is waiting for an answer.
    pub fn new(
        folder: Result<Folder, String>,
        report: impl Fn(String) + Send + Sync + 'static,
    ) -> Self {
        let (orders, inbox) = mpsc::channel();
        Self {
            folder: folder.clone().ok(),
            orders,
            writer: Arc::new(Mutex::new(Writer::new(folder, inbox))),
            bell: None,
            report: Arc::new(report),
            last_id: files::unique_number().unwrap_or(std::process::id().into()),
        }
    }

    /// Whether an earlier run may have left a game. It reads none.
    pub fn has_any(&self) -> bool {
        self.folder.iter().flat_map(Folder::games).any(|game| game.lock().is_some())
    }

    fn order(&mut self, order: Order) {
        // The writer, which has the other end, lives as long as this does.
        let _ = self.orders.send(order);
        let bell = self.bell.get_or_insert_with(|| {
            let (bell, rings) = mpsc::sync_channel(1);
            let (writer, report) = (Arc::downgrade(&self.writer), Arc::clone(&self.report));
            let write_on = move || {
                let mut was_failing = false;
                for () in rings {
                    let Some(writer) = writer.upgrade() else { return };
                    let trouble = locked(&writer).flush().err();
                    drop(writer);
                    if !was_failing && let Some(why) = &trouble {
                        report(format!("A game was not kept: {why}"));
                    }
                    was_failing = trouble.is_some();
                    thread::sleep(REST);
                }
            };
            if let Err(error) = thread::Builder::new().name("keeper".to_owned()).spawn(write_on) {
                (self.report)(format!("Games will be kept only at exit: {error}"));
            }
            bell
        });
        // If it has rung already, the thread is on its way.
        let _ = bell.try_send(());
    }
}

fn locked(writer: &Mutex<Writer>) -> MutexGuard<'_, Writer> {
    writer.lock().unwrap_or_else(PoisonError::into_inner)
}

impl GameStore for KeptGames {
    fn add(&mut self, snapshot: Snapshot, summary: Summary) -> KeptId {
        self.last_id = self.last_id.wrapping_add(1);
        self.order(Order::Add(KeptId(self.last_id), Box::new(snapshot), summary));
        KeptId(self.last_id)
    }

    fn update(&mut self, id: KeptId, update: Update, summary: Summary) {
        self.order(Order::Update(id, update, summary));
    }

    fn release(&mut self, id: KeptId) {
        self.order(Order::Release(id));
    }

    fn remove(&mut self, id: KeptId) {
        self.order(Order::Remove(id));
    }

    fn note_help(&mut self, position: Cube) {
        self.order(Order::NoteHelp(position));
    }

    fn was_helped(&self, id: KeptId) -> bool {
        self.folder.as_ref().is_some_and(|folder| folder.was_helped(id))
    }

    fn list(&mut self) -> Vec<KeptGame> {
        let (games, trouble) = locked(&self.writer).list();
        trouble.into_iter().for_each(&*self.report);
        games
    }

    fn take(&mut self, id: KeptId) -> Result<Snapshot, String> {
        locked(&self.writer).take(id)
    }

    fn flush(&mut self) -> Result<(), String> {
        locked(&self.writer).flush()
    }
}
