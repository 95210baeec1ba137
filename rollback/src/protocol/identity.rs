//! Who a machine is, whatever transport it arrives by.

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

/// A machine's secret. Keep it between runs, and a player who comes back gets their seats again.
pub struct Identity(SigningKey);

/// The public half of an [`Identity`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key([u8; 32]);

/// A number that one side of a connection makes up for the other to sign.
pub type Challenge = [u8; 16];

impl Identity {
    /// The identity that a stored secret stands for.
    pub fn from_secret(secret: &[u8; 32]) -> Self {
        Self(SigningKey::from_bytes(secret))
    }

    /// An identity for this run only.
    pub fn random() -> Self {
        Self::from_secret(&crate::entropy())
    }

    /// An identity that a number picks, for simulated machines. It is no secret.
    pub fn simulated(number: u64) -> Self {
        Self::from_secret(&bytemuck::cast([number; 4]))
    }

    pub(crate) fn key(&self) -> Key {
        Key(self.0.verifying_key().to_bytes())
    }

    pub(crate) fn prove(&self, to: Key, challenge: Challenge) -> Vec<u8> {
        self.0.sign(&statement(to, challenge)).to_bytes().to_vec()
    }
}

impl Key {
    /// Whether `proof` is this key's answer to a challenge that `asker` set.
    pub fn is_proven(&self, asker: Key, challenge: Challenge, proof: &[u8]) -> bool {
        let check = |key: VerifyingKey| {
            key.verify_strict(&statement(asker, challenge), &Signature::from_slice(proof)?)
        };
        VerifyingKey::from_bytes(&self.0).and_then(check).is_ok()
    }
}

/// It names the asker, so that a proof given to one machine cannot be passed on to another.
fn statement(asker: Key, challenge: Challenge) -> Vec<u8> {
    [b"rollback peer".as_slice(), &asker.0, &challenge].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proof_holds_only_for_its_prover_asker_and_challenge() {
        let [prover, asker, other] = [1, 2, 3].map(Identity::simulated);
        let proof = prover.prove(asker.key(), [7; 16]);
        assert!(prover.key().is_proven(asker.key(), [7; 16], &proof));
        assert!(!other.key().is_proven(asker.key(), [7; 16], &proof));
        assert!(!prover.key().is_proven(other.key(), [7; 16], &proof));
        assert!(!prover.key().is_proven(asker.key(), [8; 16], &proof));
    }
}
