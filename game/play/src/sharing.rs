//! State that two threads share.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks a mutex, even one that a thread has panicked with. That panic has been reported already.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
