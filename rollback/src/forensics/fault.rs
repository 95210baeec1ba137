//! A desync made on purpose, to show that it is caught.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Frame;

/// Flips the lowest bit of one field in one frame. It is written `PATH@FRAME`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// The field, as [`fields::list`](super::fields::list) names it.
    pub path: String,
    /// The frame, from 1.
    pub frame: Frame,
}

impl FromStr for Fault {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const FORM: &str = "write PATH@FRAME, as in monsters[0].health@300";
        let (path, frame) =
            text.rsplit_once('@').filter(|(path, _)| !path.is_empty()).ok_or(FORM)?;
        match frame.parse().map_err(|_| FORM)? {
            0 => Err("a fault is made after a tick, so its frame is 1 or later".to_owned()),
            frame => Ok(Self { path: path.to_owned(), frame }),
        }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}@{}", self.path, self.frame)
    }
}
