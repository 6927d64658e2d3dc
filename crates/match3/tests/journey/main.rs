//! Journey as its callers see it. No test relies on any built-in level in particular.

mod bosses;
mod coach;
mod coconuts;
mod elements;
mod endings;
mod expeditions;
mod extra_moves;
mod golden;
mod levels;
mod little_one;
mod mirror;
mod obstacles;
mod painting;
mod pairings;
mod pieces;
mod players;
mod powers;
mod properties;
mod prover;
mod shipped;
mod snapshot;
mod support;
mod trails;
