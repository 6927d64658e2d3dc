//! Journey as its callers see it. Only `shipped` uses the built-in levels, and none in particular.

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
mod pairings;
mod pieces;
mod players;
mod properties;
mod shipped;
mod snapshot;
mod support;
