//! Compares one peer's chained checksums with this machine's own.

use std::collections::VecDeque;

use crate::Frame;
use crate::timeline::Timeline;

/// The most claims that wait for their frames to be confirmed here.
const WAITING_CLAIMS: usize = 32;

/// A peer's chain at one of its confirmed frames. It vouches for every frame before, so a lost
/// claim leaves nothing uncompared.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub frame: Frame,
    pub chain: u32,
}

#[derive(Default)]
pub struct Comparison {
    /// The last frame up to which both sides are known to be alike.
    pub agreed: Frame,
    /// The first frame past `agreed` at which the chains were seen to differ.
    pub disputed: Option<Frame>,
    /// The last frame that the peer has confirmed.
    pub claimed: Frame,
    waiting: VecDeque<Claim>,
}

impl Comparison {
    pub fn offer(&mut self, claim: Claim) {
        if claim.frame > self.claimed {
            self.claimed = claim.frame;
            self.waiting.truncate(WAITING_CLAIMS - 1);
            self.waiting.push_back(claim);
        }
    }

    /// Checks each claim whose frame is confirmed here too.
    pub fn settle(&mut self, timeline: &Timeline) {
        let is_ripe = |claim: &mut Claim| claim.frame <= timeline.confirmed();
        while let Some(claim) = self.waiting.pop_front_if(is_ripe) {
            match timeline.kept(claim.frame).filter(|_| claim.frame > self.agreed) {
                Some(saved) if saved.chain as u32 == claim.chain => self.agree(claim.frame),
                Some(_) => self.disputed = self.disputed.or(Some(claim.frame)),
                None => {}
            }
        }
    }

    /// Forgets claims that were made without knowing of a change after `frame`.
    pub fn void_after(&mut self, frame: Frame) {
        self.waiting.retain(|claim| claim.frame <= frame);
        self.claimed = self.claimed.min(frame);
    }

    /// Takes everything up to `frame` as settled.
    pub fn agree(&mut self, frame: Frame) {
        (self.agreed, self.disputed) = (self.agreed.max(frame), None);
    }
}
