//! Generators for Gloam's models, textures, icons and sounds.
