//! The divergence harness: finds the frame, phase and field where peers part.
