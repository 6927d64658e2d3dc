//! Links of each released version.
