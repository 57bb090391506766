//! The development inbox.

use std::collections::VecDeque;

use parking_lot::Mutex;

use crate::Mail;

const CAPACITY: usize = 100;

#[derive(Default)]
pub struct Inbox(Mutex<VecDeque<Mail>>);

impl Inbox {
    pub fn keep(&self, mail: Mail) {
        let mut mails = self.0.lock();
        mails.push_front(mail);
        mails.truncate(CAPACITY);
    }

    pub fn mails(&self) -> Vec<Mail> {
        self.0.lock().iter().cloned().collect()
    }
}
