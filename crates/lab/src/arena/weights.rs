//! The option that gives an engine other weights.

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::input::read_bytes;

/// The larger network, Jungle's, is 162 KB.
const MAX_WEIGHTS_BYTES: usize = 1 << 20;

#[derive(clap::Args)]
pub struct Weights {
    /// Weights from `fit`, instead of the built-in ones
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
}

impl Weights {
    pub fn load<N, E: Error + Send + Sync + 'static>(
        &self,
        built_in: fn() -> Arc<N>,
        from_bytes: fn(&[u8]) -> Result<N, E>,
    ) -> Result<Arc<N>> {
        let Some(path) = &self.network else { return Ok(built_in()) };
        let read = || anyhow::Ok(Arc::new(from_bytes(&read_bytes(path, MAX_WEIGHTS_BYTES)?)?));
        read().with_context(|| format!("cannot read {}", path.display()))
    }
}
